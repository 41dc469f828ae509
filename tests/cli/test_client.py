"""What `chinchon join` does while its server is away or busy."""

import io
import json
from http.client import IncompleteRead
from urllib.error import HTTPError, URLError

import pytest

from chinchon.cli.errors import CommandError
from chinchon.cli.online.client import Seat

AWAY = URLError(ConnectionRefusedError())


def refused(status, code):
    body = json.dumps({"code": code, "message": f"Refused: {code}"}).encode()
    return HTTPError("", status, "", {}, io.BytesIO(body))


class Server:
    """Gives its answers in turn, and the last one for ever. Time passes only in waits and time-outs."""

    def __init__(self):
        self.answers, self.requests, self.seconds = [], [], 0

    def sleep(self, seconds):
        self.seconds += seconds

    def open(self, request, timeout):
        self.requests.append(request.data)
        answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        self.sleep(timeout if isinstance(answer, TimeoutError) else 0)
        if isinstance(answer, BaseException):
            raise answer
        return io.BytesIO(answer)


@pytest.fixture
def server(monkeypatch):
    server = Server()
    monkeypatch.setattr("chinchon.cli.online.client.urlopen", server.open)
    monkeypatch.setattr("time.sleep", server.sleep)
    monkeypatch.setattr("time.monotonic", lambda: server.seconds)
    return server


@pytest.fixture
def seat(server):
    server.answers = [b'{"token": "t"}']
    (seat := Seat("http://localhost/t/TABLE", "en")).sit("Bot")
    server.requests.clear()
    return seat


def test_the_same_move_is_sent_until_the_server_is_back(server, seat):
    busy = refused(429, "too_fast"), refused(503, "database_away")
    server.answers = [AWAY, IncompleteRead(b""), b"<html>", *busy, b'{"version": 2}']
    assert seat.ask("/moves", {"id": "a"}) == {"version": 2}
    assert server.requests == [b'{"id": "a"}'] * 6


@pytest.mark.parametrize("silence", [AWAY, TimeoutError(), HTTPError("", 502, "", {}, io.BytesIO(b"<html>"))])
def test_it_gives_up_after_a_minute(server, seat, silence):
    server.answers = [silence]
    with pytest.raises(CommandError, match="No Chinchón server answers at http://localhost"):
        seat.ask()
    assert 60 <= server.seconds <= 71


def test_by_turns_it_waits_through_the_night(server):
    server.answers = [b'{"token": "t"}', *[TimeoutError()] * 3000, b'{"version": 2}']
    (seat := Seat("http://localhost/t/TABLE", "en")).sit("Bot", by_turns=True)
    assert seat.ask() == {"version": 2} and server.seconds > 8 * 3600


@pytest.mark.parametrize(
    ("answer", "error"), [(refused(409, "stale"), CommandError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_refusal_or_ctrl_c_ends_it_at_once(server, seat, answer, error):
    server.answers = [answer]
    with pytest.raises(error):
        seat.ask()
    assert len(server.requests) == 1


def test_sitting_down_and_leaving_are_tried_once(server, seat):
    server.answers = [AWAY]
    for act in (lambda: Seat("http://localhost/t/TABLE", "en").sit("Bot"), seat.leave):
        with pytest.raises(CommandError):
            act()
    assert (len(server.requests), server.seconds) == (2, 0)
