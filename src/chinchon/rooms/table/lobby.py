"""Decisions that make a table, fill it and start its game."""

from chinchon.core.errors import IllegalMoveError
from chinchon.core.formats.event_json import event_to_json
from chinchon.core.play.game import Game
from chinchon.core.rules import MIN_PLAYERS
from chinchon.rooms.chance import Chance
from chinchon.rooms.names import clean_name
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.entries import Entry, SeatChanges, StoredPlayer
from chinchon.rooms.table.moment import Asker, check_host
from chinchon.rooms.table.seats import BOTS, Level, Portrait
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.rooms.terms import Terms

MAX_CHANGES = 1000


def person(
    name: str, key: str, terms: Terms, portrait: Portrait | None = None, contribution: str | None = None
) -> StoredPlayer:
    player = StoredPlayer(name=clean_name(name, terms), key=key, contribution=contribution or "")
    if portrait:
        player["portrait"] = portrait
    return player


def create(setup: Setup, players: list[StoredPlayer], chance: Chance, host: int = 0) -> Entry:
    return {
        "type": "created",
        "secret": chance.secret().hex(),
        "code": chance.code(),
        "setup": setup.stored(),
        "players": players,
        "host": host,
    }


def create_rematch(table: Table, key: str, chance: Chance) -> Entry:
    """The first entry of another table, which the holder of `key` hosts."""
    host = table.seat_of(key)
    if table.phase != "over":
        raise RefusalError("not_over")
    players = [StoredPlayer(name=s.name, key=s.key, bot=s.bot, portrait=s.portrait) for s in table.seats]
    return create(table.setup, players, chance, host)


def set_up(table: Table, asker: Asker, setup: Setup) -> Entry:
    check_host(table, asker)
    _check_open(table)
    if setup.seats < len(table.seats):
        raise RefusalError("too_few_seats", seated=len(table.seats))
    return {"type": "set_up", "setup": setup.stored()}


def sit(table: Table, player: StoredPlayer) -> Entry:
    _check_open(table)
    if len(table.seats) >= table.setup.seats:
        raise RefusalError("table_full")
    return {"type": "seated", "player": player}


def seat_bot(table: Table, asker: Asker, level: Level) -> Entry:
    check_host(table, asker)
    taken = {seat.name for seat in table.seats}
    return sit(table, {"name": next((name for name in BOTS if name not in taken), ""), "bot": level})


def unseat(table: Table, asker: Asker, seat: int) -> Entry:
    if seat != asker.seat:
        check_host(table, asker)
    _check_open(table)
    if seat not in range(len(table.seats)):
        raise RefusalError("unknown_seat")
    return {"type": "unseated", "seat": seat}


def rename(table: Table, asker: Asker, name: str) -> Entry:
    check_not_over(table)
    return change_seat(table, asker.seat, {"name": clean_name(name, asker.moment.terms)})


def choose_portrait(table: Table, asker: Asker, portrait: Portrait) -> Entry | None:
    if table.seats[asker.seat].portrait == portrait:
        return None
    return change_seat(table, asker.seat, {"portrait": portrait})


def contribute(table: Table, asker: Asker, contribution: str) -> Entry | None:
    """The first one stands: a second tab must not replace the value that the first has kept."""
    if table.seats[asker.seat].contribution:
        return None
    _check_open(table)
    return change_seat(table, asker.seat, {"contribution": contribution})


def start(table: Table, asker: Asker) -> Entry:
    check_host(table, asker)
    if table.game:
        raise RefusalError("table_started")
    if len(table.seats) < MIN_PLAYERS:
        raise RefusalError("too_few_players")
    events = Game(len(table.seats), table.setup.rules, table.seal).state.events
    return {"type": "started", "host": asker.seat, "facts": [event_to_json(fact) for fact in events]}


def change_seat(table: Table, seat: int, changes: SeatChanges) -> Entry:
    check_not_worn_out(table)
    return {"type": "seat_changed", "seat": seat, "to": changes}


def check_not_over(table: Table) -> None:
    if table.phase == "over":
        raise IllegalMoveError("game_over")


def check_not_worn_out(table: Table) -> None:
    if table.changes >= MAX_CHANGES:
        raise RefusalError("too_many_changes")


def _check_open(table: Table) -> None:
    if table.game:
        raise RefusalError("table_started")
    check_not_worn_out(table)
