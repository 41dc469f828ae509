"""Taking a player who has asked to be forgotten out of a tournament."""

import json

from chinchon.rooms.names import ANONYMOUS
from chinchon.rooms.tournament.entries import Entry, Forgotten
from chinchon.rooms.tournament.tournament import Tournament


def without_player(stored: list[str], player: str) -> tuple[list[str], Entry]:
    """The entries with no trace of the player, and the entry to store after them."""
    entries, tournament = [json.loads(body) for body in stored], Tournament("").extended(stored)
    own = tournament.entrant_of(player)
    for entry in entries:
        if entry.get("player") == player:
            entry.update(name=ANONYMOUS, player=None, portrait=None)
        elif entry["type"] == "changed" and entry["entrant"] == own:
            entry["name"] = ANONYMOUS
        elif entry.get("organiser") == player:
            entry["organiser"] = None
    last = Forgotten(
        type="forgotten", entrants=[] if own is None else [own], organiser=tournament.organiser == player
    )
    return [json.dumps(entry) for entry in entries], last
