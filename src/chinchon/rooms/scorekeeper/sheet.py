"""A sheet as the sum of its entries. They say which lines were written, so loading judges nothing again."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar
from zlib import crc32

from chinchon.core.formats.line_json import line_from_json
from chinchon.core.rules import Rules
from chinchon.core.scoring.lines import Written
from chinchon.core.scoring.written_sheet import KeptGame
from chinchon.rooms.holders import Key, Token
from chinchon.rooms.log import Log
from chinchon.rooms.names import ANONYMOUS
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.entries import Change, Changed, Dated, Entry, Named, People
from chinchon.rooms.scorekeeper.refusals import SheetRefusalError

UNDO_DEPTH = 20
D = TypeVar("D", bound=Dated)


@dataclass(eq=False)
class Sheet(Log[Entry]):
    kind = "sheet"

    token: Token | None = None
    keeper: str | None = None  # a player
    # Everyone who has had a column, in order of appearance: the player that they are, or None for a guest.
    persons: tuple[str | None, ...] = ()
    columns: tuple[int, ...] = ()  # which of them has each
    tournament: str | None = None
    scored_at: float = 0  # when a line was last added at the foot; a correction does not move that
    first_ended_at: float | None = None  # nothing moves that, and it decides the season
    game: KeptGame = field(init=False)
    changed_at: float = 0
    changes: int = 0  # to its game. Its version also counts undos, claims and rematches.
    standing: tuple[int, ...] = (0,)  # the marks of those that have not been taken back
    # Of rounds, arrivals and undos, oldest first. Those taken back stay, so that no late repeat revives one.
    ids: tuple[str, ...] = ()
    earlier: tuple[tuple[Change, KeptGame], ...] = ()  # each change, and the game before it
    earlier_columns: tuple[tuple[int, ...], ...] = ()  # of each of those games

    @staticmethod
    def unknown() -> RefusalError:
        return SheetRefusalError("unknown_sheet")

    def copy(self) -> Self:
        return copy(self)

    def member(self, column: int) -> str | None:
        """The player whom a name stands for. One whom an undo has put on the sheet twice counts once."""
        if column not in range(len(self.columns)):
            return None
        person = self.columns[column]
        player = self.persons[person]
        return None if any(self.persons[n] == player for n in self.columns if n > person) else player

    @property
    def members(self) -> tuple[str | None, ...]:
        return tuple(map(self.member, range(len(self.columns))))

    @property
    def ended_at(self) -> float | None:
        """A game that an earlier release ended keeps the date that it had there."""
        return (self.first_ended_at or self.scored_at) if self.game.reckoning.sheet.placings else None

    def dated(self, entry: D, game: KeptGame) -> D:
        """The entry that makes its game `game`, noting the first end if none has."""
        if self.first_ended_at is None and (self.ended_at or game.reckoning.sheet.placings):
            entry["ended"] = "before" if self.ended_at else "now"
        return entry

    def apply(self, entry: Entry, at: float) -> None:
        self.changed_at = at
        if self.first_ended_at is None and (ended := entry.get("ended")):
            self.first_ended_at = at if ended == "now" else self.scored_at
        match entry["type"]:
            case "create":
                key, self.club, self.created_at = entry["key"], entry.get("club"), at
                self.token = Token(Key(key)) if key and not self.club else None
                self.keeper = entry.get("keeper", key if self.club else None) or None
                self.tournament = entry.get("tournament")
                self.game = KeptGame(tuple(entry["names"]), Rules.from_dict(entry["rules"]), entry["dealer"])
                self._fill_columns()
                self._credit(entry.get("members", []))
            case "undo":
                self.columns, self.earlier_columns = self.earlier_columns[-1], self.earlier_columns[:-1]
                self.game, self.earlier = self.earlier[-1][1], self.earlier[:-1]
                self.standing = self.standing[:-1]
                self.ids += (entry["id"],) if "id" in entry else ()
            case "people":
                self._name_people(entry)
            case "rematch":
                self.rematch = entry["sheet"]
            case "resume":
                self.rematch = None
            case _:
                self._change(entry, at)

    def _name_people(self, entry: People) -> None:
        self.keeper = entry["keeper"]
        if "persons" in entry:
            self.persons = tuple(entry["persons"])
        else:
            self._credit(entry["members"])
        gone = entry.get("erased") or [
            n for at, n in enumerate(self.columns) if at in entry.get("forgotten", ())
        ]
        self._rename(lambda person, name: ANONYMOUS if person in gone else name)
        if "named" in entry:
            self._replace_person(entry["named"])

    def _replace_person(self, named: Named) -> None:
        old, new = self.columns[named["column"]], len(self.persons)
        self._rename(lambda person, name: named["name"] if person == old else name)
        self.persons += (named["player"],)
        every = (
            tuple(new if n == old else n for n in each) for each in (self.columns, *self.earlier_columns)
        )
        self.columns, self.earlier_columns = next(every), tuple(every)

    def _rename(self, called: Callable[[int, str], str]) -> None:
        """Also in the games that an undo brings back."""

        def renamed(game: KeptGame, columns: tuple[int, ...]) -> KeptGame:
            return replace(game, names=tuple(map(called, columns, game.names)))

        self.game = renamed(self.game, self.columns)
        earlier = zip(self.earlier, self.earlier_columns, strict=True)
        self.earlier = tuple((change, renamed(game, columns)) for (change, game), columns in earlier)

    def _credit(self, members: list[str | None]) -> None:
        players = dict(zip(self.columns, members, strict=False))
        self.persons = tuple(players.get(person, player) for person, player in enumerate(self.persons))

    def _fill_columns(self) -> None:
        """A new name is a guest's."""
        count, known = len(self.game.names), len(self.persons)
        new = range(known, known + count - len(self.columns))
        self.persons, self.columns = self.persons + (None,) * len(new), (*self.columns, *new)[:count]

    def _change(self, entry: Changed, at: float) -> None:
        if entry["lines"] and entry["start"] == len(self.game.lines):
            self.scored_at = at
        old, new = self.game.lines, [line_from_json(fields) for fields in entry["lines"]]
        ids = [entry["id"]] if "id" in entry else [line.id for line in new if isinstance(line, Written)]
        if not entry.get("joined"):
            self.changes += 1
            # A device marks a change before it is sent. By then another keeper's may have taken its number.
            mark = next((id for id in ids if id not in self.ids), self.changes)
            self.standing += (crc32(ascii((entry["type"], mark)).encode()),)
            self.earlier = (*self.earlier, (entry["type"], self.game))[-UNDO_DEPTH:]
            self.earlier_columns = (*self.earlier_columns, self.columns)[-UNDO_DEPTH:]
        self.ids = tuple(dict.fromkeys((*self.ids, *ids)))
        self.game = replace(
            self.game,
            names=tuple(entry.get("names", self.game.names)),
            first_dealer=entry.get("dealer", self.game.first_dealer),
            lines=(*old[: entry["start"]], *new, *old[entry["end"] :]),
        )
        if someone := entry.get("someone"):
            at = someone["column"]
            self.columns = (*self.columns[:at], len(self.persons), *self.columns[at + 1 :])
            self.persons += (someone["player"],)
        self._fill_columns()
