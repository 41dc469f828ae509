"""Train one of the two networks of `master` by self-play, on one core.

    python scripts/train_master.py two --lessons 50_000_000 --out src/chinchon/bots/kernel/weights_two.npy

Games are played inside the kernel under mixed rules, table sizes and opponents. Each position becomes a
lesson whose target is the TD(λ) chance of winning, and Adam fits the network to the recent lessons.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np

from chinchon import Rules, RulesError
from chinchon.bots.kernel.encoding import law_of, new_table
from chinchon.bots.kernel.holding import HOLDING_INPUTS, Holding
from chinchon.bots.kernel.layers import NARROW, WIDE
from chinchon.bots.kernel.lessons import CLOSE_TWIN, INPUTS, LESSON, School
from chinchon.bots.kernel.network import CHINCHON_ODDS, LEAD, OUTPUTS, Brain
from chinchon.bots.kernel.selfplay import GREEDY, NETWORK, PATIENT, THRIFTY, Desk, play_round
from chinchon.bots.kernel.setting import Setting
from chinchon.bots.kernel.standings import Curve, standing
from chinchon.bots.kernel.table import NOBODY
from chinchon.bots.kernel.weights import load_brain, save_brain
from chinchon.core.rules import PRESETS, cards_for

LESSONS_A_STEP = 8192
MEMORY = 64 * LESSONS_A_STEP
BATCH, BATCHES_A_STEP = 512, 48
TWIN_WEIGHT = 4
MAX_ROUNDS = 60
ODDS, STAKE, CHINCHON_WINS = (
    HOLDING_INPUTS + field.offset // 4 for field in (Setting.odds, Setting.stake, Setting.chinchon_wins)
)
CLOSING = Holding.closing.offset // 4
PLAYERS = {"two": [1, 0, 0, 0, 0, 0, 0], "more": [0, 10, 18, 3, 3, 1, 1]}
OPTIONS = {
    "pack": [40],
    "jokers": [0, 1],
    "packs": [1, 2],
    "limit": [20, 50, 70, 150, 200, 500],
    "reentries": [1, 2, None],
    "reentry_min_players": [2],
    "wild_ace": [True],
    "joker_points": [5, 20, 25, 100],
    "figure_points": [(10, 10, 10), (8, 9, 10), (20, 25, 30)],
    "jokers_per_group": [1],
    "set_max": [3, 4],
    "close_max": [0, 3, 4, 7, 10, 20],
    "close_sum": [True],
    "close_first_lap": [False],
    "close_over_limit": [False],
    "all_grouped_points": [0, -25, -50],
    "joker_run_points": [(-50, -25), (-10, -10), (-100, -50)],
    "chinchon_points": [-25, -50, -100],
    "lay_off": ["loose_close", "never"],
    "lay_off_jokers": [False],
    "max_reshuffles": [0, 1],
}


def random_table(random, size):
    """Mostly the presets and small tables, as people play."""
    while True:
        players = random.choices(range(2, 9), PLAYERS[size])[0]
        fields = random.choices(list(PRESETS.values()), [9, 1, 1, 1])[0].to_dict()
        if random.random() < 0.25:
            fields |= {
                name: random.choice(values) for name, values in OPTIONS.items() if random.random() < 0.25
            }
        try:
            cards_for(rules := Rules(**fields), players)
        except RulesError:
            continue
        return rules, players


class Club:
    """Plays whole games with a brain."""

    def __init__(self, brain, size, random):
        self.brain, self.size, self.random = brain, size, random
        self.desk, self.school = Desk(), School()

    def rounds(self, rules, styles):
        """Play a game, yielding the law and the table after each round."""
        players = len(styles)
        law, table = law_of(rules, players), new_table(rules, players, self.random.getrandbits(63))
        table.dealer = self.random.randrange(players)
        self.school.style[:players] = styles
        while table.winner == NOBODY and table.round <= MAX_ROUNDS:
            play_round(self.brain, law, table, self.desk, self.school)
            yield law, table

    def lessons(self, exploring, trace):
        school = self.school
        school.count, school.exploring, school.trace = 0, exploring, trace
        while school.count < LESSONS_A_STEP:
            rules, players = random_table(self.random, self.size)
            rival = self.random.choices([NETWORK, GREEDY, THRIFTY, PATIENT], [42, 42, 8, 8])[0]
            others = [rival if self.random.random() < 0.9 else NETWORK for _ in range(players - 1)]
            for _, table in self.rounds(rules, [NETWORK, *others]):
                if players > 2 and sum(table.playing) <= 2:  # the other network's part
                    break
        school.exploring = 0
        return np.ctypeslib.as_array(school.lessons)[: school.count * LESSON].reshape(-1, LESSON)

    def learn_habits(self):
        """A rare situation stays near 1, and old counts fade."""
        school, habits = self.school, self.brain.habits
        for ratio, seen, by_chance in (
            (habits.holds, school.held, school.held_by_chance),
            (habits.throws, school.thrown, school.thrown_by_chance),
        ):
            ratio, seen, by_chance = map(np.ctypeslib.as_array, (ratio, seen, by_chance))
            if seen.sum() > 200_000:
                ratio[:] = (seen + 4) / (by_chance + 4)
                seen *= 0.999
                by_chance *= 0.999

    def learn_curve(self, games):
        """Fit the chance from the totals to games among equals, by Fisher scoring."""
        cases = []
        for _ in range(games):
            rules, players = random_table(self.random, self.size)
            after = [(law, table.copy()) for law, table in self.rounds(rules, [NETWORK] * players)]
            if (winner := after[-1][1].winner) != NOBODY:
                cases += [(law, table, winner) for law, table in after[:-1] if table.playing[winner]][-12:]
        curve = self.brain.curve
        values = np.frombuffer(curve, np.float32)

        def log_chances(shift):
            moved = Curve.from_buffer_copy((values + shift).astype(np.float32))
            return np.log([standing(moved, *case) + 1e-6 for case in cases])

        for _ in range(3):
            now = log_chances(0)
            slopes = np.stack([(log_chances(shift) - now) / 1e-3 for shift in np.eye(len(values)) * 1e-3], 1)
            values += np.linalg.solve(slopes.T @ slopes + 30 * np.eye(len(values)), slopes.sum(0))

    def win_rate(self, games):
        styles = [NETWORK, *[GREEDY] * (1 if self.size == "two" else 3)]
        results = [list(self.rounds(Rules(), styles))[-1][1].winner == 0 for _ in range(games)]
        return sum(results) / games


def layers_of(values):
    """The weights and biases of each layer, as views of a flat array in the order of `Brain`."""
    layers = []
    for inputs, outputs in ((INPUTS, WIDE), (WIDE, NARROW), (NARROW, OUTPUTS)):
        layer, values = np.split(values, [(inputs + 1) * outputs])
        layers.append((layer[:-outputs].reshape(inputs, outputs), layer[-outputs:]))
    return layers


def network_of(brain):
    return np.frombuffer(brain, np.float32)[: Brain.habits.offset // 4]


def sigmoid(x):
    return 1 / (1 + np.exp(-np.clip(x, -30, 30)))


class Adam:
    """Fits a copy of the network. The brain that plays follows it as a running average, which is steadier."""

    def __init__(self, brain):
        self.average = network_of(brain)
        self.values = self.average.copy()
        self.slope, self.mean, self.square = (np.zeros_like(self.values) for _ in range(3))
        self.layers, self.slopes = layers_of(self.values), layers_of(self.slope)
        self.steps = 0

    def step(self, lessons, pairs, rate, averaging):
        """The first `pairs` lessons are twins of the next as many."""
        x, targets, kinds = lessons[:, :INPUTS], lessons[:, INPUTS:-1], lessons[:, -1:]
        signals = [x]
        for weights, biases in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ weights + biases, 0))
        outputs = signals[-1] @ self.layers[-1][0] + self.layers[-1][1]

        may_chinchon = x[:, CHINCHON_WINS] * (1 - x[:, CLOSING])
        chinchon = sigmoid(outputs[:, CHINCHON_ODDS]) * may_chinchon
        on_points = sigmoid(3 * x[:, ODDS] + x[:, STAKE] * outputs[:, LEAD])
        error = 0.15 * (outputs - targets)
        error[:, CHINCHON_ODDS] = 4 * (chinchon - targets[:, 1]) * may_chinchon
        error[:, LEAD] = 4 * ((1 - targets[:, 1]) * on_points - (targets[:, 0] - targets[:, 1]))
        weight = np.where(kinds[:pairs] == CLOSE_TWIN, TWIN_WEIGHT, TWIN_WEIGHT / 3)
        apart = weight * (error[:pairs] - error[pairs : 2 * pairs])
        error[:pairs] += apart
        error[pairs : 2 * pairs] -= apart

        for signal, (weights, _), (by_weight, by_bias) in reversed(
            list(zip(signals, self.layers, self.slopes, strict=True))
        ):
            np.matmul(signal.T, error, out=by_weight)
            by_bias[:] = error.sum(0)
            if signal is not x:
                error = (error @ weights.T) * (signal > 0)

        self.steps += 1
        self.slope += 1e-9  # keeps the moments of a dead unit out of the slow subnormal range
        self.mean += 0.1 * (self.slope - self.mean)
        self.square += max(0.002, 1 / self.steps) * (self.slope**2 - self.square)
        self.values -= rate * (self.mean / (np.sqrt(self.square) + 1e-3) + 0.003 * self.values)
        self.average += averaging * (self.values - self.average)


def new_brain(generator):
    brain = Brain()
    layers = layers_of(network_of(brain))
    for weights, _ in layers:
        weights[:] = generator.normal(0, 1 / np.sqrt(len(weights)), weights.shape)
    layers[-1][0][:] *= 0.1
    layers[-1][1][CHINCHON_ODDS] = -5
    np.frombuffer(brain.habits, np.float32)[:] = 1
    brain.curve = Curve(scale=-0.6, offset=2.7, power=0.5, sudden=-6.5)
    return brain


def train(brain, size, steps, first_rate, curve_games, seed, out):
    generator, club, adam = np.random.default_rng(seed), Club(brain, size, Random(seed)), Adam(brain)
    memory, stored, started = np.zeros((MEMORY, LESSON), np.float32), 0, time.process_time()
    for step in range(1, steps + 1):
        progress = step / steps
        fresh = club.lessons(exploring=0.04, trace=0.5)
        memory[(stored + np.arange(len(fresh))) % MEMORY] = fresh
        stored += len(fresh)
        recent = min(MEMORY, stored // 4 + LESSONS_A_STEP, stored)
        for _ in range(BATCHES_A_STEP):
            rows = (stored - 1 - generator.integers(recent - 1, size=BATCH)) % MEMORY
            is_twin = memory[rows, -1] >= CLOSE_TWIN
            batch = memory[np.concatenate([rows[is_twin], rows[is_twin] - 1, rows[~is_twin][::2]])]
            adam.step(batch, is_twin.sum(), first_rate * (1.02 - progress), averaging=max(0.002, 0.3 / step))
        club.learn_habits()
        if step == steps // 4 and curve_games:
            club.learn_curve(curve_games)
        if step % (steps // 10) == 0:
            save_brain(brain, out)
            print(f"{stored:>12,} lessons in {time.process_time() - started:.0f} s", flush=True)
    save_brain(brain, out)
    print(f"The network alone wins {club.win_rate(20_000):.1%} of 20,000 games against greedy.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("size", choices=PLAYERS, help="how many players are still in")
    parser.add_argument("--lessons", type=int, default=50_000_000)
    parser.add_argument("--rate", type=float, default=0.002, help="the learning rate at the start")
    parser.add_argument("--curve-games", type=int, default=5000, help="to fit the chance from the totals")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    brain = load_brain(args.resume) if args.resume else new_brain(np.random.default_rng(args.seed))
    steps = max(args.lessons // LESSONS_A_STEP, 10)
    train(brain, args.size, steps, args.rate, args.curve_games, args.seed, args.out)


if __name__ == "__main__":
    main()
