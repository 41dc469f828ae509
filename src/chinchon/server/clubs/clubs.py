"""All the clubs of a server: their rolls, who is there now, and their part in a player's data."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection, select

from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.server.clubs import decisions, evening, results, succession
from chinchon.server.clubs.roll import Roll
from chinchon.server.clubs.schema import clubs, members
from chinchon.server.clubs.views import ClubName, Tonight
from chinchon.server.players.personal_data import PersonalData
from chinchon.server.sheets.sheets import Sheets
from chinchon.server.storage.peers import Peers
from chinchon.server.storage.store import Store
from chinchon.server.tables.tables import Tables

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Roll, P], T]

_HERE_SECONDS = 20
_LOOK_BACK_SECONDS = 14 * 24 * 3600
_MOST_OPEN = 16


class Clubs:
    def __init__(
        self, store: Store, peers: Peers, tables: Tables, sheets: Sheets, data: PersonalData
    ) -> None:
        self._store, self._peers, self._tables, self._sheets, self._data = store, peers, tables, sheets, data
        self._now = tables.now
        self._seen: dict[str, dict[str, float]] = {}  # by club and player
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        peers.on("in_club", self._note)

    async def read(self, address: str, player: str, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._store.read(
            lambda db: work(Roll.open(db, address, player, self._now()), *args, **kwargs)
        )

    async def change(
        self, address: str, player: str, work: Work[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A refusal undoes all of it."""
        return await self._store.write(
            lambda db: work(Roll.open(db, address, player, self._now(), changing=True), *args, **kwargs)
        )

    def door(self, club: str) -> asyncio.Lock:
        """Held while a member looks for a seat, so that two who arrive together open one table."""
        return self._locks.get(club) or self._locks.setdefault(club, asyncio.Lock())

    async def open_games(self, club: str) -> list[Table | Sheet]:
        """Oldest first."""
        since = self._now() - _LOOK_BACK_SECONDS
        listed = await self._store.read(lambda db: results.unfinished(db, club, since, _MOST_OPEN))
        found = [
            await (self._tables if kind == Table.kind else self._sheets).find(game) for kind, game in listed
        ]
        return [game for game in found if game and evening.is_tonights(game, self._now())]

    async def tonight(self, club: str, version: int, player: str) -> Tonight:
        """Whoever asks is here, and so is whoever is at one of the club's tables."""
        if self._now() - self._seen.get(club, {}).get(player, 0) > _HERE_SECONDS / 3:
            self._peers.tell("in_club", club, player)
            self._note(club, player)
        here = {other for other, at in self._seen[club].items() if self._now() - at < _HERE_SECONDS}
        games = await self.open_games(club)
        for table in (game for game in games if isinstance(game, Table)):
            gone = self._tables.presence.attendance(table).disconnected
            here |= {seat.player for n, seat in enumerate(table.seats) if seat.player and n not in gone}
        return Tonight(
            version=version, here=sorted(here), open=[evening.open_game(game, player) for game in games]
        )

    def forget_absent(self) -> None:
        oldest = self._now() - _HERE_SECONDS
        self._seen = {club: seen for club, seen in self._seen.items() if max(seen.values()) > oldest}

    async def of(self, player: str) -> list[ClubName]:
        query = (
            select(clubs.c.link, clubs.c.id, clubs.c.name)
            .join(members, members.c.club == clubs.c.id)
            .where(members.c.player == player, members.c.state == "in")
            .order_by(members.c.joined_at)
        )
        return [
            ClubName(club=row.link, id=row.id, name=row.name)
            for row in await self._store.read(lambda db: db.execute(query).all())
        ]

    async def pass_on_games(self, club: str | None = None) -> None:
        """Give those who were let back in their games. Without a club, finish whatever a crash cut short."""
        query = select(members).where(members.c.successor.is_not(None))
        if club:
            query = query.where(members.c.club == club)
        for old in await self._store.read(lambda db: db.execute(query).all()):
            whose = {"old": old.player, "new": old.successor}
            for kind, game in await self._store.read(
                partial(results.games_held_by, club=old.club, player=old.player)
            ):
                if kind == Table.kind and await self._tables.find(game):
                    await self._tables.change(game, partial(succession.pass_seat, **whose))
                elif kind == Sheet.kind and await self._sheets.find(game):
                    await self._sheets.change(game, partial(succession.pass_column, **whose))
            if old.guest:
                await self._data.forget(old.player)

    async def export(self, player: str) -> list[dict[str, Any]]:
        def work(connection: Connection) -> list[dict[str, Any]]:
            own = (members.c.state, members.c.organiser, members.c.joined_at, members.c.recovered_at)
            query = select(clubs.c.id, clubs.c.name, *own).join(members, members.c.club == clubs.c.id)
            return [row._asdict() for row in connection.execute(query.where(members.c.player == player))]

        return await self._store.read(work)

    async def forget(self, player: str) -> None:
        for club in await self.export(player):
            for guest in await self.change(club["id"], player, decisions.forget):
                await self._data.forget(guest)

    def _note(self, club: str, player: str) -> None:
        self._seen.setdefault(club, {})[player] = self._now()
