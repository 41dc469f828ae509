"""Today's `master` beside that of release 1.0.0, from git history: mirrored duels, and the speed of training.

python -m bench.master_released [--games 20000]
"""

import argparse
import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from importlib import import_module
from pathlib import Path
from statistics import fmean, stdev

import chinchon
from chinchon.bots import make_bot
from chinchon.bots.master import warm_up

RELEASE, LEAST_SHARE = "9b8751d", 0.52
ROOT = Path(__file__).parents[1]


def unpack(folder):
    """Under another name, so that one process can hold both."""
    command = ["git", "archive", RELEASE, "src", "scripts"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as archive:
        archive.extractall(folder, filter="data")
    for path in folder.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        path.write_text(
            re.sub(r'(from |import |"(?=chinchon\.))chinchon\b', r"\1released", source), encoding="utf-8"
        )
    (folder / "src" / "chinchon").rename(folder / "src" / "released")
    sys.path.insert(0, str(folder / "src"))


def duel(seed, seat):
    """Whether today's wins from that seat. Each bot looks at its own release's copy of the game."""
    games = [chinchon.Game(seed=seed), import_module("released").Game(seed=seed)]
    bots = [make_bot("master"), import_module("released.bots").make_bot("master")]
    while games[0].winner is None:
        side = games[0].turn != seat
        move = str(bots[side].choose(games[side].view(games[0].turn)))
        for game in games:
            game.play(move)
    assert games[0].scores == games[1].scores
    return games[0].winner == seat


def training_speed(root, weights, out):
    command = [
        sys.executable,
        root / "scripts/train_master.py",
        "two",
        "--resume",
        root / weights,
        "--out",
        out,
    ]
    command += ["--lessons", "500000", "--curve-games", "0"]
    environment = os.environ | {"PYTHONPATH": str(root / "src")}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as training:
        for _ in range(10):  # it reports after each tenth
            lessons, seconds = re.findall(r"[\d,]+", training.stdout.readline())
        training.kill()
    return int(lessons.replace(",", "")) / int(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2027)
    args, pairs = parser.parse_args(), []
    warm_up()
    with tempfile.TemporaryDirectory() as name:
        unpack(folder := Path(name))
        then = training_speed(folder, "src/released/bots/kernel/weights_two.npy", folder / "then.npy")
        now = training_speed(ROOT, "src/chinchon/bots/master/network/two.weights", folder / "now")
        print(f"Training: {now:,.0f} positions a second, and {then:,.0f} in the release", flush=True)
        for number in range(1, args.games // 2 + 1):
            pairs.append(fmean(duel(args.seed * 10**6 + number, seat) for seat in (0, 1)))
            if number % 250 == 0 or number == args.games // 2:
                margin = 1.96 * stdev(pairs) / number**0.5
                print(f"{2 * number:6,} duels: wins {fmean(pairs):.1%} ± {margin:.1%}", flush=True)
    return fmean(pairs) < LEAST_SHARE


if __name__ == "__main__":
    raise SystemExit(main())
