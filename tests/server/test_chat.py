"""Free text at a table and in a club."""

import pytest

from chinchon.server import chat
from tests.server.clients import ok, refusal
from tests.server.clubs import Club
from tests.servers import Clock


def texts(answer):
    return [message["text"] for message in ok(answer)["messages"]]


def test_a_message_is_kept_once_for_those_at_the_table(serve, db):
    host = serve(db).host()
    joke = "<b>jaja</b> 👨‍👩‍👧 ❤️"
    with host.live() as live:
        live.view()
        said = [ok(host.post("/messages", text=f" {joke}\n", id="1")) for _ in range(2)]
        assert live.message("said")["said"] == 1
    assert said[0] == said[1]
    latecomer = host.invite()
    (heard,) = ok(latecomer.get("/messages"))["messages"]
    assert (heard["name"], heard["text"], heard["own"], said[0]["own"]) == ("Ana", joke, False, True)
    assert ok(latecomer.post("/messages", text="otro", id="1"))["number"] == 2
    assert refusal(host.holding(None).get("/messages")) == (401, "token_needed")
    assert refusal(host.holding("wrong").post("/messages", text="hola")) == (403, "wrong_token")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \u200b \n", "message_empty"),
        ("😂" * 281, "message_too_long"),
        ("a\x00", "message_unreadable"),
        ("\u202eal revés", "message_unreadable"),
    ],
)
def test_what_cannot_be_said(api, text, code):
    assert refusal(api.host().post("/messages", text=text)) == (422, code)


def test_messages_are_limited_in_rate_and_number_and_come_in_pages(serve, monkeypatch):
    monkeypatch.setattr(chat, "PAGE", 2)
    monkeypatch.setattr(chat, "KEPT", 5)
    club = Club(serve(clock=Clock(), phrases_per_minute=6))
    ana, bea, _ = club.people
    for number in range(1, 7):
        ok(club.ask(ana, "POST", "/messages", text=str(number)))
    assert refusal(club.ask(ana, "POST", "/messages", text="7")) == (429, "too_fast")
    pages = [club.ask(bea, "GET", f"/messages?{query}") for query in ("", "before=5", "before=3", "after=2")]
    assert [(texts(page), page.json()["more"]) for page in pages] == [
        (["5", "6"], True), (["3", "4"], True), (["2"], False), (["3", "4"], True),
    ]  # fmt: skip


def test_forgotten_messages_go_and_their_numbers_are_not_reused(api):
    club = Club(api)
    ana, bea, _ = club.people
    ok(club.ask(bea, "POST", "/messages", text="adiós"))
    ok(bea.ask("DELETE", "/me"))
    assert ok(club.ask(ana, "POST", "/messages", text="hola"))["number"] == 2
    assert texts(club.ask(ana, "GET", "/messages")) == ["hola"]
