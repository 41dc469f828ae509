"""The real thing: servers on one database, their clock, and requests to them."""

import io
import json
import logging
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, redirect_stdout
from http.client import HTTPConnection
from itertools import cycle
from logging.handlers import BufferingHandler
from typing import NamedTuple

import psycopg

from chinchon.cli import main
from tests.server.clients import PATIENCE
from tests.server.conftest import UNLIMITED
from tests.servers import Clock, database_url, embedded

SETTINGS = UNLIMITED | {"phrases_per_minute": 10**6, "verdicts_per_minute": 10**6, "lobby_seconds": 10**8}
SETTINGS["max_pace"] = 0  # the bots at a tournament's table would pause in real time
# They say when something was last used or is next due, and a request that does nothing may move them.
PASSING = {"devices.seen_at", "queue.seen_at", "logs.due_at", "clubs.version"}


class Answer(NamedTuple):
    status: int
    body: object


class Site:
    """Requests go to each server in turn."""

    def __init__(self, db, servers):
        self.db, self.servers, self.clock = database_url(db), servers, Clock()
        self.requests = 0
        self._complaints = BufferingHandler(capacity=10**6)
        self._complaints.setLevel(logging.ERROR)
        self._start()
        logging.root.addHandler(self._complaints)
        self._reader = self._connect()
        self._queries = self._list_tables()

    def _start(self):
        self._running = stack = ExitStack()
        servers = [
            stack.enter_context(embedded(self.db, 1, self.clock, **SETTINGS)) for _ in range(self.servers)
        ]
        # Two each, to send a request twice at once. httpx would cost as much as the server does.
        lines = [
            HTTPConnection(server.url.removeprefix("http://"), timeout=PATIENCE) for server in servers * 2
        ]
        self._lines = cycle([stack.enter_context(closing(line)) for line in lines])

    def restart(self, meanwhile=lambda: None):
        self._running.close()
        meanwhile()
        self._start()

    def close(self):
        self._running.close()
        self._reader.close()
        logging.root.removeHandler(self._complaints)

    @property
    def errors(self):
        """What the servers have logged as such."""
        return list(map(self._complaints.format, self._complaints.buffer))

    def send(self, who, method, path, body=None, line=None):
        self.requests += 1
        line = line or next(self._lines)
        headers = {"Accept-Language": "en"} | ({"Authorization": f"Bearer {who.token}"} if who.token else {})
        line.request(method, f"/api{path}", body and json.dumps(body).encode(), headers)
        answer = line.getresponse()
        text = answer.read().decode("utf-8-sig")
        is_json = "json" in answer.getheader("Content-Type", "")
        return Answer(answer.status, json.loads(text) if is_json and text else text)

    def send_twice_at_once(self, *request):
        with ThreadPoolExecutor(2) as pool:
            return list(
                pool.map(lambda line: self.send(*request, line), [next(self._lines) for _ in range(2)])
            )

    def rebuild(self):
        with redirect_stdout(io.StringIO()) as said:
            assert main(["--lang", "en", "admin", "rebuild", "--db", self.db]) == 0
        assert said.getvalue() == "Done.\n"

    def rows(self):
        """All that is stored, by table."""
        return {name: set(self._reader.execute(query)) for name, query in self._queries.items()}

    def _connect(self):
        if self.db.startswith("sqlite"):
            return sqlite3.connect(self.db.removeprefix("sqlite:///"), timeout=PATIENCE)
        return psycopg.connect(self.db, autocommit=True)

    def _list_tables(self):
        """From the database's own catalogue, so that a new table is watched too."""
        names = self._reader.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
            if self.db.startswith("sqlite")
            else "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        ).fetchall()
        queries = {}
        for (name,) in names:
            columns = self._reader.execute(f"SELECT * FROM {name} LIMIT 0").description
            kept = ", ".join(f'"{column[0]}"' for column in columns if f"{name}.{column[0]}" not in PASSING)
            queries[name] = f"SELECT {kept} FROM {name}"
        return queries
