"""Whether a server is using a database."""

import sqlite3
from pathlib import Path

from sqlalchemy import Engine, make_url, text

from chinchon.server.storage.database import sqlite_file
from chinchon.server.storage.peers import LISTEN

_held: list[sqlite3.Connection] = []  # until the process ends, however it does


def occupy(address: str) -> bool:
    """False if another server has this SQLite file. The lock is SQLite's, which works on every system."""
    if (path := sqlite_file(make_url(address))) is None:
        return True
    if lock := _lock(_sign(path)):
        _held.append(lock)
    return lock is not None


def is_occupied(engine: Engine) -> bool:
    if (path := sqlite_file(engine.url)) is None:
        query = text("SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query = :listen")
        with engine.connect() as connection:
            return connection.execute(query, {"listen": LISTEN}).first() is not None
    if not _sign(path).exists():
        return False
    if lock := _lock(_sign(path)):
        lock.close()
    return lock is None


def _sign(database: Path) -> Path:
    return database.with_name(f"{database.name}-lock")


def _lock(path: Path) -> sqlite3.Connection | None:
    connection = sqlite3.connect(path, timeout=0)
    try:
        connection.execute("PRAGMA journal_mode=OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        connection.close()
        return None
    return connection
