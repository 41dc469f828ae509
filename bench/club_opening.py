"""How long a club of 50 with 10,000 games in one season takes to open, over HTTP on loopback.

python -m bench.club_opening [--postgres] [--by-turns GAMES]
"""

import argparse
import statistics
import tempfile
import time
from contextlib import ExitStack
from itertools import combinations, islice
from random import Random

import psutil

from chinchon.server.storage.schema import games, participants
from tests.postgres import Postgres
from tests.server.clients import Api, ok
from tests.server.clubs import Club
from tests.server.stored import Stored
from tests.servers import Server

MEMBERS, GAMES, PLAYERS, TIMES = 50, 10_000, 4, 30
TARGET_MS = 100


def plant(db, club):
    """The rows that the games would have left. Opening a club reads no finished game's log."""
    random, played, seated = Random(1), [], []
    for number in range(GAMES):
        game = {"log_id": f"{number:016}", "club": club.id, "ended_at": time.time() - GAMES + number}
        played.append({**game, "kind": "table", "state": "over", "created_at": game["ended_at"], "rounds": 8})
        for seat, person in enumerate(random.sample(club.people, PLAYERS)):
            result = {"place": seat + 1, "total": 30 * seat, "chinchones": int(random.random() < 0.02)}
            seated.append({**game, **result, "seat": seat, "player": person.id, "name": person.name})
    with Stored(db) as stored, stored.engine.begin() as connection:
        connection.execute(games.insert(), played)
        for start in range(0, len(seated), 1000):
            connection.execute(participants.insert(), seated[start : start + 1000])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument(
        "--by-turns", type=int, default=0, help="unfinished games by turns, of two members each"
    )
    args = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        db = stack.enter_context(Postgres()).new_database() if args.postgres else f"{folder}/db"
        server = stack.enter_context(Server(db, moves_per_second=10**6, tables_per_hour=10**6))
        club = Club(stack.enter_context(Api(server)), [f"P{number}" for number in range(MEMBERS)])
        plant(server.db, club)
        for pair in islice(combinations(club.people, 2), args.by_turns):
            club.game_by_turns(*pair)
        process, ana = psutil.Process(server.process.pid), club.people[0]
        medians = []
        for route in ("", "/tonight", f"/members/{ana.id}/rivals"):
            waits, cpu = [], sum(process.cpu_times()[:2])
            for _ in range(TIMES):
                began = time.perf_counter()
                ok(club.ask(ana, "GET", route))
                waits.append(1000 * (time.perf_counter() - began))
            cpu = 1000 * (sum(process.cpu_times()[:2]) - cpu) / TIMES
            medians.append(statistics.median(waits))
            print(
                f"GET …{route.replace(ana.id, '{player}')}: first {waits[0]:.0f} ms, "
                f"median {medians[-1]:.0f}, worst {max(waits):.0f}; server's CPU {cpu:.0f} ms"
            )
        assert sum(row["played"] for row in club.view()["standings"]) == GAMES * PLAYERS
    return medians[0] >= TARGET_MS


if __name__ == "__main__":
    raise SystemExit(main())
