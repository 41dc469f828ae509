"""How long a table by turns waits: for its host, for a turn, and for people who may have gone for good."""

import math

from chinchon.rooms.table.table import Table

HOUR, DAY = 3600, 24 * 3600
LOBBY_SECONDS = 30 * DAY
_HOST_SECONDS, CLOSING_SECONDS = 3 * DAY, 30 * DAY
_AFTER_REMINDER = 11 * HOUR  # longer than the night, through which a notice may be held
_AFTER_WAKING = HOUR  # short, or a computer that sleeps every night would never get there
_MISSED_WHEN_GONE = 2


def reminder_at(table: Table) -> float | None:
    """A day before the limit, or half way to one of a single day. None once it has been given."""
    if (limit := _limit(table)) is None or table.reminded_at is not None:
        return None
    return table.waiting_since + limit - min(DAY, limit / 2)


def limit_at(table: Table, up_since: float = 0) -> float | None:
    """When the turn is played for whoever has it. Nobody could play while the server was away."""
    if (limit := _limit(table)) is None:
        return None
    reminded = table.waiting_since if table.reminded_at is None else table.reminded_at
    return max(table.waiting_since + limit, reminded + _AFTER_REMINDER, up_since + _AFTER_WAKING)


def _limit(table: Table) -> float | None:
    if not table.setup.days or table.game is None or table.paused or not table.awaited:
        return None
    all_gone = all(table.seats[seat].missed_turns >= _MISSED_WHEN_GONE for seat in table.people_in)
    return None if all_gone else table.setup.days * DAY


def has_gone_stale(table: Table, now: float) -> bool:
    """Its people need no longer wait: anyone may start the lobby, or close the game."""
    if not table.by_turns:
        return False
    if table.game is None:
        return now - table.changed_at >= _HOST_SECONDS
    return not table.paused and now - table.played_at >= CLOSING_SECONDS


def usual_stillness(table: Table) -> float:
    """For so long with no change, a table is no nearer to having been abandoned."""
    if not table.by_turns:
        return 0
    return math.inf if table.paused else CLOSING_SECONDS


def can_close(table: Table, seat: int, now: float) -> bool:
    return has_gone_stale(table, now) and seat in table.people_in and seat not in table.waiting
