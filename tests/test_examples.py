"""The examples for bot authors, run briefly. docs/bots.md has their results at full length."""

import json
import runpy
import sys
from pathlib import Path

from chinchon.cli import main

EXAMPLES = Path(__file__).parents[1] / "examples"


def arena(capsys, *words):
    capsys.readouterr()
    main(["arena", *words, "--jobs", "1", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert result["forfeits"] == []
    return result["bots"]


def test_the_searcher_plays_whole_games(capsys):
    bots = f"{EXAMPLES / 'search.py'}:Searcher", "greedy", "greedy"
    searcher, *_ = arena(capsys, *bots, "--games", "1", "--set", "limit=30", "--set", "reentries=1")
    assert searcher["points_per_round"] is not None


def test_the_learner_soon_beats_random_play(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["learner.py", "--rounds", "400"])
    runpy.run_path(str(EXAMPLES / "learner.py"), run_name="__main__")
    learner, _ = arena(capsys, f"{EXAMPLES / 'learner.py'}:Learner", "random", "--games", "10")
    assert learner["wins"] >= 9
