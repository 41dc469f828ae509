"""Taking a player who has asked to be forgotten out of a tournament."""

import json
from itertools import count

from chinchon.rooms.log import Erased
from chinchon.rooms.names import ANONYMOUS
from chinchon.rooms.tournament.entries import Forgotten
from chinchon.rooms.tournament.tournament import Tournament

_BLANK = {"name": ANONYMOUS, "player": None, "portrait": None}


def without_player(stored: list[str], player: str) -> Erased:
    entries, tournament = [json.loads(body) for body in stored], Tournament("").extended(stored)
    own, arrivals = tournament.entrant_of(player), count(len(entries[0]["entrants"]))
    for entry in entries:
        number = next(arrivals) if entry["type"] == "entered" else entry.get("entrant")
        if own is not None and number == own:
            entry.update({field: blank for field, blank in _BLANK.items() if field in entry})
        entry.update({field: None for field in ("player", "organiser") if entry.get(field) == player})
    last = Forgotten(
        type="forgotten", entrants=[] if own is None else [own], organiser=tournament.organiser == player
    )
    return Erased(entries, last)
