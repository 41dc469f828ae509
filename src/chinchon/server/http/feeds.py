"""Sending each follower of a table or a sheet its view, whenever that changes."""

from collections.abc import Callable
from functools import cache, partial

import msgspec

from chinchon.rooms.holders import Holder
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import sheet_view
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import circumstances, public_view, view_for
from chinchon.server.background import Background
from chinchon.server.http.audience import Audience, Follower, encoded
from chinchon.server.ledger.ledger import Ledger
from chinchon.server.storage.logs import latest_versions


class Feeds:
    def __init__(self, ledger: Ledger, background: Background) -> None:
        self._ledger, self._cache, self._presence = ledger, ledger.cache, ledger.presence
        self._background = background
        self.audience = Audience()
        ledger.on_read.append(self.show)
        ledger.on_failure.append(self.audience.post)
        ledger.presence.on_change.append(self.show)
        for kind in (Table, Sheet):
            ledger.peers.on(kind.kind, self._refresh)

    def show(self, room: str) -> None:
        """To each follower whose last view is out of date."""
        if not (followers := self.audience.of(room)):
            return
        if table := self._cache.get(Table, room):
            moment = self._presence.moment(table)
            state = table.version, circumstances(table, moment)
            if behind := [each for each in followers if (each.version, each.circumstances) != state]:
                view = partial(view_for, table, moment=moment, public=public_view(table, moment))
                self._send(behind, state, lambda each: view(each.holder, table.view_of(each.holder)))
        elif sheet := self._cache.get(Sheet, room):
            behind = [each for each in followers if each.version != sheet.version]
            of_sheet = cache(lambda keeps: msgspec.Raw(msgspec.json.encode(sheet_view(sheet, keeps))))
            self._send(behind, (sheet.version, None), lambda each: of_sheet(each.keeps))

    def _send(
        self, behind: list[Follower], state: tuple[int, object], view: Callable[[Follower], object]
    ) -> None:
        views: dict[tuple[Holder | None, bool], bytes] = {}
        for follower in behind:
            follower.version, follower.circumstances = state
            try:
                if (who := (follower.holder, follower.keeps)) not in views:
                    views[who] = msgspec.json.encode(view(follower))
            except RefusalError as error:
                follower.view = b""
                follower.post(error)
            else:
                follower.view = views[who]
                follower.post(encoded({"view": msgspec.Raw(follower.view), "now": self._presence.now()}))

    def view(self, table: Table, holder: Holder | None, seat: int | None) -> bytes:
        """A socket of the same holder may just have been sent it, and then it is not made twice."""
        moment = self._presence.moment(table)
        wanted = holder, table.version, circumstances(table, moment)
        sent = (each.view for each in self.audience.of(table.id) if each.has(*wanted))
        return next(sent, None) or msgspec.json.encode(view_for(table, holder, seat, moment))

    async def poll(self) -> None:
        """Finds the changes of which no word came, so that a silent gap heals."""
        if not (followed := list(self.audience)):
            return
        try:
            latest = await self._ledger.store.read(partial(latest_versions, log_ids=followed))
        except RefusalError as error:
            for room in followed:
                self.audience.post(room, error)
            return
        for room in followed:
            log = self._cache.get(Table, room) or self._cache.get(Sheet, room)
            if log is None or latest.get(room, 0) > log.version:
                self._refresh(room)

    def _refresh(self, room: str) -> None:
        async def read(kind: type[Table] | type[Sheet]) -> None:
            try:
                await self._ledger.run(lambda step: step.read(kind, room), room=room)
            except RefusalError as error:
                self.audience.post(room, error)

        if follower := next(iter(self.audience.of(room)), None):
            self._background.start(read(follower.kind))
