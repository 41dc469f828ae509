"""Routes for meeting strangers, and for avoiding one."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from chinchon.server.http.bodies import ID, Body
from chinchon.server.http.caller import Me, Who
from chinchon.server.strangers import manners, standing, waiting
from chinchon.server.strangers.open_tables import OpenTables, listed
from chinchon.server.strangers.standing import Face, Leaderboard, Profile
from chinchon.server.strangers.waiting import QueueView

router = APIRouter(prefix="/api")
PlayerId = Annotated[str, Path(pattern=ID)]
_WORD_SECONDS = 5  # a table is listed at once, although word of its host may not have reached this process


class Wish(Body):
    players: Literal[2, 4]
    bots: Annotated[bool, Field(description="Bots may take the empty seats. The game is then unrated")] = (
        False
    )


class NewReport(Body):
    player: Annotated[str, Field(pattern=ID)]


class Blocked(TypedDict):
    players: list[Face]


@router.post("/queue")
async def wait_for_game(body: Wish, me: Me, who: Who) -> QueueView:
    """Ask again every second or so, until `table` is no longer null."""
    return await who.services.queue.ask(me.id, body.players, body.bots)


@router.get("/queue")
async def look_at_queue(me: Me, who: Who) -> QueueView:
    return await who.services.store.read(partial(waiting.place_of, player=me.id, now=who.services.now()))


@router.delete("/queue")
async def leave_queue(me: Me, who: Who) -> QueueView:
    return await who.services.queue.leave(me.id)


@router.get("/tables")
async def list_open_tables(who: Who) -> OpenTables:
    services, now = who.services, who.services.now()
    services.limits.lists.spend(who.address)
    reader, attended = who.player.id if who.player else None, services.tables.presence.attended

    def work(connection: Connection) -> OpenTables:
        tables = listed(connection, reader, attended, new_since=now - _WORD_SECONDS)
        crowd = waiting.crowd(connection, now)
        has_room = any(not table["started"] and len(table["players"]) < table["seats"] for table in tables)
        offered = services.settings.show_lobby or has_room or crowd["two"] + crowd["four"] > 0
        return OpenTables(tables=tables, crowd=crowd, offered=offered)

    return await services.store.read(work)


@router.get("/leaderboard")
async def list_leaders(who: Who) -> Leaderboard:
    who.services.limits.verdicts.spend(who.address)
    return await who.services.store.read(partial(standing.leaderboard, now=who.services.now()))


@router.get("/players/{player}")
async def describe_player(player: PlayerId, who: Who) -> Profile:
    who.services.limits.verdicts.spend(who.address)
    return await who.services.store.read(partial(standing.profile, player=player))


@router.get("/me/blocks")
async def list_blocked(me: Me, who: Who) -> Blocked:
    return Blocked(players=await who.services.store.read(partial(manners.blocked_by, player=me.id)))


@router.put("/me/blocks/{player}")
async def block_player(player: PlayerId, me: Me, who: Who) -> Blocked:
    await who.services.store.write(partial(manners.block, player=me.id, other=player))
    return await list_blocked(me, who)


@router.delete("/me/blocks/{player}")
async def unblock_player(player: PlayerId, me: Me, who: Who) -> Blocked:
    await who.services.store.write(partial(manners.unblock, player=me.id, other=player))
    return await list_blocked(me, who)


@router.post("/reports", status_code=204)
async def report_name(body: NewReport, me: Me, who: Who) -> None:
    services = who.services
    services.limits.phrases.spend(me.id)
    await services.store.write(partial(manners.report, player=me.id, other=body.player, now=services.now()))
