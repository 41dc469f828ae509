"""Notebooks that follow their players, and the results that reach a club."""

import pytest

from chinchon.server import notebooks
from chinchon.server.storage import schema
from tests.progress.days import finished, resigned, today
from tests.progress.test_notes import STORED
from tests.server.clients import ok, refusal
from tests.server.clubs import Club
from tests.server.people import Person
from tests.server.stored import Stored

NOTES = [note for note in STORED["notes"].values() if note["type"] != "daily"]
MISTAKE = next(note for note in NOTES if note.get("puzzle"))


def merge(person, *notes, query=""):
    return person.ask("POST", f"/me/notes{query}", notes=list(notes))


def day_of(club, person, day):
    rows = ok(club.ask(person, "GET", f"/daily/{day}"))["results"]
    return [(row["name"], row["place"], row["result"]) for row in rows]


def test_notes_follow_their_player_until_they_are_forgotten(serve, db):
    api = serve(db)
    ana, bea = Person(api), Person(api, "Bea")
    first = ok(merge(ana, *NOTES))
    assert first["notes"] == NOTES
    assert ok(merge(ana, *NOTES, query=f"?after={first['until']}"))["notes"] == []
    solved = MISTAKE | {"revision": 9, "puzzle": None}
    ok(merge(ana, solved))
    assert ok(merge(ana, MISTAKE, query=f"?after={first['until']}"))["notes"] == [solved]
    assert ok(ana.ask("POST", "/progress", notes=[]))["rivals"] == STORED["progress"]["rivals"]
    assert (ok(merge(bea))["notes"], ok(bea.ask("POST", "/progress", notes=[]))["games"]) == ([], 0)
    assert refusal(merge(bea, *NOTES, query=f"?player={ana.id}"))[1] == "unknown_player"

    assert len(ok(ana.ask("GET", "/me/data"))["notes"]) == len(NOTES)
    with Stored(db) as stored:
        assert MISTAKE["id"] in stored.everything([schema.notes])
        ok(ana.ask("DELETE", "/me"))
        assert MISTAKE["id"] not in stored.everything([schema.notes])


def test_a_long_notebook_comes_in_pages_and_a_full_one_loses_nothing(api, monkeypatch):
    ana, many = Person(api), [NOTES[0] | {"id": f"{NOTES[0]['type']}:{number}"} for number in range(250)]
    monkeypatch.setattr(notebooks, "MOST_CHARACTERS", 300 * len(str(NOTES[0])))
    first = ok(merge(ana, *many))
    assert refusal(merge(ana, *(MISTAKE | {"id": f"mistake:{n}"} for n in range(20)))) == (
        409,
        "notebook_full",
    )
    second = ok(merge(ana, query=f"?after={first['until']}"))
    assert (first["notes"] + second["notes"], first["more"], second["more"]) == (many, True, False)


@pytest.mark.parametrize(
    "fault",
    [{"id": "daily:2030-01-31"}, {"id": "mistake:\0"}, {"revision": -1}, {"at": 1e300}, {"type": "coin"}],
)
def test_an_unsound_note_is_refused(api, fault):
    assert refusal(merge(Person(api), MISTAKE | fault)) == (422, "bad_request")


def test_a_club_sees_verified_first_results_and_only_after_playing(api):
    day, club = today(), Club(api, ["Ana", "Bea", "Cris", "Dani"])
    (ana, bea, cris, dani), true, given_up = club.people, finished(day), resigned(day)
    boast = {"result": true["result"] | {"won": True, "standing": [9, 999, 1]}, "verified": True}

    ok(merge(ana, true | {"result": None, "moves": [], "revision": 7}))
    assert day_of(club, ana, day) == []
    ok(merge(ana, given_up))
    (kept,) = ok(merge(ana, true | {"revision": 99}))["notes"]
    assert (kept["result"], kept["verified"]) == (given_up["result"], True)
    ok(merge(bea, true | boast))
    (forged,) = ok(merge(cris, true | boast | {"moves": true["moves"][:-1]}))["notes"]
    assert not forged["verified"]
    stranger = Person(api, "Zoe")
    ok(merge(stranger, true))

    assert day_of(club, ana, day) == [("Bea", 1, true["result"]), ("Ana", 2, given_up["result"])]
    assert day_of(club, dani, day) == [("Ana", None, None), ("Bea", None, None)]
    assert refusal(club.ask(stranger, "GET", f"/daily/{day}"))[1] == "not_member"
    ok(merge(dani, true))
    assert [place for _, place, _ in day_of(club, dani, day)] == [1, 1, 3]


def test_a_result_from_a_wrong_clock_is_kept_but_reaches_nobody(api):
    notes = ok(merge(Person(api), resigned("2020-02-29"), resigned("2999-01-01")))["notes"]
    assert [(note["result"]["ending"], note["verified"]) for note in notes] == [("resigned", False)] * 2
