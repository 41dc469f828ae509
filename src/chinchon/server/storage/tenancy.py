"""Whether a server is using a database.

Beside a SQLite file lies a sign, which its server keeps locked. Opened only for reading, it serves whoever
left it there, root included; `FileLock` would have to write to it.
"""

import os

from filelock import lock_descriptor
from sqlalchemy import Engine, make_url, text

from chinchon.server.storage.database import sqlite_file
from chinchon.server.storage.peers import LISTEN


def occupy(address: str) -> bool:
    """False if another server has this SQLite file. The lock lasts as long as the process."""
    if (path := sqlite_file(make_url(address))) is None:
        return True
    try:
        return lock_descriptor(os.open(f"{path}-lock", os.O_RDONLY | os.O_CREAT, 0o644), blocking=False)
    except OSError:  # a sign that cannot be read or locked is no reason not to serve
        return True


def is_occupied(engine: Engine) -> bool:
    if (path := sqlite_file(engine.url)) is None:
        query = text("SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query = :listen")
        with engine.connect() as connection:
            return connection.execute(query, {"listen": LISTEN}).first() is not None
    try:
        with path.with_name(f"{path.name}-lock").open("rb") as sign:
            return not lock_descriptor(sign.fileno(), blocking=False)
    except FileNotFoundError:
        return False
