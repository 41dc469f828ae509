"""Who is at each table right now. None of it is stored: it is heard again within seconds of a restart."""

import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from chinchon.server.storage.peers import ARRIVED, Peers
from chinchon.server.tables.table import Table

Person = tuple[str, str]  # a table's id and a seat's key


class _Sighting(NamedTuple):
    at: float
    left: bool


class Attendance(NamedTuple):
    connected: tuple[bool, ...]
    host: int


class Presence:
    """A person is connected while they hold a socket, or for a while after any request."""

    def __init__(self, peers: Peers, away_seconds: float, on_change: Callable[[str], None]) -> None:
        self._peers, self._away_seconds, self._on_change = peers, away_seconds, on_change
        self._sockets: Counter[Person] = Counter()
        self._seen: dict[Person, _Sighting] = {}
        self._started_at = time.time()
        peers.on("presence", self._heard)
        peers.on(ARRIVED, self._introduce)

    def see(self, table_id: str, key: str) -> None:
        """Only news is passed on: an arrival, or a sighting that is getting old."""
        last = self._seen.get((table_id, key))
        if last is None or last.left or time.time() - last.at > self._away_seconds / 3:
            self._announce((table_id, key), left=False)

    def socket_opened(self, table_id: str, key: str) -> None:
        self._sockets[table_id, key] += 1
        self.see(table_id, key)

    def socket_closed(self, table_id: str, key: str) -> None:
        self._sockets[table_id, key] -= 1
        if not self._sockets[table_id, key]:
            del self._sockets[table_id, key]
            self._announce((table_id, key), left=True)

    def renew(self) -> None:
        for person in list(self._sockets):
            self.see(*person)
        oldest = time.time() - self._away_seconds
        self._seen = {person: sighting for person, sighting in self._seen.items() if sighting.at > oldest}

    def is_connected(self, table: Table, seat: int) -> bool:
        key = table.seats[seat].key
        if key is None or (table.id, key) in self._sockets:
            return True
        last = self._seen.get((table.id, key))
        return last is not None and not last.left and time.time() - last.at < self._away_seconds

    def is_away(self, table: Table, seat: int) -> bool:
        """Gone for longer than it takes to reload the page or to send an invitation."""
        if self.is_connected(table, seat):
            return False
        last = self._seen.get((table.id, table.seats[seat].key or ""))
        return (
            time.time() - max(self._started_at, table.created_at, last.at if last else 0)
            >= self._away_seconds
        )

    def attendance(self, table: Table) -> Attendance:
        connected = tuple(self.is_connected(table, seat) for seat in range(len(table.seats)))
        host = table.host
        if table.game is None and table.seats and (table.seats[host].bot or self.is_away(table, host)):
            host = next(
                (number for number, seat in enumerate(table.seats) if seat.key and connected[number]), host
            )
        return Attendance(connected, host)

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
        last, now = self._seen.get(person), time.time()
        self._seen[person] = _Sighting(now, left)
        if left or last is None or last.left or now - last.at >= self._away_seconds:
            self._on_change(person[0])
