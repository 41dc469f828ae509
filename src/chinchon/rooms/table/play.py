"""Decisions that play the game."""

from collections.abc import Callable

from chinchon.core.errors import ChinchonError, IllegalMoveError
from chinchon.core.formats.event_json import event_to_json
from chinchon.core.play.game import Game
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.entries import Actor, Entry, Facts, Moved, Ready, Resignation
from chinchon.rooms.table.moment import Asker, waiting_since
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import NEXT, table_view


def move(table: Table, asker: Asker, text: str, version: int, move_id: str | None = None) -> Entry | None:
    """A person's answer to the `version` that they saw. A refusal carries the table as it stands."""
    request = _request(asker.seat, move_id)
    if request in table.answered:
        return None
    try:
        if version != table.version:
            raise RefusalError("stale")
        entry = played(table, asker.seat, text, "person")
    except ChinchonError as error:
        error.details["view"] = table_view(table, asker.seat, asker.moment)
        raise
    entry["request"] = request
    if table.reserve_in_play(asker.seat):
        taken = asker.moment.now - waiting_since(table, asker.moment.attendance)
        if (overtime := taken - (table.setup.clock or 0)) > 0:
            entry["overtime"] = round(overtime, 3)
    return entry


def version_answered(table: Table, seat: int, move_id: str | None) -> int:
    """The version to show for a move that `move` took. A repeat gets the first answer, however late."""
    request = _request(seat, move_id)
    return table.answered[request] if request else table.version


def played(table: Table, seat: int, text: str, by: Actor) -> Moved | Ready:
    game, is_next = table.started_game(), text.strip().lower() == NEXT
    if game.winner is not None:
        raise IllegalMoveError("game_over")
    if seat in table.unready:
        if not is_next:
            raise RefusalError("results_showing")
        return Ready(type="ready", seat=seat, by=by)
    if seat != table.turn:
        raise RefusalError("not_your_turn")
    if is_next:
        raise IllegalMoveError("answer_offer") if table.phase == "results" else RefusalError("no_results")
    return Moved(type="moved", seat=seat, by=by, facts=_facts(game, lambda trial: trial.play(text)))


def resign(table: Table, asker: Asker) -> Resignation:
    facts = _facts(table.started_game(), lambda trial: trial.resign(asker.seat))
    return {"type": "resigned", "seat": asker.seat, "facts": facts}


def _request(seat: int, move_id: str | None) -> str | None:
    return move_id and f"{seat} {move_id}"


def _facts(game: Game, act: Callable[[Game], None]) -> Facts:
    """What the referee makes of an act, tried on a copy."""
    trial = game.copy()
    act(trial)
    return [event_to_json(fact) for fact in trial.state.events[len(game.state.events) :]]
