"""Who is owed a notice, and who may get one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tests.weeks.model.people import ANONYMOUS
from tests.weeks.model.verdicts import unless

KINDS = ("turn", "end", "club", "tournament", "chat")
USUAL = KINDS[:-1]
ARRIVING = 4  # seconds, for someone whose own act has left the table waiting for them


@dataclass(eq=False)
class Subscription:
    device: object
    endpoint: str
    kinds: tuple

    @property
    def player(self):
        return self.device.player

    def __repr__(self):
        return f"the subscription of {self.device}"


class Scene(NamedTuple):
    """What notices follow from."""

    state: str
    awaited: list
    reminded_at: float | None
    missed: dict  # turns in a row, by seat
    resigned: list

    @staticmethod
    def at(table):
        missed = {seat: seat.missed for seat in table.seats}
        reminded_at = table.by_turns and table.by_turns.reminded_at
        return Scene(
            table.state, table.awaited, reminded_at, missed, [each for each in missed if each.resigned]
        )


class Debt(NamedTuple):
    reason: str
    due_at: float | None  # none if it may go untold

    @property
    def kind(self):
        return "end" if self.reason == "end" else "turn"


def reasons(table, was, now):
    """By seat. A newer one replaces an older."""
    if table.by_turns and table.by_turns.called_off:
        return dict.fromkeys(was.missed.keys() - {table.by_turns.called_off_by}, "called off")
    if now.state == "over":
        return {seat: "end" for seat in table.seats if was.state != "over" and seat not in was.resigned}
    has_started = now.state != was.state
    found = dict.fromkeys(table.seats if has_started else (), "started")
    for seat in now.awaited:
        if has_started or seat not in was.awaited or now.reminded_at not in (None, was.reminded_at):
            found[seat] = "turn"
    return found | {seat: "played" for seat in table.seats if seat.missed > was.missed.get(seat, 0)}


@dataclass
class Post:
    subscriptions: dict = field(default_factory=dict)  # by player and endpoint
    scenes: dict = field(default_factory=dict)  # by table, as it last was
    debts: dict = field(default_factory=dict)  # by subscription and table
    openings: set = field(default_factory=set)  # of clubs' tables, that each subscription was told of

    def of(self, player, kind):
        own = (each for each in self.subscriptions.values() if each.player is player)
        return [each for each in own if kind in each.kinds and not each.device.dead]

    def note_changes(self, tables, senders, now):
        """Gives the tables that changed. Nobody needs telling of their own act, unless it is their turn."""
        changed = []
        for table in tables:
            was, scene = self.scenes.get(table, Scene("lobby", [], None, {}, [])), Scene.at(table)
            self.scenes[table] = scene
            changed += [table] * (scene != was)
            for seat, reason in reasons(table, was, scene).items() if scene != was else ():
                is_own = bool(seat.holders & senders)
                due_at = now if not is_own else now + ARRIVING if reason == "turn" else None
                is_untold = reason == "called off" and table.by_turns.called_off_by.name == ANONYMOUS
                # A clock's table is dealt to people who are on their way, and its notices soon go stale.
                if is_untold or table.kind in ("quick", "tournament") or (is_own and not table.by_turns):
                    due_at = None
                debt = Debt(reason, due_at)
                self.debts |= {(each, table): debt for each in self.of(seat.player, debt.kind)}
        return changed

    def is_owed(self, subscription, table):
        """Its reason may have gone meanwhile, and so may the subscription."""
        debt, player = self.debts.get((subscription, table)), subscription.player
        if not debt or subscription not in self.of(player, debt.kind) or table.is_barred(player):
            return False
        return debt.reason != "turn" or any(seat.player is player for seat in table.awaited)

    def overdue(self, now):
        due = [key for key, debt in self.debts.items() if debt.due_at is not None and debt.due_at <= now]
        owed = [(*key, self.debts[key].reason) for key in due if self.is_owed(*key)]
        self.debts = {key: debt for key, debt in self.debts.items() if key not in due}
        return owed

    def not_entitled(self, subscription, kind, room):
        """A live game may have had many turns since the last look, so its notices are not counted."""
        player, club = subscription.player, getattr(room, "club", room)
        if subscription not in self.of(player, kind):
            return "no present subscription to that kind"
        if kind == "tournament":
            return unless((getattr(room, "tournament", None) or room).entrant_of(player), "no entrant")
        if kind == "club":
            is_news = (subscription, room) not in self.openings and player not in room.players
            return unless(player in club.members, "no member") or unless(is_news, "they know of it")
        if room is club:
            return unless(kind == "chat" and player in club.members, "no member")
        if room.by_turns and kind != "chat":
            is_owed = self.is_owed(subscription, room) and self.debts[subscription, room].kind == kind
            return unless(is_owed, "nothing new to tell")
        return unless(player in room.players and not room.is_barred(player), "no seat") or unless(
            kind != "end" or room.result, "it is not over"
        )

    def note_told(self, subscription, kind, room):
        if kind == "club":
            self.openings.add((subscription, room))
        elif kind != "chat":
            self.debts.pop((subscription, room), None)
