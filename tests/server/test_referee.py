import random

import httpx
import pytest

from chinchon import Rules, arrange, settle
from chinchon.core.hands.groups import is_group
from chinchon.core.rules import PRESETS, check_in_pack
from chinchon.rooms.referee import examples
from tests.hosts.test_referee import CLOSER, OTHER, ask
from tests.servers import Server


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("referee") / "db") as server,
        httpx.Client(base_url=server.url, trust_env=False, verify=False) as client,
    ):
        yield client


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
