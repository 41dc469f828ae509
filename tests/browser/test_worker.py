"""The suite that both hosts pass, on the pocket's real worker: Pyodide and IndexedDB, started once."""

import pytest

from tests.browser.worker import BrowserWorker
from tests.hosts.conftest import pocket_api
from tests.hosts.test_hindsight import *  # noqa: F403
from tests.hosts.test_lobby import *  # noqa: F403
from tests.hosts.test_play import *  # noqa: F403
from tests.hosts.test_referee import *  # noqa: F403
from tests.hosts.test_sheets import *  # noqa: F403


@pytest.fixture(scope="module")
def api(browser, site, client):
    with browser.new_context() as context, pocket_api(BrowserWorker(context.new_page(), site, client)) as api:
        yield api
