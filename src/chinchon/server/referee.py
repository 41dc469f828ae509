"""Routes that store nothing: the referee, the rules page's examples and the lesson."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import Field
from typing_extensions import TypedDict

from chinchon.core.cards import HAND_SIZE, Card, texts
from chinchon.core.errors import HandError
from chinchon.core.formats.notation import parse_cards
from chinchon.core.hands.arranging import bar, closing_of
from chinchon.core.hands.groups import is_group
from chinchon.core.hands.obstacles import obstacle
from chinchon.core.hands.showdown import settle, settle_unclosed
from chinchon.core.play.events import Scored
from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, cards_for, check_in_pack
from chinchon.core.wording import REFUSALS, Language, Text
from chinchon.server import rulebook
from chinchon.server.caller import Who
from chinchon.server.errors import RefusalError
from chinchon.server.lesson import Lesson, lesson
from chinchon.server.requests import Body, HouseRules
from chinchon.server.shapes import RoundResult, RulesView, round_result, rules_view
from chinchon.server.tables.protocol import Seats
from chinchon.server.verdicts import HandVerdict, cards_in_words, hand_verdict, in_words


async def _count_question(who: Who) -> None:
    who.site.limits.verdicts.spend(who.address)


# The routes are not async, so that their searches run in a thread and hold up no table.
router = APIRouter(dependencies=[Depends(_count_question)])

Cards = Annotated[str, Field(description="As typed: `1o 12b J`, or `5, 6 y 7 de espadas`")]


class TypedCards(Body):
    cards: Cards
    rules: HouseRules | None = None


class RoundHands(Body):
    hands: Annotated[
        list[Cards], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS, description="In playing order")
    ]
    closer: Annotated[int | None, Field(description="An index into `hands`; null if nobody closed")]
    closer_total: Annotated[int | None, Field(description="Before the round, for `close_over_limit`")] = None
    rules: HouseRules | None = None


class RulesAsked(Body):
    rules: HouseRules | None = None
    players: Seats = MIN_PLAYERS


class CardsRead(TypedDict):
    cards: list[str]


class PackCard(TypedDict):
    card: str
    copies: int
    value: int


class GroupExample(TypedDict):
    name: str
    cards: list[str]
    valid: bool


class HandExample(TypedDict):
    name: str
    verdict: HandVerdict


class Rulebook(TypedDict):
    rules: RulesView
    pack: list[PackCard]
    groups: list[GroupExample]
    hands: list[HandExample]
    round: RoundResult


class CardsError(HandError):
    """Names its cards in words, so a sentence may start with one."""

    wording = REFUSALS | {"closer_cannot_close": Text("{why}", "{why}")}

    def say(self, language: Language) -> str:
        said = super().say(language)
        return said[0].upper() + said[1:]


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except HandError as error:
        raise CardsError(error.code, **cards_in_words(error.details)) from None


@router.post("/api/referee/cards")
def read_cards(body: TypedCards) -> CardsRead:
    cards = parse_cards(body.cards)
    with _in_words():
        check_in_pack(cards, Rules.from_dict(body.rules or {}))
    return CardsRead(cards=texts(cards))


@router.post("/api/referee/hand")
def judge_hand(body: TypedCards, who: Who) -> HandVerdict:
    with _in_words():
        return hand_verdict(parse_cards(body.cards), Rules.from_dict(body.rules or {}), who.language)


@router.post("/api/referee/round")
def settle_round(body: RoundHands) -> RoundResult:
    rules, hands = Rules.from_dict(body.rules or {}), [parse_cards(hand) for hand in body.hands]
    if body.closer is not None and body.closer not in range(len(hands)):
        raise RefusalError("bad_request", field="closer", cause="closer: there is no such hand")
    with _in_words():
        check_in_pack((card for hand in hands for card in hand), rules)
        # Checked here, since `settle` would number the hands from the closer's.
        for number, hand in enumerate(hands, 1):
            if len(hand) != HAND_SIZE:
                raise HandError("not_seven", number=number, count=len(hand))
        if body.closer is not None:
            _check_close(hands[body.closer], rules, body.closer_total)
    return _settled(hands, body.closer, rules)


@router.post("/api/rulebook")
def illustrate_rules(body: RulesAsked, who: Who) -> Rulebook:
    rules = Rules.from_dict(body.rules or {})
    return Rulebook(
        rules=rules_view(rules),
        pack=[
            PackCard(card=str(card), copies=copies, value=rules.value(card))
            for card, copies in Counter(cards_for(rules, body.players)).items()
        ],
        groups=[
            GroupExample(name=name, cards=texts(cards), valid=is_group(cards, rules))
            for name, cards in rulebook.group_examples(rules).items()
        ],
        hands=[
            HandExample(name=name, verdict=hand_verdict(cards, rules, who.language))
            for name, cards in rulebook.hand_examples(rules).items()
        ],
        round=_settled(rulebook.round_example(rules), 0, rules),
    )


@router.get("/api/lesson")
def play_lesson(who: Who) -> Lesson:
    return lesson(who.language)


def _check_close(hand: Sequence[Card], rules: Rules, total: int | None) -> None:
    closing = closing_of(hand, rules)
    if closing is None:
        raise HandError("closer_cannot_close", why=in_words(obstacle(hand, rules)))
    if total is not None and (code := bar(closing, rules, first_turn=False, total=total)):
        raise HandError(code, limit=rules.limit)


def _settled(hands: Sequence[Sequence[Card]], closer: int | None, rules: Rules) -> RoundResult:
    seats = tuple((seat + (closer or 0)) % len(hands) for seat in range(len(hands)))
    settlement = (settle_unclosed if closer is None else settle)([hands[seat] for seat in seats], rules)
    return round_result(Scored(seats, settlement), rules)
