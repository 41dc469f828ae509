"""The moves that nobody sends: those of bots, stand-ins and the turn clock."""

import asyncio
import time
from typing import NamedTuple

from chinchon.core.play.moves import Action, Move
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Ledger
from chinchon.server.settings import Settings
from chinchon.server.tables import play
from chinchon.server.tables.table import Table
from chinchon.server.tables.thinker import Thinker

# In paces: time to watch the draw for the dealer, a deal, and a round's results.
_FIRST_DEAL, _DEAL, _RESULTS = 6, 3, 8
# The process that stored a change plays what follows it; another steps in only when that is overdue.
_OVERDUE_SECONDS = 1


class Due(NamedTuple):
    at: float
    seat: int


def next_due(table: Table, settings: Settings) -> Due | None:
    # Under some house rules totals fall, and bots left alone would fill the disk with an endless game.
    if table.unattended >= settings.unattended_moves:
        return None
    pace = min(table.pace, settings.max_pace)
    dues = []
    for seat in table.waiting:
        if table.seats[seat].plays_itself or table.hurried:
            dues.append(Due(table.waiting_since + pace * _paces(table, seat), seat))
        elif table.clock:
            dues.append(Due(table.waiting_since + table.clock, seat))
    return min(dues, default=None)


def _paces(table: Table, seat: int) -> int:
    game = table.started_game()
    if table.phase == "results":
        return _RESULTS if seat in table.unready else _DEAL
    if len(game.state.round.history) == 1:
        return _FIRST_DEAL if game.round == 1 else _DEAL
    return 1


class Autoplay:
    def __init__(self, tables: Ledger[Table], thinker: Thinker, settings: Settings) -> None:
        self._tables, self._thinker, self._settings = tables, thinker, settings
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._busy: set[tuple[str, int]] = set()

    def schedule(self, table: Table) -> None:
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if due := next_due(table, self._settings):
            wait = max(due.at - time.time(), 0)
            self._timers[table.id] = asyncio.get_running_loop().call_later(wait, self._ring, table.id)

    async def take_over(self) -> None:
        """Carry on the tables that a restart, a dead process or a failed commit left waiting."""
        for table_id in await self._tables.store.due_before(time.time() - _OVERDUE_SECONDS):
            try:
                self.schedule(await self._tables.read(table_id))
            except RefusalError as error:
                if error.code == "database_away":
                    raise
                await self._tables.store.cancel_due(table_id)

    def stop(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._thinker.stop()

    def _ring(self, table_id: str) -> None:
        del self._timers[table_id]
        self._tables.background.start(self._act(table_id))

    async def _act(self, table_id: str) -> None:
        table = self._tables.cached(table_id) or await self._tables.read(table_id)
        due, job = next_due(table, self._settings), (table_id, table.version)
        if due is None or job in self._busy:
            return
        if due.at > time.time():
            self.schedule(table)
            return
        self._busy.add(job)
        try:
            by: play.Actor = "bot" if table.seats[due.seat].plays_itself else "clock"
            move = play.NEXT if due.seat in table.unready else str(await self._choose(table, due.seat, by))
            # Only on the version that was thought about, so an old timer never plays a later turn.
            await self._tables.change(
                table_id,
                lambda now: play.move(now, due.seat, move, by) if now.version == table.version else None,
            )
        finally:
            self._busy.discard(job)

    async def _choose(self, table: Table, seat: int, by: play.Actor) -> Move:
        level, view = table.seats[seat].bot or "greedy", table.started_game().view(seat)
        move = await self._thinker.choose(level, view, seed=table.version)
        # Closing is a person's own choice, even when they are slow.
        return move._replace(action=Action.DISCARD) if by == "clock" and move.action is Action.CLOSE else move
