"""The least that a host of rooms must be: a list for a database, and a clock that is told the time.

It needs only the standard library, so that a test can run it where nothing else is installed.
"""

from dataclasses import dataclass, field
from random import Random

from chinchon.core.rules import Rules
from chinchon.rooms.chance import Chance
from chinchon.rooms.holders import Token
from chinchon.rooms.log import stamped
from chinchon.rooms.step import Step
from chinchon.rooms.table import lobby, play, rematch
from chinchon.rooms.table.autoplay import next_due, play_for
from chinchon.rooms.table.moment import Asker, Attendance, Moment
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import table_view
from chinchon.rooms.terms import Terms
from tests.server.playing import choose

QUICK = {"limit": 20, "close_max": 30, "close_sum": True}
MOST_MOVES = 5000


class Seeded(Chance):
    """Every table gets the same secret."""

    def __init__(self, seed):
        self.seed = seed

    def secret(self):
        return Random(self.seed).randbytes(32)


@dataclass(eq=False)
class InMemory(Step):
    holder: object = None
    token: str = ""
    language: str = "en"
    now: float = 0
    terms: Terms = field(default_factory=Terms)
    chance: Chance = field(default_factory=Chance)
    version: str = ""
    rooms: tuple = ()
    attendance: Attendance = field(default_factory=Attendance)

    def stored(self, kind, room):
        for log in self.rooms:
            if isinstance(log, kind) and log.id == room:
                return log
        raise kind.unknown()

    def moment(self, table):
        return Moment(self.now, self.attendance, self.terms)


def agreed(seats, rules=None, **setup):
    return Setup(seats, Rules.from_dict(rules or {}), **setup).checked()


class Host:
    """One table. The people sit first, and then a bot of each of the `bots` levels."""

    def __init__(self, people=2, bots=(), seed=0, start=True, **setup):
        self.table, self.stored = Table("table"), []
        self.now, self.attendance, self.terms = 1000.0, Attendance(), Terms()
        players = [lobby.person(f"P{seat}", Token.of(f"token {seat}"), self.terms) for seat in range(people)]
        self.store(
            lobby.create(agreed(**{"seats": max(people + len(bots), 2), **setup}), players, Seeded(seed))
        )
        for level in bots:
            self.ask(0, lobby.seat_bot, level)
        if start:
            self.ask(0, lobby.start)

    @property
    def moment(self):
        return Moment(self.now, self.attendance, self.terms)

    @property
    def due(self):
        return next_due(self.table, self.attendance, self.terms)

    def store(self, entry):
        if entry:
            self.stored.append(stamped(entry, self.now))
            self.table = self.table.extended(self.stored[-1:])

    def view(self, seat=None):
        return table_view(self.table, seat, self.moment)

    def ask(self, seat, decision, *arguments):
        self.store(decision(self.table, Asker(seat, self.moment), *arguments))
        return self.view(seat)

    def send(self, holder, declared, body=None, **path):
        """A whole action, with its rule. `holder` may be a seat. Gives its step and its answer."""
        holder = self.table.seats[holder].holders[0] if isinstance(holder, int) else holder
        step = InMemory(
            holder, now=self.now, terms=self.terms, rooms=[self.table], attendance=self.attendance
        )
        answer = declared.action.run(
            step, {"table": self.table.id} | {k: str(v) for k, v in path.items()}, body
        )
        self.stored += [write.entry for write in step.writes if write.room == self.table.id]
        self.table = step.read(Table, self.table.id)
        return step, answer

    def rematch(self, holder):
        step, answer = self.send(holder, rematch.ask_for_rematch)
        return step.read(Table, answer["table"])

    def move(self, seat, text=None):
        return self.ask(seat, play.moved, text or choose(self.view(seat)), self.table.version)

    def leave(self, *seats):
        """They are the ones who are not there."""
        self.attendance = self.attendance._replace(disconnected=frozenset(seats))

    def wait(self):
        """Until a bot or the clock has made one move."""
        due = self.due
        self.now = max(self.now, due.at)
        self.store(play_for(self.table, due.seat))

    def play_until(self, done=lambda table: table.phase == "over", idle=()):
        """People move at once, except the `idle`."""
        for _ in range(MOST_MOVES):
            if done(self.table):
                return self
            waiting = [n for n in self.table.waiting if not self.table.seats[n].bot and n not in idle]
            self.move(waiting[0]) if waiting else self.wait()
        raise AssertionError("The game did not get there")
