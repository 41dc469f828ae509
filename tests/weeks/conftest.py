from itertools import count

import pytest

from tests.weeks.machine import live


@pytest.fixture
def new_database(tmp_path):
    numbers = count()
    return lambda: tmp_path / f"{next(numbers)}.db"


@pytest.fixture
def assert_found(new_database, monkeypatch):
    """Plants a fault. A family that keeps to these acts must then fail, with those words."""

    def check(fault, acts, found):
        monkeypatch.setattr(*fault)
        with pytest.raises(AssertionError, match=found):
            live(new_database, 0, 60, acts=acts.split())

    return check
