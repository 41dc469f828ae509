"""Worked cases whose answers come from a separate brute-force reading of the rules."""

import json
from pathlib import Path

import pytest

from chinchon import Rules, arrange, parse_cards, settle


def cases(name):
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    return [
        pytest.param(case, id=case.get("why", str(n))) for n, case in enumerate(map(json.loads, lines), 1)
    ]


@pytest.mark.parametrize("case", cases("hands.jsonl"))
def test_hand(case):
    best = arrange(parse_cards(case["hand"]), Rules(**case["rules"]))
    assert (best.points, best.close) == (case["points"], case["close"])


@pytest.mark.parametrize("case", cases("showdowns.jsonl"))
def test_showdown(case):
    result = settle([parse_cards(hand) for hand in case["hands"]], Rules(**case["rules"]))
    assert (result.close, list(result.points)) == (case["close"], case["points"])
