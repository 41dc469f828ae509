"""Taking a player's name off a table, and leaving the game whole."""

import json
from dataclasses import replace
from typing import Any

from chinchon.rooms.holders import Player
from chinchon.rooms.log import Erased
from chinchon.rooms.names import ANONYMOUS, plain
from chinchon.rooms.table import play
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.moment import Asker, Moment
from chinchon.rooms.table.seats import Seat
from chinchon.rooms.table.table import Table


def withdraw(table: Table, player: str, moment: Moment) -> Entry | None:
    """So that nobody waits for them."""
    seat = table.find_seat(Player(player))
    if seat is not None and table.game is None:
        return {"type": "unseated", "seat": seat}
    if seat is not None and seat in table.people_in:
        return play.resign(table, Asker(seat, moment))
    return None


def without_player(stored: list[str], player: str) -> Erased:
    """With no trace of any seat that was ever the player's."""
    entries, table = [json.loads(body) for body in stored], Table("")
    mentions: list[tuple[int, dict[str, Any]]] = []  # each part that describes a seat, by the seat's arrival
    renamed: list[tuple[int, int, bool]] = []  # whom an organiser replaced, by whom, and if they were one
    for entry in entries:
        if entry.get("named"):  # another person, whose name is forgotten apart from the earlier one's
            was, now = table.seats[entry["seat"]], -table.version
            same = was.player is None or plain(was.name) == plain(entry["to"]["name"])
            renamed.append((was.arrival, now, same))
            table.seats = tuple(replace(seat, arrival=now) if seat is was else seat for seat in table.seats)
        table.version += 1
        table.apply(entry, entry["at"])
        match entry["type"]:
            case "created":
                mentions += map(_pinned, table.seats, entry["players"])
            case "seated":
                mentions.append(_pinned(table.seats[-1], entry["player"]))
            case "seat_changed":
                mentions.append((table.seats[entry["seat"]].arrival, entry["to"]))
    # A seat that was given back to its person as a new player is that player's now, name and all.
    last_owner = {arrival: part["player"] for arrival, part in mentions if part.get("player")}
    gone = {arrival for arrival, owner in last_owner.items() if owner == player}
    for earlier, later, same in reversed(renamed):
        if same and later in gone:
            gone.add(earlier)
    aliases = {
        part.get(field) for arrival, part in mentions if arrival in gone for field in ("key", "player")
    }
    blank = {"name": ANONYMOUS, "key": None, "player": None}
    for arrival, part in mentions:
        if arrival in gone:
            part.update({field: value for field, value in blank.items() if field in part})
        elif part.get("player") == player:
            part["player"] = None
    seats = [number for number, seat in enumerate(table.seats) if seat.arrival in gone]
    return Erased(entries, {"type": "forgotten", "seats": seats}, frozenset(filter(None, aliases)))


def _pinned(seat: Seat, stored: dict[str, Any]) -> tuple[int, dict[str, Any]]:
    """A face that nobody chose follows from the names at the table, and one of them is about to go."""
    stored["portrait"], stored["faceless"] = seat.portrait, seat.faceless
    return seat.arrival, stored
