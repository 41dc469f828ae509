"""What a device may send."""

import json
import math
import re
from typing import Annotated

from pydantic import AfterValidator, Field

from chinchon.rooms.progress.notes import Note
from chinchon.rooms.table.seats import Portrait
from chinchon.server.http.bodies import Body, Name
from chinchon.server.progress.notebooks import PAGE
from chinchon.server.tables.bodies import Pace

_MOST_REVISIONS = 10**6
_GREATEST = 10**11  # any time in seconds is less


def _bounded(number: str) -> None:
    if not math.fabs(float(number)) < _GREATEST:
        raise ValueError("holds a number out of range")


def _sound(note: Note) -> Note:
    """The id begins with the type, so that no note can take the place of one of another type."""
    if not re.fullmatch(rf"{note['type']}:[\w:-]{{1,48}}", note["id"], re.ASCII):
        raise ValueError("has an id that does not fit its type")
    if note["revision"] not in range(_MOST_REVISIONS):
        raise ValueError("has a revision out of range")
    if note["type"] == "daily" and note["id"] != f"daily:{note['day']}":
        raise ValueError("has an id that does not fit its day")
    text = json.dumps(note, ensure_ascii=False).encode()
    json.loads(text, parse_int=_bounded, parse_float=_bounded, parse_constant=_bounded)
    return note


class SentNotes(Body):
    notes: Annotated[
        list[Annotated[Note, Field(discriminator="type"), AfterValidator(_sound)]],
        Field(max_length=10 * PAGE),
    ]


class NewDeal(Body):
    name: Name
    portrait: Portrait | None = None
    pace: Pace = 0
