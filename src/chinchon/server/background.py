"""Work that goes on outside any request."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from chinchon.rooms.refusals import RefusalError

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

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _survive(work: Awaitable[object]) -> None:
    try:
        await work
    except RefusalError:
        pass  # the database is away or the log is gone: it has been logged, and the next poll tries again
    except Exception:
        _log.exception("Background work failed")
