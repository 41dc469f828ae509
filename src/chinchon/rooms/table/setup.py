"""What a table has agreed to play."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from chinchon.core.rules import CLASICO, MIN_PLAYERS, Rules, cards_for
from chinchon.rooms.table.entries import StoredSetup


@dataclass(frozen=True)
class Setup:
    seats: int = MIN_PLAYERS
    rules: Rules = CLASICO
    clock: int | None = None  # seconds for each decision
    pace: float = 0  # seconds that a bot waits before each move
    hints: bool = False
    memory_aid: bool = True

    @staticmethod
    def read(fields: Mapping[str, Any]) -> "Setup":
        """From a request or an entry."""
        return Setup(**{**fields, "rules": Rules.from_dict(fields.get("rules") or {})})

    @staticmethod
    def checked(fields: Mapping[str, Any]) -> "Setup":
        setup = Setup.read(fields)
        cards_for(setup.rules, setup.seats)
        return setup

    def stored(self) -> StoredSetup:
        return StoredSetup(
            seats=self.seats,
            rules=self.rules.to_dict(),
            clock=self.clock,
            pace=self.pace,
            hints=self.hints,
            memory_aid=self.memory_aid,
        )
