"""Every test here runs on the server and on the pocket. tests/browser runs them on the real worker too."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.hosts.pocket import PocketTransport, Worker
from tests.server.clients import Api
from tests.server.conftest import shared  # noqa: F401
from tests.server.stored import Stored


@contextmanager
def pocket_api(worker):
    transport = PocketTransport(worker)
    with Api(SimpleNamespace(url="http://pocket"), transport=transport) as client:
        client.plant = transport.plant
        yield client


@pytest.fixture(params=["server", "pocket"])
def api(request):
    """A client, whose `plant(entries)` stores a table behind the host's back."""
    if request.param == "pocket":
        with pocket_api(Worker()) as client:
            yield client
        return
    server = request.getfixturevalue("shared")

    def plant(entries):
        with Stored(server.db) as stored:
            return stored.plant(entries)

    with Api(server) as client:
        client.plant = plant
        yield client
