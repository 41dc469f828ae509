"""The stored bank against today's code. Where they part, run `scripts/mine_puzzles.py`."""

import json
from collections import Counter
from random import Random

from chinchon import Move, View
from chinchon.bots import MasterBot
from chinchon.core.formats.position_text import parse_position, position_text
from scripts import mine_puzzles as mining
from tests.analysis.truth import falsehoods

BANK = json.loads(mining.BANK.read_text("utf-8"))
SOME = Random(0).sample(BANK, 40)


def untruths(puzzle):
    view, answer = parse_position(puzzle["position"]), puzzle["answer"]
    texts = [(puzzle["lure"], puzzle["reason"]), *puzzle["wrong"].items()]
    return [line for move, text in texts for line in falsehoods(view, text, answer, move)]


def test_there_are_enough_of_each_theme_and_difficulty_and_no_two_alike():
    assert len({puzzle["id"] for puzzle in BANK}) == len(BANK) >= 500
    themes = Counter(puzzle["theme"] for puzzle in BANK)
    difficulties = Counter(puzzle["difficulty"] for puzzle in BANK)
    assert (set(themes), set(difficulties)) == (set(mining.THEMES), {1, 2, 3, 4})
    assert min(*themes.values(), *difficulties.values()) >= 60
    assert min(puzzle["lead"] for puzzle in BANK) >= mining.MARGIN


def test_each_is_only_what_its_page_shows_and_answers_every_legal_move():
    for puzzle in BANK:
        view = parse_position(puzzle["position"])
        assert position_text(mining.as_shown(view)) == puzzle["position"]
        assert sorted([puzzle["answer"], *puzzle["wrong"]]) == sorted(map(str, view.legal_moves))


def test_what_is_said_is_true():
    assert [line for puzzle in SOME for line in untruths(puzzle)] == []


def test_the_master_gives_the_answer_and_the_rungs_the_difficulty():
    for puzzle in SOME:
        view, answer = parse_position(puzzle["position"]), Move.parse(puzzle["answer"])
        assert MasterBot(0).choose(view) == answer
        assert mining.difficulty_of(mining.misses(view, answer)) == puzzle["difficulty"]


def test_what_nobody_would_stop_to_think_about_is_no_puzzle():
    hand = "1o 2o 3o 7c 7e 10b 5c"
    themes = {top: mining.possible_themes(View.of(hand, top)) for top in ("J", "12e", "7b", "11b")}
    assert themes == {"J": [], "12e": [], "7b": ["take"], "11b": ["take"]}
    assert mining.possible_themes(View.of("1o 2o 3o 4o 5o 6o 7o 12b", "5c")) == []
