"""How many reviews of whole duels a server makes in a minute, while a very long game is being reviewed too.

python -m bench.server_reviews
"""

import argparse
import asyncio
import tempfile
import time
from random import Random

import uvloop

from chinchon.bots.master import warm_up
from tests.server.proofs import load
from tests.server.stored import Stored
from tests.servers import Server

LEAST_A_MINUTE, ASKERS = 24, 6


async def measure(server, seconds, with_long):
    random, waits = Random(1), []
    games = [load.sample_game(random, bot="greedy")[0] for _ in range(20)]
    print(f"The duels have {sum(map(len, games)) / len(games):.0f} entries on average.")

    async def keep_asking(phone, stored):
        while True:
            start = time.perf_counter()
            await load.reviewed(phone, f"/api/tables/{stored.plant(random.choice(games))}")
            waits.append(time.perf_counter() - start)

    async with load.crowd([server], ASKERS) as phones:
        with Stored(server.db) as stored:
            if with_long:
                long = load.sample_game(random, players=4, bot="greedy", limit=1000)[0]
                await phones[0].ask("GET", f"/api/tables/{stored.plant(long)}/review")
                print(f"A game of {len(long):,} entries went first.")
            tasks = [asyncio.create_task(keep_asking(phone, stored)) for phone in phones]
            await asyncio.wait(tasks, timeout=seconds)
            for task in tasks:
                task.cancel()
    return waits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--no-long", action="store_true", help="leave out the long game")
    args = parser.parse_args()
    warm_up()
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db") as server:
        waits = uvloop.run(measure(server, args.seconds, not args.no_long))
        server.process.terminate()  # so that it stops its workers
        server.process.wait()
    rate = len(waits) * 60 / args.seconds
    print(f"{rate:.1f} reviews a minute. The first took {waits[0]:.0f} s and the longest {max(waits):.0f} s.")
    return rate < LEAST_A_MINUTE


if __name__ == "__main__":
    raise SystemExit(main())
