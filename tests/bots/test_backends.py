"""Plain Python and machine code run the same kernel, and nobody waits for the second."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import chinchon
from chinchon import Game, Rules
from chinchon.bots import make_bot
from chinchon.bots.master import warm_up
from chinchon.bots.master.backend import cache, native
from chinchon.bots.master.backend.choice import PLAYING
from chinchon.bots.master.backend.plain import PLAIN
from chinchon.bots.master.engine.cards import PackedRules
from chinchon.bots.master.engine.groups import Groups, arrange
from chinchon.bots.master.valuation import Position
from chinchon.core.play.moves import REENTER
from tests.bots.positions import random_game

SMALL = arrange.__module__


def views(seed, games, every):
    random = Random(seed)
    for _ in range(games):
        game, bot = random_game(random), make_bot("beginner", seed=1)
        for _ in range(120):
            if game.winner is not None:
                break
            view = game.view(game.turn)
            if random.random() < 1 / every and REENTER not in view.legal_moves:
                yield view
            game.play(bot.choose(view))


def both(view):
    assert warm_up() is not PLAIN
    return Position(PLAIN, view), Position(warm_up(), view)


@pytest.mark.parametrize(("effort", "every"), [(0, 6), (2, 100)])
def test_both_back_ends_give_the_same_values_under_any_options(effort, every):
    compared = 0
    for view in views(effort, games=12, every=every):
        plain, fast = (
            [
                *each.move_values(view.legal_moves, effort),
                *each.hand_values(view.seat, [view.hand]),
                *each.standings(),
            ]
            for each in both(view)
        )
        assert plain == pytest.approx(fast, abs=1e-4)
        compared += 1
    assert compared > 500 / every


def after_a_reshuffle():
    game, bot = Game(4, Rules.preset("cuarenta"), seed=0), make_bot("greedy")
    while not game.state.round.reshuffles:
        game.play(bot.choose(game.view(game.turn)))
    return game.view(game.turn)


def test_both_back_ends_sample_the_same_deals():
    same = [
        plain == pytest.approx(fast, abs=1e-4)
        for view in (*views(3, games=4, every=60), *[after_a_reshuffle()] * 3)
        for plain, fast in zip(
            *(each.sampled_outcomes(view.legal_moves, 1, 2) for each in both(view)), strict=True
        )
    ]
    assert sum(same) > 0.9 * len(same) > 10  # rounding may tip a close choice in the lap that is played


ADVICE = """
from chinchon import Game
from chinchon.analysis.hints import hint
from chinchon.bots import make_bot, master
from chinchon.bots.evaluation import evaluate

game = Game(seed=1)
game.play("draw")
view = game.view(game.turn)
assert hint(view).move == master.MasterBot(0).choose(view) in view.legal_moves
assert make_bot("master").choose(view) in view.legal_moves
assert evaluate(view)[-1].loss > evaluate(view)[-1].loss_error > 0
assert not master.ready()
"""


def run(code, *flags, **environment):
    source = {"PYTHONPATH": str(Path(chinchon.__file__).parent.parent)}
    command = [sys.executable, *flags, "-c", code]
    done = subprocess.run(command, env=os.environ | source | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_it_plays_and_advises_with_the_standard_library_alone_and_no_threads():
    run(f"import threading; threading.Thread.start = None\n{ADVICE}\nmaster.warm_up()", "-S")


def test_it_plays_while_the_compiler_works_and_then_changes_to_machine_code(tmp_path):
    slow_compiler = f"""
import threading
from chinchon.bots.master.backend import native
done, code = threading.Event(), open({str(tmp_path / "code")!r}, "rb").read()
native.build = lambda module: done.wait() and native.Native(code)
"""
    (tmp_path / "code").write_bytes(cache.read(PLAYING))
    run(
        f"{slow_compiler}{ADVICE}done.set(); master.warm_up(); assert master.ready()",
        NUMBA_CACHE_DIR=str(tmp_path),
    )


def test_a_compiler_that_fails_leaves_the_real_network_playing(tmp_path):
    code = (
        f"import sys; sys.executable = 'no such python'\n{ADVICE}master.warm_up(); assert not master.ready()"
    )
    assert "plain Python" in run(code, NUMBA_CACHE_DIR=str(tmp_path)).stderr


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"!"])
def test_a_damaged_cache_is_a_miss_until_it_is_written_again(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    cache.write(PLAYING, b"code")
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert native.from_cache(PLAYING) is None
    cache.write(PLAYING, b"code")
    assert cache.read(PLAYING) == b"code"


def test_machine_code_needs_no_cache_at_all(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file" / "folder"))
    fast = native.build(SMALL)
    assert cache.read(SMALL) is None
    seven_in_a_row = 127, 0
    found, expected = (
        each.call(arrange, each.new(PackedRules, set_max=4), each.new(Groups), seven_in_a_row, False)
        for each in (fast, PLAIN)
    )
    assert found == expected
