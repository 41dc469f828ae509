"""Routes that answer only once the game is over. Whoever has the table's link may ask."""

import asyncio

from fastapi import APIRouter, Response

from chinchon.rooms.table.replay import Position, RoundReplay, position_at, replay_round
from chinchon.server.hindsight.reviews import ReviewState
from chinchon.server.http.caller import Who

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/record", response_model=dict[str, object])
async def download_record(table: str, who: Who) -> Response:
    who.services.limits.verdicts.spend(who.address)
    record = (await who.services.tables.read(table)).record()
    headers = {"Content-Disposition": f'attachment; filename="chinchon-{table}.json"'}
    return Response(await asyncio.to_thread(record.to_json), media_type="application/json", headers=headers)


@router.get("/replay")
async def replay(table: str, who: Who, round: int = 1) -> RoundReplay:
    who.services.limits.verdicts.spend(who.address)
    return await asyncio.to_thread(replay_round, (await who.services.tables.read(table)).record(), round)


@router.get("/position")
async def position(table: str, who: Who, round: int, step: int) -> Position:
    """What the seat on turn saw at a step of the replay, with all that is needed to show it on its own."""
    who.services.limits.verdicts.spend(who.address)
    return await asyncio.to_thread(position_at, await who.services.tables.read(table), round, step)


@router.get("/review")
async def review(table: str, who: Who) -> ReviewState:
    """Ask again until `review` is no longer null."""
    who.services.limits.verdicts.spend(who.address)
    return await who.services.reviews.ask(await who.services.tables.read(table), who.address)
