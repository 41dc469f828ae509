"""Any change to a true record is found, and the first one is named."""

import hashlib
import json
from dataclasses import replace

import pytest

from chinchon import Record, Rules
from chinchon.cli import main
from chinchon.core.play.events import Scored
from chinchon.core.verify import verify
from tests.core.records import GOLDEN, first, golden, read, slots
from tests.tables import played_out


def found(data):
    finding = verify(read(data)).finding
    assert finding.say("es") != finding.say("en")
    return finding.code, finding.event


def swap(items):
    items[0], items[1] = items[1], items[0]


def test_a_true_record_passes_whether_or_not_it_is_finished():
    data = golden()
    assert verify(read(data)) == (None, True)
    del data["events"][10:]
    assert verify(read(data)) == (None, False)


@pytest.mark.parametrize("field", ["secret", "commitment"])
def test_a_changed_secret_or_hash(field):
    assert found({**golden(), field: "0" * 64}) == ("commitment", None)


def test_a_new_secret_with_its_own_hash():
    forged = {"secret": "00" * 32, "commitment": hashlib.sha256(bytes(32)).hexdigest()}
    assert found({**golden(), **forged}) == ("dealer_draw", 1)


@pytest.mark.parametrize(
    "change", [swap, list.pop, lambda given: given.append(""), lambda given: given.__setitem__(2, "x")]
)
def test_a_changed_contribution(change):
    data = golden()
    change(data["contributions"])
    assert found(data) == ("dealer_draw", 1)


@pytest.mark.parametrize(
    ("kind", "change", "code"),
    [
        ("dealer", lambda event: event["draws"].pop(), "dealer_draw"),
        ("dealer", lambda event: event.update(dealer=event["dealer"] + 1), "dealer"),
        ("deal", lambda event: swap(event["deck"]), "deck"),
        ("deal", lambda event: event["deck"].pop(), "deck"),
        ("deal", lambda event: event.update(cut=event["cut"] + 1), "cut"),
        ("deal", lambda event: event.update(cutter=event["dealer"]), "dealer_and_cutter"),
        ("reshuffle", lambda event: swap(event["stock"]), "reshuffle"),
        ("move", lambda event: event.update(seat=99), "out_of_turn"),
        ("move", lambda event: event.update(move="close 1o"), "illegal_move"),
        ("resign", lambda event: event.update(seat=99), "illegal_move"),
        ("score", lambda event: event["hands"][1].update(points=event["hands"][1]["points"] - 1), "points"),
        ("score", lambda event: event.update(close="chinchon"), "close"),
        ("score", lambda event: event.update(close=None), "close"),
        ("score", lambda event: swap(event["hands"]), "scored_seats"),
        ("score", lambda event: event["hands"][1]["loose"].append("1o"), "cards_shown"),
        ("score", lambda event: event["hands"][0]["groups"].append([]), "groups_shown"),
    ],
)
def test_a_changed_event_is_named(kind, change, code):
    data = golden()
    event, number = first(data, kind)
    change(event)
    assert found(data) == (code, number)


@pytest.mark.parametrize(
    ("kind", "code"),
    [(kind, f"{kind}_missing") for kind in ("dealer", "deal", "reshuffle", "score")],
)
def test_a_missing_event_is_named(kind, code):
    data = golden()
    _, number = first(data, kind)
    del data["events"][number - 1]
    assert found(data) == (code, number)
    del data["events"][number - 1 :]
    assert found(data) == ("cut_short", None)


def test_an_added_event_is_named():
    data = golden()
    events = data["events"]
    assert found({**data, "events": [*events, events[2]]}) == ("after_the_end", len(events) + 1)
    assert found({**data, "events": [*events[:2], *events[1:]]}) == ("move_missing", 3)


def test_a_close_that_the_cards_do_not_allow_is_found_and_explained():
    data = golden()
    event = data["events"][3]
    event["move"] = event["move"].replace("discard", "close")
    finding = verify(read(data)).finding
    assert (finding.code, finding.details["why"].code) == ("illegal_move", "cannot_close")


def test_changing_any_one_card_of_a_round_is_found():
    data = golden()
    del data["events"][first(data, "score")[1] + 1 :]
    changed = 0
    for container, key in list(slots(data["events"])):
        value = container[key]
        if isinstance(value, str) and value[-2:-1].isdigit():
            container[key] = value[:-1] + ("o" if value[-1] != "o" else "b")
            assert verify(read(data)).finding, value
            container[key] = value
            changed += 1
    assert changed > 120


def test_another_equally_cheap_lay_off_is_true_but_one_that_does_not_fit_is_false():
    """Move each lay-off of some games to every other group on the table."""
    verdicts = set()
    for seed in range(3):
        record = Record.of(played_out(6, Rules(limit=15), seed))
        index, scored = next((i, e) for i, e in enumerate(record.events) if isinstance(e, Scored))
        result = scored.settlement
        places = [(owner, n) for owner, shown in enumerate(result.hands) for n in range(len(shown.groups))]
        for n, step in enumerate(result.lay_offs):
            for owner, group in set(places) - {(step.owner, step.group)}:
                steps = (
                    *result.lay_offs[:n],
                    step._replace(owner=owner, group=group),
                    *result.lay_offs[n + 1 :],
                )
                events = list(record.events)
                events[index] = replace(scored, settlement=replace(result, lay_offs=steps))
                finding = verify(replace(record, events=tuple(events))).finding
                verdicts.add(finding and finding.code)
    assert verdicts == {None, "groups_shown"}


def test_a_lay_off_that_is_left_out_or_that_the_house_forbids_is_false():
    data = golden()
    score, number = first(data, "score")
    step = score["lay_offs"].pop()
    next(hand for hand in score["hands"] if hand["seat"] == step["seat"])["loose"].append(step["card"])
    assert found(data) == ("groups_shown", number)

    # The same points, but a card of a shown group is passed off as a lay-off.
    data = json.loads(Record.of(played_out(2, Rules(lay_off="never"))).to_json())
    score, number, hand, group = next(
        (event, number, hand, group)
        for number, event in enumerate(data["events"], 1)
        for hand in event.get("hands", [])
        for group in hand["groups"]
        if len(group) > 3 and "J" not in group
    )
    place = {"seat": hand["seat"], "owner": hand["seat"], "group": hand["groups"].index(group)}
    score["lay_offs"].append({**place, "card": group.pop()})
    assert found(data) == ("groups_shown", number)


def run(capsys, *words):
    status = main(["verify", *map(str, words)])
    return status, "".join(capsys.readouterr())


def test_the_command_accepts_a_true_record(capsys):
    status, said = run(capsys, GOLDEN, "--lang", "es")
    assert (status, "es correcta" in said, golden()["commitment"] in said) == (0, True, True)
    answer = json.loads(run(capsys, GOLDEN, "--json")[1])
    assert (answer["valid"], answer["finished"], answer["finding"]) == (True, True, None)


def test_the_command_names_what_is_false(capsys, tmp_path):
    data, path = golden(), tmp_path / "game.json"
    event, number = first(data, "score")
    hand = next(hand for hand in event["hands"] if hand["seat"] == 0)
    hand["points"] += 1
    path.write_text(json.dumps(data))
    told = f"Round 1, event {number}: Begoña scores {hand['points']} in the record"
    assert run(capsys, path, "--lang", "en") == (
        1,
        f"The record is false. {told}; by the cards it is {hand['points'] - 1}.\n",
    )
    status, said = run(capsys, path, "--json")
    answer = json.loads(said)
    assert (status, answer["valid"], answer["finding"]["code"]) == (1, False, "points")


@pytest.mark.parametrize("name", ["damaged.json", "absent.json"])
def test_the_command_tells_an_unreadable_file_from_a_false_one(capsys, tmp_path, name):
    (tmp_path / "damaged.json").write_text("{")
    status, said = run(capsys, tmp_path / name)
    assert (status, said.count("\n")) == (2, 1)
