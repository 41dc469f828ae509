"""A player's games, from the rows of results."""

from collections import defaultdict
from typing import Annotated, Any, NotRequired

from sqlalchemy import Column, Select, func, select, tuple_, union
from typing_extensions import TypedDict

from chinchon.rooms.actions import a_player, action
from chinchon.rooms.holders import Player
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.shapes import Id, Spec
from chinchon.server.ledger.step import ServerStep
from chinchon.server.results import State
from chinchon.server.storage.schema import games, logs, participants

_AT_ONCE = 500


class Rival(TypedDict):
    name: str
    bot: str | None
    portrait: str | None
    place: int | None
    total: int | None


class MyGame(TypedDict):
    table: str | None
    sheet: str | None  # one of the two
    state: State
    dropped: NotRequired[bool]  # a sheet that was left unfinished for another
    void: NotRequired[bool]  # a quick game that counts for nothing, and has no places
    at: float  # when it ended, or else when it was made
    seat: int | None  # null on a sheet that the player only keeps
    place: int | None
    total: int | None
    rounds: int | None
    from_device: bool
    players: list[Rival]  # by seat, the player included


class MyGames(TypedDict):
    games: list[MyGame]


Most = Annotated[int | None, Spec("All of them, unless set", 1, 1000)]
After = Annotated[Id | None, Spec("The last one of the page before")]


@action("GET /api/me/games", a_player)
def list_my_games(step: ServerStep, me: Player, /, limit: Most = None, after: After = None) -> MyGames:
    return MyGames(games=games_of(step, me.id, "table", limit, after))


@action("GET /api/me/sheets", a_player)
def list_my_sheets(step: ServerStep, me: Player, /, limit: Most = None, after: After = None) -> MyGames:
    return MyGames(games=games_of(step, me.id, "sheet", limit, after))


def games_of(
    step: ServerStep, player: str, kind: str, most: Most = None, after: After = None
) -> list[MyGame]:
    """Newest first."""
    before = after and (
        step.db.scalar(select(games.c.created_at).where(games.c.log_id == after)) or 0.0,
        after,
    )

    def latest(whose: Column[str]) -> Select[Any]:
        """It walks one index, and stops when it has enough."""
        row = whose.table.c
        expired = select(logs.c.id).where(logs.c.id == row.log_id, logs.c.expires_at <= step.now)
        query = (
            select(row.log_id, row.created_at)
            .distinct()
            .where(whose == player, row.kind == kind, ~expired.exists())
        )
        if before:
            query = query.where(tuple_(row.created_at, row.log_id) < before)
        return select(
            query.order_by(row.created_at.desc(), row.log_id.desc()).limit(most).subquery().c.log_id
        )

    query = (
        select(games, func.coalesce(games.c.ended_at, games.c.created_at).label("at"))
        .where(games.c.log_id.in_(union(latest(participants.c.player), latest(games.c.keeper))))
        .order_by(games.c.created_at.desc(), games.c.log_id.desc())
        .limit(most)
    )
    found, people = step.db.execute(query).all(), defaultdict(list)
    for start in range(0, len(found), _AT_ONCE):
        some = participants.c.log_id.in_([game.log_id for game in found[start : start + _AT_ONCE]])
        for row in step.db.execute(select(participants).where(some).order_by(participants.c.seat)):
            people[row.log_id].append(row)
    unfinished = [game.log_id for game in found if game.kind == Sheet.kind and game.state != "over"]
    dropped = {sheet.id for sheet in step.find_all(Sheet, unfinished) if sheet.rematch}
    listed = []
    for game in found:
        mine = next((row for row in people[game.log_id] if row.player == player), None)
        listed.append(
            MyGame(
                table=game.log_id if kind == "table" else None,
                sheet=game.log_id if kind == "sheet" else None,
                state=game.state,
                at=game.at,
                seat=mine.seat if mine else None,
                place=mine.place if mine else None,
                total=mine.total if mine else None,
                rounds=game.rounds,
                from_device=bool(game.from_device),
                players=[
                    Rival(name=row.name, bot=row.bot, portrait=row.portrait, place=row.place, total=row.total)
                    for row in people[game.log_id]
                ],
            )
        )
        if game.log_id in dropped:
            listed[-1]["dropped"] = True
        if game.void:
            listed[-1]["void"] = True
    return listed
