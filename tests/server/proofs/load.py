"""Many two-person tables played at a fixed rate, and many games played to their end."""

import asyncio
import time
from collections import deque
from contextlib import AsyncExitStack
from itertools import count, islice
from random import Random

import aiohttp
from pydantic_core import from_json

from chinchon.rooms.table import lobby, play
from chinchon.rooms.table.moment import Asker, Moment
from chinchon.rooms.table.view import table_view
from tests.server.playing import choose
from tests.server.stored import Stored, each_version, lobby_entries

# The generator is one address, and finishes games far faster than a person.
SETTINGS = {"sockets_per_address": 10**6, "tables_per_hour": 10**9, "moves_per_second": 10**6}
SAMPLE_GAMES = 8
TOKENS = ("first", "second")


def new_session():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(keepalive_timeout=60), raise_for_status=True)


async def post(session, url, token=None, **body):
    async with session.post(url, json=body, headers={"Authorization": f"Bearer {token}"}) as response:
        return from_json(await response.read())


def sample_game(random):
    """The entries of a whole game between the holders of TOKENS, and each move with its seat."""
    entries, moves = lobby_entries(TOKENS, random.randbytes(32), rules={}), []
    for table in each_version(entries):  # it goes on to each entry that is added here
        if table.version == len(entries) and table.phase != "over":
            if table.game is None:
                entry = lobby.start(table, Asker(0, Moment(0)))
            else:
                seat = table.waiting[0]
                move = choose(table_view(table, seat, Moment(0)))
                moves.append((seat, {"move": move, "version": table.version, "id": f"{table.version:016}"}))
                entry = play.move(table, Asker(seat, Moment(0)), move, table.version, f"{table.version:016}")
            entries.append(entry | {"at": time.time()})
    return entries, moves


class Person:
    """With a socket and a kept-alive HTTP connection of their own, as a browser has."""

    def __init__(self, url, token):
        self.url, self.token, self.version = url, token, 0
        self._news, self.closed = asyncio.Event(), None

    async def sit(self, stack):
        self.session = await stack.enter_async_context(new_session())
        socket = await stack.enter_async_context(self.session.ws_connect(f"{self.url}/live"))
        await socket.send_json({"token": self.token})
        stack.callback(asyncio.create_task(self._listen(socket)).cancel)
        await self.sees(1)
        async with self.session.get(self.url) as response:
            await response.read()

    async def _listen(self, socket):
        async for frame in socket:
            if view := from_json(frame.data).get("view"):
                self.version, self.seen_at = view["version"], time.perf_counter()
                self._news.set()
        self.closed = f"The socket closed with {socket.close_code}: {socket.exception()!r}"
        self._news.set()

    async def sees(self, version):
        while self.version < version:
            assert not self.closed, self.closed
            self._news.clear()
            await self._news.wait()
        return self.seen_at


class Pair:
    def __init__(self, people, moves):
        self.people, self.moves, self.turn = people, deque(moves), asyncio.Lock()

    async def move(self, due):
        """Seconds from when the move was due, so that a stall cannot hide moves that it held up."""
        async with self.turn:
            seat, move = self.moves.popleft()
            mover, other = self.people[seat], self.people[1 - seat]
            await post(mover.session, f"{mover.url}/moves", mover.token, **move)
            return await other.sees(move["version"] + 1) - due


async def seat_pairs(stack, servers, tables, moves_each, random):
    """Each table is a copy of a sample game, cut at a random move: a server holds games of every age."""
    games = (game for _ in count() if len((game := sample_game(random))[1]) > moves_each)
    samples, pairs = list(islice(games, min(SAMPLE_GAMES, tables))), []
    with Stored(servers[0].db) as stored:
        for _ in range(tables):
            entries, moves = random.choice(samples)
            moves = moves[random.randrange(len(moves) - moves_each) :]
            table = stored.plant(entries[: moves[0][1]["version"]])
            # With two servers the two people are on different ones, so that each move crosses over.
            urls = (f"{servers[seat % len(servers)].url}/api/tables/{table}" for seat in range(2))
            pairs.append(Pair(list(map(Person, urls, TOKENS)), moves))
    for first in range(0, tables, 20):
        await asyncio.gather(
            *(person.sit(stack) for pair in pairs[first : first + 20] for person in pair.people)
        )
    return pairs


async def play_at_rate(pairs, rate, total, random):
    """Each move's delay. Moves arrive at random moments, whether or not earlier ones have been answered."""
    due, moves = time.perf_counter(), []
    for number in range(total):
        due += random.expovariate(rate)
        while (wait := due - time.perf_counter()) > 0:
            await asyncio.sleep(max(wait, 0.001))
        moves.append(asyncio.create_task(pairs[number % len(pairs)].move(due)))
    return await asyncio.wait_for(asyncio.gather(*moves), 60)


async def measure(servers, tables, rate, seconds, seed, around):
    """`around` is a context manager that spans the timed part."""
    random, total = Random(seed), int(rate * seconds)
    async with AsyncExitStack() as stack:
        pairs = await seat_pairs(stack, servers, tables, total // tables + 1, random)
        with around:
            return await play_at_rate(pairs, rate, total, random)


async def finish_game(session, url):
    """A person with a socket against a bot, to a limit that one round nearly always passes."""
    host = await post(session, f"{url}/api/tables", name="Ana", seats=2, rules={"limit": 1, "close_max": 30})
    table, token = f"{url}/api/tables/{host['table']}", host["token"]
    await post(session, f"{table}/bots", token, level="greedy")
    await post(session, f"{table}/start", token)
    async with session.ws_connect(f"{table}/live") as socket:
        await socket.send_json({"token": token})
        async for frame in socket:
            view = from_json(frame.data).get("view")
            if view and view["winner"] is not None:
                return view["version"]
            if view and view["legal_moves"]:
                await post(session, f"{table}/moves", token, move=choose(view), version=view["version"])
    raise ConnectionError("The socket closed before the end of the game")


async def finish_games(url, games, at_once):
    """How many entries they took."""
    left = iter(range(games))
    async with new_session() as session:

        async def one_after_another():
            return sum([await finish_game(session, url) for _ in left])

        return sum(await asyncio.gather(*(one_after_another() for _ in range(at_once))))
