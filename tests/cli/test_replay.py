import json
import re
import sys
from dataclasses import replace

import pytest

from chinchon import Game, Record, Rules
from chinchon.bots import make_bot
from chinchon.core.formats.record import Player


@pytest.fixture(scope="module")
def game():
    game = Game(3, Rules(limit=30), seed=4)
    while game.winner is None:
        game.play(make_bot("greedy").choose(game.view(game.turn)))
    assert game.round > 1
    return game


@pytest.fixture
def file(game, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(Record.of(game, [Player("[red]Ana"), Player(), Player("x" * 100)]).to_json())
    return path


def test_replay_tells_the_whole_game_with_open_hands(chinchon, game, file):
    shown = chinchon("replay", file).out
    assert shown.startswith("[red]Ana, Player 2, xxx")
    assert shown.count("shuffles,") == game.round
    assert shown.endswith("wins the game!\n")
    first_deal = shown.partition("turned up.")[2].partition("\n\n")[0].split()
    assert all(str(card) in first_deal for seat in range(3) for card in Game(3, seed=4).view(seat).hand)
    assert chinchon("replay", file, "--round", 2).out.count("shuffles,") == game.round - 1


def test_the_steps_in_json_play_the_same_game(chinchon, game, file):
    answer, again = chinchon("replay", file, "--json").json, Game(3, game.rules, seed=4)
    for step in answer["steps"][1:]:
        assert (step["seat"], step["round"]) == (again.turn, again.round)
        again.play(step["move"])
    assert again == game
    assert (answer["winner"], answer["scores"]) == (game.winner, list(game.scores))


def test_keys_step_forward_and_back(chinchon, file, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert chinchon("replay", file, typing=["", "", "b", "q"]).out.count("shuffles,") == 2
    assert "Round 2" in chinchon("replay", file, typing=["r", "q"]).out
    assert "Round 2" not in chinchon("replay", file, typing=["", ""]).out
    assert "wins the game" in chinchon("replay", file, typing=["e"]).out


def test_damaged_and_unfinished_records(chinchon, file):
    assert "no round 99" in chinchon("replay", file, "--round", 99).refusal
    file.write_text(file.read_text().replace('"move": "draw"', '"move": "reenter"', 1))
    assert "damaged at event" in chinchon("replay", file).refusal
    file.write_text(Record.of(Game(seed=1)).to_json())
    assert "before the end" in chinchon("replay", file).out


def test_a_record_with_impossible_groups_is_shown_as_it_stands(chinchon, file):
    record = json.loads(file.read_text())
    next(event for event in record["events"] if event["type"] == "score")["hands"][0]["groups"].append([])
    file.write_text(json.dumps(record))
    assert chinchon("replay", file).status == 0


def test_a_short_game_is_told_with_its_placings(chinchon):
    shown = chinchon("play", "greedy", "beginner", "greedy", "--seed=1", "--set=rounds=2", "--lang=es").out
    assert re.search(
        r"(?s)Ronda 2 de 2.*última ronda.*1\.º (.*?), con.*[23]\.º .*¡\1 gana la partida!", shown
    )


def test_a_game_that_was_closed_before_any_move_is_told_as_void_and_can_be_reviewed(chinchon, tmp_path):
    file = tmp_path / "closed.json"
    file.write_text(replace(Record.of(Game(2, seed=1), ["Ana", "Bea"]), void=True).to_json())
    assert "The game is void" in chinchon("replay", file).out
    assert "Ana" in chinchon("review", file).out
