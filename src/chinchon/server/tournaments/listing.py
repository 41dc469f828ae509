"""The tournaments of a player or a club: listing them, and forgetting the player."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection, delete, select
from typing_extensions import TypedDict

from chinchon.rooms.scorekeeper import people
from chinchon.rooms.tournament.forgetting import without_player
from chinchon.server.storage.schema import logs, mentions
from chinchon.server.tournaments.tournaments import Tournaments


class ListedTournament(TypedDict):
    tournament: str
    name: str
    at: float  # when it was made
    entrants: int
    organiser: bool
    takes_entrants: bool
    winner: str | None
    place: int | None  # the caller's, once it is over


async def listed(
    tournaments: Tournaments, owner: str, player: str | None = None, most: int | None = None
) -> list[ListedTournament]:
    """Newest first, as `player` sees them. The `owner` is a club, or else that player."""
    found = [each for log_id in await _ids(tournaments, owner) if (each := await tournaments.find(log_id))]
    rows = []
    for tournament in sorted(found, key=lambda each: -each.created_at)[:most]:
        view = await tournaments.shown(tournament, player or owner)
        order, winner = [row["entrant"] for row in view["standings"]], view["winner"]
        own = view["entrant"] if winner is not None and view["entrant"] in order else None
        rows.append(
            ListedTournament(
                tournament=tournament.id,
                name=tournament.name,
                at=tournament.created_at,
                entrants=len(order),
                organiser=view["organiser"],
                takes_entrants=view["takes_entrants"],
                winner=None if winner is None else view["entrants"][winner],
                place=None if own is None else order.index(own) + 1,
            )
        )
    return rows


async def forget(tournaments: Tournaments, player: str) -> None:
    for log_id in await _ids(tournaments, player):
        if (tournament := await tournaments.find(log_id)) is None:  # damaged: nobody can open it again
            await tournaments.store.write(partial(tournaments.finisher.erase, log_id=log_id))
            continue
        if tournament.organiser == player and not tournament.online:
            for sheet in tournament.rooms:
                if await tournaments.sheets.find(sheet):
                    await tournaments.sheets.rewrite(sheet, partial(people.without_player, player=player))
        done = partial(_unmention, player=player, log_id=log_id)
        await tournaments.rewrite(log_id, partial(without_player, player=player), done)


def _unmention(connection: Connection, player: str, log_id: str) -> None:
    connection.execute(delete(mentions).where(mentions.c.player == player, mentions.c.log_id == log_id))


async def _ids(tournaments: Tournaments, owner: str) -> Sequence[str]:
    query = (
        select(logs.c.id)
        .join(mentions, mentions.c.log_id == logs.c.id)
        .where(mentions.c.player == owner, logs.c.kind == tournaments.kind)
    )
    return await tournaments.store.read(lambda db: db.scalars(query).all())
