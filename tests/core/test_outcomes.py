"""Who goes out, deals and wins are stored facts: a later change to the referee cannot spoil a game."""

import inspect
import json
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from chinchon import Game, Record, RecordError, Rules
from chinchon.bots import make_bot
from chinchon.core.formats.line_json import line_from_json, line_to_json
from chinchon.core.play import game as game_module
from chinchon.core.play import state as state_module
from chinchon.core.scoring import sheet as sheet_module
from chinchon.core.scoring import written_sheet
from chinchon.core.scoring.lines import Written
from chinchon.core.verify import verify
from tests.core.records import first, golden, read, slots
from tests.tables import played_out


def eventful(seed):
    """A short game with re-entries, refusals, resignations and rounds that nobody closes."""
    random, bot = Random(seed), make_bot("greedy")
    rules = Rules(
        limit=random.choice([15, 25, 40]),
        reentries=random.choice([0, 1, 2]),
        reentry_min_players=random.choice([2, 3]),
        figure_points=(1, 2, 3),
        max_reshuffles=random.choice([None, 0]),
        packs=1,
    )
    game = Game(random.randint(2, 6), rules, seed)
    while game.winner is None:
        view = game.view(game.turn)
        if random.random() < (0.2 if view.offers else 0.004):
            game.resign(random.choice(view.playing + view.offers))
        else:
            game.play(random.choice(view.legal_moves) if view.offers else bot.choose(view))
    return game


@cache
def saved_games():
    return [(Record.of(game).to_json(), game.view(None)) for game in map(eventful, range(60))]


def as_released(text):
    data = json.loads(text)
    for event in data["events"]:
        event.pop("outcome", None)
    return json.dumps(data)


def standing(view):
    return view.scores, view.rows, view.playing, view.dealer, view.winner, view.placings


def change_the_referee(monkeypatch, old, new):
    source, changed = inspect.getsource(sheet_module), {"__name__": sheet_module.__name__}
    assert source.count(old) == 1
    exec(source.replace(old, new), changed)
    changed["Row"] = sheet_module.Row
    monkeypatch.setattr(state_module, "ScoreSheet", changed["ScoreSheet"])
    monkeypatch.setattr(written_sheet, "ScoreSheet", changed["ScoreSheet"])


def assert_all_load_the_same_and_some_are_judged_false():
    for text, view in saved_games():
        for stored in (text, as_released(text)):
            assert standing(Record.from_json(stored).game().view(None)) == standing(view)
    assert any(verify(Record.from_json(text)).finding for text, _ in saved_games())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("> self.rules.limit", ">= self.rules.limit"),
        (">= self.rules.reentry_min_players", "> self.rules.reentry_min_players"),
        ("reentry_total=max(", "reentry_total=min("),
        ("self.order_from(self.dealer + 1) if", "self.order_from(self.dealer + 2) if"),
    ],
)
def test_saved_games_outlive_a_change_to_the_referee(monkeypatch, old, new):
    saved_games()
    change_the_referee(monkeypatch, old, new)
    assert_all_load_the_same_and_some_are_judged_false()


def test_saved_games_outlive_a_change_to_when_a_round_ends(monkeypatch):
    saved_games()
    monkeypatch.setattr(game_module, "MAX_TURNS", 5)
    assert_all_load_the_same_and_some_are_judged_false()


def test_stored_placings_outlive_a_change_to_them(monkeypatch):
    games = saved_games()
    change_the_referee(monkeypatch, "return (0,)", "return (3,)")
    assert all(Record.from_json(text).game().placings == view.placings for text, view in games)


def test_a_kept_sheet_outlives_a_change_to_the_referee_until_it_is_corrected(monkeypatch):
    game = written_sheet.KeptGame.start("ABC", Rules())
    game = game.with_round(Written("1", (100, 0, 5), 1)).with_round(Written("2", (0, 5, 5), 0))
    stored = [line_to_json(line) for line in game.lines]
    released = [{key: line[key] for key in ("id", "points", "closer", "chinchon")} for line in stored]
    change_the_referee(monkeypatch, "> self.rules.limit", ">= self.rules.limit")
    for lines in (stored, released):
        loaded = replace(game, lines=tuple(map(line_from_json, lines)))
        assert (loaded.reckoning.sheet.out, loaded.reckoning.conflicts) == ([], [])
        assert loaded.with_correction(Written("1", (100, 0, 5), 1)) == loaded
        assert loaded.with_correction(Written("1", (100, 0, 6), 1)).reckoning.sheet.out == [0]


def test_a_record_names_every_rule():
    assert json.loads(Record.of(Game()).to_json())["rules"] == Rules().to_dict()


def test_a_short_game_is_recorded_and_needs_its_outcomes():
    game = played_out(3, Rules(rounds=2))
    text = Record.of(game).to_json()
    assert (game.round, Record.from_json(text).game(), verify(Record.from_json(text))) == (
        2,
        game,
        (None, True),
    )
    assert verify(Record.from_json(as_released(text))).finding.code == "outcome"
    with pytest.raises(RecordError):
        Record.from_json(as_released(text)).game()


def test_a_game_begun_on_the_first_release_ends_on_this_one_and_verifies():
    data, bot = golden(), make_bot("greedy")
    del data["events"][first(data, "move", move="reenter")[1] - 1 :]
    game = read(data).game()
    while game.winner is None:
        game.play(bot.choose(game.view(game.turn)))
    written = json.loads(Record.of(game).to_json())
    assert written["events"][: len(data["events"])] == data["events"]
    assert written["events"][-1]["outcome"]["placings"] == list(game.placings)
    assert verify(read(written)) == (None, True)


def test_any_change_to_an_outcome_is_found_and_is_refused_or_leaves_a_game_that_can_go_on():
    random, bot, ends = Random(0), make_bot("greedy"), set()
    for text, _ in saved_games() * 3:
        data = json.loads(text)
        number, event = random.choice([(n, e) for n, e in enumerate(data["events"], 1) if "outcome" in e])
        del data["events"][number + (event["outcome"]["next_dealer"] is not None) :]
        container, key = random.choice(list(slots(event["outcome"])))
        container[key] = random.choice([v for v in (None, 0, 1, 9, [], [0], [1, 1]) if v != container[key]])
        try:
            record = read(data)
            finding = verify(record).finding
            assert (finding.code, finding.event) == ("outcome", number)
            assert finding.say("es") != finding.say("en")
            game = record.game()
        except RecordError as error:
            ends.add(error.code)
            continue
        ends.add("loads")
        for _ in range(4):
            if game.winner is None:
                game.play(bot.choose(game.view(game.turn)))
    assert ends == {"loads", "record_event"}
