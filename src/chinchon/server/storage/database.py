"""Opening the database and bringing its schema up to date."""

import time
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from chinchon.core.errors import ChinchonError
from chinchon.core.wording import Text

WAIT_SECONDS = 3
_UPGRADE_LOCK = 0x6368696E
_UPGRADE_TRIES = 5


class StartError(ChinchonError):
    wording = {  # noqa: RUF012
        "bad_database_url": Text(
            "The database must be sqlite:///FILE or postgresql://USER@HOST/NAME.",
            "La base de datos tiene que ser sqlite:///ARCHIVO o postgresql://USUARIO@EQUIPO/NOMBRE.",
        ),
        "no_postgres_driver": Text(
            'PostgreSQL needs the extra "postgres": pip install ".[postgres]".',
            'Para PostgreSQL hace falta el extra «postgres»: pip install ".[postgres]".',
        ),
        "cannot_open_database": Text(
            "The database cannot be opened: {cause}", "No se puede abrir la base de datos: {cause}"
        ),
        "newer_database": Text(
            "The database was written by a later release. Upgrade chinchon.",
            "La base de datos es de una versión posterior. Actualiza chinchon.",
        ),
        "cannot_listen": Text(
            "Cannot listen on {host}:{port}: {cause}.", "No se puede escuchar en {host}:{port}: {cause}."
        ),
        "port_taken": Text(
            "Port {port} is in use. If chinchon is already running, open http://localhost:{port}; "
            "if not, choose another with --port.",
            "El puerto {port} está ocupado. Si chinchon ya está en marcha, abre http://localhost:{port}; "
            "si no, elige otro con --port.",
        ),
        "bad_setting": Text("The setting {name} is wrong: {cause}.", "El ajuste {name} está mal: {cause}."),
    }


def open_database(address: str) -> Engine:
    try:
        engine = _engine(make_url(address))
        _upgrade_patiently(engine)
    except ChinchonError:
        raise
    except (ArgumentError, ValueError):
        raise StartError("bad_database_url") from None
    except ImportError:
        raise StartError("no_postgres_driver") from None
    except CommandError:
        raise StartError("newer_database") from None
    except (DBAPIError, OSError) as error:
        raise StartError(
            "cannot_open_database", cause=str(getattr(error, "orig", error)).splitlines()[0]
        ) from None
    return engine


def _engine(url: URL) -> Engine:
    if url.get_backend_name() in ("postgresql", "postgres"):
        options = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": WAIT_SECONDS * 1000}
        # Parameters hold secrets and hands, so they stay out of error messages and logs.
        return create_engine(
            url.set(drivername="postgresql+psycopg"), connect_args=options, hide_parameters=True
        )
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise StartError("bad_database_url")
    path = Path(url.database).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    engine = create_engine(
        url.set(database=str(path)), connect_args={"timeout": WAIT_SECONDS}, hide_parameters=True
    )
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


def _upgrade_patiently(engine: Engine) -> None:
    """SQLite refuses at once, without waiting, when two processes turn on WAL together."""
    for tries_left in reversed(range(_UPGRADE_TRIES)):
        try:
            _upgrade(engine)
            return
        except OperationalError:
            if not tries_left:
                raise
            time.sleep(0.2)


def _upgrade(engine: Engine) -> None:
    """One transaction under a lock: a second server waits, then finds nothing to do."""
    config = Config()
    config.set_main_option("script_location", "chinchon.server.storage:migrations")
    lock = "BEGIN IMMEDIATE" if engine.name == "sqlite" else f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"
    with engine.begin() as connection:
        connection.exec_driver_sql(lock)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
