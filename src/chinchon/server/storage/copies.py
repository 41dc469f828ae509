"""Backups. One is a SQLite file, whichever database it was made from or goes back to."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, Table, func, make_url, select
from sqlalchemy.exc import DBAPIError

from chinchon.core.errors import ChinchonError
from chinchon.core.wording import Text
from chinchon.server.storage.database import (
    StartError,
    first_line,
    open_database,
    revision_of,
    sqlite_file,
    take_time,
)
from chinchon.server.storage.schema import metadata, notices, push_key
from chinchon.server.storage.tenancy import is_occupied

_ROWS = 5000


class CopyError(ChinchonError):
    wording = {  # noqa: RUF012
        "no_database": Text(
            "There is no chinchon database there. Name the server's with --db.",
            "Ahí no hay ninguna base de datos de chinchon. Indica la del servidor con --db.",
        ),
        "backup_exists": Text(
            "{path} already exists. Choose another name.", "{path} ya existe. Elige otro nombre."
        ),
        "not_a_backup": Text(
            "{path} is not a whole backup of chinchon.", "{path} no es una copia entera de chinchon."
        ),
        "server_running": Text(
            "A server is using that database. Stop it first.",
            "Hay un servidor usando esa base de datos. Páralo antes.",
        ),
        "database_not_empty": Text(
            "That database already holds games or players. Add --replace to lose them.",
            "Esa base de datos ya tiene partidas o jugadores. Añade --replace para perderlos.",
        ),
        "copy_failed": Text(
            "The copy failed, and nothing was changed: {cause}",
            "La copia ha fallado y nada ha cambiado: {cause}",
        ),
    }


@contextmanager
def existing(address: str, revision: str | None = "head") -> Iterator[Engine]:
    """A mistyped address must not make a new database."""
    if address.startswith("sqlite:///") and (path := sqlite_file(make_url(address))) and not path.is_file():
        raise CopyError("no_database")
    with _opened(address, None) as engine, engine.connect() as connection:
        if revision_of(connection) is None:
            raise CopyError("no_database")
    with _opened(address, revision) as engine:
        yield engine


def back_up(address: str, backup: Path) -> int:
    """A snapshot, while servers play on. The schema is not upgraded. Gives the number of rooms."""
    if backup.exists():
        raise CopyError("backup_exists", path=backup)
    with _failing(), existing(address, None) as engine, engine.connect() as source:
        if engine.name == "sqlite":
            source.exec_driver_sql("BEGIN")
        else:
            source.execution_options(isolation_level="REPEATABLE READ")
        take_time(source)
        with tempfile.TemporaryDirectory(dir=backup.parent) as folder:
            draft = Path(folder, "backup.db")
            with _opened(_address(draft), revision_of(source)) as copy, copy.begin() as target:
                rooms = _copy(source, target)
            draft.rename(backup)
    return rooms


def restore(backup: Path, address: str, replace: bool) -> int:
    """All or nothing. A file keeps its owner, and a new one gets its folder's. Gives the number of rooms."""
    with _failing(), _upgraded_copy(backup) as source:
        path = sqlite_file(make_url(address)) if address.startswith("sqlite:///") else None
        is_new = path is not None and not path.exists()
        with _opened(address, None) as engine:
            if is_occupied(engine):
                raise CopyError("server_running")
        with _opened(address) as engine, engine.begin() as target:
            take_time(target)
            for table in _tables(target):
                if target.execute(table.delete()).rowcount and not replace and table.name != push_key.name:
                    raise CopyError("database_not_empty")
            rooms = _copy(source, target)
        if path and is_new and hasattr(os, "geteuid") and os.geteuid() == 0:
            os.chown(path, path.parent.stat().st_uid, path.parent.stat().st_gid)
    return rooms


@contextmanager
def _upgraded_copy(backup: Path) -> Iterator[Connection]:
    """It may be of an earlier release, and must itself stay as it is."""
    with tempfile.TemporaryDirectory() as folder:
        draft = shutil.copyfile(backup, Path(folder, "backup.db"))
        try:
            with existing(_address(draft)) as engine, engine.connect() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
                    raise CopyError("no_database")
        except (CopyError, StartError, DBAPIError) as error:
            if error.code == "newer_database":
                raise
            raise CopyError("not_a_backup", path=backup) from None
        with _opened(_address(draft)) as engine, engine.connect() as connection:
            yield connection


def _copy(source: Connection, target: Connection) -> int:
    """Without the notices that were on their way: by the time of a restore they have been sent."""
    tables = [table for table in _tables(target) if table.name != notices.name]
    for table in tables:
        for rows in source.execute(select(table).execution_options(yield_per=_ROWS)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
    return target.scalar(select(func.count()).select_from(tables[0].metadata.tables["logs"])) or 0


def _tables(connection: Connection) -> list[Table]:
    """Ours only, since a PostgreSQL database may hold others."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    return found.sorted_tables


def _address(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


@contextmanager
def _opened(address: str, revision: str | None = "head") -> Iterator[Engine]:
    engine = open_database(address, revision)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, OSError) as error:
        raise CopyError("copy_failed", cause=first_line(error)) from None
