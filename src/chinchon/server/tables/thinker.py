"""The thread in which bots choose their moves and hints are worked out."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from chinchon.server.metrics import LOWERED_EFFORTS

T = TypeVar("T")
_log = logging.getLogger(__name__)
_BUSY = 8  # decisions waiting, beyond which `master` thinks less


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._waiting = self._lowered = 0

    async def think(self, work: Callable[[int | None], T], is_master: bool = True) -> T:
        """`work` gets the effort that `master` may spend, or None if it may choose."""
        effort = None if self._waiting < _BUSY else 0
        if effort == 0 and is_master:
            self._lowered += 1
            LOWERED_EFFORTS.inc()
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, effort)
        finally:
            self._waiting -= 1

    async def own_up(self) -> None:
        if self._lowered:
            _log.warning("The server is busy: master used its lowest effort for %d moves", self._lowered)
            self._lowered = 0

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
