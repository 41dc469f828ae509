from collections import Counter
from importlib.resources import files
from random import Random

import pytest

from chinchon import ChinchonError, Record, Rules
from chinchon.bots import MasterBot
from chinchon.bots.arena.match import Match, play_game
from chinchon.bots.arena.standings import paired_interval, percentile, report
from chinchon.bots.master import warm_up
from chinchon.bots.master.network.model import Model

SHORT = Rules(limit=20)


@pytest.fixture(autouse=True)
def shared_generators_left_alone(monkeypatch):
    monkeypatch.setattr("chinchon.bots.arena.match._seed_shared_generators", lambda seed: None)


def played(match):
    return [play_game(match, number) for number in range(1, match.games + 1)]


def test_every_bot_gets_every_seat_of_the_same_deal():
    games = played(Match(("greedy", "beginner", "greedy"), 4, SHORT, keep_records=True))
    records = [Record.from_json(game.record) for game in games]
    assert len({record.events[:2] for record in records[:3]}) == 1
    assert records[3].events[:2] != records[0].events[:2]
    for seat in range(3):
        assert {record.players[seat].name for record in records[:3]} == {"greedy", "beginner", "greedy#2"}
    for game, record in zip(games, records, strict=True):
        seat = [player.name for player in record.players].index("beginner")
        assert sum(game.points[1]) == record.game().scores[seat]


@pytest.mark.parametrize("size", [2, 8])
def test_mirroring_cancels_the_luck_of_the_deal(size):
    match = Match(("greedy",) * size, size, SHORT, seed=5)
    standings = report(match, played(match)).standings
    assert [standing.wins for standing in standings] == [1] * size
    assert len({standing.points_per_round for standing in standings}) == 1


@pytest.mark.parametrize(
    ("body", "reason", "detail"),
    [
        ("return 'close 1o'", "illegal_move", "'close 1o'"),
        ("return None", "illegal_move", "None"),
        ("raise KeyError(7)", "raised", "KeyError: 7 (bad.py:2)"),
        ("raise SystemExit", "raised", "SystemExit (bad.py:2)"),
    ],
)
def test_a_faulty_bot_forfeits_and_the_others_play_on(tmp_path, body, reason, detail):
    (tmp_path / "bad.py").write_text(f"class Bad:\n    def choose(self, view): {body}")
    match = Match(("greedy", f"{tmp_path}/bad.py:Bad", "greedy"), 3, SHORT)
    result = report(match, played(match))
    assert result.forfeits == [(game, 1, reason, detail) for game in (1, 2, 3)]
    assert [standing.forfeits for standing in result.standings] == [0, 3, 0]
    assert result.standings[0].wins + result.standings[2].wins == 3


def test_a_bot_that_never_answers_forfeits_on_the_clock_even_if_it_catches_errors(tmp_path):
    body = "for _ in range(600):\n            try: time.sleep(0.1)\n            except Exception: pass"
    (tmp_path / "slow.py").write_text(
        f"import time\nclass Slow:\n    def choose(self, view):\n        {body}"
    )
    (game,) = played(Match((f"{tmp_path}/slow.py:Slow",) * 2, 1, clock=0.05))
    assert [forfeit[2:] for forfeit in game.forfeits] == [("timeout", "0.05")]
    assert played(Match(("greedy", "greedy"), 1, SHORT, clock=600))[0].forfeits == []


def test_weights_of_ones_own_play_in_place_of_the_packages(tmp_path):
    shipped = (files("chinchon.bots.master.network") / "two.weights").read_bytes()
    upside_down = warm_up().load(Model, shipped)
    upside_down.last_layer[:] = [-weight for weight in upside_down.last_layer]
    (tmp_path / "same.weights").write_bytes(shipped)
    (tmp_path / "other.weights").write_bytes(upside_down)
    master, same, other = (
        played(Match((name, "greedy"), 1, max_rounds=3))[0].points
        for name in ("master", f"{tmp_path}/same.weights", f"{tmp_path}/other.weights")
    )
    assert master == same != other
    for content, code in (
        (shipped[:-4], "wrong_weights"),
        (b"\xff" * len(shipped), "wrong_weights"),
        (None, "no_weights"),
    ):
        path = tmp_path / f"{code}.weights"
        if content:
            path.write_bytes(content)
        with pytest.raises(ChinchonError) as refusal:
            MasterBot(weights=path)
        assert refusal.value.code == code


def test_a_game_that_cannot_end_is_stopped():
    match = Match(("greedy", "greedy"), 2, Rules(limit=1000, all_grouped_points=-1000), max_rounds=3)
    games = played(match)
    assert report(match, games).unfinished == [1, 2]
    assert len(games[0].points[0]) == 3


@pytest.mark.parametrize("kinship", [-0.7, 0.0, 0.9])
def test_intervals_cover_the_truth_however_a_deals_games_are_related(kinship):
    """Luck that mirroring cancels (below 0) narrows the interval; luck that it repeats widens it."""
    random = Random(1)

    def deal():
        luck = random.random()
        second = (luck if kinship > 0 else 1 - luck) if random.random() < abs(kinship) else random.random()
        return (luck < 0.6) + (second < 0.6), 2

    intervals = [paired_interval([deal() for _ in range(60)]) for _ in range(1000)]
    assert 930 <= sum(low <= 0.6 <= high for low, high in intervals) <= 970


def test_a_clean_sweep_still_has_an_interval():
    assert paired_interval([(2, 2)] * 10) == pytest.approx((0.7225, 1), abs=1e-4)
    assert paired_interval([(0, 1)]) == pytest.approx((0, 0.7935), abs=1e-4)


def test_percentiles():
    times = Counter({1.0: 50, 2.0: 49, 90.0: 1})
    assert [percentile(times, share) for share in (0.5, 0.99, 1)] == [1.0, 2.0, 90.0]
    assert percentile(Counter(), 0.5) is None
