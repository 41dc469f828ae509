"""All the tournaments of a server. Results are read from their sheets and tables, and never copied."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from sqlalchemy import Connection

from chinchon.rooms.log import stamped
from chinchon.rooms.table.entries import Entry as TableEntry
from chinchon.rooms.table.table import Table
from chinchon.rooms.terms import Terms
from chinchon.rooms.tournament import online, sheets
from chinchon.rooms.tournament.entries import Entry
from chinchon.rooms.tournament.results import Results, result_of
from chinchon.rooms.tournament.tournament import Tournament
from chinchon.rooms.tournament.view import TournamentView, tournament_view
from chinchon.server.sheets.sheets import Sheets
from chinchon.server.storage.ledger import Ledger
from chinchon.server.storage.schema import mentions
from chinchon.server.storage.store import Rider, insert_into
from chinchon.server.surroundings import Surroundings
from chinchon.server.tables.tables import Tables


class Tournaments(Ledger[Tournament, Entry]):
    room = Tournament

    def __init__(self, tables: Tables, kept: Sheets, world: Surroundings, terms: Terms) -> None:
        super().__init__(tables.store, tables.peers, tables.background, world, tables.finisher)
        self.tables, self.sheets, self._terms, self._up_since = tables, kept, terms, world.now()

    def view(self, log: Tournament, key: str | None) -> TournamentView:
        """Without results: no socket follows a tournament, so this only shows that a log can be read."""
        return tournament_view(log, {}, key)

    def summary(self, log: Tournament) -> None:
        return None

    async def results(self, tournament: Tournament) -> Results:
        """One query, and one more for each game that has changed in another process."""
        ledger = self._ledger_of(tournament)
        results = {}
        for room, version in (await self.store.latest_versions([t.room for t in tournament.tables])).items():
            game = ledger.cached(room)
            if game is None or game.version < version:
                game = await ledger.find(room)
            if isinstance(game, Table):
                game = await self._see_to_absent(game)
            if game is not None:
                results[room] = result_of(game)
        return results

    async def shown(self, tournament: Tournament, key: str | None) -> TournamentView:
        return tournament_view(tournament, await self.results(tournament), key)

    async def decide(
        self, tournament_id: str, key: str, decision: Callable[..., Entry | None], *args: Any, **fields: Any
    ) -> Tournament:
        async with self._lock(tournament_id):
            while True:
                seen = await self._catch_up(tournament_id)
                results = await self.results(seen)
                entry = await asyncio.to_thread(decision, seen, results, key, *args, **fields)
                if changed := (seen if entry is None else await self._commit(seen, entry)):
                    return changed

    async def tell_tables(self, tournament: Tournament, entrants: Iterable[int], presence: bool) -> None:
        """Carries a change of people to their games. Should that fail, the request's repeat does it."""
        for entrant in entrants:
            if (table := tournament.table_of(entrant)) is None:
                continue
            seat = table.entrants.index(entrant)
            if not tournament.online:
                for step in (sheets.name_seat, sheets.note_presence)[: 1 + presence]:
                    told = partial(step, tournament=tournament, entrant=entrant, seat=seat, terms=self._terms)
                    await self.sheets.change(table.room, told)
            elif tournament.entrants[entrant].withdrawn and (game := await self.tables.find(table.room)):
                await self._settle(game, partial(online.forfeit, seats=[seat]))

    async def _see_to_absent(self, table: Table) -> Table:
        """Whoever is waiting is also looking, so this is done whenever someone looks."""
        if gone := online.deserters(table, self.tables.moment(table), self._up_since):
            return await self._settle(table, partial(online.forfeit, seats=gone))
        return await self._settle(table, online.stand_in_for_absent)

    async def _settle(self, table: Table, step: Callable[..., TableEntry | None]) -> Table:
        def decide(now: Table) -> TableEntry | None:
            return step(now, moment=self.tables.moment(now))

        while decide(table):
            table = await self.tables.change(table.id, decide)
        return table

    def _ledger_of(self, tournament: Tournament) -> Ledger[Any, Any]:
        return self.tables if tournament.online else self.sheets

    def _results(self, before: Tournament | None, after: Tournament) -> list[Rider]:
        """A stage is stored with all its games or not at all."""
        riders: list[Rider] = []
        if named := _named(after) - _named(before):
            rows = [{"player": somebody, "log_id": after.id} for somebody in named]
            riders.append(lambda db: db.execute(insert_into(db, mentions).on_conflict_do_nothing(), rows))
        if before and len(after.stages) > len(before.stages):
            riders.append(self._opening(after))
        return riders

    def _opening(self, tournament: Tournament) -> Rider:
        ledger, now = self._ledger_of(tournament), self.now()
        if tournament.online:
            stored = online.new_tables(tournament, self._chance, now)
        else:
            stored = {room: [stamped(entry, now)] for room, entry in sheets.new_sheets(tournament).items()}

        def work(connection: Connection) -> None:
            for room, bodies in stored.items():
                ledger.insert(connection, room, bodies)

        return work


def _named(tournament: Tournament | None) -> set[str | None]:
    """The players, and the club, under which it is listed."""
    if tournament is None:
        return set()
    return {tournament.organiser, tournament.club, *(each.player for each in tournament.entrants)} - {None}
