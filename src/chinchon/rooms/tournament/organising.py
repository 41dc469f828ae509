"""Decisions about a tournament. Each is given the results as they stand, and the key of whoever asks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, cards_for
from chinchon.rooms.chance import Chance
from chinchon.rooms.names import clean_name
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.seats import Portrait
from chinchon.rooms.terms import Terms
from chinchon.rooms.tournament.draw import draw
from chinchon.rooms.tournament.entries import Created, Entry, StoredTable
from chinchon.rooms.tournament.plan import MAX_ENTRANTS, check_shape
from chinchon.rooms.tournament.refusals import TournamentRefusalError
from chinchon.rooms.tournament.results import Results, result_at
from chinchon.rooms.tournament.standings import coming, is_over, unfinished
from chinchon.rooms.tournament.tournament import Entrant, Seating, Tournament

LONGEST_TITLE, MAX_CHANGES, MAX_UNDRAWN = 60, 3000, 20


def create(
    key: str,
    terms: Terms,
    chance: Chance,
    name: str,
    entrants: Sequence[str] = (),
    table_size: int = 4,
    stages: int = 3,
    finalists: int | None = None,
    rules: Mapping[str, Any] | None = None,
    clock: int | None = None,
) -> Created:
    house = Rules.from_dict(rules or {})
    finalists = (finalists or 0) if stages else 0
    check_shape(house, len(entrants), table_size, finalists)
    if clock is not None and entrants:
        raise TournamentRefusalError("not_online", field="entrants")
    if clock is None and len(entrants) < MIN_PLAYERS:
        raise TournamentRefusalError("too_few_entrants", field="entrants")
    try:
        title = clean_name(name, replace(terms, max_name=LONGEST_TITLE))
    except RefusalError:
        raise TournamentRefusalError("bad_title", field="name", most=LONGEST_TITLE) from None
    return Created(
        type="created",
        key=key,
        organiser=None,
        secret=chance.secret().hex(),
        name=title,
        entrants=[_listed_name(typed, terms) for typed in entrants],
        table_size=table_size,
        stages=stages,
        finalists=finalists,
        rules=house.to_dict(),
        clock=clock,
        club=None,
    )


def may_draw(tournament: Tournament, key: str | None) -> bool:
    """Online, once it has begun, nobody has to wait for an organiser who has gone."""
    plays = tournament.entrant_of(key) in tournament.active
    return key in tournament.organisers or (plays and bool(tournament.stages))


def draw_stage(
    tournament: Tournament, results: Results, key: str, chance: Chance, stage: int | None = None
) -> Entry | None:
    """`stage` is the index of the one that the sender means, so that a late repeat draws nothing."""
    if not may_draw(tournament, key):
        tournament.admit(key)
    if stage is not None and stage < len(tournament.stages):
        return None
    if stage not in (None, len(tournament.stages)):
        raise TournamentRefusalError("tournament_changed")
    if waiting := unfinished(tournament.stages, results):
        raise TournamentRefusalError("tables_unfinished", stage=waiting[0], table=waiting[1])
    if (following := coming(tournament, results)) is None:
        raise TournamentRefusalError("tournament_over" if tournament.stages else "too_few_entrants")
    size = MAX_PLAYERS if following.kind == "final" else tournament.table_size
    earlier = [[table.entrants for table in before.tables] for before in tournament.stages]
    tables = draw(
        following.entrants, size, earlier, Random(chance.secret() + str(tournament.version).encode())
    )
    stored = [StoredTable(room=chance.id(), entrants=entrants) for entrants in tables]
    return {"type": "drawn", "kind": following.kind, "tables": stored}


def take_back_draw(tournament: Tournament, results: Results, key: str, version: int) -> Entry:
    _check_seen(tournament, key, version)
    if not tournament.stages:
        raise TournamentRefusalError("tournament_changed")
    if tournament.undrawn >= MAX_UNDRAWN:
        raise TournamentRefusalError("too_many_changes")
    _check_not_begun(tournament, results, tournament.current_tables)
    return {"type": "undrawn"}


def takes_entrants(tournament: Tournament, results: Results) -> bool:
    """Whether someone who joins now, with no table yet, still has a stage to play."""
    return len(tournament.stages) < max(tournament.qualifiers, 1) and not is_over(tournament, results)


def has_room(tournament: Tournament, results: Results, table: Seating) -> bool:
    """For a latecomer. A table may so grow one past the size of the draw."""
    open_to_all = (
        len(tournament.stages) <= max(tournament.qualifiers, 1) and table in tournament.current_tables
    )
    small = len(table.entrants) <= tournament.table_size and len(table.entrants) < MAX_PLAYERS
    return open_to_all and small and not tournament.online and result_at(table, results).placings is None


def add_entrant(
    tournament: Tournament,
    results: Results,
    key: str,
    terms: Terms,
    name: str,
    sheet: str | None = None,
    id: str | None = None,
) -> Entry | None:
    """They play from the next stage on, or at once on `sheet`."""
    tournament.admit(key)
    if id and id in tournament.ids:
        return None
    if tournament.online:
        raise TournamentRefusalError("not_online")
    if sheet is not None:
        table = table_with(tournament, sheet)
        if not has_room(tournament, results, table):
            raise TournamentRefusalError("table_closed", field="sheet")
        cards_for(tournament.rules, len(table.entrants) + 1)
    _check_entries(tournament, is_open=sheet is not None or takes_entrants(tournament, results))
    return {"type": "entered", "name": clean_name(name, terms), "id": id, "room": sheet}


def sign_up(
    tournament: Tournament, results: Results, player: str, terms: Terms, name: str, portrait: Portrait | None
) -> Entry | None:
    if not tournament.online:
        raise TournamentRefusalError("only_online")
    if (own := tournament.entrant_of(player)) is not None:
        return change_entrant(tournament, results, player, terms, own, withdrawn=False)
    _check_entries(tournament, is_open=takes_entrants(tournament, results))
    return {"type": "entered", "name": clean_name(name, terms), "player": player, "portrait": portrait}


def change_entrant(
    tournament: Tournament,
    results: Results,
    key: str,
    terms: Terms,
    entrant: int,
    name: str | None = None,
    withdrawn: bool | None = None,
) -> Entry | None:
    """A new name corrects the old one, or puts a substitute in that place, with its points."""
    if tournament.entrant_of(key) != entrant or name is not None:
        tournament.admit(key)
    was = _entrant(tournament, entrant)
    name = was.name if name is None else clean_name(name, terms)
    withdrawn = was.withdrawn if withdrawn is None else withdrawn
    if (name, withdrawn) == (was.name, was.withdrawn):
        return None
    _check_wear(tournament)
    return {"type": "changed", "entrant": entrant, "name": name, "withdrawn": withdrawn}


def swap(tournament: Tournament, results: Results, key: str, entrants: Sequence[int], version: int) -> Entry:
    """Two people change seats, before their tables begin."""
    _check_seen(tournament, key, version)
    _check_wear(tournament)
    for number in entrants:
        entrant, table = _entrant(tournament, number), tournament.table_of(number)
        if table is None or entrant.withdrawn:
            raise TournamentRefusalError("not_at_a_table", name=entrant.name)
        _check_not_begun(tournament, results, [table])
    return {"type": "swapped", "entrants": list(entrants)}


def replan(
    tournament: Tournament, results: Results, key: str, stages: int, finalists: int = 0
) -> Entry | None:
    """More stages or fewer, as the evening allows."""
    tournament.admit(key)
    finalists = finalists if stages else 0
    if (stages, finalists) == (tournament.qualifiers, tournament.finalists):
        return None
    check_shape(tournament.rules, len(tournament.entrants), tournament.table_size, finalists)
    if stages < len(tournament.stages) or any(stage.kind != "qualifying" for stage in tournament.stages):
        raise TournamentRefusalError("bad_stages", field="stages")
    _check_wear(tournament)
    return {"type": "replanned", "stages": stages, "finalists": finalists}


def table_with(tournament: Tournament, sheet: str) -> Seating:
    if tournament.online:
        raise TournamentRefusalError("not_online")
    table = next((table for table in tournament.tables if table.room == sheet), None)
    if table is None:
        raise TournamentRefusalError("unknown_seating")
    return table


def _listed_name(typed: str, terms: Terms) -> str:
    try:
        return clean_name(typed, terms)
    except RefusalError:
        shown = "".join(c for c in typed[: 2 * terms.max_name] if c.isprintable())
        raise TournamentRefusalError(
            "bad_entrant", field="entrants", name=shown, most=terms.max_name
        ) from None


def _entrant(tournament: Tournament, number: int) -> Entrant:
    if number not in range(len(tournament.entrants)):
        raise TournamentRefusalError("unknown_entrant")
    return tournament.entrants[number]


def _check_entries(tournament: Tournament, is_open: bool) -> None:
    if not is_open:
        raise TournamentRefusalError("entries_closed")
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise TournamentRefusalError("too_many_entrants", most=MAX_ENTRANTS)


def _check_not_begun(tournament: Tournament, results: Results, tables: Sequence[Seating]) -> None:
    for table in tables:
        if result_at(table, results).begun:
            raise TournamentRefusalError("table_begun", table=tournament.current_tables.index(table) + 1)


def _check_seen(tournament: Tournament, key: str, version: int) -> None:
    tournament.admit(key)
    if version != tournament.version:
        raise TournamentRefusalError("tournament_changed")


def _check_wear(tournament: Tournament) -> None:
    if tournament.version >= MAX_CHANGES:
        raise TournamentRefusalError("too_many_changes")
