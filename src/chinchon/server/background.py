"""Work that goes on outside any request."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from chinchon.rooms.refusals import RefusalError

T = TypeVar("T")
_log = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[None]":
        task = asyncio.create_task(_survive(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def repeat(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def for_ever() -> None:
            while True:
                await _survive(work())
                await asyncio.sleep(seconds)

        self.start(for_ever())

    async def see_through(self, work: Callable[[], Awaitable[object]], seconds: float) -> None:
        """Waits for it for so long at most. It goes on after that, and outlasts a database that is away."""
        await asyncio.wait([self.start(patiently(work))], timeout=seconds)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def patiently(work: Callable[[], Awaitable[T]], seconds: float = math.inf) -> T:
    """Tries again while the database is away."""
    until = time.monotonic() + seconds
    while True:
        try:
            return await work()
        except RefusalError as error:
            if error.code != "database_away" or time.monotonic() > until:
                raise
        await asyncio.sleep(0.5)


async def _survive(work: Awaitable[object]) -> None:
    try:
        await work
    except RefusalError:
        pass  # the database is away or the log is gone: it has been logged, and the next poll tries again
    except Exception:
        _log.exception("Background work failed")
