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
from chinchon.server.errors import RefusalError
from chinchon.server.tables.protocol import Level
from chinchon.server.tables.table import Table

T = TypeVar("T")
_BUSY = 8  # decisions waiting, beyond which `master` thinks less
_WARM_UP_SECONDS = 15


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._waiting = 0

    @property
    def effort(self) -> int:
        return master.FULL_EFFORT if self._waiting < _BUSY else 0

    def prepare_for(self, table: Table) -> None:
        """The kernel takes time and memory, so it is loaded only when a table will want it."""
        if not master.ready() and (table.hints or any(seat.bot == "master" for seat in table.seats)):
            master.warm_up_in_background()

    async def choose(self, level: Level, view: View, seed: int) -> Move:
        bot = master.MasterBot(self.effort, wait=False) if level == "master" else make_bot(level, seed)
        return await self._think(partial(bot.choose, view))

    async def hint(self, view: View) -> Hint:
        master.warm_up_in_background()
        for _ in range(10 * _WARM_UP_SECONDS):
            if master.ready():
                return await self._think(partial(hint, view, self.effort))
            await asyncio.sleep(0.1)
        raise RefusalError("master_waking", seconds=_WARM_UP_SECONDS)

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _think(self, work: Callable[[], T]) -> T:
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1
