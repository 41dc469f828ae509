"""The suite that both hosts pass, on the pocket's real worker: Pyodide and IndexedDB, started once."""

import importlib
import pkgutil

import pytest

from tests import hosts
from tests.browser.worker import BrowserWorker
from tests.hosts.conftest import pocket_api
from tests.hosts.pocket import Worker
from tests.pocket.test_stored import assert_opens_whole, played_out, sample


def _again(name):
    """A module's tests as a class, so that two modules may have tests of the same name."""
    members = vars(importlib.import_module(f"{hosts.__name__}.{name}"))
    tests = {key: staticmethod(value) for key, value in members.items() if key.startswith("test")}
    classes = {key: value for key, value in members.items() if key.startswith(("Test", "pytestmark"))}
    return type(name.title().replace("_", ""), (), tests | classes)


for _module in pkgutil.iter_modules(hosts.__path__):
    if _module.name.startswith("test_"):
        _suite = _again(_module.name)
        globals()[_suite.__name__] = _suite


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
