from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from chinchon import ChinchonError, Rules
from chinchon.bots import make_bot
from chinchon.rl import MOVES, env, observe, raw_env
from tests.tables import stacked

REENTRY = Rules(limit=25, reentries=1, reentry_min_players=2)


def played_out(table):
    returns, endings = Counter(), {}
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        returns[agent] += reward
        assert table.observation_space(agent).contains(seen)
        if terminated or truncated:
            endings[agent] = "terminated" if terminated else "truncated"
            table.step(None)
        else:
            view = table.unwrapped.view(agent)
            assert {MOVES[action] for action in np.flatnonzero(seen["action_mask"])} == set(view.legal_moves)
            table.step(MOVES.index(make_bot("greedy").choose(view)))
    return returns, endings


# api_test remarks on dictionary observations in any game but PettingZoo's own.
@pytest.mark.filterwarnings("ignore:Observation space for each agent", "ignore:Observation is not a NumPy")
@pytest.mark.parametrize(("players", "rules"), [(2, Rules()), (5, REENTRY)])
def test_pettingzoos_own_checks(players, rules):
    api_test(env(players, rules), num_cycles=100)
    seed_test(lambda: env(players, rules), num_cycles=50)


def test_rendering():
    render_test(env)


def test_the_winner_gets_one_and_the_losers_share_minus_one():
    table = env(5, REENTRY)
    table.reset(seed=2)
    returns, endings = played_out(table)
    assert sorted(returns.values()) == [-0.25] * 4 + [1]
    assert returns[f"player_{table.unwrapped.view('player_0').winner}"] == 1
    assert any(table.unwrapped.view("player_0").reentries_used)
    assert set(endings.values()) == {"terminated"}


def test_a_game_is_truncated_at_max_rounds():
    table = env(max_rounds=1)
    table.reset(seed=1)
    assert played_out(table)[1] == {"player_0": "truncated", "player_1": "truncated"}


@pytest.mark.parametrize("players", [2, 4])
def test_an_episode_of_one_round_pays_in_points(players):
    table = env(players, REENTRY, one_round=True)
    table.reset(seed=3)
    returns, endings = played_out(table)
    (row,) = table.unwrapped.view("player_0").rows
    assert returns["player_0"] == pytest.approx(np.mean(row.points[1:]) - row.points[0])
    assert returns["player_0"] != 0 == pytest.approx(sum(returns.values()))
    assert list(endings.values()) == ["terminated"] * players


def test_a_chinchon_and_an_illegal_action_are_worth_more_than_any_hand():
    table = env(one_round=True)
    table.reset(seed=1)
    table.unwrapped._game = stacked("3c 4c 5c 6c 7c 8c 12o", "", up="9c")
    table.unwrapped._select()
    assert played_out(table)[0] == {"player_0": 100, "player_1": -100}
    table.reset(seed=1)
    table.step(len(MOVES) - 1)
    assert min(table.rewards.values()) == -350


def test_a_bot_can_observe_as_an_agent_does():
    table = env(3)
    table.reset(seed=1)
    for action in (1, None):
        seen, view = table.last()[0], table.unwrapped.view(table.agent_selection)
        assert all(np.array_equal(seen[key], observe(view)[key]) for key in ("observation", "action_mask"))
        table.step(action or MOVES.index(view.legal_moves[0]))


def test_an_observation_holds_no_hidden_card():
    table = raw_env()
    table.reset(seed=1)
    before = {agent: table.observe(agent)["observation"] for agent in table.agents}
    cards = table._game.state.round
    cards.hands[1], cards.stock[:7] = cards.stock[:7], cards.hands[1]
    assert np.array_equal(table.observe("player_0")["observation"], before["player_0"])
    assert not np.array_equal(table.observe("player_1")["observation"], before["player_1"])


def test_an_illegal_action_raises_in_the_raw_environment():
    table = raw_env()
    table.reset(seed=1)
    for action in (2, -1, len(MOVES)):
        with pytest.raises(ChinchonError):
            table.step(action)


def test_the_numbering_of_actions():
    named = {0: "draw", 1: "take", 2: "discard 1o", 50: "discard J", 51: "close 1o", 101: "retire"}
    assert {action: str(MOVES[action]) for action in named} == named


def test_the_example_in_the_manual():
    manual = (Path(__file__).parents[1] / "docs" / "arena.md").read_text(encoding="utf-8")
    names = {}
    exec(manual.partition("```python")[2].partition("```")[0], names)
    assert names["table"].unwrapped.view("player_0").winner is not None
    assert names["seen"]["observation"].shape == (149 + 103 * 2,)
