"""Telling a game as the whole table sees it."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text as Styled

from chinchon.cli.screen.presenter import Parts, Presenter
from chinchon.cli.screen.results import how_it_closed, results
from chinchon.cli.words import signed
from chinchon.core.play.events import DealerDrawn, Dealt, Event, Played, Resigned, Scored
from chinchon.core.play.game import Game
from chinchon.core.play.moves import REENTER, RETIRE
from chinchon.core.play.view import Step
from chinchon.core.wording import Text

_STEPS = {
    "turn_up": Text("{card} is turned up.", "Sale {card} al pozo."),
    "draw": Text("{name} draws from the stock", "{name} roba del mazo"),
    "take": Text("{name} takes {card}", "{name} toma {card} del pozo"),
    "discard": Text(" and throws {card}.", " y tira {card}."),
    "close": Text(" and closes {how}.", " y cierra {how}."),
    "reshuffle": Text(
        "The stock has run out: the discards are shuffled.", "Se acaba el mazo: se barajan las del pozo."
    ),
    "resign": Text("{name} resigns.", "{name} abandona."),
}
_DRAW_FOR_DEALER = Text(
    "Everyone draws a card; the highest deals.", "Cada cual saca una carta; reparte la más alta."
)
_ROUND = Text("Round {number}", "Ronda {number}")
_ROUND_OF = Text("Round {number} of {rounds}", "Ronda {number} de {rounds}")
_LAST_PLAYED = Text(
    "That was the last round: the lowest total wins.", "Era la última ronda: gana quien menos puntos tiene."
)
_DEALT = Text(
    "{dealer} shuffles, {cutter} cuts and {dealer} deals.",
    "Baraja {dealer}, corta {cutter} y reparte {dealer}.",
)
_WENT_OUT = Text("{name} goes out with {total}.", "{name} se pasa con {total}.")
_REENTERED = Text("{name} re-enters with {total}: inicio.", "{name} se reengancha con {total}: inicio.")
_RETIRED = Text("{name} does not re-enter.", "{name} no se reengancha.")
_WON = Text("{name} wins the game!", "¡{name} gana la partida!")
VOID = Text("The game is void: nobody wins it.", "Partida anulada: no la gana nadie.")
_PLACE = Text("  {place}. {name}, with {total}", "  {place}.º {name}, con {total}")
_RECENT_ROUNDS = 6


class Narrator:
    """Follows one game as it moves on. `names` are by seat."""

    def __init__(self, game: Game, names: Sequence[str], paint: Presenter, void: bool = False) -> None:
        self._game, self._names, self._paint, self._void = game, names, paint, void
        self._history = game.state.round.history
        self._told = len(self._history)

    def tell(self, events: Iterable[Event]) -> Iterator[RenderableType]:
        """What the latest `events` brought, up to any new deal, which is for `deal` to tell."""
        yield from self._new_turns()
        sheet, phrase = self._game.state.sheet, self._paint.phrase
        for event in events:
            match event:
                case DealerDrawn():
                    yield from self._draw_for_dealer(event)
                case Scored(seats, settlement):
                    yield ""
                    yield from results(settlement, [self._names[seat] for seat in seats], self._paint)
                    yield from self.standings(_RECENT_ROUNDS)
                    row = sheet.rows[-1]
                    for seat in row.went_out:
                        yield phrase(_WENT_OUT, "red", name=self._name(seat), total=row.totals[seat])
                    if len(sheet.rows) == sheet.rules.rounds and not (row.chinchon or self._void):
                        yield phrase(_LAST_PLAYED)
                case Played(seat, move) if move == REENTER:
                    yield phrase(_REENTERED, "green", name=self._name(seat), total=signed(sheet.totals[seat]))
                case Played(seat, move) if move == RETIRE:
                    yield phrase(_RETIRED, name=self._name(seat))
                case Resigned(seat) if Step("resign", seat) not in self._history:  # between rounds
                    yield phrase(_STEPS["resign"], name=self._name(seat))
        if self._void and self._game.winner is not None:
            yield phrase(VOID, "bold")
            return
        if (placings := self._game.placings) and len(placings) > 2:
            for seat in sorted(range(len(placings)), key=placings.__getitem__):
                yield phrase(
                    _PLACE, place=placings[seat], name=self._name(seat), total=signed(sheet.totals[seat])
                )
        if self._game.winner is not None:
            yield phrase(_WON, "bold green", name=self._name(self._game.winner))

    def deal(self) -> Iterator[RenderableType]:
        """The round in play, from its start."""
        cards = self._game.state.round
        self._history, self._told = cards.history, 0
        yield ""
        rounds = self._game.rules.rounds or 0
        title = self._paint.phrase(
            _ROUND_OF if rounds else _ROUND, "bold", number=self._game.round, rounds=rounds
        )
        yield self._paint.title(title)
        yield self._paint.phrase(
            _DEALT, dealer=self._name(cards.deal.dealer), cutter=self._name(cards.deal.cutter)
        )
        yield from self._new_turns()

    def standings(self, last: int | None = None) -> Parts:
        return self._paint.standings(self._game.state.sheet, self._names, self._void, last)

    def sheet(self) -> Parts:
        return self._paint.sheet(self._game.state.sheet, self._names, self._void)

    def last_turns(self) -> list[Styled]:
        """Once round the table."""
        return list(self._turns(0))[-len(self._game.state.round.hands) :]

    def since_last_turn(self, seat: int) -> list[Styled]:
        own = [index for index, step in enumerate(self._history) if step[:2] == ("discard", seat)]
        return list(self._turns(own[-1] + 1 if own else 0))

    def _new_turns(self) -> Iterator[Styled]:
        start, self._told = self._told, len(self._history)
        return self._turns(start)

    def _turns(self, start: int) -> Iterator[Styled]:
        """A draw is told with its throw, in one line."""
        for index in range(start, len(self._history)):
            step = self._history[index]
            if step.action in ("discard", "close"):
                earlier = (self._history[back] for back in range(index - 1, -1, -1))
                yield self._step(next(each for each in earlier if each.seat == step.seat)) + self._step(step)
            elif step.action not in ("draw", "take"):
                yield self._step(step)

    def _step(self, step: Step) -> Styled:
        name = "" if step.seat is None else self._name(step.seat)
        closed = self._game.state.result if step.action == "close" else None
        how = how_it_closed(closed.settlement, self._game.rules) if closed else ""
        return self._paint.phrase(_STEPS[step.action], name=name, card=step.card or "", how=how)

    def _draw_for_dealer(self, event: DealerDrawn) -> Parts:
        yield self._paint.phrase(_DRAW_FOR_DEALER)
        yield from self._paint.pairs(
            (name, Styled(", ").join(self._paint.small([card]) for who, card in event.draws if who == seat))
            for seat, name in enumerate(self._names)
        )

    def _name(self, seat: int) -> Styled:
        return Styled(self._names[seat], "bold")


def has_deal(events: Iterable[Event]) -> bool:
    return any(isinstance(event, Dealt) for event in events)
