"""A table's entries. They are a stored format: fields and kinds may be added, and none may change."""

from typing import Any, Literal, NotRequired, TypedDict

from chinchon.rooms.names import Portrait
from chinchon.rooms.table.seats import Answer, Level

Actor = Literal["person", "bot", "clock"]
Facts = list[dict[str, Any]]  # events, as in a record


class StoredSetup(TypedDict):
    seats: int
    rules: dict[str, Any]
    clock: int | None
    pace: float
    hints: bool
    memory_aid: NotRequired[bool]
    by_turns: NotRequired[bool]
    days: NotRequired[int | None]


class StoredPlayer(TypedDict):
    name: str
    key: NotRequired[str | None]
    player: NotRequired[str | None]
    bot: NotRequired[Level | None]
    program: NotRequired[bool]
    portrait: NotRequired[Portrait]
    faceless: NotRequired[bool]  # they did not choose it
    contribution: NotRequired[str]
    invited: NotRequired[bool]
    wins: NotRequired[int]
    skill: NotRequired[list[float]]  # mu and sigma when a quick game was dealt, unless they had no rating


class StoredQuick(TypedDict):
    rated: bool
    reserve: int


class SeatChanges(TypedDict, total=False):
    name: str
    key: str | None
    player: str | None
    lent: bool
    lent_by: int
    asks_to_join: bool
    portrait: Portrait
    contribution: str
    invited: bool
    reentry_answer: Answer | None
    stand_in: bool
    missed_turns: int
    recovered: int


class Created(TypedDict):
    type: Literal["created"]
    secret: str
    code: str
    setup: StoredSetup
    players: list[StoredPlayer]
    host: int
    club: NotRequired[str | None]
    games_before: NotRequired[int]  # in a row of rematches
    daily: NotRequired[str]  # the date whose deal it is
    public: NotRequired[bool]  # it is listed
    strangers: NotRequired[bool]  # it is public or quick, or follows one that was
    quick: NotRequired[StoredQuick]
    tournament: NotRequired[str]


class SetUp(TypedDict):
    type: Literal["set_up"]
    setup: StoredSetup
    invited: NotRequired[list[int]]  # it became a table by turns while these seats were not there to see it


class Seated(TypedDict):
    type: Literal["seated"]
    player: StoredPlayer  # a full table grows by a seat


class Unseated(TypedDict):
    type: Literal["unseated"]
    seat: int
    removed: NotRequired[bool]  # by the host


class Reordered(TypedDict):
    type: Literal["reordered"]
    order: list[int]  # the seats as they were numbered before


class HandedOver(TypedDict):
    type: Literal["handed_over"]
    seat: int


class Forgotten(TypedDict):
    """The earlier entries were rewritten with it. It brings a table that was read before then into line."""

    type: Literal["forgotten"]
    seats: list[int]


class SeatChanged(TypedDict):
    type: Literal["seat_changed"]
    seat: int
    to: SeatChanges
    named: NotRequired[bool]  # a club's organiser says that it was this person's all along


class Started(TypedDict):
    """Those who are only invited lose their seats, and `host` is numbered without them."""

    type: Literal["started"]
    host: int
    facts: Facts


class _Act(TypedDict):
    seat: int
    by: Actor
    request: NotRequired[str | None]  # the seat, and the id that it gave the move
    overtime: NotRequired[float]  # seconds taken from the seat's reserve
    absent: NotRequired[list[int]]  # at a tournament's table, the seats that are so from now on


class Moved(_Act):
    type: Literal["moved"]
    facts: Facts
    beforehand: NotRequired[bool]  # it is the answer that the seat had left for an offer of re-entry


class Ready(_Act):
    """The seat has left a round's results."""

    type: Literal["ready"]


class Resignation(TypedDict):
    type: Literal["resigned"]
    seat: int
    facts: Facts
    by: NotRequired[Actor]
    absent: NotRequired[list[int]]


class PauseAsked(TypedDict):
    type: Literal["pause_asked"]
    seat: int
    agreed: bool  # nobody else's word is missing


class PauseDeclined(TypedDict):
    """One seat would rather play on, so every wish for a pause lapses."""

    type: Literal["pause_declined"]
    seat: int


class Resumed(TypedDict):
    """It ends a pause, or withdraws the seat's wish for one."""

    type: Literal["resumed"]
    seat: int


class Reminded(TypedDict):
    """The limit of a table by turns is near."""

    type: Literal["reminded"]
    seat: int


class Closed(TypedDict):
    """A game by turns that had long been still ends as it stands, and is void."""

    type: Literal["closed"]
    seat: int


class Skipped(TypedDict):
    type: Literal["skipped"]


class Rematch(TypedDict):
    type: Literal["rematch"]
    table: str


class Kept(TypedDict):
    """Its people have been kept as a club, whose game it is from now on."""

    type: Literal["kept"]
    club: str
    seat: NotRequired[int]  # who did so, unless it was at an earlier game of this row


class Copied(TypedDict):
    """Its entries, and so its secret, have been given to its player's device."""

    type: Literal["copied"]


class Traced(TypedDict):
    """What a record does not say of a game that came from a device."""

    type: Literal["traced"]
    played_at: float
    origin: str | None  # the table's id there
    daily: str | None


Entry = (
    Created
    | SetUp
    | Seated
    | Unseated
    | Reordered
    | HandedOver
    | Forgotten
    | SeatChanged
    | Started
    | Moved
    | Ready
    | Resignation
    | PauseAsked
    | PauseDeclined
    | Resumed
    | Reminded
    | Closed
    | Skipped
    | Rematch
    | Kept
    | Copied
    | Traced
)
