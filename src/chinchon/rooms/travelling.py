"""Rooms that go between a device and a server. Whatever a device sends is judged before it is kept."""

from collections.abc import Sequence
from typing import cast, get_args

from chinchon.core.formats.event_json import event_to_json
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.formats.record import Record
from chinchon.core.scoring.written_sheet import MAX_ROUNDS
from chinchon.core.verify import verify
from chinchon.core.wording import Text
from chinchon.rooms.chance import id_from
from chinchon.rooms.holders import Player
from chinchon.rooms.names import Portrait, clean_name
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.entries import Entry, StoredPlayer
from chinchon.rooms.table.seats import Level
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.rooms.terms import Terms

# It goes with a room's entries. Raise it when an older version could misread what a newer one writes.
FORMAT = 1

_REFUSALS = {
    ("newer_format", 409): Text(
        "This was saved by a newer version of the app. Open the app again when you are online.",
        "Esto se guardó con una versión más nueva de la aplicación. Vuelve a abrirla con conexión.",
    ),
    ("untrue_record", 422): Text(
        "The game does not match its deals and its rules, so it has not been kept.",
        "La partida no cuadra con sus repartos y sus reglas, y no se ha guardado.",
    ),
    ("void_record", 422): Text(
        "This game was void, so it has not been kept.", "Esta partida se anuló, así que no se ha guardado."
    ),
    ("unsound_sheet", 422): Text(
        f"This score sheet cannot be read, or has more than {MAX_ROUNDS} rounds.",
        f"Esta hoja de puntos no se puede leer, o tiene más de {MAX_ROUNDS} rondas.",
    ),
    ("unsound_tournament", 422): Text("This tournament cannot be read.", "Este torneo no se puede leer."),
    ("played_elsewhere", 409): Text(
        "This game has gone on differently on another device.",
        "Esta partida ha seguido de otra manera en otro aparato.",
    ),
    ("diverged", 409): Text(
        "It has been changed elsewhere since it was sent.", "Se ha cambiado en otro sitio desde que se envió."
    ),
}


class TravelError(RefusalError, refusals=_REFUSALS):
    pass


class Entries(TypedDict):
    format: int
    entries: list[str]  # each as it is stored


def check_format(number: int) -> None:
    if number > FORMAT:
        raise TravelError("newer_format")


def id_of(record: Record) -> str:
    """The same game is the same table, however often it is sent."""
    return id_from(record.to_json().replace(' "rounds": null,', "", 1))  # as in the ids that are stored


def table_of(record: Record, portraits: Sequence[Portrait | None], terms: Terms) -> list[Entry]:
    """The entries of a table for a finished game, once it has been played again. Nobody holds its seats."""
    if record.void:
        raise TravelError("void_record")
    finding, finished = verify(record)
    if finding or len(record.seal.contributions) != len(record.players):
        raise TravelError("untrue_record")
    if not finished:
        raise RefusalError("not_over")
    players = []
    for seat, (name, bot) in enumerate(record.players):
        level = cast(Level, bot) if bot in get_args(Level) else None
        player = StoredPlayer(
            name=clean_name(name, terms), bot=level, contribution=record.seal.contributions[seat]
        )
        if seat < len(portraits) and (chosen := portraits[seat]):
            player["portrait"] = chosen
        players.append(player)
    setup = Setup(len(players), record.rules).stored()
    return [
        {
            "type": "created",
            "secret": record.seal.secret,
            "code": "",
            "setup": setup,
            "players": players,
            "host": 0,
        },
        {"type": "started", "host": 0, "facts": [event_to_json(event) for event in record.events]},
    ]


def claim(table: Table, record: Record, seat: int, player: str) -> Entry | None:
    """A seat at the table of this record becomes the player's, if it has never been anybody's."""
    if seat >= len(record.players):
        raise RefusalError("unknown_seat")
    if record.players[seat].bot is not None:
        raise RefusalError("seat_is_bot")
    if table.seats[seat].player == player:
        return None
    if table.seats[seat].player or seat in table.forgotten:
        raise RefusalError("somebody_elses")
    if table.find_seat(Player(player)) is not None:
        raise RefusalError("already_seated")
    return {"type": "seat_changed", "seat": seat, "to": {"player": player}}
