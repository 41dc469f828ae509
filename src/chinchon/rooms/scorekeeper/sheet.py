"""A sheet as the sum of its entries. They say which lines were written, so loading judges nothing again."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self

from chinchon.core.formats.line_json import line_from_json
from chinchon.core.rules import Rules
from chinchon.core.scoring.lines import Written
from chinchon.core.scoring.written_sheet import KeptGame
from chinchon.rooms.log import Log
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.entries import Change, Changed, Entry, Rematch
from chinchon.rooms.scorekeeper.refusals import SheetRefusalError

UNDO_DEPTH = 20


@dataclass(eq=False)
class Sheet(Log[Entry]):
    kind = "sheet"

    key: str = field(init=False)  # the hash of the keeper's token
    game: KeptGame = field(init=False)
    round_ids: frozenset[str] = frozenset()  # of removed rounds too, so that a late repeat cannot revive one
    earlier: tuple[tuple[Change, KeptGame], ...] = ()  # each change, and the game before it

    @staticmethod
    def unknown() -> RefusalError:
        return SheetRefusalError("unknown_sheet")

    def copy(self) -> Self:
        return copy(self)

    def followed_by(self, rematch: str) -> Rematch | None:
        return None if self.rematch else Rematch(type="rematch", sheet=rematch)

    def admit(self, key: str) -> None:
        if key != self.key:
            raise RefusalError("wrong_token")

    def apply(self, entry: Entry, at: float) -> None:
        match entry["type"]:
            case "create":
                self.key = entry["key"]
                self.game = KeptGame(tuple(entry["names"]), Rules.from_dict(entry["rules"]), entry["dealer"])
            case "undo":
                self.game, self.earlier = self.earlier[-1][1], self.earlier[:-1]
            case "rematch":
                self.rematch = entry["sheet"]
            case _:
                self._change(entry)

    def _change(self, entry: Changed) -> None:
        self.earlier = (*self.earlier, (entry["type"], self.game))[-UNDO_DEPTH:]
        old, new = self.game.lines, [line_from_json(fields) for fields in entry["lines"]]
        self.round_ids |= {line.id for line in new if isinstance(line, Written)}
        self.game = replace(
            self.game,
            names=tuple(entry.get("names", self.game.names)),
            first_dealer=entry.get("dealer", self.game.first_dealer),
            lines=(*old[: entry["start"]], *new, *old[entry["end"] :]),
        )
