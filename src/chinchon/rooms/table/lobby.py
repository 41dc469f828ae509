"""Decisions that make a table, fill it and start its game."""

from chinchon.core.errors import IllegalMoveError
from chinchon.core.formats.event_json import event_to_json
from chinchon.core.play.game import Game
from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS, cards_for
from chinchon.rooms.chance import Chance, is_player
from chinchon.rooms.names import clean_name
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.entries import Created, Entry, SeatChanges, StoredPlayer
from chinchon.rooms.table.moment import Asker, Attendance, check_host
from chinchon.rooms.table.seats import Level, Portrait, Seat, bot_name
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.strangers import StrangerRefusalError, check_among_friends, check_not_quick
from chinchon.rooms.table.table import Table
from chinchon.rooms.terms import Terms

MAX_CHANGES = 1000
_EVERYONE = Attendance()


def person(
    name: str, key: str, terms: Terms, portrait: Portrait | None = None, contribution: str | None = None
) -> StoredPlayer:
    player = StoredPlayer(name=clean_name(name, terms), contribution=contribution or "")
    if is_player(key):
        player["player"] = key
    else:
        player["key"] = key
    if portrait:
        player["portrait"] = portrait
    return player


def create(
    setup: Setup,
    players: list[StoredPlayer],
    chance: Chance,
    host: int = 0,
    club: str | None = None,
    public: bool = False,
) -> Created:
    created: Created = {
        "type": "created",
        "secret": chance.secret().hex(),
        "code": chance.code(),
        "setup": setup.stored(),
        "players": players,
        "host": host,
        "club": club,
    }
    if public:
        created["public"] = created["strangers"] = True
    return created


def create_rematch(table: Table, key: str, chance: Chance, attendance: Attendance = _EVERYONE) -> Created:
    """The first entry of another table, which the holder of `key` hosts."""
    asker = table.seat_of(key)
    if table.phase != "over":
        raise RefusalError("not_over")
    staying = [n for n in range(len(table.seats)) if n == asker or not _has_left(table, n, attendance)]
    if table.strangers:  # nobody is seated with a stranger unasked
        staying = [n for n in staying if n == asker or table.seats[n].bot]
    players, listed = [_carried_over(table, n) for n in staying], table.public and not table.quick
    entry = create(table.setup, players, chance, staying.index(asker), table.club, listed)
    if table.strangers:
        entry["strangers"] = True
    entry["games_before"] = table.games_before + 1
    return entry


def rejoin(rematch: Table, old: Table, key: str) -> Entry | None:
    """Someone from the old table asks for a rematch that exists. One that has started can only be watched."""
    if rematch.game:
        return None
    return sit(rematch, _carried_over(old, old.seat_of(key)), add_seat=True)


def _has_left(table: Table, number: int, attendance: Attendance) -> bool:
    seat = table.seats[number]
    if seat.bot or not seat.keys:
        return not seat.bot
    gave_up = seat.stand_in or number in table.started_game().state.sheet.resigned
    # A program with a seat's token may be silent for long, and is promised its seat.
    return number in attendance.disconnected if gave_up else number in attendance.away and bool(seat.player)


def _carried_over(table: Table, number: int) -> StoredPlayer:
    seat = table.seats[number]
    return StoredPlayer(
        name=seat.name,
        key=seat.key,
        player=seat.player,
        bot=seat.bot,
        program=seat.program,
        portrait=seat.portrait,
        wins=table.wins(number),
    )


def set_up(table: Table, asker: Asker, setup: Setup) -> Entry:
    check_host(table, asker)
    _check_open(table)
    if setup.seats < len(table.seats):
        raise RefusalError("too_few_seats", seated=len(table.seats))
    return {"type": "set_up", "setup": setup.stored()}


def sit(table: Table, player: StoredPlayer, add_seat: bool = False) -> Entry | None:
    """A player who asks again keeps their seat. A rematch adds one on request, since it begins full."""
    if any(key and table.find_seat(key) is not None for key in (player.get("key"), player.get("player"))):
        return None
    _check_open(table)
    if table.strangers and table.removed & {player.get("key"), player.get("player")}:
        raise StrangerRefusalError("not_welcome")
    if len(table.seats) >= table.setup.seats:
        if not (add_seat and table.games_before and len(table.seats) < MAX_PLAYERS):
            raise RefusalError("table_full")
        cards_for(table.setup.rules, len(table.seats) + 1)
    return {"type": "seated", "player": player}


def seat_bot(table: Table, asker: Asker, level: Level) -> Entry | None:
    check_host(table, asker)
    return sit(table, {"name": bot_name(level, table.seats), "bot": level})


def unseat(table: Table, asker: Asker, seat: int, version: int | None = None) -> Entry:
    _check_seen(table, version)
    if seat != asker.seat:
        check_host(table, asker)
    _check_open(table)
    if seat not in range(len(table.seats)):
        raise RefusalError("unknown_seat")
    return {"type": "unseated", "seat": seat, "removed": seat != asker.seat}


def reorder(table: Table, asker: Asker, order: list[int], version: int) -> Entry:
    """The host's page does any shuffling: the order bears on the deals, so the server must not choose it."""
    check_host(table, asker)
    _check_open(table)
    _check_seen(table, version)
    if sorted(order) != list(range(len(table.seats))):
        raise RefusalError("bad_request", field="order", cause="order: must name each seat once")
    return {"type": "reordered", "order": order}


def hand_over(table: Table, asker: Asker, seat: int, version: int | None = None) -> Entry:
    check_not_quick(table)
    check_host(table, asker)
    _check_seen(table, version)
    if not person_at(table, seat).can_host:
        raise RefusalError("seat_is_bot")
    check_not_worn_out(table)
    return {"type": "handed_over", "seat": seat}


def rename(table: Table, asker: Asker, name: str) -> Entry:
    check_among_friends(table)  # or a name would be free text
    check_not_over(table)
    return change_seat(table, asker.seat, {"name": clean_name(name, asker.moment.terms)})


def choose_portrait(table: Table, asker: Asker, portrait: Portrait) -> Entry | None:
    if table.seats[asker.seat].portrait == portrait:
        return None
    check_not_quick(table)  # each change makes the move on its way stale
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


def person_at(table: Table, seat: int) -> Seat:
    if seat not in range(len(table.seats)):
        raise RefusalError("unknown_seat")
    if table.seats[seat].bot:
        raise RefusalError("seat_is_bot")
    return table.seats[seat]


def check_not_over(table: Table) -> None:
    if table.phase == "over":
        raise IllegalMoveError("game_over")


def check_not_worn_out(table: Table) -> None:
    if table.changes >= MAX_CHANGES:
        raise RefusalError("too_many_changes")


def _check_seen(table: Table, version: int | None) -> None:
    """Seats are numbered by their places, which any change to a lobby may have moved."""
    if version not in (None, table.version):
        raise RefusalError("lobby_changed")


def _check_open(table: Table) -> None:
    if table.game:
        raise RefusalError("table_started")
    check_not_worn_out(table)
