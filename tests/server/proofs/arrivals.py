"""A crowd arrives at the queue of two servers, one of which is killed. Each plays a turn, and one resigns."""

import asyncio
import json
import time
from collections import Counter
from random import Random
from typing import NamedTuple

import aiohttp
from sqlalchemy import select

from chinchon.rooms.table.skill import Skill
from chinchon.server.storage.schema import logs
from chinchon.server.strangers.rating import changes
from tests.server.stored import Stored, each_version

ASK_EVERY_SECONDS = 1  # as the page does


class Outcome(NamedTuple):
    waits: list[float]
    rated_games: int
    faults: list[str]


class Visitor:
    def __init__(self, session, servers, number):
        self._session, self._servers, self._number = session, servers, number
        self._headers = {"X-Forwarded-For": f"10.0.{number // 250}.{number % 250}"}

    async def ask(self, method, path, **body):
        """Like a proxy, it turns to the other server when one does not answer."""
        while True:
            url = f"{self._servers[self._number % len(self._servers)].url}/api{path}"
            try:
                async with self._session.request(
                    method, url, json=body or None, headers=self._headers
                ) as answer:
                    if answer.status != 503:
                        return json.loads(await answer.text())
            except aiohttp.ClientError:
                self._number += 1

    async def find_table(self, players):
        """Seconds from first asking to knowing the table."""
        ticket = await self.ask("POST", "/players", name="Ana")
        self.player, self._headers["Authorization"] = ticket["player"], f"Bearer {ticket['token']}"
        start = time.perf_counter()
        while not (table := (await self.ask("POST", "/queue", players=players))["table"]):
            await asyncio.sleep(ASK_EVERY_SECONDS)
        self.table = table
        return time.perf_counter() - start

    async def play(self):
        """Once all have had a turn, all but the first seat resign."""
        path = f"/tables/{self.table}"
        while (view := await self.ask("GET", path))["phase"] != "over":
            thrown = {step["seat"] for step in view["history"] if step["action"] == "discard"}
            if len(thrown) == len(view["players"]):
                if view["seat"]:
                    await self.ask("POST", f"{path}/resign")
                return
            while moves := view.get("legal_moves"):
                view = await self.ask("POST", f"{path}/moves", move=moves[0], version=view["version"])
            await asyncio.sleep(ASK_EVERY_SECONDS)


async def run(servers, people, seconds):
    """A third of them want a table of four. The first server is killed halfway."""
    random, fours = Random(1), people // 12 * 4
    sizes = random.sample([4] * fours + [2] * (people - fours), people)

    async def visit(visitor, players):
        await asyncio.sleep(random.uniform(0, seconds))
        waited = await visitor.find_table(players)
        await visitor.play()
        return waited

    connector, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with (
        aiohttp.ClientSession(connector=connector, cookie_jar=jar) as session,
        asyncio.timeout(seconds + 120),
    ):
        visitors = [Visitor(session, servers, number) for number in range(people)]
        asyncio.get_running_loop().call_later(seconds / 2, servers[0].kill)
        waits = await asyncio.gather(*map(visit, visitors, sizes))
        shown = {visitor.player: (await visitor.ask("GET", "/me"))["standing"] for visitor in visitors}
    with Stored(servers[0].db) as stored, stored.engine.connect() as connection:
        tables = [
            [*each_version(stored.entries(table))][-1] for table in connection.scalars(select(logs.c.id))
        ]
    seats = Counter(seat.player for table in tables for seat in table.seats)
    faults = [f"{player} has {seats[player]} seats" for player in shown if seats[player] != 1]
    rated, rebuilt = [table for table in tables if table.quick.rated], {}
    for table in rated:
        moved = changes([Skill()] * len(table.seats), table.placings)
        rebuilt |= {
            seat.player: change.skill().shown() for seat, change in zip(table.seats, moved, strict=True)
        }
    faults += [
        f"{player} is shown {shown[player]}" for player in shown if shown[player] != rebuilt.get(player)
    ]
    return Outcome(waits, len(rated), faults)
