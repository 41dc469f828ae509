"""Saving and loading, and records that are damaged or too large."""

import json
from random import Random

import pytest

from chinchon import Game, Record, RecordError
from chinchon.bots import make_bot
from chinchon.core.formats.record import MAX_RECORD_BYTES, Player, positions
from chinchon.core.verify import verify
from tests.core.records import GOLDEN, first, golden, read, slots


def code_of(load):
    with pytest.raises(RecordError) as caught:
        load()
    assert caught.value.say("es") != caught.value.say("en")
    return caught.value.code, *caught.value.details.values()


def test_a_stored_game_loads_and_is_written_back_the_same_with_every_rule():
    text = GOLDEN.read_text(encoding="utf-8")
    record = Record.from_json(text)
    assert (record.game().winner, record.game().scores) == (0, (15, 4, 65, 53, 64))
    assert record.players[0] == Player("Begoña", None)
    assert record.to_json() == text.replace('"reentries"', '"rounds": null, "reentries"')


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_loads(encoding):
    text = json.dumps(golden(), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert Record.from_json(text.encode(encoding)) == read(golden())


def test_a_game_saved_at_every_move_ends_like_one_never_saved():
    game, resumed, bot = Game(3, seed=5), Game(3, seed=5), make_bot("greedy")
    while game.round < 3:
        resumed = Record.from_json(Record.of(resumed).to_json()).game()
        for either in (game, resumed):
            either.play(bot.choose(either.view(either.turn)))
    assert resumed == game


def test_loading_takes_the_points_as_stored_and_does_not_score_again():
    data = golden()
    score, number = first(data, "score")
    score["hands"][0]["points"] = -77
    del data["events"][number + 1 :]
    assert read(data).game().scores[score["hands"][0]["seat"]] == -77


def test_stepping_through_a_record_stops_after_each_decision():
    record = read(golden())
    stops = [game.turn for _, game in positions(record)]
    moves = [event for event in golden()["events"] if event["type"] in ("move", "resign")]
    assert len(stops) == len(moves) + 1
    assert all(turn == move["seat"] for turn, move in zip(stops, moves, strict=False) if "move" in move)
    assert stops[-1] is None


@pytest.mark.parametrize("names", [["Ana"], ["Ana", "a\x1b[2J"], ["Ana", "x" * 101]])
def test_names_that_could_not_be_loaded_are_refused_when_saving(names):
    assert code_of(lambda: Record.of(Game(seed=1), names)) == ("record_field", "players")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "record_not_json"),
        (b"\x89PNG\xff\xfe", "record_not_json"),
        ('{"format": "chinchon-record", "vers', "record_not_json"),
        ("[" * 100_000, "record_not_json"),
        ("9" * 5000, "record_not_json"),
        ("[]", "not_a_record"),
        ('{"format": "pgn"}', "not_a_record"),
        ('{"format": "chinchon-record", "version": 2}', "record_version"),
        (" " * (MAX_RECORD_BYTES + 1), "record_too_large"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_is_no_record(text, code):
    assert code_of(lambda: Record.from_json(text))[0] == code


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("version", True),
        ("players", [{"name": "Ana", "bot": None}]),
        ("players", [{"name": "\x1b[2J", "bot": None}] * 5),
        ("rules", {"limit": 0}),
        ("rules", {"pack": 40, "colour": "red"}),
        ("secret", "abc"),
        ("commitment", "g" * 64),
        ("contributions", ["two\nlines"]),
        ("events", {}),
    ],
)
def test_a_bad_field_is_named(field, value):
    data = golden()
    assert code_of(lambda: read({**data, field: value})) == ("record_field", field)
    del data[field]
    assert code_of(lambda: read(data)) == ("record_field", field)


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("dealer", lambda event: event.update(dealer=7)),
        ("deal", lambda event: event["deck"].pop()),
        ("deal", lambda event: event["deck"].append("13o")),
        ("deal", lambda event: event.update(dealer=event["cutter"])),
        ("move", lambda event: event.update(seat=event["seat"] ^ 1)),
        ("move", lambda event: event.update(move="reenter")),
        ("move", lambda event: event.update(type="dance")),
        ("reshuffle", lambda event: event["stock"].pop()),
        ("score", lambda event: event.update(hands=[], lay_offs=[])),
        ("score", lambda event: event.update(close=None)),
        ("score", lambda event: event["hands"][1]["loose"].append("1o")),
        ("score", lambda event: event["hands"][1].update(points=10**9)),
        ("resign", lambda event: event.update(seat=-1)),
    ],
)
def test_a_damaged_event_is_named(kind, damage):
    data = golden()
    event, number = first(data, kind)
    damage(event)
    assert code_of(lambda: read(data).game()) == ("record_event", number)


@pytest.mark.parametrize("events", [0, 1])
def test_a_record_that_stops_before_the_deal_is_damaged(events):
    data = golden()
    del data["events"][events:]
    assert code_of(read(data).game) == ("record_unfinished",)


def test_any_damage_is_a_record_error_or_leaves_a_game_that_can_go_on():
    random, bot = Random(1), make_bot("greedy")
    values = [None, True, -1, 0, 1, 3, 1.5, 10**30, "", "J", "5o", "take", "close 5o", "score", [], [[]], {}]
    data, outcomes = golden(), set()
    del data["events"][first(data, "score")[1] + 5 :]
    text = json.dumps(data)
    for _ in range(500):
        data = json.loads(text)
        part = random.choice([data, first(data, "score")[0], {"events": data["events"]}])
        container, key = random.choice(list(slots(part)))
        if random.random() < 0.25:
            del container[key]
        else:
            container[key] = random.choice(values)
        try:
            record = read(data)
            if finding := verify(record).finding:
                assert finding.say("es") != finding.say("en")
            *_, (_, game) = positions(record)
        except RecordError as error:
            outcomes.add(error.code)
            continue
        outcomes.add("loads")
        for _ in range(4):
            if game.winner is None:
                game.play(bot.choose(game.view(game.turn)))
    assert outcomes >= {"loads", "record_field", "record_event"}
