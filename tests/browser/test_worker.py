"""The suite that both hosts pass, on the pocket's real worker: Pyodide and IndexedDB, started once."""

import pytest

from tests.browser.worker import BrowserWorker
from tests.hosts.conftest import pocket_api
from tests.hosts.pocket import Worker
from tests.hosts.test_lobby import *  # noqa: F403
from tests.hosts.test_play import *  # noqa: F403
from tests.hosts.test_referee import *  # noqa: F403
from tests.hosts.test_review import *  # noqa: F403
from tests.hosts.test_sheets import *  # noqa: F403
from tests.pocket.test_stored import assert_opens_whole, played_out, sample


@pytest.fixture(scope="module")
def worker(browser, site, client):
    with browser.new_context() as context:
        yield BrowserWorker(context.new_page(), site, client)


@pytest.fixture
def api(worker):
    with pocket_api(worker) as client:
        yield client


def test_stored_games_open_and_give_the_same_record_as_in_cpython(worker, api):
    worker.plant(sample()["rooms"])
    assert_opens_whole(api)
    with pocket_api(Worker(sample()["rooms"])) as in_cpython:
        assert played_out(api) == played_out(in_cpython)
