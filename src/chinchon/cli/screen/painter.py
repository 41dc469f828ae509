"""A game drawn: cards large for a hand and small inside a sentence, and figures in tables."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text as Styled

from chinchon.cli.screen.presenter import Parts, Presenter, just_drawn, loose_before_laying_off, low_to_high
from chinchon.cli.screen.sheet import score_sheet
from chinchon.cli.screen.tables import accounts_table, chances_graph, show_down_table
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import signed
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import RANK_NAMES, SUIT_NAMES
from chinchon.core.hands.arranging import best_split, worth
from chinchon.core.hands.groups import Group, is_run
from chinchon.core.hands.showdown import Settlement
from chinchon.core.play.view import View
from chinchon.core.rules import Rules
from chinchon.core.scoring.sheet import ScoreSheet
from chinchon.core.wording import Text

if TYPE_CHECKING:
    from chinchon.analysis.report import ReviewReport


class _Suit(NamedTuple):
    ink: str
    emblem: tuple[str, str]


# Dark inks on a pale card read the same on dark and light terminals.
_SUITS = {
    "o": _Suit("color(130)", ("▟█▙", "▜█▛")),
    "c": _Suit("color(160)", ("▜█▛", "▗█▖")),
    "e": _Suit("color(25)", ("┃", "━╋━")),
    "b": _Suit("color(28)", ("▐█▌", "█")),
    "": _Suit("color(91)", ("* * *", "╲│╱")),
}
_PAPER, _NEW_PAPER, _BACK = "color(231)", "color(229)", "color(231) on color(88)"
_INSIDE, _GAP = 7, 2
_RUN, _SET, _LONG_SET = Text("run", "escalera"), Text("set", "trío"), Text("set", "iguales")
_LOOSE = Text("loose {points}", "sueltas {points}")
_ONE_LOOSE = Text("loose {points}", "suelta {points}")

Face = list[Styled]


class Painter(Presenter):
    def __init__(self, terminal: Terminal, rules: Rules) -> None:
        super().__init__(terminal, rules)
        self._coloured = terminal.console.color_system is not None and not terminal.console.no_color

    def small(self, cards: Iterable[Card]) -> Styled:
        if not self._coloured:
            return Styled(" ".join(map(str, cards)))
        # Unbreakable spaces keep a card in one piece at the end of a line.
        return Styled.assemble(*((f"\xa0{card}\xa0", f"bold {_style(card)}") for card in cards))

    def group(self, group: Group) -> Styled:
        return self.small(group)

    def small_hand(self, groups: Sequence[Group], loose: Sequence[Card]) -> Styled:
        piles = (self.small(pile) for pile in (*groups, loose) if pile)
        return Styled("  " if self._coloured else " · ").join(piles)

    def hand(self, groups: Sequence[Group], loose: Sequence[Card], new: Card | None = None) -> Styled:
        piles = [(group, self.terminal.say(self._kind(group))) for group in groups if group]
        if loose:
            caption = self.terminal.say(_LOOSE if loose[1:] else _ONE_LOOSE, points=worth(loose, self.rules))
            piles.append((low_to_high(loose), caption))
        width = sum((_INSIDE + 2) * len(cards) + _GAP for cards, _ in piles) - _GAP
        if width > self.terminal.console.width or self.terminal.console.options.ascii_only:
            return Styled("\n").join(self.small(cards) + f" {caption}" for cards, caption in piles)
        blocks = []
        for cards, caption in piles:
            faces = []
            for card in cards:
                faces.append(self._face(card, card == new))
                new = None if card == new else new  # with two packs, only one twin is new
            blocks.append(_captioned(faces, caption))
        return _side_by_side(blocks)

    def piles(self, stock: int, top: Card | None) -> Styled:
        mazo = self.terminal.say(Text("stock {count}", "mazo {count}"), count=stock)
        pozo = self.terminal.say(Text("face up", "pozo"))
        if self.terminal.console.options.ascii_only:
            return Styled(f"{mazo}, {pozo} ") + self.small([top] if top else [])
        back = _framed("", ["╳" * _INSIDE] * 4, _BACK)
        face = self._face(top) if top else _framed("", [""] * 4, "dim")
        return _side_by_side([_captioned([back], mazo), _captioned([face], pozo)])

    def turn(self, view: View, names: Sequence[str], asked: bool = False) -> Parts:
        yield ""
        if new := just_drawn(view):
            yield self.drew(view, new)
        else:
            totals = Table.grid(Column(overflow="fold"), Column(justify="right"), padding=(0, 2))
            for seat in view.playing:
                style = "bold" if seat == view.seat else "dim"
                totals.add_row(Styled(names[seat]), signed(view.scores[seat]), style=style)
            table = Table.grid(padding=(0, 4))
            table.add_row(self.piles(view.stock_size, view.top_discard), totals)
            yield table
        split = best_split(view.hand, self.rules)
        yield self.hand(split.groups, split.loose, new)

    def title(self, title: Styled) -> Rule:
        return Rule(title, style="dim")

    def pairs(self, rows: Iterable[tuple[str, Styled]]) -> Parts:
        table = Table.grid(Column(style="bold", overflow="fold"), Column(), padding=(0, 2))
        for label, value in rows:
            table.add_row(Styled(label), value)
        yield table

    def show_down(self, settlement: Settlement, names: Sequence[str], lay_offs: Parts) -> Parts:
        if settlement.close:
            yield self.hand(settlement.hands[0].groups, loose_before_laying_off(settlement, 0))
        yield from lay_offs
        yield show_down_table(settlement, names, self)

    def standings(self, sheet: ScoreSheet, names: Sequence[str], void: bool, last: int | None) -> Parts:
        yield score_sheet(sheet, names, self.terminal, last, void)

    def sheet(self, sheet: ScoreSheet, names: Sequence[str], void: bool) -> Parts:
        return self.standings(sheet, names, void, None)

    def accounts(self, review: "ReviewReport", names: Sequence[str]) -> Parts:
        yield from chances_graph(review, names, self.terminal)
        yield from accounts_table(review, names, self.terminal)

    def _face(self, card: Card, new: bool = False) -> Face:
        suit = _SUITS[card.suit]
        title = self.terminal.say(RANK_NAMES[card.rank]) if card.rank in RANK_NAMES else ""
        name = self.terminal.say(SUIT_NAMES["" if self.rules.is_joker(card) else card.suit])
        corner = f"{card!s:<{_INSIDE - 1}}{'•' if new else ' '}"
        face = _framed(title, [corner, *suit.emblem, name], _style(card, _NEW_PAPER if new else _PAPER))
        face[1].stylize("bold", 1, -1)
        return face

    def _kind(self, group: Group) -> Text:
        return _RUN if is_run(group, self.rules) else _SET if len(group) == 3 else _LONG_SET


def _style(card: Card, paper: str = _PAPER) -> str:
    return f"{_SUITS[card.suit].ink} on {paper}"


def _framed(title: str, rows: Iterable[str], style: str) -> Face:
    lines = (f"╭{title:─^{_INSIDE}}╮", *(f"│{row:^{_INSIDE}}│" for row in rows), f"╰{'─' * _INSIDE}╯")
    return [Styled(line, style) for line in lines]


def _captioned(faces: Sequence[Face], caption: str) -> Face:
    rows = [Styled().join(row) for row in zip(*faces, strict=True)]
    return [*rows, Styled(caption.center(len(rows[0])))]


def _side_by_side(blocks: Sequence[Face]) -> Styled:
    return Styled("\n").join(Styled(" " * _GAP).join(row) for row in zip(*blocks, strict=True))
