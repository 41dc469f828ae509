"""One request's dealings with the rooms. Its host stores all that it writes, or none of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from chinchon.core.rules import Rules
from chinchon.core.wording import Language
from chinchon.rooms.chance import Chance
from chinchon.rooms.holders import Holder, Player, Token
from chinchon.rooms.log import Log, stamped
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.moment import Attendance, Moment
from chinchon.rooms.table.sequels import sequel
from chinchon.rooms.table.table import Table
from chinchon.rooms.terms import Terms

L = TypeVar("L", bound=Log[Any])
# What a server rations. docs/hosting.md has the limits.
Ration = Literal[
    "moves",
    "phrases",
    "rooms",
    "records",
    "players",
    "verdicts",
    "analyses",
    "lists",
    "wrong_codes",
    "wrong_pairings",
    "bytes",
    "writing",
]


class Roster(NamedTuple):
    """A club as it is just now."""

    club: str
    rules: Rules
    members: Mapping[str, str]  # their names, in the order in which they joined
    organisers: frozenset[str]
    removed: frozenset[str]


class Write(NamedTuple):
    room: str
    kind: str
    version: int
    entry: str


@dataclass(eq=False)
class Step(ABC):
    """A host may run a step again from the start, so a decision acts on the world through it alone.

    What no log holds is asked of it too. The answers here are those of one device, which has no players.
    """

    holder: Holder | None
    token: str  # as it was sent. A cookie's is never shown to a page.
    language: Language
    now: float
    terms: Terms
    chance: Chance
    version: str  # of the program
    on_device: bool = field(default=True, kw_only=True)
    on_copy: bool = field(default=False, kw_only=True)  # of a room that only its keeper's device is given
    up_since: float = field(default=0, kw_only=True)  # when the host could first have seen anybody
    writes: list[Write] = field(default_factory=list, init=False)
    changed: dict[str, Log[Any]] = field(default_factory=dict, init=False)

    @abstractmethod
    def stored(self, kind: type[L], room: str) -> L:
        """The room as it was before this step."""

    def read(self, kind: type[L], room: str) -> L:
        changed = self.changed.get(room)
        return changed if isinstance(changed, kind) else self.stored(kind, room)

    def find(self, kind: type[L], room: str | None) -> L | None:
        """None if it does not exist, has expired or is damaged."""
        try:
            return self.read(kind, room) if room else None
        except RefusalError:
            return None

    def find_all(self, kind: type[L], rooms: list[str]) -> list[L]:
        return [found for room in rooms if (found := self.find(kind, room))]

    def latest(self, kind: type[L], room: str | None) -> L | None:
        """The last of the rematches that follow a room."""
        found, passed = None, set()
        while room not in passed and (following := self.find(kind, room)):
            passed.add(room)
            found, room = following, following.rematch
        return found

    def entries(self, log: Log[Any]) -> list[str]:
        """As they are stored, up to its version."""
        raise RefusalError("needs_server")

    def as_it_was(self, log: L, version: int) -> L:
        """A host that cannot go back gives it as it is."""
        return log

    def create(self, kind: type[L], entry: Mapping[str, object], room: str | None = None) -> L:
        self.spend("rooms")
        return self.append(kind(room or self.chance.id()), entry)

    def append(self, log: L, entry: Mapping[str, object] | None) -> L:
        """And whatever follows from it by itself."""
        while entry is not None:
            log = self.extend(log, [stamped(entry, self.now)])
            entry = sequel(log) if isinstance(log, Table) else None
        return log

    def extend(self, log: L, entries: list[str]) -> L:
        """With entries in their stored form."""
        self.writes += (Write(log.id, log.kind, *each) for each in enumerate(entries, log.version + 1))
        self.changed[log.id] = extended = log.extended(entries)
        return extended

    @property
    def player(self) -> Player | None:
        return self.holder if isinstance(self.holder, Player) else None

    @property
    def player_id(self) -> str | None:
        return self.holder.id if isinstance(self.holder, Player) else None

    def asker(self) -> Holder:
        if self.holder is None:
            raise RefusalError("token_needed")
        self.spend("moves")
        return self.holder

    def new_token(self) -> tuple[Token, str]:
        """For the sender to keep: the token as it is stored, and as it is given."""
        token = Token.of(text := self.chance.token())
        self.hold(token)
        return token, text

    def hold(self, token: Token, tournament: str = "") -> None:  # noqa: B027
        """Notes that the sender's device has it, so that it ends when the device is removed."""

    def new_holder(self) -> tuple[Holder, str]:
        """Of a new seat. A player needs no token but their own."""
        return (self.player, self.token) if self.player else self.new_token()

    def moment(self, table: Table) -> Moment:
        return Moment(self.now, Attendance(), self.terms)

    def see(self, table: Table, holder: Holder) -> None:  # noqa: B027
        """Notes that someone is at a table."""

    def spend(self, ration: Ration) -> None:  # noqa: B027
        """Refuses a sender who has asked too much."""

    def report(self, share: float) -> None:  # noqa: B027
        """Says how much of a long job is done."""

    def roster(self, club: str | None) -> Roster | None:
        """By the id that its rooms have. None if there is no such club."""
        return None

    def name_of(self, player: str) -> str | None:
        """What a player is called just now."""
        return None

    def own_club(self, address: str) -> Roster:
        """By its link or its id. Refuses anyone but a member."""
        raise RefusalError("needs_server")

    def check_welcome(self, seated: Iterable[str | None] = ()) -> None:
        """Refuses a sender who may not play strangers, or not these players."""
        raise RefusalError("needs_server")
