"""Tries acts on the site and on the model, and holds each to the other."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from typing import NamedTuple
from zlib import crc32

from tests.weeks import checks, telling, waiting
from tests.weeks.acting import ACTS, NEXT_BY_TURNS, Act, Ask
from tests.weeks.model.family import TICK, Family
from tests.weeks.model.games import Table
from tests.weeks.model.people import NOBODY
from tests.weeks.model.verdicts import NotNow

NAMES = ["Ana", "Beto", "Carmen", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inma", "Juan", "Lola", "Pepe"]
BULKY = ("entries", "sheets", "record", "notes", "endpoint", "keys", "expirationTime")
FOLLOWED, REPEATED, RACED = 0.8, 0.4, 0.25


class Attempt(NamedTuple):
    act: Act
    who: object
    target: tuple
    ask: Ask
    rest: object

    @property
    def room(self):
        return self.target[0] if self.target else None

    @property
    def refused(self):
        return self.who.dead or self.ask.refused

    @property
    def is_near_miss(self):
        """The sender had a part in the room, or would be allowed if their token had not died."""
        if self.who.dead or isinstance(self.ask.refused, NotNow):
            return not self.ask.refused
        return has_had_a_part(self.who, self.room)

    @property
    def case(self):
        kinds = getattr(self.room, "kind", None), type(self.who).__name__
        return self.act.name, self.who.dead, self.ask.refused, self.ask.case, kinds

    def __str__(self):
        return f"{self.act}: {', '.join(map(str, (self.who, *self.target[: self.act.told])))}"


def has_had_a_part(who, room):
    return who in getattr(room, "tokens", ()) or who.player in getattr(room, "people", ())


class Week:
    def __init__(self, site):
        self.site, self.family = site, Family(site.clock())
        self.story, self.counts, self.shown = [], Counter(), {}
        self.pockets = {}  # of the devices that are offline
        self.senders = set()  # the players and tokens that have acted since the last notices were read
        self.roll, self.dice, self._peeked = 0, Random(0), {}

    def step(self, act, roll, follow=True):
        """An act, and often what follows from it in the same room."""
        room, chance = None, Random(str(roll))
        while True:
            self.roll = chance.getrandbits(32)
            done, room = self._do(act, room)
            then = NEXT_BY_TURNS[room.state] if getattr(room, "by_turns", None) else act.then
            if not (follow and done and then and chance.random() < FOLLOWED):
                return
            act = ACTS[chance.choice(then)]

    def _do(self, act, room):
        """The wrong senders try it, and then a right one."""
        self.pass_time(TICK)
        if not act.on:
            self.dice.seed(self.roll)
            self.story.append(act.name)
            self.counts[act.name, "allowed"] += 1
            room = act.run(self)
            self.settle()
            return True, room

        def is_wanted(_, target):
            rooms = room, getattr(room, "club", room)
            return (
                not (room and target)
                or target[0] in rooms
                or room in (*target, getattr(target[0], "tournament", None))
            )

        attempts = self._one_of_each_case(self._attempts(act, is_wanted))
        refused = [attempt for attempt in attempts if attempt.refused]
        others = [attempt for attempt in refused if not attempt.is_near_miss]
        self._refuse([attempt for attempt in refused if attempt.is_near_miss] + others[:1])
        allowed = next((attempt for attempt in attempts if not attempt.refused), None)
        return bool(allowed), allowed and self._allow(allowed)

    def send(self, act, sender, *target):
        """A certain sender's act, which a wrong one tries first. Gives the reason if it is refused."""
        self.roll = Random(self.roll).getrandbits(32)
        self.pass_time(TICK)
        others = self._attempts(replace(act, on=lambda _: [target]), lambda who, _: who is not sender)
        self._refuse(self._one_of_each_case(each for each in others if each.refused)[:1])
        if not (attempt := self._attempt(act, sender, target)):
            return None
        if attempt.refused:
            self._refuse([attempt])
            self.counts[act.name, "held"] += 1
        else:
            self._allow(attempt)
        return attempt.refused

    def try_what_they_could(self, *devices):
        """Those who have just lost rights try them, with their devices and with the tokens that these had."""

        def is_wanted(who, target):
            theirs = who in devices or any(each in devices for each in getattr(who, "devices", ()))
            return theirs and bool(target) and has_had_a_part(who, target[0])

        self.settle()
        self.pass_time(TICK)
        attempts = [each for act in ACTS.values() if act.on for each in self._attempts(act, is_wanted)]
        self._refuse(
            self._one_of_each_case(each for each in attempts if each.refused and each.is_near_miss)[:12]
        )

    def _attempts(self, act, is_wanted):
        devices = [device for player in self.family.players for device in player.devices]
        for target in act.on(self.family):
            target = target if isinstance(target, tuple) else (target,)
            for who in [NOBODY, *devices, *(getattr(target[0], "tokens", ()) if target else ())]:
                if is_wanted(who, target) and (who.dead or who.at_hand):
                    yield from filter(None, [self._attempt(act, who, target)])

    def _attempt(self, act, who, target):
        self.dice.seed(self.roll)
        rest = act.run(self, who, *target)
        return (ask := next(rest, None)) and Attempt(act, who, target, ask, rest)

    def _one_of_each_case(self, attempts):
        """By a hash of each, so that a choice stands when an earlier step is shrunk away."""

        def lot(thing):
            return crc32(str(thing).encode()) * (2 * self.roll + 1) % 2**32

        cases = defaultdict(list)
        for attempt in attempts:
            cases[attempt.case, attempt.is_near_miss].append(attempt)
        return [min(cases[case], key=lot) for case in sorted(cases, key=lot)]

    def _refuse(self, attempts):
        before = attempts and self.site.rows()
        for attempt in attempts:
            self._tell(attempt, f"is refused ({attempt.refused})")
            ((status, body),) = self._send(attempt)
            statuses = range(400, 500) if isinstance(attempt.refused, NotNow) else (401, 403)
            assert status in statuses, f"{self.story[-1]}, but the server says {status} {body}"
            self.counts[attempt.act.name, "refused"] += 1
        if attempts:
            checks.nothing_changed(before, self.site.rows(), f"One of the last {len(attempts)} refusals")

    def _allow(self, attempt):
        act, luck = attempt.act, 1 if attempt.act.again == "new" else Random(-self.roll // 2).random()
        raced, repeated = luck < RACED, RACED <= luck < RACED + REPEATED
        self._tell(attempt, "twice at once" if raced else "twice" if repeated else "")
        self.senders.add(attempt.who.person)
        first, *others = sorted(self._send(attempt, raced), key=lambda answer: answer.status)
        statuses = [attempt.ask.status] if attempt.ask.status else [200, 204]
        assert first.status in statuses, f"{self.story[-1]}, but the server says {first}"
        if repeated:
            before = self.site.rows()
            others = self._send(attempt)
            checks.nothing_changed(before, self.site.rows(), f"A repeat of {act}")
        for again in others:
            checks.answered_again(first, again, act)
            self.counts[act.name, "repeated"] += 1
        self.counts[act.name, "allowed"] += 1
        try:
            attempt.rest.send(first.body)
        except StopIteration as end:
            self.settle()
            return end.value or attempt.room
        raise TypeError(f"{act} yields twice")

    def _tell(self, attempt, how):
        body = {name: value for name, value in (attempt.ask.body or {}).items() if name not in BULKY}
        self.story.append(" ".join(filter(None, [str(attempt), str(body or ""), how])))

    def _send(self, attempt, twice=False):
        who, ask, room = attempt.who, attempt.ask, attempt.room
        if isinstance(room, Table):
            self._gather(room, ask.away)
        self._note_use(who)
        request = who, ask.method, ask.path, ask.body
        return self.site.send_twice_at_once(*request) if twice else [self.site.send(*request)]

    def _note_use(self, who):
        if who.player and not who.dead:
            who.player.used_at = self.family.now

    def _gather(self, table, away):
        """All who can open the table do so, which settles who is connected."""
        for index, seat in enumerate(table.seats):
            if (who := table.opener(seat)) and not table.is_connected(seat) and seat is not away:
                assert self.open(who, table)["seat"] == index, f"{who} is not at seat {index} of {table}"

    def open(self, who, table):
        """On each server, since word between them takes a moment."""
        table.here.add(who.person)
        return [self.ask(who, "GET", table.path) for _ in range(self.site.servers)][-1]

    def ask(self, who, method, path, **body):
        """A request that must succeed."""
        self._note_use(who)
        self.senders |= {who.person} if method != "GET" else set()
        status, answer = self.site.send(who, method, path, body or None)
        assert status < 300, f"{method} {path} by {who} is answered {status} {answer}"
        return answer

    def peek(self, room):
        """A spectator's view, for an act before its `yield`: one request serves all its senders."""
        if self._peeked.get(room, [None])[0] != self.family.now:
            self._peeked[room] = self.family.now, self.ask(NOBODY, "GET", room.path)
        return self._peeked[room][1]

    def settle(self):
        """Lets the server do what follows by itself, and holds that to the model."""
        waiting.follow(self)
        telling.follow(self)

    def pass_time(self, seconds):
        self.site.clock.advance(seconds)
        self.family.pass_time(seconds)

    def label(self, noun):
        return f"{noun} {self.dice.randrange(100, 1000)}"

    def request_id(self):
        return f"{self.dice.getrandbits(64):x}"

    def new_name(self):
        """One that is no part of another, nor of anything else that is stored."""
        while (name := self.label(self.dice.choice(NAMES))) in self.family.names:
            pass
        return name
