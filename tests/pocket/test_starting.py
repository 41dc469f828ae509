"""What a device's snapshot holds is whatever `prepare` leaves in memory."""

import subprocess
import sys

_LEFT_BY_PREPARE = """
import gc, os, random
def refuse(size):
    raise AssertionError("Chance was drawn before the snapshot")
os.urandom = random._urandom = refuse
before = random.getstate()

from chinchon.pocket import starting
from chinchon.pocket.shelf import Shelf
from chinchon.rooms.log import Log
starting.prepare()
{planted}
gc.unfreeze()
left = [each for each in gc.get_objects() if type(each) is random.Random or isinstance(each, Shelf | Log)]
assert left == [random._inst], left
assert random.getstate() == before
starting.begin("1", print)
assert random.getstate() != before
"""


def prepared(planted=""):
    program = _LEFT_BY_PREPARE.format(planted=planted)
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)


def test_no_chance_and_no_room_is_left_for_a_snapshot_to_repeat():
    assert prepared().stderr == ""
    assert "AssertionError" in prepared("kept = random.Random()").stderr
