import contextlib
import os

import pytest

from tests.postgres import Postgres, find_programs
from tests.server.clients import Api
from tests.server.notices import Post
from tests.server.push_service import PushService
from tests.servers import Clock, embedded

UNLIMITED = {"moves_per_second": 10**6, "tables_per_hour": 10**6, "wrong_codes_per_minute": 10**6}


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """A server on which nobody is ever thought to have gone away."""
    db = tmp_path_factory.mktemp("shared") / "games.db"
    with embedded(db, away_seconds=3600, patience_seconds=3600, heartbeat_seconds=0.2, **UNLIMITED) as server:
        yield server


@pytest.fixture
def api(shared):
    with Api(shared) as client:
        yield client


@pytest.fixture
def serve(tmp_path):
    """`serve(**settings)` starts a server for one test, and gives a client that has it as `server`."""
    with contextlib.ExitStack() as stack:

        def start(db=tmp_path / "games.db", **settings):
            server = stack.enter_context(embedded(db, **{"heartbeat_seconds": 0.2, **UNLIMITED, **settings}))
            client = stack.enter_context(Api(server))
            client.server = server
            return client

        yield start


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def post(service, serve):
    clock = Clock()
    return Post(serve(clock=clock, push_services=service.origin, max_pace=0), service, clock)


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        reason = "PostgreSQL is not installed (on Debian: apt install postgresql)"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'games.db'}"
