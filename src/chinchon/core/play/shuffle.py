"""Every chance event of a game, derived from one secret. docs/fairness.md specifies it byte by byte."""

import hashlib
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

T = TypeVar("T")
_WORDS = 1 << 32


@dataclass(frozen=True)
class Seal:
    """The secret behind a game's shuffles, its published hash, and what each seat added. All are text."""

    secret: str
    commitment: str
    contributions: tuple[str, ...] = ()

    @staticmethod
    def of(secret: bytes, contributions: Iterable[str] = ()) -> "Seal":
        return Seal(secret.hex(), hashlib.sha256(secret).hexdigest(), tuple(contributions))

    @staticmethod
    def of_seed(seed: int) -> "Seal":
        return Seal.of(hashlib.sha256(f"chinchon seed {seed}".encode()).digest())

    def stream(self, label: str) -> "Stream":
        """Each event has its own label, so no generator state needs saving."""
        key = hashlib.sha256("\n".join((self.secret, *self.contributions)).encode()).digest()
        return Stream(key, label)


class Stream:
    def __init__(self, key: bytes, label: str) -> None:
        self._words = self._generate(key + label.encode())

    @staticmethod
    def _generate(prefix: bytes) -> Iterator[int]:
        for block in count():
            yield from struct.unpack(">8I", hashlib.sha256(prefix + block.to_bytes(4, "big")).digest())

    def below(self, bound: int) -> int:
        """Words past the last whole multiple of `bound` are skipped, as they would favour low numbers."""
        fair = _WORDS - _WORDS % bound
        while (word := next(self._words)) >= fair:
            pass
        return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
