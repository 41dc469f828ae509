"""The thread in which bots choose their moves and hints are worked out."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from chinchon.analysis.hints import Hint, hint
from chinchon.bots import make_bot, master
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View
from chinchon.server.tables.protocol import Level

T = TypeVar("T")
_BUSY = 8  # decisions waiting, beyond which `master` thinks less


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._waiting = 0

    @property
    def effort(self) -> int:
        return master.quick_effort() if self._waiting < _BUSY else 0

    async def choose(self, level: Level, view: View, seed: int) -> Move:
        bot = master.MasterBot(self.effort) if level == "master" else make_bot(level, seed)
        return await self._think(partial(bot.choose, view))

    async def hint(self, view: View) -> Hint:
        return await self._think(partial(hint, view, self.effort))

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _think(self, work: Callable[[], T]) -> T:
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1
