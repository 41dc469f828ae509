"""Everything that one server process holds, and the chores that keep it in step with the database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from sqlalchemy import Engine

from chinchon.server import garbage
from chinchon.server.background import Background
from chinchon.server.chat.chat import Chat
from chinchon.server.clubs.clubs import Clubs
from chinchon.server.hindsight.reviews import Reviews
from chinchon.server.http.limits import Limits
from chinchon.server.players.personal_data import Holding, PersonalData
from chinchon.server.players.players import Players
from chinchon.server.progress.notebooks import Notebooks
from chinchon.server.results.finisher import Finisher
from chinchon.server.settings import Settings
from chinchon.server.sheets.sheets import Sheets
from chinchon.server.storage.peers import Peers
from chinchon.server.storage.store import Store
from chinchon.server.strangers import manners
from chinchon.server.strangers.waiting import Queue
from chinchon.server.surroundings import Surroundings
from chinchon.server.tables.pruning import prune
from chinchon.server.tables.tables import Tables
from chinchon.server.tournaments import listing
from chinchon.server.tournaments.tournaments import Tournaments

# An expired lobby is refused at once but deleted later, so that no change can race with its deletion.
_DELETE_AFTER_SECONDS = 3600


class Services:
    def __init__(self, settings: Settings, engine: Engine, world: Surroundings, alone: bool) -> None:
        """`alone` is for a server that is the whole process, and so may decide when garbage is collected."""
        self.settings, self.terms = settings, settings.terms
        self.now, self.chance = world
        self.limits = Limits(settings, world.now)
        self.store, self.peers, self.background = Store(engine), Peers(engine), Background()
        self.finisher, self.players = Finisher(), Players(self.store, self.peers, world)
        self.tables = Tables(self.store, self.peers, self.background, world, self.finisher, settings)
        self.sheets = Sheets(self.store, self.peers, self.background, world, self.finisher)
        self.personal_data = PersonalData(self.store, self.players, self.tables, self.sheets)
        self.clubs = Clubs(self.store, self.peers, self.tables, self.sheets, self.personal_data)
        self.chat = Chat(self.store, self.peers, self.tables)
        self.personal_data.holdings["clubs"] = Holding(self.clubs.export, self.clubs.forget)
        self.personal_data.holdings["messages"] = Holding(self.chat.export, self.chat.forget)
        self.tournaments = Tournaments(self.tables, self.sheets, world, self.terms)
        self.personal_data.holdings["tournaments"] = Holding(
            partial(listing.listed, self.tournaments), partial(listing.forget, self.tournaments)
        )
        self.notebooks = Notebooks(self.store)
        self.personal_data.holdings["notes"] = Holding(self.notebooks.export, self.notebooks.forget)
        self.queue = Queue(self.tables, world.chance)
        self.personal_data.holdings["strangers"] = Holding(
            lambda player: self.store.read(partial(manners.export, player=player)),
            lambda player: self.store.write(partial(manners.forget, player=player)),
        )
        self.reviews = Reviews(self.store, self.background, settings.reviews_waiting, self.now)
        self._alone = alone
        self._ledgers = (self.tables, self.sheets, self.tournaments)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.peers.start()
        self.background.repeat(1, self.tables.timers.take_over)
        self.background.repeat(self.settings.heartbeat_seconds / 2, self._keep_up)
        self.background.repeat(_DELETE_AFTER_SECONDS, self._delete_expired)
        self.background.repeat(_DELETE_AFTER_SECONDS, self.personal_data.finish_forgetting)
        self.background.repeat(_DELETE_AFTER_SECONDS, self.clubs.pass_on_games)
        self.background.repeat(24 * 3600, self._prune)
        self.background.repeat(60, self.tables.thinker.own_up)
        if self._alone:
            self.background.repeat(garbage.TURN_SECONDS, partial(self._collect_garbage, garbage.Collector()))
        try:
            yield
        finally:
            await self.tables.thinker.own_up()
            self.peers.stop()
            self.tables.timers.stop()
            await self.background.stop()
            self.store.close()

    async def _keep_up(self) -> None:
        await self.tables.notice_absences()
        self.clubs.forget_absent()
        for ledger in self._ledgers:
            ledger.forget_idle(self.settings.idle_seconds)
            await ledger.poll()
        await self.players.hang_up_on_removed()

    async def _delete_expired(self) -> None:
        for log_id in await self.store.expired_before(self.now() - _DELETE_AFTER_SECONDS):
            await self.store.write(partial(self.finisher.erase, log_id=log_id))
        await self.chat.delete_orphans()

    async def _collect_garbage(self, collector: garbage.Collector) -> None:
        collector.take_turn(self.tables.in_memory)

    async def _prune(self) -> None:
        if seconds := self.tables.prune_seconds:
            await prune(self.tables, self.now() - seconds - _DELETE_AFTER_SECONDS)
