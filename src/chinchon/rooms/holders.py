"""Who sends a request: a player, or whoever brings a room's own token."""

import hashlib
from dataclasses import dataclass, field
from typing import NewType, Self

from chinchon.rooms.names import Portrait

Key = NewType("Key", str)


def key_of(secret: str) -> Key:
    """Only this hash of a secret is stored. They are random, so it needs no salt."""
    return Key(hashlib.sha256(secret.encode(errors="replace")).hexdigest())


@dataclass(frozen=True, slots=True)
class Player:
    """A person who is remembered. The same id is the same player, whatever they are called just now."""

    id: str
    name: str = field(default="", compare=False)
    portrait: Portrait | None = field(default=None, compare=False)

    @property
    def known_as(self) -> str:
        return self.id


@dataclass(frozen=True, slots=True)
class Token:
    """It opens one seat, sheet or tournament, and says nothing of who brings it."""

    id: Key

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(key_of(text))

    @property
    def known_as(self) -> str:
        """In the place of a player's id, among strangers. It opens nothing."""
        return self.id[:16]


Holder = Player | Token


def holders(key: str | None, player: str | None) -> list[Holder]:
    """Of something that is stored with the key of a token, a player's id, or both."""
    found: list[Holder] = [Token(Key(key))] if key else []
    return [*found, Player(player)] if player else found
