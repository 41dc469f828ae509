import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.server.clients import PATIENCE, Seat, eventually, ok, on_turn, refusal


def test_two_tabs_follow_one_seat_and_closing_the_old_one_harms_nothing(api):
    mover, other = on_turn(api.game())
    with mover.live() as new:
        with mover.live() as old:
            assert old.view() == new.view() == mover.view()
            drawn = ok(mover.move("draw"))
            assert old.view() == new.view() == drawn
        thrown = ok(mover.move(drawn["legal_moves"][0]))
        assert new.view() == thrown
        assert other.view()["players"][drawn["seat"]]["connected"]


def test_a_wrong_token_is_refused_and_the_owner_notices_nothing(api):
    ana, _ = api.game()
    with ana.live() as live:
        view = live.view()
        with ana.holding("wrong").live() as intruder:
            assert intruder.error() == "wrong_token"
            with pytest.raises(ConnectionClosed):
                intruder.view()
        assert refusal(ana.holding("wrong").post("/moves", move="draw", version=3)) == (403, "wrong_token")
        for message in (json.loads(live.socket.recv(PATIENCE)) for _ in range(3)):
            assert (set(message), message["version"]) == ({"version", "now"}, view["version"])


def test_each_change_is_sent_once(api):
    host = api.host()
    with host.holding(None).live() as live:
        live.view()
        host.invite()
        assert live.view()["version"] == 2
        assert all("view" not in json.loads(live.socket.recv(PATIENCE)) for _ in range(3))


def test_a_change_of_which_no_word_came_is_found(serve):
    """Two servers on one SQLite file tell each other nothing."""
    here, there = serve(), serve()
    mover, other = on_turn(here.game())
    with other.live() as live:
        live.view()
        version = ok(mover.through(there).move("draw"))["version"]
        live.view(lambda view: view["version"] == version)
        assert live.message("version")["version"] == version


def test_a_phrase_reaches_everyone_and_is_no_move(api):
    ana, bea = api.game()
    with ana.holding(None).live() as live:
        version = live.view()["version"]
        assert bea.post("/phrases", phrase="oops").status_code == 204
        assert live.message("phrase") == {"phrase": "oops", "seat": 1}
    assert refusal(bea.post("/phrases", phrase="my own words")) == (422, "bad_request")
    assert ana.view()["version"] == version


def test_a_socket_to_a_table_that_is_gone_says_so(api):
    with Seat(api, "x" * 16).live("?lang=es") as live:
        assert live.message("error")["error"]["message"].startswith("Esta mesa no existe")


def test_only_this_sites_pages_may_open_a_socket(serve):
    api = serve(public_url="https://cartas.example")
    host = api.host()
    for origin in (api.server.url, "https://cartas.example"):
        with host.live(origin=origin) as live:
            assert live.view()["seat"] == 0
    for origin in (
        "https://other.example",
        "https://cartas.example.other.example",
        "null",
        "http://127.0.0.1:1",
    ):
        with pytest.raises(InvalidStatus, match="403"), host.live(origin=origin):
            pass


def raw_connection(api):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.settimeout(PATIENCE)
    connection.connect(("127.0.0.1", api.base_url.port))
    return connection


def held_open(api, connection):
    port = connection.getsockname()[1]
    return any(held.client[1] == port for held in list(api.server.server_state.connections))


def test_a_client_that_never_reads_is_let_go_while_its_table_plays_on(serve):
    api = serve(stall_seconds=2)
    ana, bea = api.game()
    followers = api.server.services.feeds.audience.of
    with raw_connection(api) as deaf, bea.live() as live:
        live.view()
        deaf.sendall(
            f"GET /api/tables/{ana.table}/live HTTP/1.1\r\nHost: h\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(1024)
        deaf.sendall(b"\x81\x82\0\0\0\0{}")  # a spectator's first message
        eventually(lambda: len(followers(ana.table)) == 2)
        for number in range(150):
            version = ok(ana.put("/name", name=f"Ana {number}"))["version"]
            assert live.view()["version"] == version
        eventually(lambda: not held_open(api, deaf) and len(followers(ana.table)) == 1)
        assert ok(ana.put("/name", name="Ana"))["version"] == live.view()["version"]


@pytest.mark.parametrize(
    "sent", [b"", b"GET /healthz HTTP/1.1\r\nHo", b"POST /api/tables HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
)
def test_an_unfinished_request_is_dropped(serve, sent):
    with raw_connection(serve(stall_seconds=0.3)) as connection, suppress(ConnectionResetError):
        connection.sendall(sent)
        assert connection.recv(1) == b""


def test_headers_cannot_be_endless(api):
    with raw_connection(api) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nX: " + b"x" * 65_536)
        assert connection.recv(1024).startswith(b"HTTP/1.1 400")


def test_a_socket_that_says_nothing_is_closed(serve):
    with serve(stall_seconds=1).host().connect() as silent:
        assert json.loads(silent.recv(PATIENCE))["error"]["code"] == "bad_request"
        with pytest.raises(ConnectionClosed):
            silent.recv(PATIENCE)
