"""The file that holds what training learned: the `Brain` as one array of 32-bit floats."""

from pathlib import Path

import numpy as np

from .network import Brain

WEIGHTS = Path(__file__).with_name("weights.npy")


def load_brain(path: Path = WEIGHTS) -> Brain:
    return Brain.from_buffer_copy(np.load(path).astype(np.float32))


def save_brain(brain: Brain, path: Path) -> None:
    np.save(path, np.frombuffer(bytes(brain), np.float32))
