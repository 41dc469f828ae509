"""Playing the moves of bots and clocks when they are due."""

import asyncio
from collections.abc import Callable
from functools import partial

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.autoplay import Due, may_be_due, may_rest, next_due, play_for
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.moment import Moment
from chinchon.rooms.table.table import Table
from chinchon.server.storage.ledger import Ledger
from chinchon.server.tables.thinker import Thinker

# The process that stored a change plays what follows it; another steps in only when that is overdue.
_OVERDUE_SECONDS = 1


class Timers:
    def __init__(
        self, tables: Ledger[Table, Entry], thinker: Thinker, moment: Callable[[Table], Moment]
    ) -> None:
        self._tables, self._thinker, self._moment = tables, thinker, moment
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._busy: set[tuple[str, int]] = set()

    def schedule(self, table: Table) -> Due | None:
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if due := self._due(table):
            wait = max(due.at - self._tables.now(), 0)
            self._timers[table.id] = asyncio.get_running_loop().call_later(wait, self._ring, table.id)
        return due

    def wake(self, table: Table) -> None:
        """No process looks after a table that rests while nobody is there."""
        if may_rest(table) and table.id not in self._timers:
            self.schedule(table)

    async def take_over(self) -> None:
        """Carry on the tables that a restart, a dead process or a failed commit left waiting."""
        store = self._tables.store
        for table_id in await store.due_before(self._tables.now() - _OVERDUE_SECONDS):
            try:
                due = self.schedule(await self._tables.read(table_id))
            except RefusalError as error:
                if error.code == "database_away":
                    raise
                due = None
            if due is None:
                await store.cancel_due(table_id, self._tables.now() - _OVERDUE_SECONDS)

    def stop(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._thinker.stop()

    def _due(self, table: Table) -> Due | None:
        if not may_be_due(table):
            return None
        _, attendance, terms = self._moment(table)
        return next_due(table, attendance, terms)

    def _ring(self, table_id: str) -> None:
        del self._timers[table_id]
        self._tables.background.start(self._act(table_id))

    async def _act(self, table_id: str) -> None:
        table = self._tables.cached(table_id) or await self._tables.read(table_id)
        due, job = self._due(table), (table_id, table.version)
        if due is None or job in self._busy:
            return
        if due.at > self._tables.now():
            self.schedule(table)
            return
        self._busy.add(job)
        try:
            is_master = table.seats[due.seat].bot == "master" and not table.daily
            entry = await self._thinker.think(partial(play_for, table, due.seat), is_master)
            # Only on the version that was thought about, so an old timer never plays a later turn.
            await self._tables.change(table_id, lambda now: entry if now.version == table.version else None)
        finally:
            self._busy.discard(job)
