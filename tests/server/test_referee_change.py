"""A database written under one referee opens under another."""

import json

from chinchon.core.play import state
from chinchon.core.scoring import written_sheet
from chinchon.core.verify import verify
from tests.core.test_outcomes import change_the_referee
from tests.rooms.host import QUICK, Host
from tests.server.clients import Seat, ok, play_until
from tests.server.stored import Stored


def games_in_which_someone_stands_on_the_limit():
    """One of three that is over, and the same one in the round after that happened."""
    totals = Host(3, rules=QUICK | {"limit": 500}).play_until(lambda t: t.game.round == 2).table.game.scores
    for done in (lambda table: table.phase == "over", lambda table: table.game.round == 2):
        yield Host(3, rules=QUICK | {"limit": max(totals)}).play_until(done)


def test_stored_tables_are_the_same_after_a_change_to_who_goes_out(serve, monkeypatch):
    api, hosts = serve(), list(games_in_which_someone_stands_on_the_limit())
    views = [host.view() for host in hosts]
    with Stored(api.server.db) as stored:
        tables = [stored.plant(map(json.loads, host.stored)) for host in hosts]
    change_the_referee(monkeypatch, "> self.rules.limit", ">= self.rules.limit")
    assert verify(hosts[0].table.record()).finding
    for table, then in zip(tables, views, strict=True):
        now = Seat(api, table).view()
        assert now == then | {"table": table, "players": now["players"]}
        assert [player["out"] for player in now["players"]] == [player["out"] for player in then["players"]]
    assert play_until([Seat(api, tables[1], f"token {seat}") for seat in range(3)])["placings"]


def test_a_stored_sheet_keeps_every_line_and_says_where_the_new_referee_differs(serve, monkeypatch):
    """A sheet is worked out afresh from its lines, since any of them may be corrected."""
    api = serve()
    ticket = ok(api.post("/api/sheets", json={"players": ["Ana", "Blas", "Cruz"], "rules": {"limit": 50}}))
    path, keeper = f"/api/sheets/{ticket['sheet']}", {"Authorization": f"Bearer {ticket['token']}"}
    for points in ([1, 50, 9], [2, 0, 9]):
        then = ok(api.post(f"{path}/rounds", json={"points": points, "closer": 0}, headers=keeper))
    change_the_referee(monkeypatch, "> self.rules.limit", ">= self.rules.limit")
    monkeypatch.setattr(written_sheet, "ScoreSheet", state.ScoreSheet)
    now = ok(serve().get(path))
    assert [line["points"] for line in now["rounds"]] == [line["points"] for line in then["rounds"]]
    assert (then["conflicts"], now["conflicts"]) == ([], [{"code": "player_is_out", "round": 2, "player": 1}])
