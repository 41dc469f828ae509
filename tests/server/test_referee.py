import random
import re

import httpx
import pytest

from chinchon import Rules, arrange, parse_cards, settle
from chinchon.core.cards import texts
from chinchon.core.hands.groups import is_group
from chinchon.core.rules import PRESETS, cards_for, check_in_pack
from chinchon.rooms.referee import examples
from tests.servers import Server

CLOSER = "4c 5c 6c 10o 10e 10b 2e"
OTHER = "3e 4e 5e 7c 1b 9o 3o"
CARD_CODE = re.compile(r"\b(\d+[oceb]|J)\b")


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("referee") / "db") as server,
        httpx.Client(base_url=server.url, trust_env=False, verify=False) as client,
    ):
        yield client


def ask(http, route, lang="es", **body):
    return http.post(f"/api/referee/{route}", json=body, headers={"Accept-Language": lang})


def test_cards_are_read_as_people_type_them(http):
    answer = ask(http, "cards", cards="4, 5 y 6 de Copas, rey de oros, comodín")
    assert answer.json() == {"cards": ["4c", "5c", "6c", "12o", "J"]}


def test_eight_cards_get_the_throw_that_closes(http):
    groups = [["10o", "10e", "10b"], ["4c", "5c", "6c"]]
    split = {"groups": groups, "loose": ["2e"], "values": [2], "points": 2}
    assert ask(http, "hand", cards=f"{CLOSER} 4b").json() == {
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
def test_a_hand_that_cannot_close_is_told_why_in_words(http, cards, lang, code, words):
    verdict = ask(http, "hand", lang, cards=cards).json()
    assert (verdict["closing"], verdict["obstacle"]["code"]) == (None, code)
    assert words in verdict["obstacle"]["message"]
    assert not CARD_CODE.search(verdict["obstacle"]["message"])


@pytest.mark.parametrize(
    ("route", "body", "code", "words"),
    [
        ("cards", {"cards": "8o", "rules": {"pack": 40}}, "not_in_pack", "El 8 de oros no está"),
        ("hand", {"cards": "J", "rules": {"jokers": 0}}, "not_in_pack", "El comodín no está"),
        ("hand", {"cards": "10c 10c", "rules": {"packs": 1}}, "too_many_copies", "La sota de copas sale"),
        ("hand", {"cards": f"{CLOSER} 1o 2o"}, "hand_size", "no 9"),
        ("hand", {"cards": "siete"}, "suit_missing", "palo"),
        ("hand", {"cards": "1o " * 400}, "text_too_long", "1000"),
        ("hand", {"cards": "1o", "rules": {"limit": 0}}, "bad_rule", "Fuera al pasar de"),
        ("round", {"hands": [CLOSER, OTHER], "closer": 1}, "closer_cannot_close", "el 9 de oros"),
        ("round", {"hands": ["1o", CLOSER], "closer": 1}, "not_seven", "mano 1 "),
        ("round", {"hands": [CLOSER, OTHER], "closer": -1}, "bad_request", "closer"),
        ("round", {"hands": [CLOSER], "closer": 0}, "bad_request", "hands"),
    ],
)
def test_refusals_name_the_cause(http, route, body, code, words):
    answer = ask(http, route, **body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert words in answer.json().get("cause", answer.json()["message"])


def test_a_close_may_be_barred_by_the_closers_total(http):
    body = {"hands": [OTHER, CLOSER], "closer": 1, "rules": {"close_over_limit": False}}
    assert ask(http, "round", **body, closer_total=98).is_success
    assert ask(http, "round", **body, closer_total=99).json()["code"] == "close_over_limit"


@pytest.mark.parametrize("closer", range(4))
def test_a_round_is_settled_in_playing_order_from_the_closer(http, closer):
    rest = [card for card in cards_for(Rules(), 4) if card not in parse_cards(CLOSER)]
    random.Random(closer).shuffle(rest)
    from_closer = [parse_cards(CLOSER), rest[:7], rest[7:14], rest[14:21]]
    hands = [" ".join(texts(from_closer[(seat - closer) % 4])) for seat in range(4)]
    result = ask(http, "round", hands=hands, closer=closer).json()
    assert result["closer"] == closer
    assert [(hand["seat"], hand["points"]) for hand in result["hands"]] == [
        ((closer + place) % 4, points) for place, points in enumerate(settle(from_closer).points)
    ]


def test_lay_offs_name_the_hands_as_they_were_sent(http):
    result = ask(http, "round", hands=[OTHER, CLOSER], closer=1).json()
    laid = [(lay["seat"], lay["card"], lay["owner"]) for lay in result["lay_offs"]]
    assert laid == [(0, "7c", 1), (1, "2e", 0)]


def test_with_no_close_nothing_is_laid_off(http):
    result = ask(http, "round", hands=[OTHER, CLOSER], closer=None).json()
    assert (result["close"], result["lay_offs"]) == (None, [])
    assert [hand["points"] for hand in result["hands"]] == [20, 2]


def test_the_rulebook_follows_the_rules_and_the_number_of_players(http):
    book = http.post("/api/rulebook", json={"rules": {"preset": "espana"}, "players": 5}).json()
    assert book["rules"] == Rules.preset("espana").to_dict()
    assert (len(book["pack"]), book["pack"][0]) == (40, {"card": "1o", "copies": 2, "value": 25})
    assert {"name": "one_joker", "cards": ["3e", "1o", "5e"], "valid": True} in book["groups"]
    closings = {hand["name"]: hand["verdict"]["closing"] for hand in book["hands"]}
    assert (closings["loose"]["points"], closings["loose_too_high"]) == (3, None)
    assert [lay["card"] for lay in book["round"]["lay_offs"]] == ["12e", "7e"]


def test_one_address_may_ask_only_so_often(tmp_path):
    with (
        Server(tmp_path / "db", verdicts_per_minute=2) as server,
        httpx.Client(base_url=server.url, trust_env=False, verify=False) as http,
    ):
        assert http.get("/api/lesson").is_success
        assert http.post("/api/rulebook", json={}).is_success
        refused = ask(http, "hand", cards=CLOSER)
    assert (refused.status_code, refused.json()["code"]) == (429, "too_fast")
    assert int(refused.headers["Retry-After"]) > 0


_CHOICES = {
    "pack": [40, 48],
    "jokers": [0, 1, 2],
    "packs": [None, 1, 2],
    "wild_ace": [False, True],
    "joker_points": [1, 50],
    "figure_points": [(10, 11, 12), (8, 9, 10), (1, 1, 1), (100, 100, 100)],
    "jokers_per_group": [None, 0, 1, 2],
    "set_max": [None, 3, 4],
    "close_max": [0, 1, 2, 3, 5, 8, 10, 11, 30],
    "close_sum": [False, True],
    "joker_run_points": [(-20, -20), (-50, -25)],
    "lay_off": ["always", "loose_close", "never"],
    "lay_off_jokers": [False, True],
}


def test_every_example_shows_what_its_caption_says_under_any_rules():
    pick = random.Random(1).choice
    drawn = [Rules(**{field: pick(values) for field, values in _CHOICES.items()}) for _ in range(300)]
    for rules in (*PRESETS.values(), *drawn):
        groups, hands = examples.group_examples(rules), examples.hand_examples(rules)
        dealt = examples.round_example(rules)
        for cards in (*groups.values(), *hands.values(), [card for hand in dealt for card in hand]):
            check_in_pack(cards, rules)
        one, two = (rules.jokers_per_group is None or rules.jokers_per_group >= count for count in (1, 2))
        valid = {"set": True, "run": True, "one_joker": one, "two_jokers": two}
        valid |= {"set_of_four": rules.set_max != 3, "over_the_seven": rules.pack == 40}
        for name, cards in groups.items():
            assert is_group(cards, rules) == valid.get(name, False), (name, rules)

        closes = {
            "loose": "loose",
            "loose_too_high": None,
            "all_grouped": "all_grouped",
            "chinchon": "chinchon",
        }
        closes["two_loose"] = "loose" if rules.close_sum and rules.close_max >= 3 else None
        for name, cards in hands.items():
            assert arrange(cards, rules).close == closes.get(name, "joker_run"), (name, rules)

        result = settle(dealt, rules)
        lays_off = rules.lay_off == "always" or (rules.lay_off == "loose_close" and result.close == "loose")
        assert bool(result.lay_offs) == lays_off, rules
        assert all(any(map(rules.is_joker, hand.loose)) for hand in result.hands[2:]), rules


def test_a_run_is_shown_in_order_after_laying_off(http):
    hands = ["4o J 6o 9c 9e 9b 1e", "3o 5o 7o 12c 12e 1b 2c"]
    closer, _ = ask(http, "round", hands=hands, closer=0).json()["hands"]
    run = next(group for group in closer["grown"] if len(group) > 3)
    assert [(placed["card"], placed["laid_by"]) for placed in run] == [
        *(("3o", 1), ("4o", None), ("5o", 1), ("6o", None), ("7o", 1), ("J", None))
    ]
