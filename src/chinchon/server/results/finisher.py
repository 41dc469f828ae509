"""The one place where results are written: in the transaction of the entry that made them true."""

from collections.abc import Callable

from sqlalchemy import Connection, delete, select

from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.server.results.summary import Summary, of_sheet, of_table
from chinchon.server.storage.schema import entries, games, logs, mentions, participants, reviews
from chinchon.server.storage.store import insert_into
from chinchon.server.strangers import rows as strangers

# It gets a log's id and what is now true of it, which replaces all that it was told before.
Listener = Callable[[Connection, str, Summary | None], object]


class Finisher:
    def __init__(self) -> None:
        self.listeners: list[Listener] = [strangers.write]

    def write(self, connection: Connection, log_id: str, summary: Summary | None) -> None:
        for table in (games, participants):
            connection.execute(delete(table).where(table.c.log_id == log_id))
        if summary:
            self._insert(connection, log_id, summary)
        for listener in self.listeners:
            listener(connection, log_id, summary)

    def erase(self, connection: Connection, log_id: str) -> None:
        """A log that nobody can open."""
        self.write(connection, log_id, None)
        for table in (entries, mentions, reviews):
            connection.execute(delete(table).where(table.c.log_id == log_id))
        connection.execute(delete(logs).where(logs.c.id == log_id))

    def rebuild(self, connection: Connection) -> list[str]:
        """Write every result again from the logs, oldest first. Gives the ids of those that are damaged."""
        summaries, damaged = [], []
        for log_id, kind in connection.execute(select(logs.c.id, logs.c.kind)).all():
            try:
                summaries.append((log_id, _summarised(connection, log_id, kind)))
            except (ValueError, LookupError, TypeError):
                damaged.append(log_id)
        summaries.sort(key=lambda pair: (pair[1] and (pair[1].ended_at or pair[1].created_at)) or 0)
        for log_id, summary in summaries:
            self.write(connection, log_id, summary)
        return damaged

    def _insert(self, connection: Connection, log_id: str, summary: Summary) -> None:
        game = {name: value for name, value in summary._asdict().items() if name in games.c}
        connection.execute(games.insert(), {"log_id": log_id, **game})
        shared = {"log_id": log_id, "club": summary.club, "ended_at": summary.ended_at}
        if rows := [
            {**shared, "seat": n, **person._asdict()} for n, person in enumerate(summary.participants)
        ]:
            connection.execute(participants.insert(), rows)
        if named := {summary.keeper, *(person.player for person in summary.participants)} - {None}:
            mention = insert_into(connection, mentions).on_conflict_do_nothing()
            connection.execute(mention, [{"player": player, "log_id": log_id} for player in named])


def _summarised(connection: Connection, log_id: str, kind: str) -> Summary | None:
    bodies = connection.scalars(
        select(entries.c.body).where(entries.c.log_id == log_id).order_by(entries.c.version)
    )
    if kind == Table.kind:
        return of_table(Table(log_id).extended(bodies))
    return of_sheet(Sheet(log_id).extended(bodies)) if kind == Sheet.kind else None
