"""The quick game: one set of rules, so that the few who are online find each other."""

from dataclasses import replace

from chinchon.core.rules import CLASICO
from chinchon.rooms.choices import PACES
from chinchon.rooms.step import Step
from chinchon.rooms.table import lobby
from chinchon.rooms.table.entries import StoredPlayer
from chinchon.rooms.table.seats import Level, Seat, bot_name
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table

RULES = replace(CLASICO, rounds=4)  # so that everyone deals as often, at a table of two or of four
CLOCK, RESERVE = 20, 30
_FILLER: Level = "sprinter"


def deal(step: Step, people: list[StoredPlayer], seats: int, rated: bool) -> Table:
    """Bots take the seats that are left."""
    players = [*people]
    while len(players) < seats:
        players.append({"name": bot_name(_FILLER, [Seat(each["name"]) for each in players]), "bot": _FILLER})
    created = lobby.create(
        Setup(seats, RULES, CLOCK, PACES["normal"]), players, step.chance, public=len(people) > 1
    )
    created["strangers"], created["quick"] = True, {"rated": rated, "reserve": RESERVE}
    return lobby.deal_at_once(step, step.chance.id(), created)
