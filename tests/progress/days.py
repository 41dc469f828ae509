"""The deal of the day, played with no server."""

from datetime import UTC, datetime
from functools import cache

from chinchon.rooms import daily
from chinchon.rooms.progress.notes import notes_on
from chinchon.rooms.table import play
from chinchon.rooms.table.table import Table
from tests.rooms.host import Host, InMemory

DAY = "2030-01-31"


def noon(day):
    return datetime.fromisoformat(f"{day}T12:00Z").timestamp()


def today():
    """It stays playable for a day more, so midnight fails no test."""
    return datetime.now(UTC).date().isoformat()


def dealt(day=DAY):
    host, step = Host(start=False), InMemory(now=noon(day))
    host.table = step.read(Table, daily.open_deal(step, None, day, "Ana")["table"])
    host.stored, host.now = [write.entry for write in step.writes], step.now
    return host


@cache
def finished(day=DAY):
    return notes_on(dealt(day).play_until().table, 0)["notes"][-1]


def resigned(day=DAY):
    host = dealt(day)
    host.ask(0, play.resign)
    return notes_on(host.table, 0)["notes"][-1]
