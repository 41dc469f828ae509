"""The files that hold what training learned: each a `Brain` as one array of 32-bit floats."""

from functools import cache
from pathlib import Path

import numpy as np

from .network import Brain


@cache
def brain_for(players: int) -> Brain:
    """By how many are still in. A duel has a network of its own, which plays it better than a shared one."""
    return load_brain(Path(__file__).with_name("weights_two.npy" if players <= 2 else "weights_more.npy"))


def load_brain(path: Path) -> Brain:
    return Brain.from_buffer_copy(np.load(path).astype(np.float32))


def save_brain(brain: Brain, path: Path) -> None:
    np.save(path, np.frombuffer(bytes(brain), np.float32))
