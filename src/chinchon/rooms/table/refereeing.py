"""What the referee makes of a start or an act, as the facts that an entry stores."""

from collections.abc import Callable

from chinchon.core.formats.event_json import event_to_json
from chinchon.core.play.game import Game
from chinchon.core.play.shuffle import Seal
from chinchon.rooms.table.entries import Facts, Started
from chinchon.rooms.table.table import Table


def started(table: Table, host: int) -> Started:
    """Without those who have yet to accept."""
    seats = table.accepted
    seal = Seal.of(table.secret, (table.seats[number].contribution for number in seats))
    events = Game(len(seats), table.setup.rules, seal).state.events
    return {"type": "started", "host": seats.index(host), "facts": [event_to_json(fact) for fact in events]}


def facts_of(game: Game, act: Callable[[Game], None]) -> Facts:
    """It is tried on a copy."""
    trial = game.copy()
    act(trial)
    return [event_to_json(fact) for fact in trial.state.events[len(game.state.events) :]]
