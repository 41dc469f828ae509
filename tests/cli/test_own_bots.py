"""A bot in a file, at the terminal's table and at a server's."""

import pytest

from chinchon import Record

BOTS = """
from chinchon.bots import make_bot

class Copycat:
    def choose(self, view):
        return str(make_bot("greedy").choose(view))

class Broken:
    def choose(self, view):
        return {}[view.seat]

class Cheat:
    def choose(self, view):
        return "close 1o"
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "mybots.py").write_text(BOTS)
    return tmp_path / "mybots.py"


def test_it_takes_a_seat_as_a_bot(chinchon, bots, data):
    played = chinchon("play", f"{bots}:Copycat", "greedy", "--set", "limit=20", "--seed", 1)
    assert "Copycat (bot)" in played.out
    (path,) = data.glob("finished/*.json")
    assert Record.from_json(path.read_text()).players[0] == ("Copycat", "mybots.py:Copycat")


@pytest.mark.parametrize(
    ("name", "cause"), [("Broken", "KeyError: 0 (mybots.py:10)"), ("Cheat", "'close 1o'")]
)
def test_a_fault_names_its_cause_and_the_game_goes_on_once_the_bot_is_named_again(
    chinchon, bots, name, cause
):
    failed = chinchon("play", f"{bots}:{name}", "greedy", "--set", "limit=20", "--seed", 1)
    assert failed.status == 2
    assert cause in failed.err
    assert f"chinchon play mybots.py:{name} --resume" in chinchon("play", "--resume").refusal
    assert "chinchon replay" in chinchon("play", f"{bots}:Copycat", "--resume").out


@pytest.mark.parametrize("word", ["nowhere.py:Bot", "mybots.py", "nowhere.weights"])
def test_a_bot_that_cannot_be_loaded_is_not_taken_for_a_person(chinchon, word):
    assert word.partition(":")[0] in chinchon("play", "Ana", word).refusal
