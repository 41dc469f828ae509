"""The thread in which bots choose their moves and hints are worked out."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
_BUSY = 8  # decisions waiting, beyond which `master` thinks less


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._waiting = 0

    async def think(self, work: Callable[[int | None], T]) -> T:
        """`work` gets the effort that `master` may spend, or None if it may choose."""
        effort = None if self._waiting < _BUSY else 0
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, effort)
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
