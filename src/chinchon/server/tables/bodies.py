"""What clients send to a table."""

from typing import Annotated

from pydantic import Field

from chinchon.core.rules import MAX_PLAYERS
from chinchon.rooms.table.seats import Level, Portrait
from chinchon.rooms.table.view_types import Phrase
from chinchon.server.http.bodies import Body, HouseRules, Name, RequestId, Seats

Clock = Annotated[int, Field(ge=1, le=3600, description="Seconds for each decision")]
Pace = Annotated[float, Field(ge=0, le=5, description="Seconds that a bot waits before each move")]
Contribution = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,128}$")]


class Setup(Body):
    seats: Seats
    rules: HouseRules | None = None
    clock: Clock | None = None
    pace: Pace = 0
    hints: bool = False
    memory_aid: Annotated[bool, Field(description="Show what each player has taken and done")] = True


class NewTable(Setup):
    name: Name
    club: Annotated[
        str | None, Field(description="Its game counts there, and takes its rules by default")
    ] = None
    portrait: Portrait | None = None
    public: Annotated[bool, Field(description="It is listed, and anybody may sit or watch")] = False


class NewSeat(Body):
    name: Name
    portrait: Portrait | None = None
    contribution: Contribution | None = None
    program: Annotated[bool, Field(description="The seat is for a bot of your own, and is shown as one")] = (
        False
    )
    add_seat: Annotated[bool, Field(description="A rematch that is full grows by a seat")] = False


class NewOrder(Body):
    order: Annotated[
        list[int], Field(max_length=MAX_PLAYERS, description="The present seats, as they will sit")
    ]
    version: int


class NewHost(Body):
    seat: int
    version: int | None = None


class NewBot(Body):
    level: Level


class NewContribution(Body):
    contribution: Contribution


class NewName(Body):
    name: Name


class NewPortrait(Body):
    portrait: Portrait


class NewPace(Body):
    pace: Pace


class NewMove(Body):
    move: Annotated[str, Field(max_length=60)]
    version: int
    id: RequestId | None = None


class NewPhrase(Body):
    phrase: Phrase
