"""Reviews are worked out one at a time, in a process of the lowest priority, and kept.

A table's row holds its report, or else the progress of the server that has claimed it. A claim that is not
renewed lapses, so another server takes over from one that died.
"""

import asyncio
import json
import logging
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, select, update
from typing_extensions import TypedDict

from chinchon.analysis.report import ReviewReport, with_figures
from chinchon.analysis.review import check_length
from chinchon.core.formats.record import Record
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.table import Table
from chinchon.server.background import Background
from chinchon.server.storage.schema import reviews
from chinchon.server.storage.store import Store

_log = logging.getLogger(__name__)
_RENEW_SECONDS, _LAPSE_SECONDS = 0.5, 15


class ReviewState(TypedDict):
    progress: float  # from 0 to 1
    queued: bool  # other reviews go first
    review: ReviewReport | None


class Reviews:
    def __init__(
        self, store: Store, background: Background, most_waiting: int, now: Callable[[], float]
    ) -> None:
        self._now = now
        self._store, self._background, self._most_waiting = store, background, most_waiting
        self._waiting: list[str] = []
        self._one_at_a_time = asyncio.Lock()

    async def ask(self, table: Table) -> ReviewState:
        """How far the review is. The first to ask starts it."""
        record = table.record()
        check_length(record)
        row = _in_force(await self._read(table.id), self._now())
        if row.get("failed"):
            raise RefusalError("review_failed")
        if not row and table.id not in self._waiting:
            if len(self._waiting) >= self._most_waiting:
                raise RefusalError("reviews_busy", seconds=30)
            self._waiting.append(table.id)
            self._background.start(self._take_turn(table.id, record))
        queued = not row and table.id != self._waiting[0]
        names = [seat.name for seat in table.seats]
        review = row.get("review") and _named(with_figures(row["review"], record), names)
        return ReviewState(progress=row.get("progress", 0.0), queued=queued, review=review)

    async def _take_turn(self, table_id: str, record: Record) -> None:
        try:
            async with self._one_at_a_time:
                await self._work_out(table_id, record)
        finally:
            self._waiting.remove(table_id)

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
                table_id, claim, progress=1.0, review=_named(report, [""] * len(record.players))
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
        add = self._store.insert(reviews).values(log_id=table_id, body=body).on_conflict_do_nothing()
        change = update(reviews).where(reviews.c.log_id == table_id, reviews.c.body == old).values(body=body)

        def work(connection: Connection) -> bool:
            return bool(connection.scalar((add if old is None else change).returning(reviews.c.log_id)))

        return body if await self._store.write(work) else None


def _named(report: ReviewReport, names: list[str]) -> ReviewReport:
    """It is stored without names, so that one which was under way cannot bring back a forgotten one."""
    for player, name in zip(report["players"], names, strict=True):
        player["name"] = name
    return report


def _in_force(body: str | None, now: float) -> dict[str, Any]:
    row: dict[str, Any] = json.loads(body) if body else {"at": 0}
    return row if "review" in row or now - row["at"] < _LAPSE_SECONDS else {}


class _Worker:
    def __init__(self) -> None:
        self.progress = 0.0
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "chinchon.server.hindsight.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # so that Ctrl-C reaches only the server, which stops it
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
