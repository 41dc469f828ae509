"""A game in sentences, a line each, for a screen reader or a braille line."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text as Styled

from chinchon.cli.screen.presenter import Parts, Presenter, just_drawn, loose_before_laying_off, low_to_high
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import FORTUNES, OUT, RESIGNED, WINNER, capital, points_said, signed
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import AND, SUIT_NAMES, spoken
from chinchon.core.hands.arranging import best_split, worth
from chinchon.core.hands.groups import Group, is_run
from chinchon.core.hands.showdown import Settlement
from chinchon.core.play.view import View
from chinchon.core.rules import Rules
from chinchon.core.scoring.sheet import Row, ScoreSheet
from chinchon.core.wording import Text

if TYPE_CHECKING:
    from chinchon.analysis.report import PointReport, ReviewReport

_RANKS = Text(
    "jokers aces twos threes fours fives sixes sevens eights nines jacks knights kings",
    "comodines ases doses treses cuatros cincos seises sietes ochos nueves sotas caballos reyes",
)
_RUN = Text("the run of {of}", "la escalera de {of}")
_SET, _LONG_SET = Text("the set of {of}", "el trío de {of}"), Text("the set of {of}", "el grupo de {of}")
_LOOSE = Text("loose: {cards}", "sueltas: {cards}")
_ONE_LOOSE = Text("loose: {cards}", "suelta: {cards}")
_YOUR_HAND = Text("Your hand.", "Tu mano.")
_FACE_UP = Text("Face up: {card}.", "En el pozo: {card}.")
_NONE_FACE_UP = Text("No card is face up.", "No hay carta en el pozo.")
_STOCK = Text("Cards in the stock: {count}.", "Cartas en el mazo: {count}.")
_SCORED = Text("Points: {points}.", "Puntos: {points}.")
_TOTALS = Text("Totals: {totals}.", "Totales: {totals}.")
_LIMIT = Text("Over {limit} is out.", "Fuera quien pase de {limit}.")
_ROUND = Text("Round {number}: {each}.", "Ronda {number}: {each}.")
_ENTRY = Text("{name} {points}, total {total}", "{name} {points}, total {total}")
_RESTART = Text(", re-enters with {total}", ", se reengancha con {total}")
_CHANCES = Text("Chance of winning, as each round began:", "Opciones de ganar, al empezar cada ronda:")
_AT_THE_END = Text("At the end: {each}.", "Al final: {each}.")
_ACCOUNT = Text(
    "{name}: accuracy {accuracy}, luck {luck}, decisions {decisions}, "
    "blunders {blunders}, mistakes {mistakes}, inaccuracies {inaccuracies}.",
    "{name}: acierto {accuracy}, suerte {luck}, decisiones {decisions}, "
    "errores graves {blunders}, errores {mistakes}, despistes {inaccuracies}.",
)
_UNJUDGED = Text("not judged", "sin juzgar")


class Speaker(Presenter):
    def __init__(self, terminal: Terminal, rules: Rules) -> None:
        super().__init__(terminal, rules)
        self._say = terminal.say
        self._last_heard: tuple[int | None, int] | None = None  # whose hand, and in which round

    def phrase(self, text: Text, /, style: str = "", **details: Styled | Card | Text | str | int) -> Styled:
        line = super().phrase(text, style, **details)
        return Styled(capital(line.plain)) if self._say(text).startswith("{card}") else line

    def small(self, cards: Iterable[Card]) -> Styled:
        return Styled(self._listed(self._say(spoken([card])) for card in cards))

    def group(self, group: Group) -> Styled:
        natural = next((card for card in group if not self.rules.is_joker(card)), group[0])
        if is_run(group, self.rules):
            return self.phrase(_RUN, of=SUIT_NAMES[natural.suit])
        return self.phrase(_SET if len(group) == 3 else _LONG_SET, of=self._say(_RANKS).split()[natural.rank])

    def small_hand(self, groups: Sequence[Group], loose: Sequence[Card]) -> Styled:
        return Styled("; ".join([*self._groups(groups), *([self._loose(loose)] if loose else [])]))

    def hand(self, groups: Sequence[Group], loose: Sequence[Card], new: Card | None = None) -> Styled:
        lines = self._groups(groups)
        if loose:
            points = self._say(points_said(worth(loose, self.rules)))
            lines.append(f"{self._loose(loose)}; {points}")
        return Styled("\n".join(f"{capital(line)}." for line in lines))

    def piles(self, stock: int, top: Card | None) -> Styled:
        face_up = self.phrase(_FACE_UP, card=top) if top else self.phrase(_NONE_FACE_UP)
        return face_up + " " + self.phrase(_STOCK, count=stock)

    def turn(self, view: View, names: Sequence[str], asked: bool = False) -> Parts:
        """A hand is said when it is new to the listener, or has a card more."""
        new, listener = just_drawn(view), (view.seat, view.round)
        if new and not asked:
            yield self.drew(view, new)
        if new or asked or listener != self._last_heard:
            split = best_split(view.hand, self.rules)
            yield self.phrase(_YOUR_HAND) + " " + self.hand(split.groups, split.loose)
        self._last_heard = listener

    def title(self, title: Styled) -> Styled:
        return title + "."

    def pairs(self, rows: Iterable[tuple[str, Styled]]) -> Parts:
        return (f"{label}: {value.plain}." for label, value in rows)

    def show_down(self, settlement: Settlement, names: Sequence[str], lay_offs: Parts) -> Parts:
        for number, (name, shown) in enumerate(zip(names, settlement.hands, strict=True)):
            yield f"{name}: {self.small_hand(shown.groups, loose_before_laying_off(settlement, number))}."
        yield from lay_offs
        scored = zip(names, settlement.points, strict=True)
        yield self._say(_SCORED, points="; ".join(f"{name} {signed(points)}" for name, points in scored))

    def standings(self, sheet: ScoreSheet, names: Sequence[str], void: bool, last: int | None) -> Parts:
        totals = (f"{name} {self._total(sheet, seat, void)}" for seat, name in enumerate(names))
        yield self._say(_TOTALS, totals="; ".join(totals))
        if not last:
            yield self._say(_LIMIT, limit=sheet.rules.limit)

    def sheet(self, sheet: ScoreSheet, names: Sequence[str], void: bool) -> Parts:
        for number, row in enumerate(sheet.rows, 1):
            yield self._say(_ROUND, number=number, each="; ".join(self._entries(row, names)))
        yield from self.standings(sheet, names, void, None)

    def accounts(self, review: "ReviewReport", names: Sequence[str]) -> Parts:
        def each(point: "PointReport") -> str:
            return "; ".join(
                f"{name} {chance:.0%}" for name, chance in zip(names, point["chances"], strict=True)
            )

        yield self._say(_CHANCES)
        starts = {point["round"]: point for point in reversed(review["chances"])}
        for number in sorted(starts):
            yield self._say(_ROUND, number=number, each=each(starts[number]))
        yield self._say(_AT_THE_END, each=each(review["chances"][-1]))
        for name, player in zip(names, review["players"], strict=True):
            accuracy = _UNJUDGED if player["accuracy"] is None else player["accuracy"]
            told = {**player, "name": name, "accuracy": accuracy, "luck": FORTUNES[player["fortune"]]}
            yield self._say(_ACCOUNT, **told)

    def _entries(self, row: Row, names: Sequence[str]) -> Iterator[str]:
        for name, points, total, restart in zip(names, row.points, row.totals, row.restarts, strict=True):
            if points is not None:
                entry = self._say(_ENTRY, name=name, points=signed(points), total=signed(total))
                yield entry if restart is None else entry + self._say(_RESTART, total=signed(restart))

    def _total(self, sheet: ScoreSheet, seat: int, void: bool) -> str:
        total = signed(sheet.totals[seat])
        if seat == sheet.winner and not void:
            return f"{total}, {self._say(WINNER)}"
        if seat in sheet.playing:
            return total
        return f"{total}, {self._say(RESIGNED if seat in sheet.resigned else OUT)}"

    def _groups(self, groups: Sequence[Group]) -> list[str]:
        return [f"{_bare(self.group(group).plain)}: {self._cards(group)}" for group in groups if group]

    def _loose(self, loose: Sequence[Card]) -> str:
        return self._say(_LOOSE if loose[1:] else _ONE_LOOSE, cards=self._cards(low_to_high(loose)))

    def _cards(self, cards: Iterable[Card]) -> str:
        return self._listed(_bare(self._say(spoken([card]))) for card in cards)

    def _listed(self, things: Iterable[str]) -> str:
        *first, last = [*things] or [""]
        return f"{', '.join(first)} {self._say(AND)} {last}" if first else last


def _bare(name: str) -> str:
    """Without its article, which only lengthens a list."""
    return name.partition(" ")[2]
