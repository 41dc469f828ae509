"""The players who keep a sheet or are named on it."""

import json
from collections.abc import Sequence

from chinchon.rooms.holders import Player
from chinchon.rooms.log import Erased
from chinchon.rooms.names import ANONYMOUS
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.entries import Entry, People
from chinchon.rooms.scorekeeper.sheet import Sheet


def with_namesake(names: Sequence[str], player: Player) -> list[str | None]:
    """The members of a sheet whose keeper is taken to be the first who bears their name."""
    own = next((n for n, other in enumerate(names) if other.casefold() == player.name.casefold()), None)
    return [player.id if n == own else None for n in range(len(names))]


def claim(sheet: Sheet, player: Player) -> Entry | None:
    """The sheet that a token keeps becomes a player's."""
    if sheet.keeper == player.id:
        return None
    if sheet.keeper:
        raise RefusalError("somebody_elses")
    members = list(sheet.members) if any(sheet.members) else with_namesake(sheet.game.names, player)
    return People(type="people", keeper=player.id, members=members)


def without_player(stored: list[str], player: str) -> Erased:
    entries, sheet = [json.loads(body) for body in stored], Sheet("").extended(stored)
    theirs = [n for n, member in enumerate(sheet.members) if member == player]

    def other(somebody: str | None) -> str | None:
        return None if somebody == player else somebody

    for entry in entries:
        if "names" in entry:
            entry["names"] = [ANONYMOUS if n in theirs else name for n, name in enumerate(entry["names"])]
        if "members" in entry:
            entry["members"] = list(map(other, entry["members"]))
        if "keeper" in entry:
            entry["keeper"] = other(entry["keeper"])
        if entry.get("key") == player:
            entry["key"] = ""
    last = People(
        type="people", keeper=other(sheet.keeper), members=list(map(other, sheet.members)), forgotten=theirs
    )
    return Erased(entries, last)
