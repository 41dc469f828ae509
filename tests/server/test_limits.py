import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from chinchon.rooms.table import lobby
from chinchon.server.http.identity import address_of
from tests.server.clients import Api, eventually, ok, refusal
from tests.servers import Clock


def from_address(api, address):
    return Api(api.server, headers={"X-Forwarded-For": address})


def new_table(api):
    return api.post("/api/tables", json={"name": "Ana", "seats": 2})


def assert_too_fast(answer, within):
    assert refusal(answer) == (429, "too_fast")
    assert 1 <= int(answer.headers["Retry-After"]) <= within


def test_a_body_may_be_as_large_as_the_limit_and_no_larger(api):
    body = b'{"name": "Ana", "seats": 2}'.ljust(16_384)
    ok(api.post("/api/tables", content=body))
    for content in (body + b" ", iter([body, b" "])):
        assert refusal(api.post("/api/tables", content=content)) == (413, "body_too_large")


def test_nesting_is_limited_but_brackets_in_text_do_not_count(api):
    assert refusal(api.post("/api/tables", content="[" * 5000)) == (422, "too_deep")
    assert api.host('"' + "[" * 20).view()["players"][0]["name"] == '"' + "[" * 20


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"\xff", b"[]", b'{"name": "A", "seats": 9}', b'{"name": "A", "seats": 2, "pace": NaN}'],
)
def test_a_bad_body_gets_a_code_and_a_message(api, body):
    assert refusal(api.post("/api/tables", content=body)) == (422, "bad_request")


@pytest.mark.parametrize(
    ("end", "code"),
    [("[]}", None), ("[1, 1.5]}", "bad_request"), ("[1", "bad_request"), ("[" * 20, "too_deep")],
)
def test_a_long_body_is_judged_like_a_short_one(api, end, code):
    short, long = (api.post("/api/progress", content='{"notes":' + " " * n + end) for n in (1, 500_000))
    assert (long.json(), long.json().get("code")) == (short.json(), code)


def test_a_large_message_closes_its_socket(api):
    with api.host().holding("x" * 1024).live() as live, pytest.raises(ConnectionClosed) as closed:
        live.view()
    assert closed.value.rcvd.code == 1009


def test_moves_are_limited_by_seat_and_only_for_a_moment(serve):
    api = serve(moves_per_second=1, clock=(clock := Clock()))
    ana = api.host()
    bea = ana.invite()
    answers = (ana.put("/name", name="Ana") for _ in range(100))
    assert_too_fast(next(answer for answer in answers if not answer.is_success), within=1)
    ok(bea.put("/name", name="Bea"))
    clock.advance(1)
    ok(ana.put("/name", name="Ana"))
    with bea.live() as live:
        live.view()
        for _ in range(2):  # a third could find the socket closed
            live.socket.send("noise")
        assert live.error() == "too_fast"


def test_phrases_are_limited(serve):
    host = serve(phrases_per_minute=2, clock=Clock()).host()
    assert [host.post("/phrases", phrase="hello").status_code for _ in range(2)] == [204, 204]
    assert_too_fast(host.post("/phrases", phrase="hello"), within=60)


def test_tables_are_limited_by_the_address_that_a_trusted_proxy_gives(serve):
    api = serve(tables_per_hour=1)
    with from_address(api, "192.0.2.1") as first, from_address(api, "192.0.2.2") as second:
        ok(new_table(first))
        assert_too_fast(new_table(first), within=3600)
        ok(new_table(second))


def test_a_client_cannot_choose_its_own_address(serve):
    api = serve(tables_per_hour=1, trusted_proxies="192.0.2.9")
    with from_address(api, "192.0.2.1") as first, from_address(api, "192.0.2.2") as second:
        ok(new_table(first))
        assert_too_fast(new_table(second), within=3600)


@pytest.mark.parametrize(
    ("host", "counted_as"), [("2001:db8::1:2", "2001:db8::/64"), ("::ffff:192.0.2.1", "192.0.2.1")]
)
def test_an_ipv6_network_is_one_address(host, counted_as):
    assert address_of(HTTPConnection({"type": "http", "client": (host, 1)})) == counted_as


def test_only_wrong_codes_count_and_then_the_right_one_is_refused_too(serve):
    api = serve(wrong_codes_per_minute=2, clock=Clock())
    right = f"/api/codes/{api.host().view()['code']}"
    assert all(api.get(right).is_success for _ in range(5))
    assert [api.get("/api/codes/1").status_code for _ in range(2)] == [404, 404]
    assert_too_fast(api.get(right), within=60)


def test_sockets_are_limited_by_address_and_a_closed_one_is_given_back(serve):
    api = serve(sockets_per_address=1)
    host = api.host()
    with host.live() as first:
        first.view()
        with host.connect() as second:
            assert "too_many_sockets" in second.recv()
    eventually(lambda: not api.server.services.feeds.audience.of(host.table))
    with host.live() as again:
        assert again.view()["seat"] == 0


def test_a_lobby_cannot_grow_for_ever_but_can_still_start(api, monkeypatch):
    monkeypatch.setattr(lobby, "MAX_CHANGES", 2)
    host = api.host()
    host.invite()
    assert refusal(host.put("/name", name="Anita")) == (409, "too_many_changes")
    ok(host.post("/start"))
