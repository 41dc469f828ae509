"""All the tables of a server, with the people at them and the bots that play there."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Concatenate, ParamSpec

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.autoplay import next_due
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.moment import Asker, Attendance, Moment
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import circumstances, public_view, view_for
from chinchon.rooms.table.view_types import Phrase, TableView
from chinchon.server.background import Background
from chinchon.server.http.audience import encoded
from chinchon.server.results.finisher import Finisher
from chinchon.server.results.summary import Summary, of_table
from chinchon.server.settings import Settings
from chinchon.server.storage.ledger import Ledger
from chinchon.server.storage.peers import Peers
from chinchon.server.storage.store import Marks, Store
from chinchon.server.surroundings import Surroundings
from chinchon.server.tables.presence import Presence
from chinchon.server.tables.thinker import Thinker
from chinchon.server.tables.timers import Timers

_CODE_SECONDS = 24 * 3600
P = ParamSpec("P")
Decision = Callable[Concatenate[Table, Asker, P], Entry | None]


class Tables(Ledger[Table, Entry]):
    room = Table

    def __init__(
        self,
        store: Store,
        peers: Peers,
        background: Background,
        world: Surroundings,
        finisher: Finisher,
        settings: Settings,
    ) -> None:
        super().__init__(store, peers, background, world, finisher)
        self._terms, self._lobby_seconds = settings.terms, settings.lobby_seconds
        self.prune_seconds = settings.prune_days and settings.prune_days * 24 * 3600
        self.thinker = Thinker()
        self.timers = Timers(self, self.thinker, self.moment)
        self.presence = Presence(peers, world.now, settings.away_seconds, self._notice)
        peers.on("phrase", self._pass_on_phrase)

    def moment(self, table: Table) -> Moment:
        attendance = self.presence.attendance(table, spectators=bool(self.audience.of(table.id)))
        return Moment(self.now(), attendance, self._terms)

    def view(self, log: Table, key: str | None) -> TableView:
        return view_for(log, key, self.moment(log))

    def viewer(self, log: Table) -> Callable[[str | None], TableView]:
        moment = self.moment(log)
        return partial(view_for, log, moment=moment, public=public_view(log, moment))

    def summary(self, log: Table) -> Summary | None:
        return of_table(log)

    def marks(self, log: Table) -> Marks:
        if log.game is None:
            return Marks(code=log.code, expires_at=log.changed_at + self._lobby_seconds)
        due = next_due(log, Attendance(), self._terms)
        return Marks(due_at=due and due.at)

    def has_expired(self, log: Table) -> bool:
        """This is no mark, so that nothing is deleted once the setting is off again."""
        if self.prune_seconds and log.phase != "over" and log.changed_at + self.prune_seconds < self.now():
            return True
        return log.game is None and super().has_expired(log)

    def circumstances(self, log: Table) -> object:
        return circumstances(log, self.presence.attendance(log))

    def committed(self, log: Table) -> None:
        self.timers.schedule(log)

    def attending(self, log_id: str, key: str | None) -> AbstractContextManager[None]:
        return nullcontext() if key is None else self.presence.socket(log_id, key)

    async def decide(
        self, table_id: str, key: str, decision: Decision[P], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Change a table in the name of the seat that `key` holds."""

        def as_seat(table: Table) -> Entry | None:
            return decision(table, Asker(self.admit(table, key), self.moment(table)), *args, **kwargs)

        return await self.change(table_id, as_seat)

    async def act(
        self, table_id: str, key: str, decision: Decision[P], *args: P.args, **kwargs: P.kwargs
    ) -> TableView:
        return self.view(await self.decide(table_id, key, decision, *args, **kwargs), key)

    async def with_code(self, code: str) -> Table:
        """A code leads on through rematches, and lapses when the last table has long been still."""
        found, following = None, await self.store.find_code(code)
        while following and (table := await self.find(following)):
            found, following = table, table.rematch
        if found is None or self.now() - found.changed_at > (
            _CODE_SECONDS if found.game else self._lobby_seconds
        ):
            raise RefusalError("unknown_code")
        return found

    def admit(self, table: Table, key: str) -> int:
        """The seat that `key` holds, whose person is thereby seen to be here."""
        seat = table.seat_of(key)
        self.presence.see(table.id, key)
        return seat

    def say(self, table_id: str, seat: int, phrase: Phrase) -> None:
        self.peers.tell("phrase", table_id, seat, phrase)
        self._pass_on_phrase(table_id, seat, phrase)

    async def notice_absences(self) -> None:
        """Time alone can change who counts as connected, and so who hosts a lobby."""
        self.presence.renew()
        for number, table_id in enumerate({*self.audience, *self.presence.tables}):
            self._notice(table_id)
            if number % 50 == 49:  # so that moves are not held up by the whole round
                await asyncio.sleep(0.01)

    def _notice(self, table_id: str) -> None:
        self.show(table_id)
        if table := self.cached(table_id):
            self.timers.wake(table)

    def _pass_on_phrase(self, table_id: str, seat: int, phrase: Phrase) -> None:
        self.audience.post(table_id, encoded({"phrase": phrase, "seat": seat}))
