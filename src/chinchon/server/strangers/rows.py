"""The rows that follow from a table of strangers. The finisher writes them with its results."""

import json

from sqlalchemy import Connection, delete

from chinchon.server.results.public import QuickGame
from chinchon.server.results.summary import Summary
from chinchon.server.strangers.rating import changes
from chinchon.server.strangers.schema import listings, quick_seats


def write(connection: Connection, log_id: str, summary: Summary | None) -> None:
    for table in (listings, quick_seats):
        connection.execute(delete(table).where(table.c.log_id == log_id))
    if summary and (listing := summary.listing):
        row = {"started": listing["started"], "created_at": summary.created_at, "body": json.dumps(listing)}
        connection.execute(listings.insert(), {"log_id": log_id, **row})
    if summary and summary.quick and (rows := _seats(log_id, summary, summary.quick)):
        connection.execute(quick_seats.insert(), rows)


def _seats(log_id: str, summary: Summary, game: QuickGame) -> list[dict[str, object]]:
    shared = {"log_id": log_id, "size": len(game.seats), "dealt_at": summary.created_at}
    outcomes = [dict.fromkeys(("place", "gain", "narrowing"))] * len(game.seats)
    if game.rated and (places := [each.place for each in summary.participants if each.place]):
        moved = changes([seat.skill for seat in game.seats], places)
        outcomes = [{"place": place, **each._asdict()} for place, each in zip(places, moved, strict=True)]
    return [
        {**shared, "player": seat.player, "held": seat.held, "left_at": seat.left_at, **outcome}
        for seat, outcome in zip(game.seats, outcomes, strict=True)
        if seat.player
    ]
