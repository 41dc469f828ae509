"""What clients send to a sheet."""

from typing import Annotated

from pydantic import Field

from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS
from chinchon.core.scoring.written_sheet import MAX_ROUNDS
from chinchon.server.http.bodies import Body, HouseRules, Name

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
    before: Annotated[RoundId | None, Field(description="For a forgotten round: the one that follows it")] = (
        None
    )
    after: Annotated[
        str | None,
        Field(max_length=128, description="The round seen above it, or empty. 409 if another is there"),
    ] = None


class Reentry(Body):
    player: Player
    reenters: Annotated[bool | None, Field(description="Null takes the answer back")]
    round: Annotated[RoundId, Field(description="The round in which the player went out")]


class PlayerChange(Body):
    name: Name | None = None
    resigned: bool | None = None


class Start(Body):
    total: Annotated[Score | None, Field(description="If the table agrees on one")] = None


class Latecomer(Start):
    name: Name
    id: Annotated[RoundId | None, Field(description="A repeat adds nobody")] = None


class RulesChange(Body):
    rules: HouseRules


class Stopping(Body):
    stopped: Annotated[bool, Field(description="False goes on after all")] = True


class PaperResult(Body):
    totals: Annotated[list[Score], Field(max_length=MAX_PLAYERS)]
    rounds: Annotated[int, Field(ge=0, le=MAX_ROUNDS, description="0 if it is not known")] = 0
    placings: Annotated[
        list[int] | None, Field(max_length=MAX_PLAYERS, description="By player, from 1; else by lower total")
    ] = None


class NextGame(Body):
    players: Annotated[
        list[Player | Name] | None,
        Field(
            min_length=MIN_PLAYERS, max_length=MAX_PLAYERS, description="Indices on this sheet, or new names"
        ),
    ] = None


class FirstDealer(Body):
    dealer: Player


class Undo(Body):
    version: int
