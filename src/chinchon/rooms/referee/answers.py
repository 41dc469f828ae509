"""The referee's answers to cards as people type them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from chinchon.core.cards import HAND_SIZE, Card, texts
from chinchon.core.errors import HandError
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.formats.notation import parse_cards
from chinchon.core.hands.arranging import bar, closing_of
from chinchon.core.hands.groups import is_group
from chinchon.core.hands.obstacles import obstacle
from chinchon.core.hands.showdown import settle, settle_unclosed
from chinchon.core.play.events import Scored
from chinchon.core.rules import Rules, cards_for, check_in_pack
from chinchon.core.wording import REFUSALS, Language, Text
from chinchon.rooms.referee import examples
from chinchon.rooms.referee.hand_verdict import HandVerdict, cards_in_words, hand_verdict, in_words
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.score_views import RoundResult, RulesView, round_result, rules_view

HouseRules = Mapping[str, Any] | None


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


def read_cards(typed: str, house: HouseRules) -> CardsRead:
    rules = Rules.from_dict(house or {})
    cards = parse_cards(typed, rules.pack)
    with _in_words():
        check_in_pack(cards, rules)
    return CardsRead(cards=texts(cards))


def judge_hand(typed: str, house: HouseRules, language: Language) -> HandVerdict:
    rules = Rules.from_dict(house or {})
    with _in_words():
        return hand_verdict(parse_cards(typed, rules.pack), rules, language)


def settle_round(
    typed: Sequence[str], closer: int | None, closer_total: int | None, house: HouseRules
) -> RoundResult:
    rules = Rules.from_dict(house or {})
    hands = [parse_cards(hand, rules.pack) for hand in typed]
    if closer is not None and closer not in range(len(hands)):
        raise RefusalError("bad_request", field="closer", cause="closer: there is no such hand")
    with _in_words():
        check_in_pack((card for hand in hands for card in hand), rules)
        # Checked here, since `settle` would number the hands from the closer's.
        for number, hand in enumerate(hands, 1):
            if len(hand) != HAND_SIZE:
                raise HandError("not_seven", number=number, count=len(hand))
        if closer is not None:
            _check_close(hands[closer], rules, closer_total)
    return _settled(hands, closer, rules)


def illustrate_rules(players: int, house: HouseRules, language: Language) -> Rulebook:
    rules = Rules.from_dict(house or {})
    return Rulebook(
        rules=rules_view(rules),
        pack=[
            PackCard(card=str(card), copies=copies, value=rules.value(card))
            for card, copies in Counter(cards_for(rules, players)).items()
        ],
        groups=[
            GroupExample(name=name, cards=texts(cards), valid=is_group(cards, rules))
            for name, cards in examples.group_examples(rules).items()
        ],
        hands=[
            HandExample(name=name, verdict=hand_verdict(cards, rules, language))
            for name, cards in examples.hand_examples(rules).items()
        ],
        round=_settled(examples.round_example(rules), 0, rules),
    )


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
