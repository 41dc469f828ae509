"""Routes that store nothing: the referee, the rules page's examples and the lesson."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import Field

from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS
from chinchon.rooms.lesson import Lesson, lesson
from chinchon.rooms.referee import answers
from chinchon.rooms.referee.hand_verdict import HandVerdict
from chinchon.rooms.score_views import RoundResult
from chinchon.server.http.bodies import Body, HouseRules, Seats
from chinchon.server.http.caller import Who


async def _count_question(who: Who) -> None:
    who.services.limits.verdicts.spend(who.address)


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


@router.post("/api/referee/cards")
def read_cards(body: TypedCards) -> answers.CardsRead:
    return answers.read_cards(body.cards, body.rules)


@router.post("/api/referee/hand")
def judge_hand(body: TypedCards, who: Who) -> HandVerdict:
    return answers.judge_hand(body.cards, body.rules, who.language)


@router.post("/api/referee/round")
def settle_round(body: RoundHands) -> RoundResult:
    return answers.settle_round(body.hands, body.closer, body.closer_total, body.rules)


@router.post("/api/rulebook")
def illustrate_rules(body: RulesAsked, who: Who) -> answers.Rulebook:
    return answers.illustrate_rules(body.players, body.rules, who.language)


@router.get("/api/lesson")
def play_lesson(who: Who) -> Lesson:
    return lesson(who.language)
