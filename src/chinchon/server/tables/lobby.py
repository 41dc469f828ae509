"""Decisions before the game: each looks at the table and gives the entry to store, or refuses."""

import secrets

from chinchon.core.errors import IllegalMoveError
from chinchon.core.formats.event_json import event_to_json
from chinchon.core.play.game import Game
from chinchon.core.rules import MIN_PLAYERS, Rules, cards_for
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry
from chinchon.server.tables.protocol import Level, Setup
from chinchon.server.tables.table import Table

CODE_DIGITS = 8
MAX_CHANGES = 1000
# Other games of the Spanish pack.
_BOT_NAMES = ("Brisca", "Tute", "Escoba", "Mus", "Julepe", "Guiñote", "Cinquillo", "Pocha")


def checked_setup(setup: Setup) -> Entry:
    rules = Rules.from_dict(setup.rules or {})
    cards_for(rules, setup.seats)
    return {**setup.model_dump(include={"seats", "clock", "pace", "hints"}), "rules": rules.to_dict()}


def create(setup: Entry, players: list[Entry], host: int = 0) -> Entry:
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    secret = secrets.token_hex(32)
    return {
        "type": "created",
        "secret": secret,
        "code": code,
        "setup": setup,
        "players": players,
        "host": host,
    }


def create_rematch(table: Table, host: int) -> Entry:
    players: list[Entry] = [{"name": seat.name, "key": seat.key, "bot": seat.bot} for seat in table.seats]
    return create(table.setup, players, host)


def set_up(table: Table, setup: Entry) -> Entry:
    _check_open(table)
    if setup["seats"] < len(table.seats):
        raise RefusalError("too_few_seats", seated=len(table.seats))
    return {"type": "set_up", "setup": setup}


def seat_person(table: Table, name: str, key: str, contribution: str | None) -> Entry:
    return _seat(table, {"name": name, "key": key, "contribution": contribution or ""})


def seat_bot(table: Table, level: Level) -> Entry:
    taken = {seat.name for seat in table.seats}
    return _seat(table, {"name": next((name for name in _BOT_NAMES if name not in taken), ""), "bot": level})


def unseat(table: Table, seat: int) -> Entry:
    _check_open(table)
    if seat not in range(len(table.seats)):
        raise RefusalError("unknown_seat")
    return {"type": "unseated", "seat": seat}


def rename(table: Table, seat: int, name: str) -> Entry:
    if table.phase == "over":
        raise IllegalMoveError("game_over")
    return change_seat(table, seat, name=name)


def contribute(table: Table, seat: int, contribution: str) -> Entry | None:
    """The first one stands: a second tab must not replace the value that the first has kept."""
    if table.seats[seat].contribution:
        return None
    _check_open(table)
    return change_seat(table, seat, contribution=contribution)


def start(table: Table, host: int) -> Entry:
    if table.game:
        raise RefusalError("table_started")
    if len(table.seats) < MIN_PLAYERS:
        raise RefusalError("too_few_players")
    game = Game(len(table.seats), table.rules, table.seal)
    return {"type": "started", "host": host, "facts": [event_to_json(fact) for fact in game.state.events]}


def change_seat(table: Table, seat: int, **changes: object) -> Entry:
    _check_not_worn_out(table)
    return {"type": "seat_changed", "seat": seat, "to": changes}


def _seat(table: Table, player: Entry) -> Entry:
    _check_open(table)
    if len(table.seats) >= table.capacity:
        raise RefusalError("table_full")
    return {"type": "seated", "player": player}


def _check_open(table: Table) -> None:
    if table.game:
        raise RefusalError("table_started")
    _check_not_worn_out(table)


def _check_not_worn_out(table: Table) -> None:
    if table.changes >= MAX_CHANGES:
        raise RefusalError("too_many_changes")
