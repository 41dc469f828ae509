"""A sheet's log. Entries say which lines were written, so loading judges nothing again."""

from copy import copy
from dataclasses import replace
from typing import Any, Self

from chinchon.core.rules import Rules
from chinchon.core.scoring.written_sheet import Answer, KeptGame, Line, Resignation, Written
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry, Log
from chinchon.server.sheets.errors import SheetRefusalError
from chinchon.server.sheets.protocol import Change

MAX_CHANGES = 2000
UNDO_DEPTH = 20


class Sheet(Log):
    key: str
    game: KeptGame

    def __init__(self, log_id: str) -> None:
        super().__init__(log_id)
        self.round_ids: set[str] = set()  # of removed rounds too, so that a late repeat cannot revive one
        self.earlier: tuple[tuple[Change, KeptGame], ...] = ()  # each change, and the game before it
        self.rematch: str | None = None

    def copy(self) -> Self:
        twin = copy(self)
        twin.round_ids = set(self.round_ids)
        return twin

    def admit(self, key: str) -> None:
        if key != self.key:
            raise RefusalError("wrong_token")

    def apply(self, entry: Entry) -> None:
        match entry["type"]:
            case "create":
                self.key = entry["key"]
                self.game = KeptGame(tuple(entry["names"]), Rules.from_dict(entry["rules"]), entry["dealer"])
            case "undo":
                self.game, self.earlier = self.earlier[-1][1], self.earlier[:-1]
            case "rematch":
                self.rematch = entry["sheet"]
            case change:
                self.earlier = (*self.earlier, (change, self.game))[-UNDO_DEPTH:]
                old, new = self.game.lines, [_line(fields) for fields in entry["lines"]]
                self.round_ids.update(line.id for line in new if isinstance(line, Written))
                self.game = replace(
                    self.game,
                    names=tuple(entry.get("names", self.game.names)),
                    first_dealer=entry.get("dealer", self.game.first_dealer),
                    lines=(*old[: entry["start"]], *new, *old[entry["end"] :]),
                )

    def changing(self, change: Change, game: KeptGame) -> Entry | None:
        """The entry that makes this sheet's game `game`: its `lines` replace those from `start` to `end`."""
        if game == self.game:
            return None
        self._check_room()
        old, new = self.game.lines, game.lines
        start = _shared(old, new)
        tail = _shared(old[start:][::-1], new[start:][::-1])
        entry: Entry = {"type": change, "start": start, "end": len(old) - tail}
        entry["lines"] = [line._asdict() for line in new[start : len(new) - tail]]
        if game.names != self.game.names:
            entry["names"] = game.names
        if game.first_dealer != self.game.first_dealer:
            entry["dealer"] = game.first_dealer
        return entry

    def undoing(self, version: int) -> Entry:
        if version != self.version:
            raise SheetRefusalError("stale")
        if not self.earlier:
            raise SheetRefusalError("nothing_to_undo")
        self._check_room()
        return {"type": "undo"}

    def _check_room(self) -> None:
        if self.version >= MAX_CHANGES:
            raise SheetRefusalError("too_many_changes")


def creation(game: KeptGame, key: str) -> Entry:
    rules = game.rules.to_dict()
    return {"type": "create", "key": key, "names": game.names, "rules": rules, "dealer": game.first_dealer}


def _shared(old: tuple[Line, ...], new: tuple[Line, ...]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _line(fields: dict[str, Any]) -> Line:
    if "points" in fields:
        return Written(**{**fields, "points": tuple(fields["points"])})
    return Answer(**fields) if "reenters" in fields else Resignation(**fields)
