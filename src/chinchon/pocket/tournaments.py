"""Routes of a tournament that one device runs. Each request's changes to it and its sheets are one write."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from chinchon.pocket.call import Call, File
from chinchon.pocket.routing import Routes
from chinchon.rooms.chance import key_of
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.tournament import organising, sheets
from chinchon.rooms.tournament.entries import Entry
from chinchon.rooms.tournament.export import to_csv
from chinchon.rooms.tournament.plan import TournamentPlan, plan
from chinchon.rooms.tournament.results import Results, result_of
from chinchon.rooms.tournament.tournament import Tournament
from chinchon.rooms.tournament.view import TournamentTicket, TournamentView, tournament_view

routes = Routes("/api")
_ONE = "/tournaments/{tournament}"


def _results(call: Call, tournament: Tournament) -> Results:
    kept = []
    for table in tournament.tables:
        with suppress(RefusalError):  # a damaged sheet must not hide the rest
            kept.append(call.read(Sheet, table.room))
    return {sheet.id: result_of(sheet) for sheet in kept}


def _decide(
    call: Call, tournament: str, decision: Callable[..., Entry | None], *args: Any, **fields: Any
) -> Tournament:
    seen = call.read(Tournament, tournament)
    return call.append(seen, decision(seen, _results(call, seen), call.acting_key(), *args, **fields))


def _tell_tables(call: Call, tournament: Tournament, entrants: Iterable[int], presence: bool = False) -> None:
    for entrant in entrants:
        if table := tournament.table_of(entrant):
            for step in (sheets.name_seat, sheets.note_presence)[: 1 + presence]:
                sheet = call.read(Sheet, table.room)
                call.append(
                    sheet, step(sheet, tournament, entrant, table.entrants.index(entrant), call.device.terms)
                )


@routes("POST /tournament-plans")
def plan_tournament(call: Call, **fields: Any) -> TournamentPlan:
    return plan(call.device.terms, **fields)


@routes("POST /tournaments")
def create_tournament(call: Call, **fields: Any) -> TournamentTicket:
    token = call.device.chance.token()
    entry = organising.create(key_of(token), call.device.terms, call.device.chance, **fields, clock=None)
    return TournamentTicket(tournament=call.create(Tournament, entry).id, token=token)


@routes(f"GET {_ONE}")
def view_tournament(call: Call, tournament: str) -> TournamentView:
    log = call.read(Tournament, tournament)
    return tournament_view(log, _results(call, log), call.key)


@routes(f"POST {_ONE}/stages")
def draw_stage(call: Call, tournament: str, stage: int | None = None) -> TournamentView:
    log = _decide(call, tournament, organising.draw_stage, call.device.chance, stage)
    for room, entry in sheets.new_sheets(log).items() if call.writes else ():
        call.append(Sheet(room), entry)
    return view_tournament(call, tournament)


@routes(f"DELETE {_ONE}/stages")
def take_back_draw(call: Call, tournament: str, version: str) -> TournamentView:
    _decide(call, tournament, organising.take_back_draw, int(version))
    return view_tournament(call, tournament)


@routes(f"PUT {_ONE}/plan")
def replan_tournament(call: Call, tournament: str, **fields: Any) -> TournamentView:
    _decide(call, tournament, organising.replan, **fields)
    return view_tournament(call, tournament)


@routes(f"POST {_ONE}/entrants")
def add_entrant(call: Call, tournament: str, **fields: Any) -> TournamentView:
    log = _decide(call, tournament, organising.add_entrant, call.device.terms, **fields)
    _tell_tables(call, log, [len(log.entrants) - 1])
    return view_tournament(call, tournament)


@routes(f"PATCH {_ONE}/entrants/{{entrant:int}}")
def change_entrant(call: Call, tournament: str, entrant: int, **change: Any) -> TournamentView:
    log = _decide(call, tournament, organising.change_entrant, call.device.terms, entrant, **change)
    _tell_tables(call, log, [entrant], presence=change.get("withdrawn") is not None)
    return view_tournament(call, tournament)


@routes(f"POST {_ONE}/swaps")
def swap_entrants(call: Call, tournament: str, entrants: list[int], version: int) -> TournamentView:
    _tell_tables(call, _decide(call, tournament, organising.swap, entrants, version), entrants)
    return view_tournament(call, tournament)


@routes(f"PUT {_ONE}/results/{{sheet}}")
def write_totals(call: Call, tournament: str, sheet: str, **paper: Any) -> TournamentView:
    log = call.read(Tournament, tournament)
    log.admit(call.acting_key())
    kept = call.read(Sheet, organising.table_with(log, sheet).room)
    call.append(kept, sheets.write_paper(kept, **paper))
    return view_tournament(call, tournament)


@routes(f"GET {_ONE}/csv")
def download_standings(call: Call, tournament: str, separator: str | None = None) -> File:
    text = to_csv(view_tournament(call, tournament), call.language, separator).decode()
    return File(f"chinchon-{tournament}.csv", "text/csv; charset=utf-8", text)
