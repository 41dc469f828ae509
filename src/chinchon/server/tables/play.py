"""Decisions during the game: each looks at the table and gives the entry to store, or refuses."""

from collections.abc import Callable
from typing import Literal

from chinchon.core.errors import IllegalMoveError
from chinchon.core.formats.event_json import event_to_json
from chinchon.core.play.game import Game
from chinchon.core.play.view import View
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry
from chinchon.server.tables.lobby import change_seat
from chinchon.server.tables.table import Seat, Table

NEXT = "next"
Actor = Literal["person", "bot", "clock"]


def legal_moves(table: Table, seat: int | None) -> list[str]:
    if seat in table.unready:
        return [NEXT]
    if seat is None or seat != table.turn:
        return []
    return [str(move) for move in table.started_game().legal_moves()]


def move(table: Table, seat: int, text: str, by: Actor) -> Entry:
    game, is_next = table.started_game(), text.strip().lower() == NEXT
    if game.winner is not None:
        raise IllegalMoveError("game_over")
    if seat in table.unready:
        if not is_next:
            raise RefusalError("results_showing")
        return {"type": "ready", "seat": seat, "by": by}
    if seat != table.turn:
        raise RefusalError("not_your_turn")
    if is_next:
        raise IllegalMoveError("answer_offer") if table.phase == "results" else RefusalError("no_results")
    return {"type": "moved", "seat": seat, "by": by, "facts": _facts(game, lambda trial: trial.play(text))}


def view_for_hint(table: Table, seat: int) -> View:
    game = table.started_game()
    if not table.allows_hints:
        raise RefusalError("no_hints")
    if seat != table.turn or seat in table.unready:
        raise RefusalError("not_your_turn")
    return game.view(seat)


def resign(table: Table, seat: int) -> Entry:
    return {
        "type": "resigned",
        "seat": seat,
        "facts": _facts(table.started_game(), lambda trial: trial.resign(seat)),
    }


def hand_to_bot(table: Table, seat: int, absent: Callable[[int], bool]) -> Entry | None:
    if table.started_game().winner is not None:
        raise IllegalMoveError("game_over")
    if _person_at(table, seat).stand_in:
        return None
    if not absent(seat):
        raise RefusalError("still_here")
    # Not subject to the limit on changes: nobody may hold up a table for ever.
    return {"type": "seat_changed", "seat": seat, "to": {"stand_in": True}}


def come_back(table: Table, seat: int) -> Entry | None:
    if not table.seats[seat].stand_in or table.phase == "over":
        return None
    return {"type": "seat_changed", "seat": seat, "to": {"stand_in": False, "missed_turns": 0}}


def recover(table: Table, seat: int, key: str, away: Callable[[int], bool]) -> Entry:
    """A new token for a lost seat. Whoever holds it sees that hand, so everyone is shown that it happened."""
    person = _person_at(table, seat)
    if not away(seat):
        raise RefusalError("still_here")
    return change_seat(table, seat, key=key, recovered=person.recovered + 1)


def _person_at(table: Table, seat: int) -> Seat:
    if seat not in range(len(table.seats)):
        raise RefusalError("unknown_seat")
    if table.seats[seat].bot:
        raise RefusalError("seat_is_bot")
    return table.seats[seat]


def _facts(game: Game, act: Callable[[Game], None]) -> list[Entry]:
    """What the referee makes of an act, tried on a copy."""
    trial = game.copy()
    act(trial)
    return [event_to_json(fact) for fact in trial.state.events[len(game.state.events) :]]
