"""Routes that run a tournament and follow it."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from chinchon.rooms.chance import key_of
from chinchon.rooms.tournament import organising, sheets
from chinchon.rooms.tournament.export import to_csv
from chinchon.rooms.tournament.plan import TournamentPlan, plan
from chinchon.rooms.tournament.view import TournamentTicket, TournamentView, stamp_of, tournament_view
from chinchon.server.clubs.routes import Member, membership
from chinchon.server.http.caller import Me, Who
from chinchon.server.tournaments.bodies import (
    EntrantChange,
    NewEntrant,
    NewTournament,
    NextStage,
    Planning,
    Replanning,
    Swap,
    TableTotals,
)
from chinchon.server.tournaments.listing import ListedTournament, listed

router = APIRouter(prefix="/api")
_ONE = "/tournaments/{tournament}"
_MOST_LISTED = 20


class TournamentList(TypedDict):
    tournaments: list[ListedTournament]


@router.post("/tournament-plans")
def plan_tournament(body: Planning, who: Who) -> TournamentPlan:
    """Reads a pasted list of names, and says how the tournament would go. It stores nothing."""
    return plan(who.services.terms, **body.model_dump())


@router.post("/tournaments")
async def create_tournament(body: NewTournament, who: Who) -> TournamentTicket:
    services, fields = who.services, body.model_dump(exclude={"club"})
    token = services.chance.token()
    entry = organising.create(key_of(token), services.terms, services.chance, **fields)
    entry["organiser"] = who.player.id if who.player else None
    if body.club:
        entry["club"] = (await membership(body.club, who)).club
    who.count_new_room()
    return TournamentTicket(tournament=(await services.tournaments.create(lambda: entry)).id, token=token)


@router.get(_ONE, response_model=TournamentView, responses={204: {"description": "Nothing has changed"}})
async def view_tournament(
    tournament: str,
    who: Who,
    unless: Annotated[str | None, Query(description="The `stamp` last seen")] = None,
) -> TournamentView | Response:
    log = await who.services.tournaments.read(tournament)
    results = await who.services.tournaments.results(log)
    if unless == stamp_of(log, results, who.key):
        return Response(status_code=204)
    return tournament_view(log, results, who.key)


@router.post(f"{_ONE}/stages")
async def draw_stage(tournament: str, who: Who, body: NextStage | None = None) -> TournamentView:
    tournaments, key, stage = who.services.tournaments, who.acting_key(), body.stage if body else None
    log = await tournaments.decide(tournament, key, organising.draw_stage, who.services.chance, stage)
    return await tournaments.shown(log, key)


@router.delete(f"{_ONE}/stages")
async def take_back_draw(tournament: str, version: int, who: Who) -> TournamentView:
    """Of the last stage, while none of its tables has begun."""
    tournaments, key = who.services.tournaments, who.acting_key()
    return await tournaments.shown(
        await tournaments.decide(tournament, key, organising.take_back_draw, version), key
    )


@router.put(f"{_ONE}/plan")
async def replan_tournament(tournament: str, body: Replanning, who: Who) -> TournamentView:
    tournaments, key = who.services.tournaments, who.acting_key()
    return await tournaments.shown(
        await tournaments.decide(tournament, key, organising.replan, **body.model_dump()), key
    )


@router.post(f"{_ONE}/entrants")
async def add_entrant(tournament: str, body: NewEntrant, who: Who) -> TournamentView:
    tournaments, key = who.services.tournaments, who.acting_key()
    log = await tournaments.decide(
        tournament, key, organising.add_entrant, who.services.terms, **body.model_dump()
    )
    if body.sheet:
        await tournaments.tell_tables(log, organising.table_with(log, body.sheet).entrants, presence=False)
    return await tournaments.shown(log, key)


@router.patch(f"{_ONE}/entrants/{{entrant}}")
async def change_entrant(tournament: str, entrant: int, body: EntrantChange, who: Who) -> TournamentView:
    """Online, people may also withdraw themselves."""
    tournaments, key, terms = who.services.tournaments, who.acting_key(), who.services.terms
    log = await tournaments.decide(
        tournament, key, organising.change_entrant, terms, entrant, **body.model_dump()
    )
    await tournaments.tell_tables(log, [entrant], presence=body.withdrawn is not None)
    return await tournaments.shown(log, key)


@router.post(f"{_ONE}/swaps")
async def swap_entrants(tournament: str, body: Swap, who: Who) -> TournamentView:
    tournaments, key = who.services.tournaments, who.acting_key()
    try:
        log = await tournaments.decide(tournament, key, organising.swap, **body.model_dump())
    finally:  # a repeat is refused, but must still mend the sheets that the first try did not reach
        if key in (latest := await tournaments.read(tournament)).organisers:
            await tournaments.tell_tables(latest, body.entrants, presence=False)
    return await tournaments.shown(log, key)


@router.post(f"{_ONE}/signups")
async def sign_up(tournament: str, me: Me, who: Who) -> TournamentView:
    """Online. Asking again changes nothing, unless the player had withdrawn."""
    tournaments = who.services.tournaments
    if club := (await tournaments.read(tournament)).club:
        await membership(club, who)
    log = await tournaments.decide(
        tournament, me.id, organising.sign_up, who.services.terms, me.name, me.portrait
    )
    return await tournaments.shown(log, me.id)


@router.put(f"{_ONE}/results/{{sheet}}")
async def write_totals(tournament: str, sheet: str, body: TableTotals, who: Who) -> TournamentView:
    """A table's result from paper. It replaces any earlier one."""
    tournaments, key = who.services.tournaments, who.acting_key()
    log = await tournaments.read(tournament)
    log.admit(key)
    room = organising.table_with(log, sheet).room
    await who.services.sheets.change(room, partial(sheets.write_paper, **body.model_dump()))
    return await tournaments.shown(log, key)


@router.get(f"{_ONE}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_standings(
    tournament: str, who: Who, separator: Literal[",", ";"] | None = None
) -> Response:
    tournaments = who.services.tournaments
    view = await tournaments.shown(await tournaments.read(tournament), None)
    headers = {"Content-Disposition": f'attachment; filename="chinchon-{view["tournament"]}.csv"'}
    return Response(
        to_csv(view, who.language, separator), media_type="text/csv; charset=utf-8", headers=headers
    )


@router.get("/me/tournaments")
async def list_my_tournaments(me: Me, who: Who) -> TournamentList:
    return TournamentList(tournaments=await listed(who.services.tournaments, me.id, most=_MOST_LISTED))


@router.get("/clubs/{club}/tournaments")
async def list_club_tournaments(own: Member, me: Me, who: Who) -> TournamentList:
    return TournamentList(tournaments=await listed(who.services.tournaments, own.club, me.id, _MOST_LISTED))
