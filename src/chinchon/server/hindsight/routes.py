"""Routes that answer only once the game is over. Whoever has the table's link may ask."""

import asyncio

from fastapi import APIRouter, Response

from chinchon.server.caller import Who
from chinchon.server.hindsight.replay import RoundReplay, replay_round
from chinchon.server.hindsight.reviews import ReviewState

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/record", response_model=dict[str, object])
async def download_record(table: str, who: Who) -> Response:
    record = (await who.site.tables.read(table)).record()
    headers = {"Content-Disposition": f'attachment; filename="chinchon-{table}.json"'}
    return Response(record.to_json(), media_type="application/json", headers=headers)


@router.get("/replay")
async def replay(table: str, who: Who, round: int = 1) -> RoundReplay:
    who.site.limits.verdicts.spend(who.address)
    return await asyncio.to_thread(replay_round, (await who.site.tables.read(table)).record(), round)


@router.get("/review")
async def review(table: str, who: Who) -> ReviewState:
    """Ask again until `review` is no longer null."""
    who.site.limits.verdicts.spend(who.address)
    return await who.site.reviews.ask(await who.site.tables.read(table))
