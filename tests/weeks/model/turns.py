"""What a table by turns keeps beyond any other: its seats, its holidays and its days."""

from dataclasses import dataclass, field

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
HOST_WAIT, MONTH = 3 * DAY, 30 * DAY
AFTER_A_REMINDER, AFTER_WAKING = 11 * HOUR, HOUR
MISSED_WHEN_GONE = 2


@dataclass(eq=False)
class ByTurns:
    size: int
    days: int | None = None
    has_low_limit: bool = False  # people go out, and are offered a re-entry
    waiting_since: float = 0
    played_at: float = 0  # by a person
    reminded_at: float | None = None
    holidays: set = field(default_factory=set)
    rematches_at: list = field(default_factory=list)
    is_closed: bool = False
    called_off_by: object = None  # the seat that declined an invitation which the game needed, or withdrew it

    @property
    def called_off(self):
        return self.called_off_by and ("declined" if self.called_off_by.invited else "withdrawn")

    def wait_afresh(self, now):
        self.waiting_since, self.reminded_at = now, None

    def end_holidays(self, seats, now):
        """The time for the turn, and the month, begin again when the last one is back."""
        if self.holidays and self.holidays <= set(seats):
            self.wait_afresh(now)
            self.played_at = now
        self.holidays -= set(seats)

    def note_move(self, seat, now):
        self.end_holidays([seat], now)
        self.wait_afresh(now)
        self.played_at, seat.missed = now, 0

    def note_missed_turn(self, seat, now):
        self.wait_afresh(now)
        seat.missed += 1

    def is_limited(self, still_in):
        """The limit plays no game to its end for people who have all gone."""
        return self.days and not self.holidays and any(seat.missed < MISSED_WHEN_GONE for seat in still_in)

    def reminder_at(self, still_in):
        if self.is_limited(still_in) and self.reminded_at is None:
            return self.waiting_since + max(self.days - 1, 0.5) * DAY
        return None

    def due_at(self, still_in, up_since):
        if not self.is_limited(still_in):
            return None
        reminded = (self.reminded_at or self.waiting_since) + AFTER_A_REMINDER
        return max(self.waiting_since + self.days * DAY, reminded, up_since + AFTER_WAKING)
