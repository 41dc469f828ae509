"""What a hand is worth, as JSON, with every card in a sentence named in words."""

from collections.abc import Iterable, Mapping

from chinchon.core.cards import CARD_BY_TEXT, Card, texts
from chinchon.core.formats.card_names import spoken
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.hands.arranging import Arrangement, Closing
from chinchon.core.hands.obstacles import Obstacle, judge
from chinchon.core.rules import Rules
from chinchon.core.wording import Language
from chinchon.rooms.score_views import CloseName


class Split(TypedDict):
    groups: list[list[str]]
    loose: list[str]
    values: list[int]  # what each loose card is worth
    points: int


class ClosingView(Split):
    close: CloseName
    wins: bool


class Reason(TypedDict):
    code: str
    message: str


class HandVerdict(TypedDict):
    throw: str | None  # of eight cards: the best to close with, or else the cheapest to let go
    best: Split  # of the cards kept: the fewest loose points
    closing: ClosingView | None  # what they show and score if they close, before laying off
    obstacle: Reason | None  # or why they cannot


def hand_verdict(cards: Iterable[Card], rules: Rules, language: Language) -> HandVerdict:
    verdict = judge(cards, rules)
    closing, obstacle = verdict.closing, verdict.obstacle
    return HandVerdict(
        throw=str(verdict.throw) if verdict.throw else None,
        best=_split(verdict.kept, rules),
        closing=closing
        and ClosingView(**_split(closing, rules), close=closing.close.value, wins=closing.wins),
        obstacle=obstacle and Reason(code=obstacle.code, message=in_words(obstacle).say(language)),
    )


def in_words(obstacle: Obstacle) -> Obstacle:
    return obstacle._replace(details=cards_in_words(obstacle.details))


def cards_in_words(details: Mapping[str, object]) -> dict[str, object]:
    """The details of a message, with "7o 10c" as "el 7 de oros y la sota de copas"."""
    return {
        name: spoken([CARD_BY_TEXT[code] for code in str(value).split()])
        if name in ("card", "cards")
        else value
        for name, value in details.items()
    }


def _split(split: Arrangement | Closing, rules: Rules) -> Split:
    return Split(
        groups=[texts(group) for group in split.groups],
        loose=texts(split.loose),
        values=[rules.value(card) for card in split.loose],
        points=split.points,
    )
