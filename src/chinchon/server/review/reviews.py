"""Reviews are worked out in processes of the lowest priority, and kept. Long games have a queue of their own.

A table's row holds its report, or else the progress of the server that has claimed it. A claim that is not
renewed lapses, so another server takes over from one that died. A report that other code made is made again.
"""

import asyncio
import hashlib
import json
import logging
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select, update

import chinchon
from chinchon.analysis.report import ReviewReport
from chinchon.analysis.review import check_length
from chinchon.core.formats.record import Record
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.review import ReviewState
from chinchon.rooms.table.table import Table
from chinchon.server.background import Background
from chinchon.server.ledger.step import ServerStep
from chinchon.server.storage.database import insert_into
from chinchon.server.storage.schema import reviews
from chinchon.server.storage.store import Store

_log = logging.getLogger(__name__)
_RENEW_SECONDS, _LAPSE_SECONDS = 0.5, 15
_LONG_MOVES = 1000  # an ordinary duel has about 200, and a game of four about 600
_AT_ONCE = min(os.cpu_count() or 1, 4)
_SHARES = 4  # one address may take this part of a queue


class _Lane:
    def __init__(self, at_once: int, most_waiting: int) -> None:
        self._at_once, self._most = at_once, most_waiting
        self.turn = asyncio.Semaphore(at_once)
        self.askers: dict[str, str] = {}  # their addresses by table, in the order of arrival

    def join(self, table_id: str, address: str) -> None:
        own = sum(other == address for other in self.askers.values())
        if len(self.askers) >= self._most or own * _SHARES >= self._most:
            raise RefusalError("reviews_busy", seconds=30)
        self.askers[table_id] = address

    def is_behind(self, table_id: str) -> bool:
        return table_id in list(self.askers)[self._at_once :]


class Reviews:
    def __init__(
        self, store: Store, background: Background, most_waiting: int, now: Callable[[], float]
    ) -> None:
        self._now = now
        self._store, self._background = store, background
        self._short, self._long = _Lane(_AT_ONCE, most_waiting), _Lane(1, most_waiting)

    async def ask(self, _: object, step: ServerStep, table: Table, /) -> ReviewState:
        """How far the review is. The first to ask starts it."""
        record = table.record()
        lane = self._long if check_length(record) > _LONG_MOVES else self._short
        row = _in_force(await self._read(table.id), self._now())
        if row.get("failed"):
            raise RefusalError("review_failed")
        if not row and table.id not in lane.askers:
            lane.join(table.id, step.caller.address)
            self._background.start(self._take_turn(lane, table.id, record))
        queued = not row and lane.is_behind(table.id)
        names = [seat.name for seat in table.seats]
        review = row.get("review") and _named(row["review"], names)
        return ReviewState(progress=row.get("progress", 0.0), queued=queued, review=review)

    async def _take_turn(self, lane: _Lane, table_id: str, record: Record) -> None:
        try:
            async with lane.turn:
                await self._work_out(table_id, record)
        finally:
            del lane.askers[table_id]

    async def _work_out(self, table_id: str, record: Record) -> None:
        stored = await self._read(table_id)
        if _in_force(stored, self._now()) or not (
            claim := await self._replace(table_id, stored, progress=0.0)
        ):
            return
        worker = _Worker()
        finished = asyncio.create_task(asyncio.to_thread(worker.review, record))
        try:
            while claim and (await asyncio.wait([finished], timeout=_RENEW_SECONDS))[1]:
                claim = await self._replace(table_id, claim, progress=worker.progress)
        finally:
            worker.stop()
        if claim and (report := finished.result()):
            await self._replace(
                table_id,
                claim,
                progress=1.0,
                maker=_maker(),
                review=_named(report, [""] * len(record.players)),
            )
        elif claim:
            _log.error("The review of table %s failed", table_id)
            await self._replace(table_id, claim, failed=True)

    async def _read(self, table_id: str) -> str | None:
        query = select(reviews.c.body).where(reviews.c.log_id == table_id)
        body: str | None = await self._store.read(lambda connection: connection.scalar(query))
        return body

    async def _replace(self, table_id: str, old: str | None, **row: object) -> str | None:
        """The new body, or None if another server changed the row first."""
        body = json.dumps({"at": self._now(), **row})
        change = update(reviews).where(reviews.c.log_id == table_id, reviews.c.body == old).values(body=body)

        def work(connection: Connection) -> bool:
            add = insert_into(connection, reviews).values(log_id=table_id, body=body).on_conflict_do_nothing()
            return bool(connection.scalar((add if old is None else change).returning(reviews.c.log_id)))

        return body if await self._store.write(work) else None


def _named(report: ReviewReport, names: list[str]) -> ReviewReport:
    """It is stored without names, so that one which was under way cannot bring back a forgotten one."""
    for player, name in zip(report["players"], names, strict=True):
        player["name"] = name
    return report


def _in_force(body: str | None, now: float) -> dict[str, Any]:
    row: dict[str, Any] = json.loads(body) if body else {"at": 0}
    holds = row.get("maker") == _maker() if "review" in row else now - row["at"] < _LAPSE_SECONDS
    return row if holds else {}


@cache
def _maker() -> str:
    """A digest of the code and the networks that make a review."""
    package = Path(chinchon.__file__).parent
    files = (file for part in ("analysis", "bots") for file in sorted((package / part).rglob("*.*")))
    made_of = b"".join(file.read_bytes() for file in files if file.suffix in (".py", ".weights"))
    return hashlib.sha256(made_of).hexdigest()[:16]


class _Worker:
    def __init__(self) -> None:
        self.progress = 0.0
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "chinchon.server.review.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # So that Ctrl-C reaches only the server. In a new session Linux would ignore its niceness.
            process_group=0,
        )

    def review(self, record: Record) -> ReviewReport | None:
        """Blocks until the process ends. None if it failed."""
        report = None
        with self._process as process, suppress(BrokenPipeError):
            assert process.stdin and process.stdout
            with process.stdin:
                process.stdin.write(record.to_json().encode())
            for line in process.stdout:
                if line.startswith(b"{") and line.endswith(b"\n"):
                    report = json.loads(line)
                elif line.endswith(b"\n"):
                    self.progress = float(line)
        return report

    def stop(self) -> None:
        self._process.kill()
