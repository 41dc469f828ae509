"""Word between server processes, over PostgreSQL's LISTEN and NOTIFY.

A notice may be lost. Nothing depends on one arriving: it only spares the wait for the next poll.
"""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

from sqlalchemy import Engine

from chinchon.server.storage.database import first_line

_log = logging.getLogger(__name__)
_CHANNEL = "chinchon"
LISTEN = f"LISTEN {_CHANNEL}"
ARRIVED = "arrived"  # a process has begun to listen, and has missed all that was said before
_PER_NOTIFY = 50  # a payload holds 8,000 bytes, and a notice takes under 150


class Peers:
    """On SQLite there are none, and telling them does nothing."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._enabled = engine.name == "postgresql"
        self._name = secrets.token_hex(8)
        self._handlers: dict[str, list[Callable[..., object]]] = {}
        self._outbox: SimpleQueue[list[object]] = SimpleQueue()
        self._stopping = threading.Event()

    def on(self, topic: str, handler: Callable[..., object]) -> None:
        self._handlers.setdefault(topic, []).append(handler)

    def tell(self, topic: str, *arguments: object) -> None:
        if self._enabled:
            self._outbox.put([topic, *arguments])

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        for work in (self._listen, self._send) if self._enabled else ():
            threading.Thread(target=self._keep_connected, args=(work,), daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _keep_connected(self, work: Callable[[Any], None]) -> None:
        import psycopg

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    work(connection)
            except psycopg.Error as error:
                _log.warning("Lost touch with the other servers: %s", first_line(error))
                self._take(self._outbox.qsize())
                self._stopping.wait(1)

    def _listen(self, connection: Any) -> None:
        connection.execute(LISTEN)
        self.tell(ARRIVED)
        while not self._stopping.is_set():
            for notify in connection.notifies(timeout=1):
                sender, notices = json.loads(notify.payload)
                if sender != self._name and not self._stopping.is_set():
                    self._loop.call_soon_threadsafe(self._deliver, notices)

    def _send(self, connection: Any) -> None:
        connection.execute("SET synchronous_commit = off")
        while not self._stopping.is_set():
            if notices := self._take(1, wait=1):
                payload = json.dumps([self._name, notices + self._take(_PER_NOTIFY - 1)])
                connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, payload))

    def _take(self, most: int, wait: float = 0) -> list[list[object]]:
        notices: list[list[object]] = []
        try:
            while len(notices) < most:
                notices.append(self._outbox.get(timeout=wait))
        except Empty:
            pass
        return notices

    def _deliver(self, notices: list[list[Any]]) -> None:
        for topic, *arguments in notices:
            # A later release may speak of more topics while this one still runs.
            for handler in self._handlers.get(topic, ()):
                handler(*arguments)
