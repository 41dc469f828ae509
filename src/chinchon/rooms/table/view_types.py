"""What a table tells its clients."""

from typing import Literal

from chinchon.core.formats.json_types import TypedDict
from chinchon.rooms.names import Portrait
from chinchon.rooms.score_views import CloseName, RoundResult, RulesView, SheetRow, WonBy
from chinchon.rooms.table.kinds import Kind, Power
from chinchon.rooms.table.seats import Answer, Level
from chinchon.rooms.table.skill import RatingView
from chinchon.rooms.table.table import Phase

Reaction = Literal["clap", "smile", "wow", "sad", "laugh", "heart", "fright", "clover"]
Phrase = Literal[
    "hello", "good_luck", "well_played", "so_close", "oops", "your_turn", "one_moment", "thanks", Reaction
]


class Ticket(TypedDict):
    table: str
    token: str
    seat: int
    commitment: str


class TableId(TypedDict):
    table: str


class StepView(TypedDict):
    number: int  # from 0 in each round
    action: Literal["turn_up", "draw", "take", "discard", "close", "reshuffle", "resign"]
    seat: int | None
    card: str | None  # only a card that everyone saw


class PlayerView(TypedDict):
    name: str
    player: str | None  # only among strangers: for their profile, and to block them
    rating: RatingView | None  # when a quick game was dealt
    reserve: float  # seconds left of it when the table began to wait
    missed_turns: int  # in a row
    wins: int  # in this row of rematches
    bot: Level | None
    program: bool  # someone's own bot, which plays through the API
    portrait: Portrait
    faceless: bool  # they chose none, so the pages draw them as they do away from a table
    invited: bool  # to a table by turns, and they have yet to accept
    connected: bool  # by turns, always
    stand_in: bool  # a bot plays this person's seat until they act
    absent: bool  # from a tournament's game: last, and with no total, if it ends so
    recovered: int  # how many times the host has given this seat a new link
    cards: int
    out: bool
    resigned: bool
    known: list[str]  # taken from the pile and not thrown since
    last: list[StepView]  # their latest turn in this round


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
    closed: bool  # a closing card lies face down on the pile


class OpenHand(TypedDict):
    hand: list[str]  # in the order received; empty for a seat that is out; during results, as it ended
    groups: list[list[str]]
    loose: list[str]
    pairs: list[list[str]]  # each two loose cards that a third would group; a card may be in several
    points: int


class WentOut(TypedDict):
    round: int
    result: RoundResult


class TableView(Piles, OpenHand):
    table: str
    version: int
    phase: Phase
    seat: int | None
    host: int
    removed: bool  # the host has taken this player off the table
    called_off: (
        Literal["declined", "withdrawn"] | None
    )  # an invitation came to nothing, and all its seats went
    code: str | None  # eight digits, while in the lobby
    seats: int
    players: list[PlayerView]
    rules: RulesView
    preset: str | None
    clock: int | None
    by_turns: bool
    days: int | None  # by turns, the limit for a turn
    reserve: int  # seconds for each seat's whole game, which run once `clock` has run out on its turn
    pace: float
    hints: bool  # agreed, or (once started) only one person plays
    memory_aid: bool  # without it, `known` and `last` are empty, and `history` holds only the latest steps

    round: int  # 0 in the lobby; during results, the round that has just ended
    dealer: int | None
    cutter: int | None
    dealer_draw: list[DealerDraw]  # in the order of drawing, during the first round
    turn: int | None
    waiting: list[int]  # the seats that the table is waiting for
    your_turn: bool  # this seat is to play, leave the results or answer, and is not paused or stood in for
    due_at: float | None  # Unix time at which the limit of `days` plays the turn
    waiting_since: float  # Unix time; the clock and `patience` count from here
    patience: float  # seconds after which the others may hand a waiting seat to a bot
    paused: bool
    pause_asked: list[int]  # by turns, who is on holiday
    pause_declined_by: int | None  # who turned down the latest wish for a pause
    can_start: bool  # this seat can start the game now
    can_close: bool  # this seat can end a game by turns that has been still for a month
    can_skip: bool  # only bots are left in, and they can be told to finish at once
    skipping: bool
    legal_moves: list[str]

    drawn: str | None  # the card that this seat has just drawn or taken
    closes: list[CloseOffer]  # best first
    history: list[StepView]  # the whole round

    scores: list[int]
    sheet: list[SheetRow]
    result: RoundResult | None  # during results, and at the end unless a resignation ended the game
    went_out: WentOut | None  # the round that put this seat out, for as long as it wants to read it
    reentry_total: int | None  # while a re-entry is on offer
    reentry_answer: Answer | None  # this seat's own, given beforehand
    offers: list[int]  # the seats that have yet to answer it; `turn` answers now
    winner: int | None  # programs play until there is one, so a `void` game has one too, who has won nothing
    placings: list[int] | None  # by seat, from 1; never for a `void` game
    won_by: WonBy | None
    rematch: str | None
    ended_at: float | None  # Unix time
    from_device: bool  # played on a device, or copied to one: its player could have seen every card
    club: str | None  # its id, which only a member can open
    tournament: str | None
    kind: Kind
    powers: list[Power]  # what this kind of table lets its people do
    public: bool  # it is listed
    strangers: bool  # phrases only, and nobody is given another's seat
    quick: bool
    rated: bool
    void: bool  # a quick game that someone never started, or a still game by turns that was closed
    daily: str | None  # the date, if this is a deal of the day
    games_before: int  # how many games this one follows, by rematches

    commitment: str
    contribution: str | None  # this seat's own
    secret: str | None  # once the game is over
