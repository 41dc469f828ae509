"""The names in a list that was pasted from a message or a spreadsheet.

`cells` or `messages` cuts the text into lines of one name at most, and `structure` says which of them play.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from chinchon.rooms.tournament.pasted.cells import lines_of_table
from chinchon.rooms.tournament.pasted.doubts import Doubt, Doubts
from chinchon.rooms.tournament.pasted.lines import Line, check_length
from chinchon.rooms.tournament.pasted.messages import lines_of_message
from chinchon.rooms.tournament.pasted.several import put_first_names_first
from chinchon.rooms.tournament.pasted.structure import take_players

# Chat apps wrap their lists in these, and cut emoji in half. The joiner stays: emoji are made with it.
_UNSEEN = re.compile(
    "[\0-\b\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ud800-\udfff]"
)
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u2800\u3000\u3164]")


class Reading(NamedTuple):
    lines: list[Line]
    doubts: list[Doubt]

    @property
    def names(self) -> list[str]:
        return [line.name for line in self.lines if line.taken]

    @property
    def skipped(self) -> list[str]:
        return [line.pasted for line in self.lines if not line.taken]


def read_list(text: str, answers: Mapping[str, int]) -> Reading:
    """The likeliest reading, but where `answers` settles a doubt."""
    check_length(characters=len(text))
    rows = _SPACES.sub(" ", _UNSEEN.sub("", text)).splitlines()
    check_length(lines=len(rows))
    # Piles of accents are cut first: they take quadratic time to put in order.
    rows = [
        unicodedata.normalize("NFC", re.sub(r"([^\w\0-\xff]{30})[^\w\0-\xff]+", r"\1", row)) for row in rows
    ]
    doubts = Doubts(answers)
    lines = lines_of_table(rows, doubts) or lines_of_message(rows, doubts)
    take_players(lines, doubts)
    put_first_names_first(lines, doubts)
    return Reading(lines, doubts.raised)
