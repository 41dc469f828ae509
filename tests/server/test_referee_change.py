"""A database written under one referee opens under another."""

import json

import pytest

from chinchon.core.verify import verify
from tests.core.test_outcomes import change_the_referee
from tests.hosts.test_sheets import Keeper
from tests.rooms.host import QUICK, Host
from tests.server.clients import Seat, play_until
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


@pytest.mark.parametrize(
    ("old", "new"),
    [("> self.rules.limit", ">= self.rules.limit"), ("total = max(self.", "total = min(self.")],
)
def test_a_stored_sheet_is_the_same_after_a_change_in_the_referee(serve, monkeypatch, old, new):
    def an_evening(keeper):
        keeper.score([1, 50, 9])
        keeper.do("POST", "/players", name="Eva")
        keeper.do("PUT", "/rules", rules={"limit": 60})
        keeper.score([2, 10, 9, 1])
        return keeper.do("PUT", "/stop", stopped=True)

    keeper = Keeper(serve(), ["Ana", "Blas", "Cruz"], rules={"limit": 50})
    then = an_evening(keeper)
    assert (then["totals"], then["out"], then["placings"]) == ([3, 60, 18, 51], [], [1, 4, 2, 3])
    change_the_referee(monkeypatch, old, new)
    keeper.api = serve()
    assert keeper.do("GET") == then
    # It is ruled on again only once it is corrected.
    now = keeper.do("PUT", f"/rounds/{then['rounds'][0]['id']}", points=[1, 50, 8], closer=None)
    assert now["out"] or now["totals"][3] != 51
