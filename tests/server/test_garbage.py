import gc
import weakref

import pytest

from chinchon.server import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(garbage, "_SAMPLED", 0)
    thresholds = gc.get_threshold()
    yield garbage.Collector()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_a_busy_server_goes_on_collecting_while_it_finds_garbage(collector):
    for tables in (0, 1000, 1000):
        knots = [weakref.ref(Knot()) for _ in range(100)]
        collector.take_turn(tables)
        assert not any(knot() for knot in knots)


def test_what_a_busy_server_passed_over_is_freed_once_it_is_quiet(collector, monkeypatch):
    monkeypatch.setattr(garbage, "_WHOLE_WHEN_QUIET", -1)
    knot = weakref.ref(Knot())
    collector.take_turn(1000)
    assert knot()
    collector.take_turn(0)
    assert not knot()
