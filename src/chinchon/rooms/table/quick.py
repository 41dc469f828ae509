"""The quick game: one set of rules, so that the few who are online find each other."""

from dataclasses import replace

from chinchon.core.rules import CLASICO
from chinchon.rooms.chance import Chance
from chinchon.rooms.choices import PACES
from chinchon.rooms.log import stamped
from chinchon.rooms.table import lobby
from chinchon.rooms.table.entries import StoredPlayer
from chinchon.rooms.table.moment import Asker, Moment
from chinchon.rooms.table.seats import Level, Seat, bot_name
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table

RULES = replace(CLASICO, rounds=4)  # so that everyone deals as often, at a table of two or of four
CLOCK, RESERVE = 20, 30
_FILLER: Level = "sprinter"


def deal(people: list[StoredPlayer], seats: int, rated: bool, chance: Chance, now: float) -> list[str]:
    """The stored entries of a game that has started. Bots take the seats that are left."""
    players = [*people]
    while len(players) < seats:
        players.append({"name": bot_name(_FILLER, [Seat(each["name"]) for each in players]), "bot": _FILLER})
    created = lobby.create(
        Setup(seats, RULES, CLOCK, PACES["normal"]), players, chance, public=len(people) > 1
    )
    created["strangers"], created["quick"] = True, {"rated": rated, "reserve": RESERVE}
    first = stamped(created, now)
    return [first, stamped(lobby.start(Table("").extended([first]), Asker(0, Moment(now))), now)]
