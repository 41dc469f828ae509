"""Marks as `slow` what `scripts/check --quick` leaves out. Any other test joins it by itself."""

import gc
import os

import pytest

_LONG = (
    "tests/browser/",
    "tests/weeks/",
    "tests/server/test_proofs.py",
    "tests/test_examples.py",
    "tests/test_rl.py::test_the_example_in_the_manual",
    "tests/rooms/test_tournament.py::test_tournaments_of_every_size",
)


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        named = [*item.fixturenames, *(each for each in parameters if isinstance(each, str))]
        if "postgres" in named or item.nodeid.startswith(_LONG):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Looking for garbage among all that has been imported took 7% of the server's tests."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser's test spends much of its time waiting."""
    return (os.cpu_count() or 1) + 1
