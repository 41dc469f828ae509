"""Cards, large for a hand and small inside a sentence."""

from collections.abc import Iterable, Sequence
from string import Formatter
from typing import NamedTuple

from rich.text import Text as Styled

from chinchon.cli.terminal import Terminal
from chinchon.core.cards import Card, in_pack_order
from chinchon.core.formats.card_names import RANK_NAMES, SUIT_NAMES
from chinchon.core.hands.arranging import worth
from chinchon.core.hands.groups import Group, is_run
from chinchon.core.play.moves import Action, Move
from chinchon.core.play.view import View
from chinchon.core.rules import Rules
from chinchon.core.wording import Text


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
_MOVES = {
    Action.DRAW: Text("drawing from the stock", "robar del mazo"),
    Action.TAKE: Text("taking {card}", "tomar {card}"),
    Action.DISCARD: Text("throwing {card}", "tirar {card}"),
    Action.CLOSE: Text("closing by throwing {card}", "cerrar tirando {card}"),
}

Face = list[Styled]


class Painter:
    def __init__(self, terminal: Terminal, rules: Rules) -> None:
        self.terminal = terminal
        self.rules = rules
        self._coloured = terminal.console.color_system is not None and not terminal.console.no_color

    def phrase(self, text: Text, /, style: str = "", **details: Styled | Card | Text | str | int) -> Styled:
        """A sentence whose blanks may hold coloured cards."""
        line = Styled(style=style)
        template = text.es if self.terminal.language == "es" else text.en
        for words, blank, _, _ in Formatter().parse(template):
            line.append(words)
            detail = details[blank] if blank else ""
            if isinstance(detail, Card):
                detail = self.small([detail])
            elif isinstance(detail, Text):
                detail = self.terminal.say(detail)
            line.append(detail if isinstance(detail, Styled) else str(detail))
        return line

    def move(self, move: Move, view: View) -> Styled:
        return self.phrase(_MOVES[move.action], card=move.card or view.top_discard or "")

    def small(self, cards: Iterable[Card]) -> Styled:
        if not self._coloured:
            return Styled(" ".join(map(str, cards)))
        # Unbreakable spaces keep a card in one piece at the end of a line.
        return Styled.assemble(*((f"\xa0{card}\xa0", f"bold {_style(card)}") for card in cards))

    def small_groups(self, groups: Iterable[Sequence[Card]]) -> Styled:
        return Styled("  " if self._coloured else " · ").join(self.small(group) for group in groups if group)

    def hand(self, groups: Sequence[Group], loose: Sequence[Card], new: Card | None = None) -> Styled:
        """Each group, then the loose cards, with a caption under each. `new` is the card just drawn."""
        piles = [(group, self.terminal.say(self._kind(group))) for group in groups if group]
        if loose:
            caption = self.terminal.say(_LOOSE if loose[1:] else _ONE_LOOSE, points=worth(loose, self.rules))
            piles.append((tuple(sorted(in_pack_order(loose), key=lambda card: card.rank)), caption))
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
        """The stock and the face-up card."""
        mazo = self.terminal.say(Text("stock {count}", "mazo {count}"), count=stock)
        pozo = self.terminal.say(Text("face up", "pozo"))
        if self.terminal.console.options.ascii_only:
            return Styled(f"{mazo}, {pozo} ") + self.small([top] if top else [])
        back = _framed("", ["╳" * _INSIDE] * 4, _BACK)
        face = self._face(top) if top else _framed("", [""] * 4, "dim")
        return _side_by_side([_captioned([back], mazo), _captioned([face], pozo)])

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
