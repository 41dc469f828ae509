"""What a device has stored keeps opening. A sample is never edited: a new format gets a new one."""

import json
from pathlib import Path

import pytest

from chinchon import Record
from chinchon.core.verify import verify
from chinchon.rooms.travelling import FORMAT
from tests.hosts.conftest import pocket_api
from tests.hosts.pocket import Worker
from tests.server.clients import Seat, ok, play_until, refusal


def sample(number=FORMAT):
    """A game in mid-turn against two bots, and a sheet with a re-entry and a correction."""
    (sample,) = Path(__file__).parents[1].glob(f"released/*/pocket_{number}.json")
    return json.loads(sample.read_text(encoding="utf-8"))


def assert_opens_whole(api, number=FORMAT):
    for path, expected in sample(number)["opens"].items():
        view = ok(api.get(path, headers={"Authorization": f"Bearer {expected['token']}"}))
        assert {field: view[field] for field in expected["shows"]} == expected["shows"]


def seat_at(api, number=FORMAT):
    path, expected = next(iter(sample(number)["opens"].items()))
    return Seat(api, path.split("/")[-1], expected["token"])


def played_out(api, number=FORMAT):
    seat = seat_at(api, number)
    play_until([seat])
    return seat.get("/record").text


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_each_format_opens_and_plays_on(number):
    with pocket_api(Worker(sample(number)["rooms"])) as api:
        assert_opens_whole(api, number)
        assert verify(Record.from_json(played_out(api, number))) == (None, True)


@pytest.mark.parametrize(
    ("change", "expected"),
    [({"format": FORMAT + 1}, (409, "newer_format")), ({"entries": ['{"type": "mov']}, (410, "damaged"))],
)
def test_a_room_that_cannot_be_read_says_why_and_spoils_no_other(change, expected):
    rooms, (table, sheet) = sample()["rooms"], sample()["opens"]
    rooms[table.split("/")[-1]] |= change
    with pocket_api(Worker(rooms)) as api:
        assert refusal(api.get(table)) == expected
        assert api.get(sheet).is_success


def test_two_tabs_on_one_storage_agree():
    rooms = sample()["rooms"]
    with pocket_api(Worker(rooms)) as one, pocket_api(Worker(rooms)) as other:
        first, second = seat_at(one), seat_at(other)
        seen = second.view()
        ok(first.move(seen["legal_moves"][0]))
        assert refusal(second.post("/moves", move=seen["legal_moves"][1], version=seen["version"])) == (
            409,
            "stale",
        )
        assert first.view() == second.view()


def test_a_move_that_could_not_be_stored_has_not_happened():
    worker = Worker(sample()["rooms"])
    with pocket_api(worker) as api:
        seat = seat_at(api)
        before = seat.view()
        body = {"move": before["legal_moves"][0], "version": before["version"]}
        question = {"method": "POST", "path": f"/api/tables/{seat.table}/moves", "token": seat.token}
        assert worker.think(question | {"body": body, "language": "es"})["writes"]
        assert seat.view() == before
