"""All the tables of a server, with the people at them and the bots that play there."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import lru_cache

from chinchon.server.audience import encoded
from chinchon.server.background import Background
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry, Ledger
from chinchon.server.settings import Settings
from chinchon.server.storage.peers import Peers
from chinchon.server.storage.store import Marks, Store
from chinchon.server.tables import play
from chinchon.server.tables.autoplay import Autoplay, next_due
from chinchon.server.tables.presence import Attendance, Presence
from chinchon.server.tables.protocol import Phrase, TableView
from chinchon.server.tables.table import Table
from chinchon.server.tables.thinker import Thinker
from chinchon.server.tables.view import table_view

Decision = Callable[[Table, int], Entry | None]  # from the table and the acting seat


class Tables(Ledger[Table]):
    kind = "table"

    def __init__(self, store: Store, peers: Peers, background: Background, settings: Settings) -> None:
        super().__init__(store, peers, background)
        self._settings = settings
        # Whoever moves gets the same view twice: on their socket and as the answer.
        self._views = lru_cache(maxsize=8)(table_view)
        self.thinker = Thinker()
        self.autoplay = Autoplay(self, self.thinker, settings)
        self.presence = Presence(peers, settings.away_seconds, self.show)
        peers.on("phrase", self._pass_on_phrase)

    def blank(self, log_id: str) -> Table:
        return Table(log_id)

    def unknown(self) -> RefusalError:
        return RefusalError("unknown_table")

    def view(self, log: Table, key: str | None) -> TableView:
        seat = None if key is None else log.seat_of(key)
        return self._views(log, seat, self.presence.attendance(log), self._settings.patience_seconds)

    def marks(self, log: Table) -> Marks:
        if log.game is None:
            return Marks(code=log.code, expires_at=log.changed_at + self._settings.lobby_seconds)
        due = next_due(log, self._settings)
        return Marks(due_at=due and due.at)

    def circumstances(self, log: Table) -> Attendance:
        return self.presence.attendance(log)

    def committed(self, log: Table) -> None:
        self.autoplay.schedule(log)

    async def act(self, table_id: str, key: str, decide: Decision) -> Table:
        """Change a table in the name of the seat that `key` holds."""
        return await self.change(table_id, lambda table: decide(table, self.admit(table, key)))

    async def act_as_host(self, table_id: str, key: str, decide: Decision) -> Table:
        def as_host(table: Table, seat: int) -> Entry | None:
            self.check_host(table, seat)
            return decide(table, seat)

        return await self.act(table_id, key, as_host)

    def admit(self, table: Table, key: str) -> int:
        """The seat that `key` holds, whose person is thereby seen to be here."""
        seat = table.seat_of(key)
        self.presence.see(table.id, key)
        return seat

    def check_host(self, table: Table, seat: int) -> None:
        if seat != self.presence.attendance(table).host:
            raise RefusalError("not_host")

    def is_absent(self, table: Table, seat: int) -> bool:
        dawdling = (
            seat in table.waiting and time.time() - table.waiting_since >= self._settings.patience_seconds
        )
        return dawdling or not self.presence.is_connected(table, seat)

    @asynccontextmanager
    async def attending(self, table_id: str, key: str | None) -> AsyncIterator[None]:
        if key is None:
            yield
            return
        self.presence.socket_opened(table_id, key)
        try:
            if (table := self.cached(table_id)) and table.seats[table.seat_of(key)].stand_in:
                await self.act(table_id, key, play.come_back)
            yield
        finally:
            self.presence.socket_closed(table_id, key)

    def say(self, table_id: str, seat: int, phrase: Phrase) -> None:
        self.peers.tell("phrase", table_id, seat, phrase)
        self._pass_on_phrase(table_id, seat, phrase)

    async def notice_absences(self) -> None:
        """Time alone can change who counts as connected, and so who hosts a lobby."""
        self.presence.renew()
        for number, table_id in enumerate(self.audience):
            self.show(table_id)
            if number % 50 == 49:  # so that moves are not held up by the whole round
                await asyncio.sleep(0)

    def _pass_on_phrase(self, table_id: str, seat: int, phrase: Phrase) -> None:
        self.audience.post(table_id, encoded({"phrase": phrase, "seat": seat}))
