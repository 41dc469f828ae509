"""All that is stored about a player: handing it over, and forgetting it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, select

from chinchon.rooms.scorekeeper import people
from chinchon.rooms.table import forgetting
from chinchon.server.players.history import games_of
from chinchon.server.players.players import Player, Players
from chinchon.server.sheets.sheets import Sheets
from chinchon.server.storage.schema import logs, mentions, players, reviews
from chinchon.server.storage.store import Store
from chinchon.server.tables.tables import Tables


class Holding(NamedTuple):
    """What one feature stores about players. Each takes a player's id; `forget` may be called again."""

    export: Callable[[str], Awaitable[object]]
    forget: Callable[[str], Awaitable[object]]


class PersonalData:
    def __init__(self, store: Store, known: Players, tables: Tables, sheets: Sheets) -> None:
        self._store, self._players, self._tables, self._sheets = store, known, tables, sheets
        self.holdings: dict[str, Holding] = {}  # by the name of their part in the download

    async def export(self, player: Player) -> dict[str, Any]:
        data: dict[str, Any] = {"player": player.id, "name": player.name, "portrait": player.portrait}
        data["devices"] = await self._players.devices_of(player)
        for part, kind in (("games", "table"), ("sheets", "sheet")):
            data[part] = await self._store.read(
                partial(games_of, player=player.id, kind=kind, now=self._tables.now())
            )
        for name, holding in self.holdings.items():
            data[name] = await holding.export(player.id)
        return data

    async def forget(self, player: str) -> None:
        await self._players.lock_out(player)
        await self._erase(player)

    async def finish_forgetting(self) -> None:
        """Those whose erasing a crash or the database cut short."""
        query = select(players.c.id).where(players.c.name.is_(None))
        for player in await self._store.read(lambda db: db.scalars(query).all()):
            await self._erase(player)

    async def _erase(self, player: str) -> None:
        for holding in self.holdings.values():
            await holding.forget(player)
        query = (
            select(logs.c.id, logs.c.kind)
            .join(mentions, mentions.c.log_id == logs.c.id)
            .where(mentions.c.player == player)
        )
        # Again, since a rematch may have copied the name meanwhile.
        while named := await self._store.read(lambda db: db.execute(query).all()):
            for log_id, kind in named:
                await self._take_off(log_id, kind, player)
        await self._store.write(lambda db: db.execute(delete(players).where(players.c.id == player)))
        await self._store.rewrite_file()

    async def _take_off(self, log_id: str, kind: str, player: str) -> None:
        def done(connection: Connection) -> None:
            connection.execute(delete(reviews).where(reviews.c.log_id == log_id))
            connection.execute(
                delete(mentions).where(mentions.c.player == player, mentions.c.log_id == log_id)
            )

        ledger = self._tables if kind == self._tables.kind else self._sheets
        if not await ledger.find(log_id):  # expired or damaged: nobody can open it again
            await self._store.write(partial(ledger.finisher.erase, log_id=log_id))
        elif ledger is self._tables:
            await self._tables.change(log_id, partial(forgetting.withdraw, player=player))
            await self._tables.rewrite(log_id, partial(forgetting.without_player, player=player), done)
        else:
            await self._sheets.rewrite(log_id, partial(people.without_player, player=player), done)
