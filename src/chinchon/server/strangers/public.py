"""What is written about a table of strangers: how it is listed, and each player's part in a quick game."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from chinchon.core.rules import preset_name
from chinchon.rooms.log import Log
from chinchon.rooms.names import Portrait
from chinchon.rooms.score_views import RulesView, rules_view
from chinchon.rooms.table.seats import Level
from chinchon.rooms.table.skill import Skill
from chinchon.rooms.table.table import Table
from chinchon.server.ledger.projections import Projection, replace_rows
from chinchon.server.storage.schema import listings, quick_seats
from chinchon.server.strangers.rating import changes
from chinchon.server.strangers.standing import sum_up_ratings


class Sitter(TypedDict):
    player: str | None
    name: str
    portrait: Portrait | None
    bot: Level | None
    program: bool


class Listing(TypedDict):
    table: str
    started: bool
    quick: bool
    seats: int
    players: list[Sitter]
    rules: RulesView
    preset: str | None
    clock: int | None


def _listed(table: Log[Any]) -> list[dict[str, Any]] | None:
    if not (isinstance(table, Table) and table.public):
        return None
    in_use = table.people_in if table.game else any(seat.can_host for seat in table.seats)
    if not in_use:
        return None
    listing = Listing(
        table=table.id,
        started=table.game is not None,
        quick=table.quick is not None,
        seats=len(table.seats) if table.game else table.setup.seats,
        players=[
            Sitter(player=s.known_as, name=s.name, portrait=s.face, bot=s.bot, program=s.program)
            for s in table.seats
        ],
        rules=rules_view(table.setup.rules),
        preset=preset_name(table.setup.rules),
        clock=table.setup.clock,
    )
    return [{"started": listing["started"], "created_at": table.created_at, "body": json.dumps(listing)}]


def _quick_seats(table: Log[Any]) -> list[dict[str, Any]] | None:
    if not (isinstance(table, Table) and table.quick):
        return None
    outcomes = [dict.fromkeys(("place", "gain", "narrowing"))] * len(table.seats)
    if table.quick.rated and (places := table.placings):
        moved = changes([Skill(*seat.skill) for seat in table.seats], places)
        outcomes = [{"place": place, **each._asdict()} for place, each in zip(places, moved, strict=True)]
    shared, people_in = {"size": len(table.seats), "dealt_at": table.created_at}, table.people_in
    return [
        {
            **shared,
            "player": seat.player,
            "held": n in people_in,
            "left_at": table.quick.left_at[n],
            **outcomes[n],
        }
        for n, seat in enumerate(table.seats)
        if seat.player
    ]


def _write_seats(db: Connection, seats: Mapping[str, list[dict[str, Any]] | None]) -> None:
    rated = select(quick_seats.c.player).where(
        quick_seats.c.log_id.in_(seats), quick_seats.c.gain.is_not(None)
    )
    rows = (row for own in seats.values() for row in own or ())
    people = {*db.scalars(rated), *(row["player"] for row in rows if row["gain"] is not None)}
    replace_rows(quick_seats, db, seats)
    sum_up_ratings(db, people)


LISTINGS = Projection(_listed, partial(replace_rows, listings))
QUICK_SEATS = Projection(_quick_seats, _write_seats)
