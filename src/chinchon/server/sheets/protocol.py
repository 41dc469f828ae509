"""What clients send to a sheet and what they get back."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS
from chinchon.core.scoring.written_sheet import ConflictCode
from chinchon.server.requests import Body, HouseRules, Name
from chinchon.server.shapes import CloseName, RulesView, SheetRow

Change = Literal["round", "correction", "removal", "reentry", "player", "dealer"]
RoundId = Annotated[str, Field(min_length=1, max_length=128)]
Player = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Score = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


class NewSheet(Body):
    players: Annotated[list[Name], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: HouseRules | None = None
    dealer: Annotated[Player, Field(description="Who deals first")] = 0


class Correction(Body):
    points: Annotated[list[Score | None], Field(max_length=MAX_PLAYERS, description="By player; null if out")]
    closer: Player | None
    chinchon: bool = False


class NewRound(Correction):
    id: Annotated[RoundId | None, Field(description="A repeat adds nothing")] = None


class Reentry(Body):
    player: Player
    reenters: Annotated[bool | None, Field(description="Null takes the answer back")]
    round: Annotated[RoundId, Field(description="The round in which the player went out")]


class PlayerChange(Body):
    name: Name | None = None
    resigned: bool | None = None


class FirstDealer(Body):
    dealer: Player


class Undo(Body):
    version: int


class SheetId(TypedDict):
    sheet: str


class SheetTicket(SheetId):
    token: str


class KeptRound(TypedDict):
    id: str
    points: list[int | None]  # as written, whether they count or not
    closer: int | None
    chinchon: bool
    playing: list[int]  # who was in; nobody, after the end
    offered: list[int]  # who was offered re-entry after it


class SheetConflict(TypedDict):
    code: ConflictCode
    round: int  # from 1
    player: int | None


class SheetBonus(TypedDict):
    close: CloseName
    points: int | None  # null wins the game


class SheetView(TypedDict):
    sheet: str
    version: int
    keeper: bool  # whether the token was sent
    players: list[str]
    rules: RulesView
    preset: str | None

    totals: list[int]
    out: list[int]
    resigned: list[int]
    winner: int | None
    first_dealer: int
    dealer: int | None  # who deals next; null while offers are open, and at the end
    offers: list[int]  # who has yet to answer an offer of re-entry
    reentry_total: int | None

    rounds: list[KeptRound]
    rows: list[SheetRow]  # the rounds as they count, up to the end of the game
    conflicts: list[SheetConflict]
    undo: Change | None  # what an undo would take back
    rematch: str | None

    bonuses: list[SheetBonus]
    values: dict[str, int]  # each card of the game, and what it costs loose
    most_points: int  # in one hand
