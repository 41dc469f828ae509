"""Tries acts on the site and on the model, and holds each to the other."""

from collections import Counter
from random import Random
from typing import NamedTuple
from zlib import crc32

from tests.weeks import checks
from tests.weeks.acting import ACTS, Ask
from tests.weeks.model.family import Family
from tests.weeks.model.games import Table
from tests.weeks.model.people import NOBODY, NotNow

NAMES = ["Ana", "Beto", "Carmen", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inma", "Juan", "Lola", "Pepe"]
TICK = 0.001  # so that no two acts have one time
FOLLOWED, REPEATED, RACED = 0.8, 0.5, 0.2


class Attempt(NamedTuple):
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
    def case(self):
        kinds = getattr(self.room, "kind", None), type(self.who).__name__
        return str((self.who.dead, self.ask.refused, self.ask.case, kinds))

    def __str__(self):
        return f"{self.who}, {', '.join(map(str, self.target))}".rstrip(", ")


class Week:
    def __init__(self, site):
        self.site, self.family = site, Family()
        self.story, self.counts, self.shown = [], Counter(), {}
        self.roll, self.dice, self._peeked = "", Random(0), {}

    def step(self, act, roll, follow=True):
        """An act, and often what follows from it in the same room."""
        room, self.roll = None, str(roll)
        while True:
            self.roll += "+"
            room = self.do(act, room)
            if not (follow and room and act.then and Random(self.roll).random() < FOLLOWED):
                return
            act = ACTS[Random(f"{self.roll} then").choice(act.then)]

    def do(self, act, room=None):
        """The wrong senders try it, and then a right one. Gives what it was done to, if it was."""
        self.pass_time(TICK)
        if not act.on:
            self.dice = Random(self.roll)
            self.story.append(act.name)
            self.counts[act.name, "allowed"] += 1
            return act.run(self)
        attempts = list(self._attempts(act, room))
        self._refuse(act, [attempt for attempt in attempts if attempt.refused])
        if allowed := [attempt for attempt in attempts if not attempt.refused]:
            return self._allow(act, self._one_of_each_case(allowed)[0])
        return None

    def _attempts(self, act, room):
        devices = [device for player in self.family.players for device in player.devices]
        for target in act.on(self.family):
            target = target if isinstance(target, tuple) else (target,)
            if room is None or not target or room in (*target, getattr(target[0], "tournament", None)):
                for who in [NOBODY, *devices, *(getattr(target[0], "tokens", ()) if target else ())]:
                    if who.lost and not who.dead:
                        continue
                    self.dice.seed(crc32(self.roll.encode()))
                    rest = act.run(self, who, *target)
                    if ask := next(rest, None):
                        yield Attempt(who, target, ask, rest)

    def _one_of_each_case(self, attempts):
        """Chosen by a hash of each, so that a choice stands when the shrinker deletes an earlier step."""

        def lot(thing):
            return Random(f"{self.roll} {thing}").random()

        cases = {}
        for attempt in attempts:
            cases.setdefault(attempt.case, []).append(attempt)
        return [
            min(cases[case], key=lambda each: hash_of(self.roll, each)) for case in sorted(cases, key=lot)
        ]

    def _refuse(self, act, attempts):
        """Every case of someone who had a part in the room, or a right until their token died; and two more."""

        def is_close(attempt):
            who, room = attempt.who, attempt.room
            if who.dead or isinstance(attempt.ask.refused, NotNow):
                return not attempt.ask.refused
            return who in getattr(room, "tokens", ()) or who.player in getattr(room, "people", ())

        close = self._one_of_each_case(filter(is_close, attempts))
        others = self._one_of_each_case(attempt for attempt in attempts if not is_close(attempt))
        before = self.site.rows()
        for attempt in close + others[:2]:
            self._tell(act, attempt, f"is refused ({attempt.refused})")
            status, body = self._send(attempt)[0]
            statuses = range(400, 500) if isinstance(attempt.refused, NotNow) else (401, 403)
            assert status in statuses, f"{self.story[-1]}, but the server says {status} {body}"
            self.counts[act.name, "refused"] += 1
        checks.nothing_changed(before, self.site.rows(), f"A refusal of {act.name}")

    def _allow(self, act, attempt):
        luck = Random(f"{self.roll} again").random() if act.again != "new" else 1
        raced, repeated = luck < RACED, RACED <= luck < RACED + REPEATED
        self._tell(act, attempt, "twice at once" if raced else "twice" if repeated else "")
        answers = sorted(self._send(attempt, raced), key=lambda answer: answer.status)
        assert answers[0].status in ([attempt.ask.status] if attempt.ask.status else (200, 204)), (
            f"{self.story[-1]}, but the server says {answers[0]}"
        )
        if repeated:
            before = self.site.rows()
            answers += self._send(attempt, gather=False)
            checks.nothing_changed(before, self.site.rows(), f"A repeat of {act.name}")
        for again in answers[1:]:
            checks.answered_again(answers[0], again, act)
            self.counts[act.name, "repeated"] += 1
        self.counts[act.name, "allowed"] += 1
        try:
            attempt.rest.send(answers[0].body)
        except StopIteration as end:
            room = end.value or attempt.room
        return room

    def _tell(self, act, attempt, how):
        self.story.append(f"{act.name}: {attempt} {attempt.ask.body or ''} {how}".strip())

    def _send(self, attempt, twice=False, gather=True):
        who, ask = attempt.who, attempt.ask
        if gather and isinstance(attempt.room, Table):
            self.gather(attempt.room, ask.away)
            if not who.dead and not attempt.room.not_seated(who):
                attempt.room.here.add(who.person)
        self._note(who)
        request = who, ask.method, ask.path, ask.body
        return self.site.send_twice_at_once(*request) if twice else [self.site.send(*request)]

    def _note(self, who):
        if who.player:
            who.player.used_at = self.family.now

    def gather(self, table, away=None):
        """All who can open the table do so, on each server, which settles who is connected."""
        for index, seat in enumerate(table.seats):
            if (who := table.opener(seat)) and not table.is_connected(seat) and seat is not away:
                for _ in range(self.site.servers):
                    assert self.ask(who, "GET", table.path)["seat"] == index, f"{who} has no seat at {table}"
                table.here.add(who.person)

    def ask(self, who, method, path, **body):
        """A request that must succeed."""
        self._note(who)
        status, answer = self.site.send(who, method, path, body or None)
        assert status < 300, f"{method} {path} by {who} is answered {status} {answer}"
        return answer

    def look(self, room):
        return self.ask(NOBODY, "GET", room.path)

    def peek(self, room):
        """For an act before its `yield`: one look serves all its senders."""
        if self._peeked.get(room, [None])[0] != self.family.now:
            self._peeked[room] = self.family.now, self.look(room)
        return self._peeked[room][1]

    def pass_time(self, seconds):
        self.site.clock.advance(seconds)
        self.family.now += seconds

    def label(self, noun):
        return f"{noun} {self.dice.randrange(100, 1000)}"

    def request_id(self):
        return f"{self.dice.getrandbits(64):x}"

    def new_name(self):
        """One that is no part of another, nor of anything else that is stored."""
        while (name := self.label(self.dice.choice(NAMES))) in self.family.names:
            pass
        return name


def hash_of(roll, thing):
    return hash((crc32(roll.encode()), crc32(str(thing).encode())))
