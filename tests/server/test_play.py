import json
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from chinchon import Record
from chinchon.core.verify import verify
from tests.rooms.host import QUICK
from tests.server.clients import PATIENCE, Api, ok, on_turn, refusal
from tests.servers import Server


def test_a_plain_client_that_sends_only_legal_moves_finishes_a_game(shared):
    """Only the fixed routes, with no socket, no Origin and not even a content type."""

    def call(path, token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{shared.url}/api/tables{path}", data, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)

    made = call("", body={"name": "Ana", "seats": 2, "rules": QUICK})
    table, token, random = f"/{made['table']}", made["token"], Random(1)
    call(f"{table}/bots", token, {"level": "greedy"})
    call(f"{table}/start", token, {})
    deadline = time.monotonic() + 4 * PATIENCE
    while (view := call(table, token))["winner"] is None:
        assert time.monotonic() < deadline
        if view["legal_moves"]:
            call(
                f"{table}/moves",
                token,
                {"move": random.choice(view["legal_moves"]), "version": view["version"]},
            )
    record = Record.from_json(json.dumps(call(f"{table}/record")))
    assert verify(record).finished
    assert list(record.game().scores) == view["scores"]


def test_a_repeated_id_gets_its_first_answer_however_late(api):
    mover, other = on_turn(api.game())
    body = {"move": "draw", "version": mover.view()["version"], "id": "once"}
    first = ok(mover.post("/moves", **body))
    assert ok(mover.post("/moves", **body)) == first
    ok(mover.move(first["legal_moves"][0]))
    assert len(ok(other.move("draw", id="once"))["hand"]) == 8  # each seat has its own ids
    assert ok(mover.post("/moves", **body)) == first
    assert len(mover.view()["hand"]) == 7


@pytest.mark.parametrize(("move_id", "statuses"), [("same", [200] * 6), (None, [200] + [409] * 5)])
def test_a_double_click_draws_one_card(api, move_id, statuses):
    mover, _ = on_turn(api.game())
    body = {"move": "draw", "version": mover.view()["version"], "id": move_id}
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(lambda _: mover.post("/moves", **body).status_code, range(6))) == statuses
    assert refusal(mover.move("draw")) == (409, "already_drawn")
    assert len(mover.view()["hand"]) == 8


def test_only_a_program_that_passes_its_own_chance_gets_the_same_deals_twice(api, serve, tmp_path):
    def deals(client):
        return {client.host().view()["commitment"] for _ in range(2)}

    assert len(deals(api)) == 2
    with Server(tmp_path / "other.db", seed=1) as server, Api(server) as seeded:
        assert len(deals(seeded) | deals(serve(seed=1))) == 1
