"""A table as the sum of its entries. docs/architecture.md lists them; they are a stored format."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from chinchon.core.formats.event_json import event_from_json
from chinchon.core.formats.record import Player, Record
from chinchon.core.play.events import Scored
from chinchon.core.play.game import Game, apply_facts, restored
from chinchon.core.play.round import Round
from chinchon.core.play.shuffle import Seal
from chinchon.core.rules import Rules
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry, Log
from chinchon.server.tables.protocol import Level, Phase

# The clock never closes, so without a limit a deserted table would play on for ever.
MISSED_TURNS_FOR_STAND_IN = 3


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    key: str | None = None  # the hash of a person's token
    bot: Level | None = None
    contribution: str = ""
    stand_in: bool = False
    missed_turns: int = 0
    recovered: int = 0

    @property
    def plays_itself(self) -> bool:
        return self.bot is not None or self.stand_in


class Table(Log):
    def __init__(self, log_id: str) -> None:
        super().__init__(log_id)
        self.seats: tuple[Seat, ...] = ()
        self.host = 0
        self.game: Game | None = None
        self.changes = 0  # entries that are no part of the game
        self.unattended = 0  # entries since a person last made one
        self.unready: frozenset[int] = frozenset()  # who has yet to leave the round's results
        self.ended_round: Round | None = None
        self.hurried = False  # the clock drew the card, and throws one without another wait
        self.answered: dict[str, int] = {}  # the version that each move id made
        self.rematch: str | None = None

    def copy(self) -> Self:
        twin = copy(self)
        twin.game = self.game and self.game.copy()
        twin.answered = self.answered.copy()
        return twin

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        if self.game.winner is not None:
            return "over"
        return "results" if self.unready or self.game.state.sheet.offers else "playing"

    @property
    def turn(self) -> int | None:
        """The referee deals again at once, but nobody plays until the results have been seen."""
        if self.game is None or (self.unready and not self.game.state.sheet.offers):
            return None
        return self.game.turn

    @property
    def waiting(self) -> list[int]:
        return sorted(self.unready if self.turn is None else self.unready | {self.turn})

    @property
    def seal(self) -> Seal:
        return Seal.of(self.secret, (seat.contribution for seat in self.seats))

    @property
    def allows_hints(self) -> bool:
        return self.hints or sum(seat.bot is None for seat in self.seats) == 1

    def started_game(self) -> Game:
        if self.game is None:
            raise RefusalError("not_started")
        return self.game

    def seat_of(self, key: str) -> int:
        for number, seat in enumerate(self.seats):
            if seat.key == key:
                return number
        raise RefusalError("wrong_token")

    def record(self) -> Record:
        if self.phase != "over":
            raise RefusalError("not_over")
        return Record.of(self.started_game(), [Player(seat.name, seat.bot) for seat in self.seats])

    def apply(self, entry: Entry) -> None:
        self.changed_at: float = entry["at"]
        self.changes += entry["type"] not in ("moved", "ready")
        self.unattended = self.unattended + 1 if entry.get("by") in ("bot", "clock") else 0
        if request := entry.get("request"):
            self.answered[request] = self.version
        match entry["type"]:
            case "created":
                self.created_at = self.waiting_since = self.changed_at
                self.secret = bytes.fromhex(entry["secret"])
                self.code: str = entry["code"]
                self.seats = tuple(Seat(**seat) for seat in entry["players"])
                self.host = entry["host"]
                self._set_up(entry["setup"])
            case "set_up":
                self._set_up(entry["setup"])
            case "seated":
                self.seats += (Seat(**entry["player"]),)
            case "unseated":
                self._unseat(entry["seat"])
            case "seat_changed":
                self._change_seat(entry["seat"], entry["to"])
            case "started":
                self.host, self.waiting_since = entry["host"], self.changed_at
                self.game = restored(
                    len(self.seats), self.rules, self.seal, map(event_from_json, entry["facts"])
                )
            case "moved":
                self._move_on(entry)
                self._note_who_acted(entry)
            case "ready":
                self._leave_results(entry["seat"])
                self._note_who_acted(entry)
            case "resigned":
                self._leave_results(entry["seat"])
                self._move_on(entry)
            case "rematch":
                self.rematch = entry["table"]
            case unknown:
                raise KeyError(unknown)

    def _set_up(self, setup: Entry) -> None:
        self.setup = setup
        self.capacity: int = setup["seats"]
        self.rules = Rules.from_dict(setup["rules"])
        self.clock: int | None = setup["clock"]
        self.pace: float = setup["pace"]
        self.hints: bool = setup["hints"]

    def _unseat(self, number: int) -> None:
        self.seats = self.seats[:number] + self.seats[number + 1 :]
        if number == self.host:
            self.host = next((other for other, seat in enumerate(self.seats) if seat.key), 0)
        elif number < self.host:
            self.host -= 1

    def _change_seat(self, number: int, changes: Entry) -> None:
        was = self.seats[number]
        self.seats = (*self.seats[:number], replace(was, **changes), *self.seats[number + 1 :])
        if was.stand_in and not self.seats[number].stand_in and number in self.waiting:
            self.waiting_since, self.hurried = self.changed_at, False

    def _move_on(self, entry: Entry) -> None:
        game, turn = self.started_game(), self.turn
        in_play, facts = game.state.round, [event_from_json(fact) for fact in entry["facts"]]
        apply_facts(game, facts)
        if game.winner is not None:
            self.unready = frozenset()
        elif any(isinstance(fact, Scored) for fact in facts):
            playing = game.state.sheet.playing
            # With no person to wait for, a bot lingers over the results for whoever is watching.
            self.unready = frozenset(
                [seat for seat in playing if not self.seats[seat].plays_itself] or playing[:1]
            )
            self.ended_round = in_play
        if entry["type"] == "moved" or self.turn != turn:
            self.waiting_since = self.changed_at
            self.hurried = entry.get("by") == "clock" and self.turn == turn and self.phase == "playing"

    def _leave_results(self, seat: int) -> None:
        if self.unready == {seat}:
            self.waiting_since = self.changed_at
        self.unready -= {seat}

    def _note_who_acted(self, entry: Entry) -> None:
        number = entry["seat"]
        seat = self.seats[number]
        if entry["by"] == "person" and (seat.stand_in or seat.missed_turns):
            self._change_seat(number, {"stand_in": False, "missed_turns": 0})
        elif entry["by"] == "clock" and not self.hurried:
            missed = seat.missed_turns + 1
            self._change_seat(
                number, {"missed_turns": missed, "stand_in": missed >= MISSED_TURNS_FOR_STAND_IN}
            )
