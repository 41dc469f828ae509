"""What clients send to a tournament."""

from typing import Annotated

from pydantic import Field

from chinchon.core.rules import MAX_PLAYERS
from chinchon.core.scoring.written_sheet import MAX_ROUNDS
from chinchon.rooms.tournament.organising import LONGEST_TITLE
from chinchon.rooms.tournament.plan import MAX_ENTRANTS, MAX_STAGES
from chinchon.server.clubs.routes import ID
from chinchon.server.http.bodies import Body, HouseRules, Name, RequestId, Seats
from chinchon.server.sheets.bodies import Score
from chinchon.server.tables.bodies import Clock

Stages = Annotated[int, Field(ge=0, le=MAX_STAGES, description="Qualifying stages; 0 for a knock-out")]
Finalists = Annotated[int, Field(ge=0, le=MAX_PLAYERS, description="0 for no final")]
Version = Annotated[int, Field(description="The tournament's, as the sender saw it")]


class Shape(Body):
    table_size: Seats = 4
    stages: Stages = 3
    rules: HouseRules | None = None
    clock: Annotated[Clock | None, Field(description="To play online")] = None


class Planning(Shape):
    text: Annotated[str, Field(description="The list of names, as pasted")] = ""
    finalists: Finalists = 0


class NewTournament(Shape):
    name: Annotated[str, Field(description=f"1 to {LONGEST_TITLE} characters")]
    entrants: Annotated[list[Name], Field(description=f"2 to {MAX_ENTRANTS}; none online")] = []  # noqa: RUF012
    finalists: Finalists | None = None
    club: Annotated[str | None, Field(pattern=ID, description="Online, only its members can sign up")] = None


class NextStage(Body):
    stage: Annotated[int | None, Field(ge=0, description="Its index; a repeat then draws nothing")] = None


class Replanning(Body):
    stages: Stages
    finalists: Finalists = 0


class NewEntrant(Body):
    name: Name
    sheet: Annotated[str | None, Field(pattern=ID, description="A table at which they sit at once")] = None
    id: RequestId | None = None


class EntrantChange(Body):
    name: Name | None = None
    withdrawn: bool | None = None


class Swap(Body):
    entrants: Annotated[list[int], Field(min_length=2, max_length=2)]
    version: Version


class TableTotals(Body):
    totals: Annotated[
        list[Score | None], Field(max_length=MAX_PLAYERS, description="Null if they did not play")
    ]
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
    placings: Annotated[
        list[Score | None] | None, Field(max_length=MAX_PLAYERS, description="If not those of the totals")
    ] = None
