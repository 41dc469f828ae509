"""The deal of the day, played with no server."""

from datetime import UTC, datetime
from functools import cache

from chinchon.rooms import daily
from chinchon.rooms.chance import Chance
from chinchon.rooms.progress.notes import notes_on
from chinchon.rooms.table import lobby, play
from chinchon.rooms.table.table import Table
from tests.rooms.host import Host

DAY = "2030-01-31"


def noon(day):
    return datetime.fromisoformat(f"{day}T12:00Z").timestamp()


def today():
    """It stays playable for a day more, so midnight fails no test."""
    return datetime.now(UTC).date().isoformat()


def dealt(day=DAY):
    host = Host(start=False)
    host.table, host.stored, host.now = Table("table"), [], noon(day)
    host.store(daily.create(day, {"name": "Ana"}, 0, host.now, Chance()))
    host.ask(0, lobby.start)
    return host


@cache
def finished(day=DAY):
    return notes_on(dealt(day).play_until().table, 0)["notes"][-1]


def resigned(day=DAY):
    host = dealt(day)
    host.ask(0, play.resign)
    return notes_on(host.table, 0)["notes"][-1]
