"""A policy learned from nothing by REINFORCE, in episodes of one round against `beginner`.

python examples/learner.py
chinchon arena examples/learner.py:Learner beginner
"""

import argparse

import numpy as np

from chinchon.bots import make_bot
from chinchon.rl import MOVES, env, observe

FILE = "learner.npy"
FEATURES = 8


def features(seen):
    """The legal actions, and a row for each: how the card taken or thrown fits the rest of the hand."""
    hand, top = seen["observation"][:49], seen["observation"][49:98].argmax()
    suits = np.pad(hand[:48].reshape(4, 12) > 0, [(0, 0), (2, 2)])
    actions = np.flatnonzero(seen["action_mask"])
    rows = np.zeros((len(actions), 3, FEATURES))  # a block of weights each for taking, discarding and closing
    for row, action in zip(rows, actions, strict=True):
        if not 1 <= action < 100:  # a draw, or an answer to an offer of re-entry
            continue
        kind, card = (0, top) if action == 1 else divmod(action + 47, 49)
        if card == 48:
            row[kind, :2] = 1
            continue
        suit, rank = divmod(card, 12)
        twins = suits[:, rank + 2].sum() - suits[suit, rank + 2]
        a, b, _, c, d = suits[suit, rank : rank + 5]
        grouped = twins > 1 or (a and b) or (b and c) or (c and d)
        row[kind] = (
            1,
            0,
            rank / 6 * (not grouped),
            grouped,
            twins == 1,
            b or c,
            a or d,
            hand[48] * (twins or b or c),
        )
    return actions, rows.reshape(len(actions), -1)


def train(rounds, rate=0.01, seed=0):
    random, rival, table = np.random.default_rng(seed), make_bot("beginner", seed), env(one_round=True)
    weights, baseline = np.zeros(3 * FEATURES), 0.0
    for number in range(rounds):
        table.reset(seed=seed + number)
        slope = np.zeros_like(weights)
        for agent in table.agent_iter():
            seen, reward, over, _, _ = table.last(observe=agent == "player_0")
            if over:
                if agent == "player_0":
                    weights += rate * np.clip((reward - baseline) / 20, -2, 2) * slope
                    baseline += 0.01 * (reward - baseline)
                table.step(None)
            elif agent == "player_1":
                table.step(MOVES.index(rival.choose(table.unwrapped.view(agent))))
            else:
                actions, rows = features(seen)
                scores = rows @ weights
                chances = np.exp(scores - scores.max())
                chances /= chances.sum()
                choice = random.choice(len(actions), p=chances)
                slope += rows[choice] - chances @ rows
                table.step(actions[choice])
        if number % 1000 == 999:
            print(f"{number + 1} rounds: {baseline:+.1f} points a round against beginner", flush=True)
    return weights


class Learner:
    def __init__(self):
        self.weights = np.load(FILE)

    def choose(self, view):
        actions, rows = features(observe(view))
        return MOVES[actions[(rows @ self.weights).argmax()]]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5000)
    np.save(FILE, train(parser.parse_args().rounds))
