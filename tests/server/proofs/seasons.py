"""A club's season table, counted again from its games' logs without any of the club's own code."""

from itertools import groupby

from sqlalchemy import select

from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.server.storage.schema import entries, logs


def _finished_games(stored, club):
    """For each: when it ended, its players and its score sheet."""
    query = select(logs.c.id, logs.c.kind, entries.c.body).join(entries, entries.c.log_id == logs.c.id)
    query = query.where(logs.c.kind.in_([Table.kind, Sheet.kind]))
    with stored.engine.connect() as connection:
        rows = connection.execute(query.order_by(logs.c.id, entries.c.version)).all()
    for (log_id, kind), own in groupby(rows, lambda row: row[:2]):
        log = (Table if kind == "table" else Sheet)(log_id).extended(row.body for row in own)
        if log.club != club:
            continue
        if kind == "sheet" and log.game.reckoning.sheet.placings:
            yield log.ended_at, log.members, log.game.reckoning.sheet
        elif kind == "table" and log.phase == "over":
            yield log.ended_at, [seat.player for seat in log.seats], log.game.state.sheet


def recount(stored, club, players):
    games = sorted(_finished_games(stored, club), key=lambda game: game[0])
    table = {}
    for player in players:
        own = [(sheet, list(seated).index(player)) for _, seated, sheet in games if player in seated]
        places = "".join(str(sheet.placings[seat]) for sheet, seat in own)
        table[player] = {
            "played": len(places),
            "wins": places.count("1"),
            "placings": [places.count(str(place + 1)) for place in range(int(max(places, default=0)))],
            "chinchones": sum(
                row.chinchon and row.closer == seat for sheet, seat in own for row in sheet.rows
            ),
            "streak": len(places) - len(places.rstrip("1")),
            "best_streak": max((len(list(run)) for place, run in groupby(places) if place == "1"), default=0),
        }
    return table


def audit_season(stored, view):
    """Where the table that a server shows differs from the recount."""
    truth = recount(stored, view["id"], [row["player"] for row in view["standings"]])
    return [
        f"the season shows {name} {row[name]} for a player whose games give {value}"
        for row in view["standings"]
        for name, value in truth[row["player"]].items()
        if row[name] != value
    ]
