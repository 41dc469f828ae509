"""What 1.1.0 stored comes under today's rights, on SQLite and after a restore to PostgreSQL."""

import json
import shutil
from pathlib import Path

import pytest

from chinchon.server.storage.copies import restore
from tests.server.clients import ok, refusal
from tests.server.conftest import db, postgres, serve  # noqa: F401
from tests.server.people import Person
from tests.server.stored import Stored

RELEASED = Path(__file__).parent
THEN = json.loads((RELEASED / "1.1/holders.json").read_text("utf-8"))


@pytest.fixture
def api(serve, db, tmp_path):  # noqa: F811
    if db.startswith("sqlite"):
        shutil.copy(RELEASED / "1.1/holders.db", tmp_path / "games.db")
    else:
        restore(RELEASED / "1.1/holders.db", db, replace=False)
    return serve(db)


def opened(api, tokens):
    answers = (api.get(path, headers={"Authorization": f"Bearer {token}"}) for path, token in tokens.items())
    return [answer.is_success or answer.json()["code"] for answer in answers]


def test_its_tokens_work_until_a_device_of_their_player_is_removed(api):
    her = Person(api, token=THEN["players"]["bernarda"])
    assert opened(api, THEN["her_tokens"]) == [True] * 4
    ok(her.ask("DELETE", f"/me/devices/{THEN['players']['bernardas_phone']}"))
    assert opened(api, THEN["her_tokens"]) == ["token_ended"] * 4
    assert opened(api, THEN["another_token"]) == [True]
    seat, *others = (ok(her.ask("GET", path.removeprefix("/api"))) for path in THEN["her_tokens"])
    assert [seat["seat"], *(view.get("keeper") or view["organiser"] for view in others)] == [0, *[True] * 3]


def test_its_rooms_have_their_kinds_and_keepers_and_its_player_can_be_forgotten(api):
    ana, her = (Person(api, token=THEN["players"][name]) for name in ("ana", "bernarda"))
    for person in (ana, her):
        assert refusal(person.at(THEN["online_table"]).post("/seats/1/recovery")) == (
            403,
            "not_at_this_table",
        )
        assert ok(person.ask("GET", f"/sheets/{THEN['clubs_sheet']}"))["keeper"]
    ok(her.ask("DELETE", "/me"))
    with Stored(api.server.db) as stored:
        assert [trace for trace in ("Bernarda", her.id) if trace in stored.everything()] == []


def test_a_game_that_was_sent_up_is_recognised(api):
    today = api.get(f"/api/tables/{THEN['sent_up']}/record").text
    assert today != THEN["record"]
    for record in (THEN["record"], today):
        assert ok(api.post("/api/records", json={"record": record}))["table"] == THEN["sent_up"]
