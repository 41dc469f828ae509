"""Who is at each table right now. None of it is stored: it is heard again within seconds of a restart."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from chinchon.rooms.table.moment import Attendance
from chinchon.rooms.table.table import Table
from chinchon.server.storage.peers import ARRIVED, Peers

Person = tuple[str, str]  # a table's id and one of a seat's keys


class _Sighting(NamedTuple):
    at: float
    left: bool
    arrived_at: float


class Presence:
    """A person is connected while they hold a socket, or for a while after any request."""

    def __init__(
        self, peers: Peers, now: Callable[[], float], away_seconds: float, on_change: Callable[[str], None]
    ) -> None:
        self._peers, self._now, self._away_seconds, self._on_change = peers, now, away_seconds, on_change
        self._sockets: Counter[Person] = Counter()
        self._seen: dict[Person, _Sighting] = {}
        self._started_at = now()
        peers.on("presence", self._heard)
        peers.on(ARRIVED, self._introduce)

    @property
    def tables(self) -> set[str]:
        return {table_id for table_id, _ in self._seen}

    @property
    def attended(self) -> set[str]:
        """The tables at which somebody is connected, to any process."""
        return {table_id for (table_id, _), sighting in self._seen.items() if not sighting.left}

    def see(self, table_id: str, key: str) -> None:
        """Only news is passed on: an arrival, or a sighting that is getting old."""
        last = self._seen.get((table_id, key))
        if last is None or last.left or self._now() - last.at > self._away_seconds / 3:
            self._announce((table_id, key), left=False)

    @contextmanager
    def socket(self, table_id: str, key: str) -> Iterator[None]:
        self.see(table_id, key)
        self._sockets[table_id, key] += 1
        try:
            yield
        finally:
            self._sockets[table_id, key] -= 1
            if not self._sockets[table_id, key]:
                del self._sockets[table_id, key]
                self._announce((table_id, key), left=True)

    def renew(self) -> None:
        oldest = self._now() - self._away_seconds
        for person in list(self._sockets):
            self.see(*person)
        self._seen = {person: sighting for person, sighting in self._seen.items() if sighting.at > oldest}

    def attendance(self, table: Table, spectators: bool = False) -> Attendance:
        arrivals, disconnected, away = [], set(), set()
        for number, seat in enumerate(table.seats):
            if seat.bot:
                continue
            guises = [(table.id, key) for key in seat.keys]
            if stays := [stay.arrived_at for person in guises if (stay := self._stay(person))]:
                arrivals += stays
                continue
            disconnected.add(number)
            sightings = (self._seen[person].at for person in guises if person in self._seen)
            gone_since = max(self._started_at, table.created_at, *sightings)
            if self._now() - gone_since >= self._away_seconds:
                away.add(number)
        since = min(arrivals, default=self._started_at)
        return Attendance(frozenset(disconnected), frozenset(away), since, spectators)

    def _stay(self, person: Person) -> _Sighting | None:
        """The last sighting of someone who is still connected."""
        last = self._seen.get(person)
        recent = last and not last.left and self._now() - last.at < self._away_seconds
        return last if recent or person in self._sockets else None

    def _announce(self, person: Person, left: bool) -> None:
        self._peers.tell("presence", *person, left)
        self._note(person, left)

    def _introduce(self) -> None:
        for person in self._sockets:
            self._peers.tell("presence", *person, False)

    def _heard(self, table_id: str, key: str, left: bool) -> None:
        if left and (table_id, key) in self._sockets:  # only one of their tabs closed
            self._announce((table_id, key), left=False)
        else:
            self._note((table_id, key), left)

    def _note(self, person: Person, left: bool) -> None:
        stay, now = self._stay(person), self._now()
        self._seen[person] = _Sighting(now, left, stay.arrived_at if stay else now)
        if left or not stay:
            self._on_change(person[0])
