"""The referee, and the examples of the rules page."""

import random
import re

import pytest

from chinchon import Rules, parse_cards, settle
from chinchon.core.cards import texts
from chinchon.core.rules import cards_for

CLOSER = "4c 5c 6c 10o 10e 10b 2e"
OTHER = "3e 4e 5e 7c 1b 9o 3o"
CARD_CODE = re.compile(r"\b(\d+[oceb]|J)\b")


def ask(api, route, lang="es", **body):
    return api.post(f"/api/referee/{route}", json=body, headers={"Accept-Language": lang})


def test_cards_are_read_as_people_type_them(api):
    answer = ask(api, "cards", cards="4, 5 y 6 de Copas, rey de oros, comodín")
    assert answer.json() == {"cards": ["4c", "5c", "6c", "12o", "J"]}


def test_eight_cards_get_the_throw_that_closes(api):
    groups = [["10o", "10e", "10b"], ["4c", "5c", "6c"]]
    split = {"groups": groups, "loose": ["2e"], "values": [2], "points": 2}
    assert ask(api, "hand", cards=f"{CLOSER} 4b").json() == {
        "throw": "4b",
        "best": split,
        "closing": split | {"close": "loose", "wins": False},
        "obstacle": None,
    }


@pytest.mark.parametrize(
    ("cards", "lang", "code", "words"),
    [
        ("4c 5c 6c 1o 1e 1b 10e", "es", "loose_too_high", "la sota de espadas, vale 10"),
        ("4c 5c 6c 7c 1o 11e 12b", "es", "too_many_loose", "el as de oros, el caballo de espadas y el rey"),
        ("4c 5c 6c 7c 1o 11e 12b", "en", "too_many_loose", "the ace of coins, the knight of swords and the"),
        ("1o 3c 5e 7b 9o 11c 12e", "es", "no_group", "ningún trío"),
        ("1o 2o 3o", "es", "short_hand", "hay 3"),
    ],
)
def test_a_hand_that_cannot_close_is_told_why_in_words(api, cards, lang, code, words):
    verdict = ask(api, "hand", lang, cards=cards).json()
    assert (verdict["closing"], verdict["obstacle"]["code"]) == (None, code)
    assert words in verdict["obstacle"]["message"]
    assert not CARD_CODE.search(verdict["obstacle"]["message"])


def test_a_close_may_be_barred_by_the_closers_total(api):
    body = {"hands": [OTHER, CLOSER], "closer": 1, "rules": {"close_over_limit": False}}
    assert ask(api, "round", **body, closer_total=98).is_success
    assert ask(api, "round", **body, closer_total=99).json()["code"] == "close_over_limit"


@pytest.mark.parametrize("closer", range(4))
def test_a_round_is_settled_in_playing_order_from_the_closer(api, closer):
    rest = [card for card in cards_for(Rules(), 4) if card not in parse_cards(CLOSER)]
    random.Random(closer).shuffle(rest)
    from_closer = [parse_cards(CLOSER), rest[:7], rest[7:14], rest[14:21]]
    hands = [" ".join(texts(from_closer[(seat - closer) % 4])) for seat in range(4)]
    result = ask(api, "round", hands=hands, closer=closer).json()
    assert result["closer"] == closer
    assert [(hand["seat"], hand["points"]) for hand in result["hands"]] == [
        ((closer + place) % 4, points) for place, points in enumerate(settle(from_closer).points)
    ]


def test_lay_offs_name_the_hands_as_they_were_sent(api):
    result = ask(api, "round", hands=[OTHER, CLOSER], closer=1).json()
    laid = [(lay["seat"], lay["card"], lay["owner"]) for lay in result["lay_offs"]]
    assert laid == [(0, "7c", 1), (1, "2e", 0)]


def test_with_no_close_nothing_is_laid_off(api):
    result = ask(api, "round", hands=[OTHER, CLOSER], closer=None).json()
    assert (result["close"], result["lay_offs"]) == (None, [])
    assert [hand["points"] for hand in result["hands"]] == [20, 2]


def test_the_rulebook_follows_the_rules_and_the_number_of_players(api):
    book = api.post("/api/rulebook", json={"rules": {"preset": "espana"}, "players": 5}).json()
    assert book["rules"] == Rules.preset("espana").to_dict()
    assert (len(book["pack"]), book["pack"][0]) == (40, {"card": "1o", "copies": 2, "value": 25})
    assert {"name": "one_joker", "cards": ["3e", "1o", "5e"], "valid": True} in book["groups"]
    closings = {hand["name"]: hand["verdict"]["closing"] for hand in book["hands"]}
    assert (closings["loose"]["points"], closings["loose_too_high"]) == (3, None)
    assert [lay["card"] for lay in book["round"]["lay_offs"]] == ["12e", "7e"]


def test_a_run_is_shown_in_order_after_laying_off(api):
    hands = ["4o J 6o 9c 9e 9b 1e", "3o 5o 7o 12c 12e 1b 2c"]
    closer, _ = ask(api, "round", hands=hands, closer=0).json()["hands"]
    run = next(group for group in closer["grown"] if len(group) > 3)
    assert [(placed["card"], placed["laid_by"]) for placed in run] == [
        *(("3o", 1), ("4o", None), ("5o", 1), ("6o", None), ("7o", 1), ("J", None))
    ]
