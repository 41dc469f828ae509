"""Routes that store nothing: the choices on offer, the referee, the rules page's examples and the lesson."""

from chinchon.core.rules import MIN_PLAYERS
from chinchon.pocket.call import Call
from chinchon.pocket.routing import Routes
from chinchon.rooms.choices import SiteView, site_view
from chinchon.rooms.lesson import Lesson, lesson
from chinchon.rooms.referee import answers
from chinchon.rooms.referee.answers import HouseRules
from chinchon.rooms.referee.hand_verdict import HandVerdict
from chinchon.rooms.score_views import RoundResult

routes = Routes("/api")


@routes("GET /site")
def describe_site(call: Call) -> SiteView:
    return site_view(call.device.version, None, call.device.terms)


@routes("POST /referee/cards")
def read_cards(_: Call, cards: str, rules: HouseRules = None) -> answers.CardsRead:
    return answers.read_cards(cards, rules)


@routes("POST /referee/hand")
def judge_hand(call: Call, cards: str, rules: HouseRules = None) -> HandVerdict:
    return answers.judge_hand(cards, rules, call.language)


@routes("POST /referee/round")
def settle_round(
    _: Call, hands: list[str], closer: int | None, closer_total: int | None = None, rules: HouseRules = None
) -> RoundResult:
    return answers.settle_round(hands, closer, closer_total, rules)


@routes("POST /rulebook")
def illustrate_rules(call: Call, rules: HouseRules = None, players: int = MIN_PLAYERS) -> answers.Rulebook:
    return answers.illustrate_rules(players, rules, call.language)


@routes("GET /lesson")
def play_lesson(call: Call) -> Lesson:
    return lesson(call.language)
