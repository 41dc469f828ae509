"""Rooms need nothing but the standard library, and no real time."""

import subprocess
import sys
from pathlib import Path

import chinchon

PROGRAM = """
import importlib, importlib.util, json, pkgutil, time
assert not any(map(importlib.util.find_spec, ["typing_extensions", "pydantic", "numpy"]))
time.sleep = time.time = time.monotonic = None

import chinchon.rooms
for module in pkgutil.walk_packages(chinchon.rooms.__path__, "chinchon.rooms."):
    importlib.import_module(module.name)

from chinchon.core.verify import verify
from chinchon.rooms.table.hints import hint_view
from chinchon.rooms.table.replay import replay_round
from tests.rooms.host import Host

host = Host(2, ["master", "beginner"], clock=30, pace=1, hints=True, rules={"limit": 60})
host.play_until(lambda table: table.turn == 0, idle=[1])
assert hint_view(host.table, 0)["move"] in host.view(0)["legal_moves"]
host.play_until(idle=[1])
assert verify(host.table.record()) == (None, True)
json.dumps([host.view(0), replay_round(host.table.record(), 1)])
print(sorted({json.loads(entry).get("by", "") for entry in host.stored}), host.now > 1090)
"""


def test_a_game_with_a_clock_and_bots_is_played_with_no_package_and_no_sleep():
    paths = [str(Path(chinchon.__file__).parents[1]), str(Path(__file__).parents[2])]
    command = [sys.executable, "-I", "-S", "-c", f"import sys; sys.path += {paths}\n{PROGRAM}"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.stderr, done.stdout) == ("", "['', 'bot', 'clock', 'person'] True\n")
