"""Tables by turns, on a server whose days pass at once."""

from chinchon.rooms.table.deadlines import HOUR
from tests.server.clients import Seat, eventually, ok
from tests.server.playing import choose
from tests.server.stored import Stored

# Rounds are brief, and someone is soon offered a re-entry.
BRIEF = {"limit": 40, "close_max": 30, "close_sum": True, "reentries": 1, "reentry_min_players": 2}


def by_turns(api, people=2, **setup):
    """The people at a game that has started, by seat."""
    host = api.host(seats=people, by_turns=True, **setup)
    return [host, *(host.invite(f"P{number}") for number in range(1, people))]


def play_turn(seat):
    """To its end, though the seat may have the next one too."""
    view = seat.view()
    while True:
        move = choose(view)
        view = ok(seat.post("/moves", move=move, version=view["version"]))
        if move not in ("draw", "take"):
            return view


def stay_awake(api, clock, seconds):
    """A longer stride would be taken for a sleep."""
    for stride in (*[300] * int(seconds // 300), seconds % 300):
        clock.advance(stride)
        api.server.services.ledger.presence.now()


def stored(seat):
    with Stored(seat.api.server.db) as rows:
        return rows.entries(seat.table)


def mark(seat):
    with Stored(seat.api.server.db) as rows:
        return rows.due_at(seat.table)


def reminders(seat):
    return [entry["seat"] for entry in stored(seat) if entry["type"] == "reminded"]


def miss_turn(seat, clock):
    """Whoever has the turn is reminded, and then it is played for them."""
    view, reminded = seat.view(), len(reminders(seat))
    stay_awake(seat.api, clock, view["due_at"] - clock() - 11.5 * HOUR)
    eventually(lambda: len(reminders(seat)) > reminded)
    stay_awake(seat.api, clock, 11.5 * HOUR + 2)
    missed = view["players"][view["turn"]]["missed_turns"]
    eventually(lambda: seat.view()["players"][view["turn"]]["missed_turns"] > missed)


def rematch(seat):
    return Seat(seat.api, ok(seat.post("/rematch"))["table"], seat.token)
