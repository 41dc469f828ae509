"""Each player's notes. Only a deal of the day is ever shown to others, so only that is judged."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, select, update
from typing_extensions import TypedDict

from chinchon.core.wording import Text
from chinchon.rooms.progress.notes import Note
from chinchon.rooms.refusals import RefusalError
from chinchon.server.players.refusals import PlayerRefusalError
from chinchon.server.progress.schema import notes
from chinchon.server.storage.schema import players
from chinchon.server.storage.store import Store, insert_into

MOST_CHARACTERS = 16_000_000  # of one player
PAGE = 200


class NotebookError(RefusalError):
    statuses = {"notebook_full": 409}  # noqa: RUF012
    wording = {  # noqa: RUF012
        "notebook_full": Text(
            "The server has no room for more of your progress. It is still kept on this device.",
            "En el servidor no cabe más de tu progreso. Se sigue guardando en este aparato.",
        )
    }


class NotesPage(TypedDict):
    notes: list[Note]
    until: int  # the next `after`
    more: bool


class Notebooks:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def merge(self, player: str, sent: Sequence[Note]) -> None:
        def work(connection: Connection) -> None:
            # It locks the player, so that numbers are given in order and nothing follows their forgetting.
            known = update(players).where(players.c.id == player, players.c.name.is_not(None))
            if not connection.scalar(known.values(name=players.c.name).returning(players.c.id)):
                raise PlayerRefusalError("unknown_player")
            own = notes.c.player == player
            last = connection.scalar(select(func.max(notes.c.number)).where(own)) or 0
            for number, note in enumerate(sent, last + 1):
                row = {"revision": note["revision"], "number": number, "body": json.dumps(note)}
                add = insert_into(connection, notes).values(
                    player=player, id=note["id"], type=note["type"], **row
                )
                connection.execute(
                    add.on_conflict_do_update(
                        index_elements=["player", "id"], set_=row, where=notes.c.revision < note["revision"]
                    )
                )
            if (
                connection.scalar(select(func.sum(func.length(notes.c.body))).where(own)) or 0
            ) > MOST_CHARACTERS:
                raise NotebookError("notebook_full")

        if sent:
            await self._store.write(work)

    async def page(self, player: str, after: int) -> NotesPage:
        query = select(notes.c.number, notes.c.body).where(notes.c.player == player, notes.c.number > after)
        rows = await self._store.read(lambda db: db.execute(query.order_by(notes.c.number).limit(PAGE)).all())
        until = rows[-1].number if rows else after
        return NotesPage(notes=[json.loads(row.body) for row in rows], until=until, more=len(rows) == PAGE)

    async def export(self, player: str, but: str | None = None) -> list[Note]:
        query = select(notes.c.body).where(notes.c.player == player, notes.c.type != but)
        bodies = await self._store.read(lambda db: db.scalars(query.order_by(notes.c.number)).all())
        return list(map(json.loads, bodies))

    async def forget(self, player: str) -> None:
        await self._store.write(lambda db: db.execute(delete(notes).where(notes.c.player == player)))
