import pytest

from chinchon.bots.master import warm_up


@pytest.fixture(autouse=True)
def machine_code():
    """So that the back end does not change in the middle of a test."""
    warm_up()
