"""What commands can show of a game. A `Painter` draws it, and a `Speaker` puts it in sentences."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from string import Formatter
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text as Styled

from chinchon.cli.terminal import Terminal
from chinchon.core.cards import HAND_SIZE, Card, in_pack_order
from chinchon.core.hands.groups import Group
from chinchon.core.hands.showdown import Settlement
from chinchon.core.play.moves import Action, Move
from chinchon.core.play.view import View
from chinchon.core.rules import Rules
from chinchon.core.scoring.sheet import ScoreSheet
from chinchon.core.wording import Text

if TYPE_CHECKING:
    from chinchon.analysis.report import ReviewReport

Parts = Iterable[RenderableType]

_MOVES = {
    Action.DRAW: Text("drawing from the stock", "robar del mazo"),
    Action.TAKE: Text("taking {card}", "tomar {card}"),
    Action.DISCARD: Text("throwing {card}", "tirar {card}"),
    Action.CLOSE: Text("closing by throwing {card}", "cerrar tirando {card}"),
}
_DREW, _TOOK = Text("You draw {card}.", "Robas {card}."), Text("You take {card}.", "Tomas {card}.")


class Presenter(ABC):
    """`Terminal.presenter` gives the one that suits the terminal. `names` are by seat."""

    def __init__(self, terminal: Terminal, rules: Rules) -> None:
        self.terminal = terminal
        self.rules = rules

    def phrase(self, text: Text, /, style: str = "", **details: Styled | Card | Text | str | int) -> Styled:
        """A sentence whose blanks may hold cards."""
        line = Styled(style=style)
        for words, blank, _, _ in Formatter().parse(self.terminal.say(text)):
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

    def drew(self, view: View, card: Card) -> Styled:
        return self.phrase(_TOOK if view.history[-1].action == "take" else _DREW, card=card)

    @abstractmethod
    def small(self, cards: Iterable[Card]) -> Styled:
        """Cards inside a sentence."""

    @abstractmethod
    def group(self, group: Group) -> Styled:
        """A group on the table, inside a sentence."""

    @abstractmethod
    def small_hand(self, groups: Sequence[Group], loose: Sequence[Card]) -> Styled:
        """A hand in one line."""

    @abstractmethod
    def hand(self, groups: Sequence[Group], loose: Sequence[Card], new: Card | None = None) -> Styled:
        """Each group, then the loose cards and their points. `new` is the card just drawn."""

    @abstractmethod
    def piles(self, stock: int, top: Card | None) -> Styled:
        """The stock and the face-up card."""

    @abstractmethod
    def turn(self, view: View, names: Sequence[str], asked: bool = False) -> Parts:
        """What a person needs for their next decision, or gets when they have `asked` for their hand."""

    @abstractmethod
    def title(self, title: Styled) -> RenderableType: ...

    @abstractmethod
    def pairs(self, rows: Iterable[tuple[str, Styled]]) -> Parts:
        """Labels, each with what it stands for."""

    @abstractmethod
    def show_down(self, settlement: Settlement, names: Sequence[str], lay_offs: Parts) -> Parts:
        """What each player showed and scored. `names` are in the settlement's order."""

    @abstractmethod
    def standings(self, sheet: ScoreSheet, names: Sequence[str], void: bool, last: int | None) -> Parts:
        """The totals, under the `last` rounds where those can be taken in at a glance."""

    @abstractmethod
    def sheet(self, sheet: ScoreSheet, names: Sequence[str], void: bool) -> Parts:
        """Every round, and the totals."""

    @abstractmethod
    def accounts(self, review: "ReviewReport", names: Sequence[str]) -> Parts:
        """The chances through a game, and each player's accuracy, luck and slips."""


def just_drawn(view: View) -> Card | None:
    return view.hand[-1] if len(view.hand) > HAND_SIZE else None


def loose_before_laying_off(settlement: Settlement, hand: int) -> list[Card]:
    return [*settlement.hands[hand].loose, *(step.card for step in settlement.lay_offs if step.hand == hand)]


def low_to_high(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(in_pack_order(cards), key=lambda card: card.rank))
