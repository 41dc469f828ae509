"""The largest things that a server may be sent, and databases that have been in use for years."""

import json
import time
from random import Random
from typing import NamedTuple

from sqlalchemy import MetaData

from chinchon.core.formats.line_json import line_to_json
from chinchon.core.rules import CLASICO, Rules
from chinchon.core.scoring.lines import Written
from chinchon.core.scoring.written_sheet import KeptGame
from chinchon.rooms.holders import Token, key_of
from chinchon.rooms.log import stamped
from chinchon.rooms.scorekeeper.keeping import creation
from chinchon.rooms.table import lobby, play
from chinchon.rooms.table.moment import Asker, Moment
from chinchon.server.storage.database import open_database
from tests.server.stored import each_version, lobby_entries

RELEASED = "0005"  # the last migration of release 1.1
_ROOMY, _BETWEEN_GAMES = Rules(limit=1000), 3600


def long_sheet(token, rounds, players=8, each=1, **first):
    """The entries of a sheet whose game is not over, with `each` rounds in an entry."""
    game, now = KeptGame.start([f"P{number}" for number in range(players)], _ROOMY), time.time()
    entries, reckoning = [creation(game, Token.of(token)) | first], game.reckoning
    for start in range(0, rounds, each):
        numbers = range(start, min(start + each, rounds))
        written = (Written(f"r{n}", (int(n < 900),) * players, n % players, False) for n in numbers)
        lines = [line_to_json(reckoning.judged(line)) for line in written]
        entries.append({"type": "round", "start": start, "end": start, "lines": lines})
    return [stamped(entry, now) for entry in entries]


def long_game(player, rounds):
    """A person and seven bots, none of whom ever closes: its entries, and the table at its end."""
    (created,) = lobby_entries("abcdefgh", bytes(32), rules={"limit": 1000, "rounds": rounds})
    seats = [{"name": "Ana", "player": player}, *({"name": f"B{n}", "bot": "greedy"} for n in range(7))]
    entries = [created | {"players": seats}]
    for table in each_version(entries):
        if table.game is None:
            entries.append(lobby.start(table, Asker(0, Moment(0))) | {"at": created["at"]})
        elif table.phase != "over":
            seat, move = table.waiting[0], "next"
            if seat not in table.unready:
                hand = table.game.state.round.hands[seat]
                move = f"discard {max(hand, key=_ROOMY.value)}" if len(hand) == 8 else "draw"
            entries.append(
                play.played(table, seat, move, "bot" if seat else "person") | {"at": created["at"]}
            )
    return entries, table


def game_note(number):
    feats = {"won": number % 2 == 0, "ahead_of": {"greedy": True}, "chinchon": False, "all_grouped": False}
    at = 1e9 + number * 7919 % 100_003
    return {"type": "game", "id": f"game:{number}", "revision": 0, "at": at, "table": "t", "seat": 0, **feats}


def mistake_note(number, size):
    return {"type": "mistake", "id": f"mistake:{number}", "revision": 0, "at": 1, "puzzle": "x" * size}


class Veteran(NamedTuple):
    id: str
    token: str
    club: str


VETERAN = Veteran("veteran000000000", "p_" + "v" * 32, "club000000000000")


def _tournament(at):
    shape = {"table_size": 4, "stages": 3, "finalists": 0, "rules": CLASICO.to_dict(), "clock": None}
    whose = {"key": "0" * 64, "secret": "0" * 64, "organiser": VETERAN.id, "club": VETERAN.club}
    return stamped({"type": "created", "name": "Fiestas", "entrants": list("ABCDEFGH"), **whose, **shape}, at)


def plant_years(url, games=0, tournaments=0, notes=0, rated=0, members=1, seasons=0):
    """As release 1.1 would have stored them for `VETERAN`. The games have left their rows, and no entries.

    `rated` is shared among 100 regulars. The veteran organises a club, which has all the games.
    """
    now, random, me, club = time.time(), Random(1), VETERAN.id, VETERAN.club
    people = [me, *(f"person{number:010}" for number in range(1, max(members, 101)))]
    device = {
        "key": key_of(VETERAN.token),
        "id": me,
        "player": me,
        "label": "",
        "created_at": now,
        "seen_at": now,
    }
    roll = {"club": club, "state": "in", "guest": False}
    rules = json.dumps(CLASICO.to_dict())
    rows = {
        "players": [{"id": each, "name": f"P{n}", "created_at": now} for n, each in enumerate(people)],
        "devices": [device],
        "clubs": [
            {"id": club, "name": "Peña", "link": club[::-1], "rules": rules, "version": 1, "created_at": 1}
        ],
        "club_links": [{"link": club[::-1], "club": club}],
        "members": [
            roll | {"player": each, "organiser": each == me, "joined_at": n}
            for n, each in enumerate(people[:members])
        ],
        "seasons": [
            {
                "club": club,
                "number": n,
                "ended_at": now - games * _BETWEEN_GAMES * (1 - n / (seasons + 1)),
                "champion_forgotten": False,
            }
            for n in range(1, seasons + 1)
        ],
        "notes": [
            {
                "player": me,
                "id": note["id"],
                "type": "game",
                "revision": 0,
                "number": n,
                "body": json.dumps(note),
            }
            for n, note in enumerate(map(game_note, range(notes)), 1)
        ],
        "quick_seats": [
            {"log_id": f"quick{n:011}", "player": people[1 + n % 100], "size": 2, "dealt_at": now - n}
            | {"held": False, "place": 1, "gain": n % 100, "narrowing": 800}
            for n in range(rated)
        ],
        **{name: [] for name in ("logs", "entries", "mentions", "games", "participants")},
    }
    for number in range(games):
        room, at = f"game{number:012}", now - (games - number) * _BETWEEN_GAMES
        game = {"log_id": room, "club": club, "ended_at": at}
        rows["logs"].append({"id": room, "kind": "table"})
        rows["games"].append(game | {"kind": "table", "state": "over", "created_at": at, "rounds": 8})
        for seat, player in enumerate([me, *random.sample(people[1:], 3)]):
            result = {"place": seat + 1, "total": 30 * seat, "chinchones": 0}
            rows["participants"].append(game | result | {"seat": seat, "player": player, "name": "Ana"})
    for number in range(tournaments):
        room = f"cup{number * 7919 % 10_007:013}"
        rows["logs"].append({"id": room, "kind": "tournament"})
        rows["entries"].append({"log_id": room, "version": 1, "body": _tournament(1e9 + number)})
        rows["mentions"] += [{"player": each, "log_id": room} for each in (me, club)]
    engine, schema = open_database(url, RELEASED), MetaData()
    with engine.begin() as db:
        schema.reflect(db)
        for name, planted in rows.items():
            if planted:
                db.execute(schema.tables[name].insert(), planted)
    engine.dispose()
