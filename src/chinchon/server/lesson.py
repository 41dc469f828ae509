"""The lesson: one round on a fixed deal, played through a real table."""

from collections import Counter

from typing_extensions import TypedDict

from chinchon.core.formats.event_json import event_to_json
from chinchon.core.formats.notation import parse_cards
from chinchon.core.play.events import DealerDrawn, Dealt
from chinchon.core.rules import CLASICO, cards_for
from chinchon.core.wording import Language, Text
from chinchon.server.ledger import Entry
from chinchon.server.tables import lobby, play
from chinchon.server.tables.presence import Attendance
from chinchon.server.tables.protocol import Setup, TableView
from chinchon.server.tables.table import Table
from chinchon.server.tables.view import table_view

_LEARNER, _DEALER = 0, 1
_HANDS = ("4c 5c 10o 10b 12e 11c 8b", "3e 4e 5e 7c 1b 10e 12b")
_FACE_UP_AND_STOCK = "7o 6c 9o 3o 2e"
_MOVES = (
    *("draw", "discard 12e", "draw", "discard 10e"),
    *("take", "discard 11c", "draw", "discard 12b"),
    *("draw", "close 8b"),
)


class LessonStep(TypedDict):
    view: TableView  # the learner's
    move: str | None  # what `view.turn` plays next; null at the end


class Lesson(TypedDict):
    steps: list[LessonStep]


def lesson(language: Language) -> Lesson:
    table = Table("lesson")

    def apply(entry: Entry) -> None:
        table.version += 1
        table.apply({**entry, "at": 0})

    def step(move: str | None) -> LessonStep:
        return LessonStep(view=table_view(table, _LEARNER, Attendance((True, True), _LEARNER), 0), move=move)

    learner = {"name": Text("Learner", "Aprendiz").say(language)}
    apply(lobby.create(lobby.checked_setup(Setup(seats=2)), [learner]))
    apply(lobby.seat_bot(table, "beginner"))
    facts = (DealerDrawn((), _DEALER), _deal())
    apply({"type": "started", "host": _LEARNER, "facts": [event_to_json(fact) for fact in facts]})
    steps = []
    for move in _MOVES:
        steps.append(step(move))
        assert table.turn is not None
        apply(play.move(table, table.turn, move, "person"))
    return Lesson(steps=[*steps, step(None)])


def _deal() -> Dealt:
    dealt = [card for pair in zip(*map(parse_cards, _HANDS), strict=True) for card in pair]
    top = dealt + parse_cards(_FACE_UP_AND_STOCK)
    rest = Counter(cards_for(CLASICO, 2)) - Counter(top)
    return Dealt(_DEALER, cutter=_LEARNER, cut=1, deck=(*top, *rest.elements()))
