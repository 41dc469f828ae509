"""What clients send to a table and what they get back."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from chinchon.analysis.report import Words
from chinchon.server.requests import Body, HouseRules, Name, RequestId
from chinchon.server.shapes import CloseName, RoundResult, RulesView, SheetRow

Level = Literal["random", "beginner", "greedy", "master"]
Phrase = Literal["hello", "good_luck", "well_played", "so_close", "oops", "your_turn", "one_moment", "thanks"]
Phase = Literal["lobby", "playing", "results", "over"]
Seats = Annotated[int, Field(ge=2, le=8)]
Clock = Annotated[int, Field(ge=1, le=3600, description="Seconds for each decision")]
Pace = Annotated[float, Field(ge=0, le=5, description="Seconds that a bot waits before each move")]
Contribution = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,128}$")]


class Setup(Body):
    seats: Seats
    rules: HouseRules | None = None
    clock: Clock | None = None
    pace: Pace = 0
    hints: bool = False


class NewTable(Setup):
    name: Name


class NewSeat(Body):
    name: Name
    contribution: Contribution | None = None


class NewBot(Body):
    level: Level


class NewContribution(Body):
    contribution: Contribution


class NewName(Body):
    name: Name


class NewMove(Body):
    move: Annotated[str, Field(max_length=60)]
    version: int
    id: RequestId | None = None


class NewPhrase(Body):
    phrase: Phrase


class Ticket(TypedDict):
    table: str
    token: str
    seat: int
    commitment: str


class TableId(TypedDict):
    table: str


class PlayerView(TypedDict):
    name: str
    bot: Level | None
    connected: bool
    stand_in: bool  # a bot plays this person's seat until they return
    recovered: int  # how many times the host has given this seat a new link
    cards: int
    out: bool
    resigned: bool


class StepView(TypedDict):
    number: int  # from 0 in each round
    action: Literal["turn_up", "draw", "take", "discard", "close", "reshuffle", "resign"]
    seat: int | None
    card: str | None  # only a card that everyone saw


class DealerDraw(TypedDict):
    seat: int
    card: str


class CloseOffer(TypedDict):
    card: str  # the card to throw face down
    close: CloseName
    points: int  # before laying off
    wins: bool
    may_go_out: bool


class Piles(TypedDict):
    top_discard: str | None
    under_discard: str | None
    discard_size: int
    stock_size: int


class OpenHand(TypedDict):
    hand: list[str]  # in the order received; empty for a seat that is out; during results, as it ended
    groups: list[list[str]]
    loose: list[str]
    points: int


class HintView(TypedDict):
    version: int
    move: str
    reason: Words


class TableView(Piles, OpenHand):
    table: str
    version: int
    phase: Phase
    seat: int | None
    host: int
    code: str | None  # eight digits, while in the lobby
    seats: int
    players: list[PlayerView]
    rules: RulesView
    preset: str | None
    clock: int | None
    pace: float
    hints: bool  # agreed, or (once started) only one person plays

    round: int  # 0 in the lobby; during results, the round that has just ended
    dealer: int | None
    cutter: int | None
    dealer_draw: list[DealerDraw]  # in the order of drawing, during the first round
    turn: int | None
    waiting: list[int]  # the seats that the table is waiting for
    waiting_since: float  # Unix time; the clock and `patience` count from here
    patience: float  # seconds after which the others may hand a waiting seat to a bot
    legal_moves: list[str]

    closes: list[CloseOffer]  # best first
    history: list[StepView]  # the round's latest steps

    scores: list[int]
    sheet: list[SheetRow]
    result: RoundResult | None  # during results, and at the end unless a resignation ended the game
    reentry_total: int | None  # while a re-entry is on offer
    offers: list[int]  # the seats that have yet to answer it; `turn` answers now
    winner: int | None
    rematch: str | None

    commitment: str
    contribution: str | None  # this seat's own
    secret: str | None  # once the game is over
