"""Commit, then tell: the one way in which a table or a sheet changes."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

import msgspec
from sqlalchemy import Connection

from chinchon.core.errors import ChinchonError
from chinchon.rooms.chance import is_id
from chinchon.rooms.log import E, Log, stamped
from chinchon.rooms.refusals import RefusalError
from chinchon.server.background import Background
from chinchon.server.http.audience import Audience, encoded
from chinchon.server.results.finisher import Finisher
from chinchon.server.results.summary import Summary
from chinchon.server.storage.peers import Peers
from chinchon.server.storage.store import Marks, Rider, Store, insert_log, replace_entries
from chinchon.server.surroundings import Surroundings

_log = logging.getLogger(__name__)
L = TypeVar("L", bound=Log[Any])
_SLICE = 200  # entries that are applied before other rooms get their turn: a few milliseconds


class Ledger(ABC, Generic[L, E]):
    """The logs of one kind. Memory is only a cache: the database's (log, version) key decides every race."""

    room: type[L]

    def __init__(
        self, store: Store, peers: Peers, background: Background, world: Surroundings, finisher: Finisher
    ) -> None:
        self.finisher = finisher
        self.store, self.peers, self.background = store, peers, background
        self.kind, self.now, self._chance = self.room.kind, world.now, world.chance
        self.audience = Audience()
        self._cache: dict[str, L] = {}
        self._used_at: dict[str, float] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        peers.on(self.kind, self._changed_elsewhere)

    @abstractmethod
    def view(self, log: L, key: str | None) -> object:
        """What the holder of `key` may see. Raises `wrong_token` if the key opens nothing here."""

    @abstractmethod
    def summary(self, log: L) -> Summary | None:
        """What the finisher writes about it. None if it has neither a player nor a club."""

    def viewer(self, log: L) -> Callable[[str | None], object]:
        """`view`, for several keys at one moment."""
        return partial(self.view, log)

    def marks(self, log: L) -> Marks:
        return Marks()

    def has_expired(self, log: L) -> bool:
        expires_at = self.marks(log).expires_at
        return expires_at is not None and expires_at < self.now()

    def circumstances(self, log: L) -> object:
        """What a view holds that is not in the log. Followers get a new view when it changes."""
        return None

    def committed(self, log: L) -> None:
        """Called after this process has stored a change."""

    def attending(self, log_id: str, key: str | None) -> AbstractContextManager[None]:
        """Spans the time that a follower is connected."""
        return nullcontext()

    async def create(self, first_entry: Callable[[], E]) -> L:
        """`first_entry` is called again if its code is taken."""
        while True:
            body = stamped(first_entry(), self.now())
            log = self.room(self._chance.id()).extended([body])
            if await self.store.create(log.id, self.kind, body, self.marks(log), self._results(None, log)):
                return self._keep(log)

    def insert(self, connection: Connection, log_id: str, bodies: list[str]) -> L:
        """A log with no code, as part of another change."""
        log = self.room(log_id).extended(bodies)
        insert_log(connection, log_id, self.kind, bodies, self.marks(log))
        for rider in self._results(None, log):
            rider(connection)
        return log

    async def rematch(self, log_id: str, first_entry: Callable[[L], E], count: Callable[[], None]) -> str:
        """The id of the log that follows this one. `first_entry` may refuse; so may `count`, a new one."""
        old = await self.read(log_id)
        first_entry(old)
        if old.rematch is not None and await self.find(old.rematch):
            return old.rematch
        count()
        new = await self.create(lambda: first_entry(old))

        def name_it(log: L) -> E | None:
            unnamed = log.copy()
            unnamed.rematch = None
            return unnamed.followed_by(new.id) if log.rematch == old.rematch else None

        rematch = str((await self.change(log_id, name_it)).rematch)
        if rematch != new.id:  # another asked at the same time, and nobody is led to this one
            await self.store.write(partial(self.finisher.erase, log_id=new.id))
        return rematch

    async def find(self, log_id: str) -> L | None:
        """None if it does not exist, has expired or is damaged."""
        try:
            return await self.read(log_id)
        except RefusalError as error:
            if error.code == "database_away":
                raise
            return None

    async def rewrite(
        self, log_id: str, edit: Callable[[list[str]], tuple[list[str], E]], *riders: Rider
    ) -> None:
        """Replace the stored entries, and add one that has the same effect on any process's cache."""
        async with self._lock(log_id):
            while True:
                rows = await self.store.entries_after(log_id, self.kind, 0)
                bodies, entry = await asyncio.to_thread(edit, [body for _, body in rows])
                changed = {
                    version: new for (version, old), new in zip(rows, bodies, strict=True) if new != old
                }
                replace = partial(replace_entries, log_id=log_id, bodies=changed)
                if await self._commit(await self._folded(self.room(log_id), rows), entry, [replace, *riders]):
                    return

    async def read(self, log_id: str) -> L:
        """The log, with every change that any process has acknowledged."""
        async with self._lock(log_id):
            return await self._catch_up(log_id)

    async def read_version(self, log: L, version: int) -> L:
        if version == log.version:
            return log
        async with self._lock(log.id):  # so that a flood of repeats holds up no other room
            rows = await self.store.entries_after(log.id, self.kind, 0)
            return await self._folded(self.room(log.id), rows[:version])

    @property
    def in_memory(self) -> int:
        return len(self._cache)

    def cached(self, log_id: str) -> L | None:
        return self._cache.get(log_id)

    async def change(self, log_id: str, decide: Callable[[L], E | None]) -> L:
        """Store the entry that `decide` makes of the log, if any. `decide` may be called more than once."""
        async with self._lock(log_id):
            # The cache is tried first. If it is behind, the store refuses the entry or `decide` objects.
            log, fresh = self._cache.get(log_id), False
            while True:
                if log is None or self.has_expired(log):
                    log, fresh = await self._catch_up(log_id), True
                try:
                    entry = decide(log)
                except ChinchonError:
                    if fresh:
                        raise
                    entry = None
                if entry is None and fresh:
                    return log
                if entry is not None and (changed := await self._commit(log, entry)):
                    return changed
                log = None

    def _results(self, before: L | None, after: L) -> list[Rider]:
        was, summary = before and self.summary(before), self.summary(after)
        return [] if summary == was else [partial(self.finisher.write, log_id=after.id, summary=summary)]

    async def _commit(self, log: L, entry: E, riders: Sequence[Rider] = ()) -> L | None:
        body = stamped(entry, self.now())
        changed = log.extended([body])
        marks = self.marks(changed)
        new_marks = None if marks == Marks() == self.marks(log) else marks
        riders = [*self._results(log, changed), *riders]
        try:
            if not await self.store.append(log.id, changed.version, body, new_marks, riders):
                return None
        except RefusalError as error:
            self.audience.post(log.id, error)
            raise
        self._keep(changed)
        self.peers.tell(self.kind, log.id)
        self.committed(changed)
        return changed

    def show(self, log_id: str) -> None:
        """Send a view to each follower whose last one is out of date."""
        log, followers = self._cache.get(log_id), self.audience.of(log_id)
        if log is None or not followers:
            return
        circumstances = self.circumstances(log)
        behind = [
            each for each in followers if (each.version, each.circumstances) != (log.version, circumstances)
        ]
        if not behind:
            return
        views: dict[str | None, bytes] = {}
        view_for = self.viewer(log)
        for follower in behind:
            follower.version, follower.circumstances = log.version, circumstances
            try:
                if follower.key not in views:
                    views[follower.key] = msgspec.json.encode(view_for(follower.key))
            except RefusalError as error:
                follower.view = b""
                follower.post(error)
            else:
                follower.view = views[follower.key]
                follower.post(encoded({"view": msgspec.Raw(follower.view), "now": self.now()}))

    def as_shown(self, log: L, key: str) -> bytes | None:
        """The view that a socket of the same holder has just been sent, so that it is not made twice."""
        own = (each for each in self.audience.of(log.id) if (each.key, each.version) == (key, log.version))
        return next((follower.view for follower in own), None)

    async def poll(self) -> None:
        """Find the changes of which no word came, so that a silent gap heals."""
        if not (followed := list(self.audience)):
            return
        try:
            latest = await self.store.latest_versions(followed)
        except RefusalError as error:
            for log_id in followed:
                self.audience.post(log_id, error)
            return
        for log_id in followed:
            log = self._cache.get(log_id)
            if log is None or self.has_expired(log) or latest.get(log_id, 0) > log.version:
                self.background.start(self._refresh(log_id))

    def forget_idle(self, seconds: float) -> None:
        oldest = time.monotonic() - seconds
        for log_id, used_at in list(self._used_at.items()):
            if used_at < oldest and not self.audience.of(log_id):
                del self._cache[log_id], self._used_at[log_id]

    def _changed_elsewhere(self, log_id: str) -> None:
        if self.audience.of(log_id):
            self.background.start(self._refresh(log_id))

    async def _refresh(self, log_id: str) -> None:
        try:
            await self.read(log_id)
        except RefusalError as error:
            self.audience.post(log_id, error)

    def _lock(self, log_id: str) -> asyncio.Lock:
        if not is_id(log_id):
            raise self.room.unknown()
        return self._locks.get(log_id) or self._locks.setdefault(log_id, asyncio.Lock())

    async def _catch_up(self, log_id: str) -> L:
        log = self._cache.get(log_id) or self.room(log_id)
        if rows := await self.store.entries_after(log_id, self.kind, log.version):
            log = await self._folded(log, rows)
        if not log.version or self.has_expired(log):
            raise self.room.unknown()
        return self._keep(log)

    def _keep(self, log: L) -> L:
        self._cache[log.id], self._used_at[log.id] = log, time.monotonic()
        self.show(log.id)
        return log

    async def _folded(self, log: L, rows: list[tuple[int, str]]) -> L:
        try:
            folded = log.extended(body for _, body in rows[:_SLICE])
            for start in range(_SLICE, len(rows), _SLICE):
                await asyncio.sleep(0)
                folded = folded.extended(body for _, body in rows[start : start + _SLICE])
            if folded.version != rows[-1][0]:
                raise LookupError("an entry is missing")
            self.view(folded, None)
        except Exception as error:  # stored bytes can be wrong in any way, and must spoil only their own log
            _log.error("The %s %s is damaged: %s", self.kind, log.id, type(error).__name__)
            raise RefusalError("damaged") from None
        return folded
