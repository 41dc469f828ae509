"""Starting a server process."""

import errno
import gc
import logging
import os
import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from prometheus_client import start_http_server
from pydantic import ValidationError

from chinchon.server.app import create_app
from chinchon.server.http.connections import protocols
from chinchon.server.settings import Settings
from chinchon.server.storage.database import StartError, open_database
from chinchon.server.surroundings import REAL, Surroundings


def read_settings(**flags: Any) -> Settings:
    """Flags that were given win over the environment."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        raise StartError("bad_setting", name=first["loc"][0], cause=first["msg"]) from None


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise StartError("port_taken", port=port) from None
        cause = os.strerror(number) if number > 0 else "unknown address"
        raise StartError("cannot_listen", host=host, port=port, cause=cause) from None


def prepare(settings: Settings) -> uvicorn.Server:
    """Opens the database, so that a fault shows before any address is announced."""
    server = uvicorn.Server(configure(settings))
    if settings.metrics_port:
        _show_metrics(settings.metrics_host, settings.metrics_port)
    _tune_process()
    return server


def _show_metrics(host: str, port: int) -> None:
    """On a port of their own, so that no tunnel or proxy publishes them with the game."""
    try:
        start_http_server(port, host)
    except OSError as error:
        raise StartError("cannot_listen", host=host, port=port, cause=error.strerror) from None


def configure(settings: Settings, world: Surroundings = REAL) -> uvicorn.Config:
    http, ws = protocols(settings)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    return uvicorn.Config(
        create_app(settings, open_database(settings.db), world),
        http=http,
        ws=ws,
        log_config=None,
        log_level="info" if settings.access_log else "warning",
        access_log=settings.access_log,
        forwarded_allow_ips=settings.trusted_proxies,
        server_header=False,
        ws_max_size=settings.max_message,
        ws_per_message_deflate=False,  # a compressor for each socket would take more memory than all else
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )


def _tune_process() -> None:
    # The database's threads need the GIL briefly and often; by default each would wait 5 ms for it.
    sys.setswitchinterval(0.001)
    # A collection stops every table, and moves leave few cycles, so it waits for real growth.
    gc.freeze()
    gc.set_threshold(200_000, 2, 2)
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # macOS reports a limit that it does not grant
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
