"""Reading and writing logs. Every call runs off the event loop, and fails with `database_away`."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, String, Table, bindparam, cast, delete, func, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from chinchon.rooms.refusals import RefusalError
from chinchon.server.storage.database import WAIT_SECONDS, first_line, severing
from chinchon.server.storage.schema import entries, logs

T = TypeVar("T")
Rider = Callable[[Connection], object]  # work that is committed with an entry, or not at all
_log = logging.getLogger(__name__)
_BATCH = 500
_GATHER_SECONDS = 0.01
_COMPLAIN_EVERY_SECONDS = 10
_PROBE_EVERY_SECONDS, _PROBE_BYTES = 30, 32_000

_READ = (
    select(entries.c.version, entries.c.body)
    .join(logs, logs.c.id == entries.c.log_id)
    .where(
        logs.c.id == bindparam("id"), logs.c.kind == bindparam("kind"), entries.c.version > bindparam("after")
    )
    .order_by(entries.c.version)
)
_MARK = update(logs).where(logs.c.id == bindparam("log_id"))
_VERSION = select(func.max(entries.c.version)).where(entries.c.log_id == logs.c.id).scalar_subquery()
# As one row, since SQLite's driver takes the GIL from the event loop again for each.
_LATEST = select(func.aggregate_strings(logs.c.id + ":" + cast(_VERSION, String), " ")).where(
    logs.c.id.in_(bindparam("ids", expanding=True))
)


def insert_into(database: Connection | Engine, table: Table) -> postgresql.Insert | sqlite.Insert:
    """With the database's own `on_conflict_…`."""
    return postgresql.insert(table) if database.dialect.name == "postgresql" else sqlite.insert(table)


def insert_log(connection: Connection, log_id: str, kind: str, bodies: list[str], marks: "Marks") -> bool:
    """False if the log's code is taken."""
    row = insert_into(connection, logs).values(id=log_id, kind=kind, **marks._asdict())
    if not connection.scalar(row.on_conflict_do_nothing().returning(logs.c.id)):
        return False
    rows = [{"log_id": log_id, "version": version, "body": body} for version, body in enumerate(bodies, 1)]
    connection.execute(entries.insert(), rows)
    return True


def replace_entries(connection: Connection, log_id: str, bodies: dict[int, str]) -> None:
    """Only to forget a name."""
    for version, body in bodies.items():
        connection.execute(
            update(entries).where(entries.c.log_id == log_id, entries.c.version == version).values(body=body)
        )


class Marks(NamedTuple):
    """What the database must know about a log in order to find it."""

    code: str | None = None  # set once, when the log is made
    due_at: float | None = None  # when a bot or a clock acts next
    expires_at: float | None = None


class _Append(NamedTuple):
    log_id: str
    version: int
    body: str
    marks: Marks | None
    riders: Sequence[Rider]
    stored: "asyncio.Future[bool]"


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._add_entries = insert_into(engine, entries).on_conflict_do_nothing().returning(entries.c.log_id)
        self._readers = ThreadPoolExecutor(3, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[_Append] = []
        self._flushing: asyncio.Task[None] | None = None
        self._quiet_until = 0.0
        self._probed_at = -math.inf  # and so again after any failure
        self._sever = severing(engine)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._readers, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._writer, work)

    async def create(self, log_id: str, kind: str, body: str, marks: Marks, riders: Sequence[Rider]) -> bool:
        """False if the log's code is taken."""

        def work(connection: Connection) -> bool:
            if not insert_log(connection, log_id, kind, [body], marks):
                return False
            for rider in riders:
                rider(connection)
            return True

        return await self.write(work)

    async def append(
        self, log_id: str, version: int, body: str, marks: Marks | None, riders: Sequence[Rider]
    ) -> bool:
        """True once the entry is durable; False if another process stored that version first."""
        append = _Append(log_id, version, body, marks, riders, asyncio.get_running_loop().create_future())
        self._waiting.append(append)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await append.stored

    async def _flush(self) -> None:
        """Entries that arrive during one commit share the next, and its one sync to disk."""
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            try:
                stored: set[str] | None = await self._commit(batch)
            except RefusalError:
                stored = None
            for append in batch:
                if append.stored.done():
                    continue
                if stored is None:
                    append.stored.set_exception(RefusalError("database_away"))
                else:
                    append.stored.set_result(append.log_id in stored)
            if len(batch) > 1:  # a busy server does better with fewer, larger commits
                await asyncio.sleep(_GATHER_SECONDS)

    async def _commit(self, batch: list[_Append]) -> set[str]:
        # In one order everywhere, so that two processes cannot deadlock.
        batch = sorted(
            (append for append in batch if not append.stored.done()), key=lambda append: append.log_id
        )

        def work(connection: Connection) -> set[str]:
            rows = [{"log_id": a.log_id, "version": a.version, "body": a.body} for a in batch]
            stored = set(connection.scalars(self._add_entries, rows))
            if marks := [
                {"log_id": a.log_id, "due_at": a.marks.due_at, "expires_at": a.marks.expires_at}
                for a in batch
                if a.marks and a.log_id in stored
            ]:
                connection.execute(_MARK, marks)
            for rider in (rider for a in batch if a.log_id in stored for rider in a.riders):
                rider(connection)
            return stored

        return await self.write(work) if batch else set()

    async def entries_after(self, log_id: str, kind: str, version: int) -> list[tuple[int, str]]:
        arguments = {"id": log_id, "kind": kind, "after": version}
        return await self.read(
            lambda connection: [(v, body) for v, body in connection.execute(_READ, arguments)]
        )

    async def latest_versions(self, log_ids: Sequence[str]) -> dict[str, int]:
        def work(connection: Connection) -> dict[str, int]:
            chunks = (log_ids[start : start + _BATCH] for start in range(0, len(log_ids), _BATCH))
            rows = (connection.scalar(_LATEST, {"ids": chunk}) or "" for chunk in chunks)
            pairs = (pair.split(":") for row in rows for pair in row.split())
            return {log_id: int(version) for log_id, version in pairs}

        return await self.read(work)

    async def find_code(self, code: str) -> str | None:
        query = select(logs.c.id).where(logs.c.code == code)
        found: str | None = await self.read(lambda connection: connection.scalar(query))
        return found

    async def due_before(self, moment: float) -> list[str]:
        query = select(logs.c.id).where(logs.c.due_at < moment).order_by(logs.c.due_at).limit(_BATCH)
        return await self.read(lambda connection: list(connection.scalars(query)))

    async def cancel_due(self, log_id: str, before: float) -> None:
        """Unless a change has made something due later."""
        statement = update(logs).where(logs.c.id == log_id, logs.c.due_at < before).values(due_at=None)
        await self.write(lambda connection: connection.execute(statement))

    async def expired_before(self, moment: float) -> list[str]:
        query = select(logs.c.id).where(logs.c.expires_at < moment)
        return await self.read(lambda connection: list(connection.scalars(query)))

    async def rewrite_file(self) -> None:
        """SQLite keeps what was overwritten in its write-ahead log until this."""
        if self._engine.name == "sqlite":
            await self.write(
                lambda connection: connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
            )

    async def check_health(self, now: float) -> None:
        """A full disk still reads, so now and then this writes more than a move does, and takes it back."""

        def probe(connection: Connection) -> None:
            row = {"log_id": secrets.token_hex(8), "version": 0, "body": secrets.token_hex(_PROBE_BYTES // 2)}
            connection.execute(entries.insert(), row)
            connection.execute(delete(entries).where(entries.c.log_id == row["log_id"]))

        await self.read(lambda connection: connection.scalar(select(logs.c.id).limit(1)))
        if not 0 <= now - self._probed_at < _PROBE_EVERY_SECONDS:
            await self.write(probe)
            self._probed_at = now

    def close(self) -> None:
        for threads in (self._readers, self._writer):
            threads.shutdown(wait=False, cancel_futures=True)
        self._sever()
        for threads in (self._readers, self._writer):
            threads.shutdown()
        self._engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            async with asyncio.timeout(2 * WAIT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)
        except (SQLAlchemyError, TimeoutError) as error:
            self._probed_at = -math.inf
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _COMPLAIN_EVERY_SECONDS
                _log.warning("The database did not answer: %s", first_line(error))
            raise RefusalError("database_away") from None
