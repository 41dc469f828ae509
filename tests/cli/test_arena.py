import pytest

from chinchon import Record

BOTS = """
import random

print("loading")

class Whimsical:
    def choose(self, view):
        print("thinking")
        return random.choice(list({str(move) for move in view.legal_moves}))

class Broken:
    def choose(self, view):
        return 1 / 0
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


def test_the_result_does_not_depend_on_jobs(chinchon, bots, tmp_path):
    def played(jobs):
        folder = tmp_path / str(jobs)
        names = f"{bots}:Whimsical", "beginner", "beginner"
        answer = chinchon(
            "arena", *names, "--games=5", "--set=limit=20", "--json", "--jobs", jobs, "--records", folder
        ).json
        return answer["wins"], [path.read_text() for path in sorted(folder.iterdir())]

    wins, records = played(1)
    assert (wins, records) == played(2)
    assert list(wins) == [f"{bots}:Whimsical", "beginner", "beginner#2"]
    assert sum(wins.values()) == len(records) == 5
    kept = [Record.from_json(text) for text in records]
    assert [record.players[record.game().winner].name for record in kept].count("beginner") == wins[
        "beginner"
    ]
    assert "already holds" in chinchon("arena", "greedy", "greedy", "--records", tmp_path / "1").refusal


def test_a_forfeit_is_named(chinchon, bots):
    shown = chinchon("arena", f"{bots}:Broken", "greedy", "--games", 2, "--jobs", 1).out
    assert "Broken forfeited 2 of 2 games. In game 1 it raised ZeroDivisionError" in shown
    assert "(bots.py:13)" in shown


def test_a_bot_that_ends_its_process_ends_the_match(chinchon, tmp_path):
    (tmp_path / "gone.py").write_text("import os\nclass Gone:\n    def choose(self, view): os._exit(1)")
    assert "died" in chinchon("arena", f"{tmp_path}/gone.py:Gone", "greedy", "--jobs", 1).refusal


def test_entrants_are_checked_before_the_match(chinchon, tmp_path):
    (tmp_path / "typo.py").write_text("class Bot\n")
    (tmp_path / "empty.py").write_text("class Bot: pass\n")
    for name, words in [
        ("gredy", "no bot 'gredy'"),
        (f"{tmp_path}/none.py:Bot", "no file"),
        (f"{tmp_path}/typo.py:Bot", "SyntaxError"),
        (f"{tmp_path}/empty.py:Bot", "choose(view)"),
    ]:
        assert words in chinchon("arena", name, "greedy").refusal
    assert "2 to 8" in chinchon("arena", "greedy").refusal
