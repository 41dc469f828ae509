"""A block shows in no figure, and holds against a program that has no player."""

import pytest

from chinchon.cli import main
from chinchon.server.storage.schema import players, programs
from tests.server.clients import Api, Seat, eventually, ok, refusal
from tests.server.people import Person
from tests.server.stored import Stored
from tests.server.strangers import paired, wait
from tests.servers import Clock, embedded

NOBODY = {"two": 0, "four": 0, "playing": 0}


def lobby(reader):
    return ok(reader.ask("GET", "/tables"))


def block(person, other):
    return [each["name"] for each in ok(person.ask("PUT", f"/me/blocks/{other}"))["players"]]


@pytest.mark.parametrize("blocks", [True, False], ids=["the blocker", "the blocked"])
def test_neither_is_counted_for_the_other(serve, blocks):
    api = serve(clock=Clock())
    reader, other, cris, dani = (Person(api, name) for name in ("Ana", "Bea", "Cris", "Dani"))
    block(reader, other.id) if blocks else block(other, reader.id)
    for person in (cris, other):  # Cris has not asked for bots, so they wait
        wait(person, 4, bots=person is other)
    ok(cris.ask("DELETE", "/queue"))
    assert lobby(reader) == {"tables": [], "crowd": NOBODY, "offered": False}
    assert lobby(dani)["crowd"]["four"] == 1
    own = wait(reader, 4)
    assert (own["crowd"]["four"], own["others_accept_bots"]) == (1, 0)
    ok(reader.ask("DELETE", "/queue"))
    paired(other, cris)
    assert lobby(reader) == {"tables": [], "crowd": NOBODY, "offered": False}
    assert (len(lobby(dani)["tables"]), lobby(dani)["crowd"]["playing"]) == (1, 2)


def calling_from(server, address):
    return Api(server, headers={"X-Forwarded-For": address})


def sit(program, table, name="Bicho"):
    return Seat(program, table).post("/seats", name=name, program=True)


def test_a_program_stays_blocked_with_a_new_token_and_name_and_after_a_restart(serve, db):
    with embedded(db) as server, Api(server) as api, calling_from(server, "192.0.2.1") as program:
        ana = Person(api)
        host = ana.host(public=True)
        token = ok(sit(program, host.table))["token"]
        known_as = host.view()["players"][1]["player"]
        assert block(ana, known_as) == block(ana, known_as) == ["Bicho"]
        assert refusal(host.holding(known_as).get()) == (403, "wrong_token")
        ok(host.post("/start"))
        ok(host.holding(token).post("/resign"))
        rematch = ok(host.post("/rematch"))["table"]
        assert refusal(Seat(program, host.table, token).post("/rematch")) == (403, "not_welcome")
    api = serve(db)
    ana, bea = Person(api, token=ana.token), Person(api, "Bea")
    with calling_from(api.server, "192.0.2.1") as program, calling_from(api.server, "192.0.2.2") as another:
        ana.at(rematch).view()
        assert refusal(sit(program, rematch, "Otro")) == (403, "not_welcome")
        assert ok(program.get("/api/tables"))["tables"] == []
        ok(sit(another, rematch))
        ok(sit(program, ana.host().table))  # among friends, the link is an invitation
        ok(sit(program, beas := bea.host(public=True).table, "Otro"))
        assert [table["table"] for table in lobby(ana)["tables"]] == [rematch]
        assert refusal(ana.at(beas).post("/seats", name="Ana")) == (403, "not_welcome")
        Person(program, "Vecina").sit(ana.host(public=True).table)  # a player at that address is nobody else
        ok(ana.ask("DELETE", f"/me/blocks/{known_as}"))
        ana.sit(beas)
    with Stored(db) as stored:
        assert "192.0.2" not in stored.everything()


def test_it_can_be_reported_and_banned(serve, capsys):
    api = serve()
    ana, rude = Person(api), api.host("Tonto", public=True)
    known_as = rude.view()["players"][0]["player"]
    assert ana.ask("POST", "/reports", player=known_as).status_code == 204
    main(["admin", "reports", "--db", api.server.db])
    assert "Tonto" in capsys.readouterr().out
    assert main(["admin", "ban", f"@{known_as}", "--db", api.server.db]) == 0
    assert lobby(ana)["tables"] == []
    assert refusal(sit(api, ana.host(public=True).table)) == (403, "banned")


def test_it_is_forgotten_in_a_month_unless_it_is_blocked_or_with_the_player_who_claimed_it(serve, tmp_path):
    with embedded(tmp_path / "games.db", clock=(clock := Clock())) as server, Api(server) as api:
        ana, bea = Person(api), Person(api, "Bea")
        seats = [api.host(name, public=True) for name in ("Uno", "Dos", "Beatriz")]
        harmless, blocked, _ = (seat.view()["players"][0]["player"] for seat in seats)
        block(ana, blocked)
        assert bea.ask("PUT", f"/me/games/{seats[2].table}", token=seats[2].token).is_success
        ok(bea.ask("DELETE", "/me"))
        with Stored(server.db) as stored:
            assert "Beatriz" not in stored.everything()
    clock.advance(31 * 24 * 3600)
    ana = Person(serve(clock=clock), token=ana.token)
    with Stored(server.db) as stored:
        eventually(lambda: harmless not in stored.everything([players, programs]))
    assert block(ana, blocked) == ["Dos"]
