"""Clients play and keep score over a bad network while servers are killed; then the database is audited."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import aiohttp

from chinchon.core.cards import texts
from chinchon.core.verify import verify
from tests.server.playing import choose
from tests.server.stored import Stored, each_version

SETTINGS = {"heartbeat_seconds": 0.5, "tables_per_hour": 10**6}
RULES = {"limit": 25, "reentries": 1}
FAULT_RATE = 0.05  # of each kind, for each message
SECONDS_TO_FINISH = 400
# People, bots, and whether the last person walks away and leaves their turns to the clock.
TABLES = [(2, 0, False), (1, 2, False), (3, 1, False), (2, 0, True)]
_BROKEN = (aiohttp.ClientError, OSError)


class Network:
    """Sends each request to any server, and drops, repeats and delays what passes."""

    def __init__(self, session, urls, random):
        self.session, self.urls, self.random = session, urls, random
        self.faults, self.server_errors, self.echoes = Counter(), [], set()

    def strikes(self, fault):
        struck = self.random.random() < FAULT_RATE
        self.faults[fault] += struck
        return struck

    async def ask(self, method, path, token=None, body=None, heard=lambda *_: None, repeatable=True):
        """Try until an answer gets through. `heard` is told of every answer, to echoes too."""
        while True:
            if repeatable and self.strikes("repeated"):
                self.echoes.add(
                    echo := asyncio.create_task(self._carry(method, path, token, body, heard, 0.5))
                )
                echo.add_done_callback(self.echoes.discard)
            answer = None if self.strikes("dropped") else await self._carry(method, path, token, body, heard)
            if answer and answer[0] not in (429, 503) and not self.strikes("dropped"):
                return answer
            await asyncio.sleep(0.1)

    async def _carry(self, method, path, token, body, heard, lateness=0):
        lateness = lateness or (0.2 if self.strikes("delayed") else 0)
        await asyncio.sleep(lateness * self.random.random() ** 3)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = self.random.choice(self.urls) + path
        with suppress(*_BROKEN):
            async with self.session.request(method, url, json=body, headers=headers) as response:
                text = await response.text()
            if response.status >= 500 and response.status != 503:
                self.server_errors.append((path, text))
                return None
            heard(response.status, answer := json.loads(text))
            return response.status, answer
        return None

    async def listen(self, path, token, inbox):
        while True:
            with suppress(*_BROKEN):
                async with self.session.ws_connect(self.random.choice(self.urls) + path) as socket:
                    await socket.send_json({"token": token})
                    async for frame in socket:
                        if frame.type is not aiohttp.WSMsgType.TEXT or self.strikes("dropped"):
                            continue
                        for _ in range(1 + self.strikes("repeated")):
                            delay = self.random.uniform(0, 0.2) if self.strikes("delayed") else 0
                            asyncio.get_running_loop().call_later(delay, inbox.put_nowait, frame.json())
            await asyncio.sleep(0.2)


@dataclass
class Told:
    """Everything that the servers told the clients of one table."""

    table: str
    moves: set = field(default_factory=set)  # acknowledged: version, seat, id, move
    views: set = field(default_factory=set)  # version, seat, hand, scores

    def note(self, view):
        hand = tuple(view["hand"]) if view["phase"] == "playing" else None
        self.views.add((view["version"], view["seat"], hand, tuple(view["scores"])))


async def play_seat(network, told, token):
    """As a browser does: it acts on views, and asks for one only when a heartbeat shows a gap."""
    path, inbox = f"/api/tables/{told.table}", asyncio.Queue()
    listening = asyncio.create_task(network.listen(f"{path}/live", token, inbox))
    view, number = {"version": 0}, 0
    while view.get("winner") is None:
        if view.get("legal_moves"):
            number += 1
            body = {"move": choose(view), "version": view["version"], "id": str(number)}

            def heard(status, answer, body=body):
                if status == 200:
                    told.moves.add((answer["version"], answer["seat"], body["id"], body["move"]))

            status, answer = await network.ask("POST", f"{path}/moves", token, body, heard)
            assert status == 200 or answer["code"] == "stale", answer
            news = answer if status == 200 else answer["view"]
            assert news["version"] > view["version"], "A server's view went back in time"
        elif (message := await inbox.get()).get("version", 0) > view["version"]:
            _, news = await network.ask("GET", path, token)
            assert news["version"] >= message["version"], "A server's view went back in time"
        elif not (news := message.get("view")):
            continue
        told.note(news)
        view = max(view, news, key=lambda each: each["version"])
    listening.cancel()


async def play_table(network, rules, people, bots, deserter):
    setup = {"seats": 8, "rules": rules, "pace": 0.01, "clock": 1 if deserter else None}
    _, host = await network.ask("POST", "/api/tables", body={"name": "Ana", **setup})
    path, tokens = f"/api/tables/{host['table']}", [host["token"]]
    for _ in range(people - 1):
        _, ticket = await network.ask("POST", f"{path}/seats", body={"name": "Bea"}, repeatable=False)
        tokens.append(ticket.get("token"))
    for _ in range(bots):
        await network.ask("POST", f"{path}/bots", host["token"], {"level": "greedy"}, repeatable=False)
    # A ticket that was lost on its way leaves a seat with nobody in it, so the host starts afresh.
    if len((await network.ask("GET", path, host["token"]))[1]["players"]) != people + bots:
        return await play_table(network, rules, people, bots, deserter)
    status, answer = await network.ask("POST", f"{path}/start", host["token"])
    assert status == 200 or answer["code"] == "table_started", answer
    told = Told(host["table"])
    await asyncio.gather(*(play_seat(network, told, token) for token in tokens[: people - deserter]))
    return told


async def keep_sheet(network):
    _, ticket = await network.ask("POST", "/api/sheets", body={"players": ["Ana", "Bea"]})
    path, rounds, sheet = f"/api/sheets/{ticket['sheet']}", [], {"winner": None}
    while sheet["winner"] is None:
        rounds.append({"id": f"r{len(rounds)}", "points": [1, network.random.randint(2, 20)], "closer": 0})
        status, sheet = await network.ask("POST", f"{path}/rounds", ticket["token"], rounds[-1])
        assert status == 200, sheet
        await asyncio.sleep(0.2)
    return path, rounds


def audit_table(told, entries):
    """What the stored log contradicts."""
    faults, truth = [], set()
    requests = Counter(entry["request"] for entry in entries if entry.get("request"))
    faults += [f"move {request} was played {times} times" for request, times in requests.items() if times > 1]
    for version, seat, move_id, move in told.moves:
        entry = entries[version - 1] if version <= len(entries) else {}
        played = entry["facts"][0].get("move") if "facts" in entry else "next"
        if (entry.get("request"), played) != (f"{seat} {move_id}", move):
            faults.append(f"the acknowledged move of version {version} is lost")
    for table in each_version(entries):
        for seat in range(len(table.seats)) if table.game else ():
            hand = tuple(texts(table.game.view(seat).hand)) if table.phase == "playing" else None
            truth.add((table.version, seat, hand, table.game.scores))
    faults += [f"version {view[0]} was shown but not stored" for view in told.views - truth]
    if table.phase != "over":
        return [*faults, "the game has not ended"]
    return faults + ["the record is false"] * (not verify(table.record()).finished)


async def wreak(servers, kills, postgres, random):
    """With two servers, one plays on while the other starts again."""
    for number in range(kills):
        await asyncio.sleep(random.uniform(0.2, 1.2))
        await asyncio.to_thread(servers[number % len(servers)].restart)
        if postgres and number == kills // 2:
            await asyncio.to_thread(postgres.crash)
            await asyncio.sleep(1)
            await asyncio.to_thread(postgres.start)


@dataclass
class Outcome:
    tables: list
    sheets: list
    network_faults: Counter
    faults: list


async def run(servers, kills, seed, postgres=None, rules=RULES):
    """The servers are running, with SETTINGS. The seed fixes the dice, but not how processes interleave."""
    random, tables, sheets = Random(seed), [], []
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=20)) as session:
        network = Network(session, [server.url for server in servers], random)
        havoc = asyncio.create_task(wreak(servers, kills, postgres, random))

        async def again_and_again(results, play, *arguments):
            while not havoc.done():
                results.append(await play(network, *arguments))

        clients = asyncio.gather(
            *(again_and_again(tables, play_table, rules, *kind) for kind in TABLES),
            again_and_again(sheets, keep_sheet),
        )
        await havoc
        await asyncio.wait_for(clients, SECONDS_TO_FINISH)
        await asyncio.gather(*network.echoes)
        faults = [f"5xx from {path}: {text}" for path, text in network.server_errors]
        for path, rounds in sheets:
            _, sheet = await network.ask("GET", path, repeatable=False)
            if [{name: kept[name] for name in rounds[0]} for kept in sheet["rounds"]] != rounds:
                faults.append(f"{path}: a round is lost or doubled")
    with Stored(servers[0].db) as stored:
        for told in tables:
            faults += [f"{told.table}: {fault}" for fault in audit_table(told, stored.entries(told.table))]
    faults += [server.output for server in servers if "Traceback" in server.output]
    return Outcome(tables, sheets, network.faults, faults)
