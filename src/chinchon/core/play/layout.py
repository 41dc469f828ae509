"""A position given by its cards, and the view that it makes. It is always of seat 0, on turn."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import NamedTuple

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.errors import SpokenHandError, quoted
from chinchon.core.formats.arguments import Cards, by_seat, cards_given, check_kind, whole
from chinchon.core.formats.card_names import spoken
from chinchon.core.play.game import Game
from chinchon.core.play.round import MAX_TURNS
from chinchon.core.play.view import Step, View
from chinchon.core.rules import CLASICO, MAX_PLAYERS, MIN_PLAYERS, Rules, cards_for
from chinchon.core.wording import REFUSALS, Text

_LARGEST_TOTAL = 10**6  # either way from zero

_IN_HAND = Text("in your hand", "en tu mano")
_IN_PILE = Text("in the discards", "en el pozo")
_WITH_RIVAL = Text("with a rival", "con un rival")


class PositionError(SpokenHandError):
    wording = REFUSALS | {
        "position_hand": Text(
            "A hand has 7 cards, or 8 after drawing. This one has {count}.",
            "Una mano lleva 7 cartas, u 8 después de robar. Esta tiene {count}.",
        ),
        "position_players": Text(
            "There is a total for each player, from 2 to 8. Here there are {count}.",
            "Hace falta un total por jugador, de 2 a 8. Aquí hay {count}.",
        ),
        "position_total": Text("{value} cannot be a total.", "{value} no puede ser un total."),
        "position_over": Text(
            "With {total} points a player would be out: the limit is {limit}.",
            "Con {total} puntos ya se está fuera: el límite es {limit}.",
        ),
        "position_reentries": Text(
            "Give each player's re-entries, and no more than these rules allow.",
            "Pon los reenganches de cada jugador, y no más de los que permiten estas reglas.",
        ),
        "position_seat": Text(
            "There are cards for more rivals than are playing. Give a total for each player.",
            "Hay cartas para más rivales de los que juegan. Pon un total por jugador.",
        ),
        "position_copies": Text(
            "{card} appears {count} times ({places}), and the game has only {copies}.",
            "{card} aparece {count} veces ({places}), y en el juego solo hay {copies}.",
        ),
        "position_took_many": Text(
            "Nobody can keep more than 7 cards from the discards.",
            "Nadie puede guardar más de 7 cartas del pozo.",
        ),
        "position_took_gone": Text(
            "You took {card} and have not thrown it, but it is not in your hand.",
            "Tomaste {card} y no consta que saliera de tu mano, pero no está en ella.",
        ),
        "position_not_drawn": Text(
            "If you have just taken {card}, you hold 8 cards.",
            "Si acabas de tomar {card}, tienes 8 cartas.",
        ),
        "position_pile": Text(
            "The discards hold {most} cards at most: by then the stock has run out, and they are reshuffled.",
            "En el pozo caben {most} cartas como mucho: con una más se acaba el mazo, y se barajan.",
        ),
        "position_reshuffle": Text(
            "The discards are reshuffled only when the stock runs out, and as often as the rules allow.",
            "El pozo solo se baraja cuando se acaba el mazo, y las veces que permitan las reglas.",
        ),
        "position_off_turn": Text(
            "Only a player who is on turn in a round has a position.",
            "Solo tiene posición quien está de turno en una ronda.",
        ),
        "position_turns": Text("A round ends at {most} turns.", "Una ronda se termina a los {most} turnos."),
    }


class FaceUp(NamedTuple):
    card: Card
    taken: bool = False  # by the next player
    reshuffled: bool = False  # the cards beneath it, as soon as it was thrown


@dataclass(frozen=True)
class Layout:
    """The players take turns at `pile`, so it is the whole history of a round, or as much as is known."""

    hand: tuple[Card, ...]
    pile: tuple[FaceUp, ...] = ()  # every card that has lain face up, in order
    took: tuple[tuple[Card, ...], ...] = ()  # by seat: other cards that it took, and still holds
    scores: tuple[int, ...] = (0, 0)
    rules: Rules = CLASICO
    reentries_used: tuple[int, ...] = ()
    first_turn: bool = False  # said only where it bars a close, since a short `pile` does not prove it

    @staticmethod
    def of_cards(
        hand: Cards, discards: Cards, known_cards: Iterable[Cards], scores: Iterable[int], rules: Rules
    ) -> "Layout":
        return Layout(
            cards_given(hand, rules, "hand"),
            tuple(map(FaceUp, cards_given(discards, rules, "discards"))),
            tuple(cards_given(cards, rules, "known_cards") for cards in by_seat(known_cards, "known_cards")),
            tuple(whole(total, "scores") for total in by_seat(scores, "scores")),
            rules,
        )

    @staticmethod
    def of_view(view: View) -> "Layout":
        """Those who are out are left out, and a short game is counted from this round."""
        check_kind(view, View, "view")
        if view.seat is None or view.seat != view.turn or view.result:
            raise PositionError("position_off_turn")
        own, rules, players = view.seat, view.rules, len(view.scores)
        seats = sorted(view.playing, key=lambda seat: (seat - own) % players)
        if len(cards_for(rules, len(seats))) != len(cards_for(rules, players)):
            rules = replace(rules, packs=2)
        if rules.rounds:
            rules = replace(rules, rounds=rules.rounds - view.round + 1)
        pile, took = _retold(view)
        used = tuple(view.reentries_used[seat] for seat in seats)
        return Layout(
            view.hand,
            pile,
            tuple(took[seat] for seat in seats),
            tuple(view.scores[seat] for seat in seats),
            rules,
            used if any(used) else (),
            view.too_early_to_close,
        )

    def view(self) -> View:
        """Refuses a position that cannot be."""
        self._check_table()
        players = len(self.scores)
        deck = cards_for(self.rules, players)
        discards = _Retracing(self, Counter(deck)).discards()
        sizes = (len(self.hand), *[HAND_SIZE] * (players - 1))
        dealer = -max(len(self.pile), 1) % players
        view = View(
            seat=0,
            hand=self.hand,
            legal_moves=(),
            discards=discards,
            stock_size=len(deck) - sum(sizes) - len(discards),
            history=tuple(self._steps()),
            turn=0,
            dealer=dealer,
            round=1,
            playing=tuple(range(players)),
            scores=self.scores,
            reentries_used=self.reentries_used or (0,) * players,
            winner=None,
            rules=self.rules,
            hand_sizes=sizes,
            cutter=(dealer - 1) % players,
            dealer_draw=(),
            resigned=(),
            offers=(),
            reentry_total=None,
            rows=(),
            result=None,
            placings=None,
        )
        return replace(view, legal_moves=Game.sample(view, 0).legal_moves())

    def _check_table(self) -> None:
        players, rules, used = len(self.scores), self.rules, self.reentries_used
        if len(self.hand) not in (HAND_SIZE, HAND_SIZE + 1):
            raise PositionError("position_hand", count=len(self.hand))
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise PositionError("position_players", count=players)
        for total in self.scores:
            if abs(total) > _LARGEST_TOTAL:
                raise PositionError("position_total", value=quoted(total))
            if total > rules.limit:
                raise PositionError("position_over", total=total, limit=rules.limit)
        most = 1000 if rules.reentries is None else rules.reentries
        if used and (len(used) != players or not all(0 <= each <= most for each in used)):
            raise PositionError("position_reentries")
        if any(self.took[players:]):
            raise PositionError("position_seat")
        if len(self.pile) > MAX_TURNS:
            raise PositionError("position_turns", most=MAX_TURNS)
        if self.pile and self.pile[-1].taken and len(self.hand) == HAND_SIZE:
            raise PositionError("position_not_drawn", card=spoken([self.pile[-1].card]))

    def seat_after(self, number: int) -> int:
        """Whose turn it was when that card of the pile lay on top."""
        return (number + 1 - len(self.pile)) % len(self.scores)

    def _steps(self) -> Iterator[Step]:
        """A card of `took` is turned up for its taker. A card that nobody named is None."""
        last = len(self.pile) - 1
        if not (self.rules.close_first_lap or self.first_turn or last >= len(self.scores)):
            yield from (Step("turn_up"), Step("discard", 0))
        elif not self.pile:
            yield Step("turn_up")
        for number, (card, taken, reshuffled) in enumerate(self.pile):
            yield (
                Step("discard", self.seat_after(number - 1), card) if number else Step("turn_up", None, card)
            )
            if reshuffled:
                yield Step("reshuffle")
            if number < last:
                yield Step("take" if taken else "draw", self.seat_after(number), card if taken else None)
        for seat, cards in enumerate(self.took):
            for card in cards:
                yield from (Step("turn_up", seat, card), Step("take", seat, card))
        if any(self.took):
            yield Step("turn_up")  # so that no take passes for the latest move
        if len(self.hand) > HAND_SIZE:
            yield (
                Step("take", 0, self.pile[-1].card) if self.pile and self.pile[-1].taken else Step("draw", 0)
            )


def _retold(view: View) -> tuple[tuple[FaceUp, ...], list[tuple[Card, ...]]]:
    """A layout's `pile` and `took`."""
    took: list[tuple[Card, ...]] = [() for _ in view.scores]
    if any(step.action == "resign" for step in view.history):  # the turns no longer go round evenly
        aside = (card for seat in view.resigned for card in view.known_cards[seat])
        return tuple(map(FaceUp, (*aside, *view.discards))), list(view.known_cards)
    pile: list[FaceUp] = []
    for before, (action, _, card) in pairwise((Step("close"), *view.history)):
        if before.action == "turn_up" and before.seat is not None:
            took[before.seat] += (pile.pop().card,)
        elif action in ("take", "reshuffle"):
            pile[-1] = pile[-1]._replace(taken=True) if card else pile[-1]._replace(reshuffled=True)
        elif card:
            pile.append(FaceUp(card))
    return tuple(pile), took


class _Retracing:
    """Follows a layout's round, and refuses it where a card or the stock would have to come from nowhere."""

    def __init__(self, layout: Layout, copies: Counter[Card]) -> None:
        self._layout, self._rules, self._copies = layout, layout.rules, copies
        self._room = copies.total() - HAND_SIZE * len(layout.scores)  # for the stock and the discards
        self._reshuffles = 0
        self._pile: list[Card] = []
        self._known: list[list[Card]] = [[] for _ in layout.scores]

    def discards(self) -> tuple[Card, ...]:
        layout, pile, known = self._layout, self._pile, self._known
        for number, (card, taken, reshuffled) in enumerate(layout.pile):
            if card in (thrower := known[layout.seat_after(number - 1)]):
                thrower.remove(card)
            if len(thrower) > HAND_SIZE:
                raise PositionError("position_took_many")
            pile.append(card)
            self._check_copies(card, known[0])
            if len(pile) >= self._room and not reshuffled:
                raise PositionError("position_pile", most=self._room - 1)
            if reshuffled:
                self._reshuffle()
            if taken:
                known[layout.seat_after(number)].append(pile.pop())
        for seat, (cards, more) in enumerate(zip(known, layout.took, strict=False)):
            cards += more
            if len(cards) > HAND_SIZE + (seat == 0 and any(each.taken for each in layout.pile[-1:])):
                raise PositionError("position_took_many")
        for card in chain(layout.hand, *known):
            self._check_copies(card, layout.hand)
        for card in Counter(known[0]) - Counter(layout.hand):
            raise PositionError("position_took_gone", card=spoken([card]))
        return tuple(pile)

    def _reshuffle(self) -> None:
        if len(self._pile) < self._room or self._reshuffles == self._rules.max_reshuffles:
            raise PositionError("position_reshuffle")
        self._reshuffles += 1
        del self._pile[:-1]

    def _check_copies(self, card: Card, hand: Sequence[Card]) -> None:
        if card not in self._copies:
            raise PositionError(
                "not_in_pack", card=spoken([card]), pack=self._rules.pack, jokers=self._rules.jokers
            )
        counts = {
            _IN_HAND: hand.count(card),
            _IN_PILE: self._pile.count(card),
            _WITH_RIVAL: sum(cards.count(card) for cards in self._known[1:]),
        }
        if (count := sum(counts.values())) > self._copies[card]:
            places = Text(*map(", ".join, zip(*filter(counts.get, counts), strict=True)))
            raise PositionError(
                "position_copies", card=spoken([card]), count=count, places=places, copies=self._copies[card]
            )
