"""Messages copied from a chat, with their times and senders."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chinchon.rooms.names import plain
from chinchon.rooms.tournament.pasted.lines import LONGEST, Line, read_line
from chinchon.rooms.tournament.pasted.several import LEAD_IN
from chinchon.rooms.tournament.pasted.words import is_person

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_STAMP = rf"\[(?:{_DATE},? {_TIME}|{_TIME}(?:,? {_DATE})?)\]"
_SENT = re.compile(rf"(?:{_STAMP}|{_DATE},? {_TIME} -) ([^:]{{1,60}}):|([^,]{{1,60}}), {_STAMP}$", re.I)
_SIGNS_UP = re.compile(
    r"\b(?:yo|voy|vamos|me (?:apunto|anoto|sumo)|(?:apunt|anot|sum)[ae]d?n?me(?! a )|conmigo|presente)\b"
    r"|\b(?:me too|me in|i.?m in)\b|^\W*(?:si|dale|ok|me|yes|in)\W*$|^\+1|^[👍🙋✋]"
)
_DECLINES = re.compile(r"\b(?:no (?:voy|puedo|llego|ire)|yo no|me (?:bajo|borro)|can.?t)\b")


def sent_by(row: str) -> tuple[str, str] | None:
    """The sender and the words of a message's first line."""
    sent = _SENT.match(row)
    return (sent[1] or sent[2], row[sent.end() :].strip()) if sent else None


def signed_up(lines: Sequence[Line]) -> Iterator[Line]:
    """A "me apunto" names its sender, and a name stands for itself."""
    signed: dict[str, Line] = {}
    for line in lines:
        if not line.sender or line.under:
            yield line
            continue
        own = Line(line.pasted, read_line("", line.sender).name or line.sender, note="gone")
        text = line.body[:LONGEST]
        said, named = plain(text), LEAD_IN.sub("", line.body)
        if _DECLINES.search(said):
            signed.pop(own.name, own).note = "gone"
            yield own
        elif _SIGNS_UP.search(said) and "?" not in said:
            signed.setdefault(own.name, own).note = ""
            others = filter(is_person, re.split(r",| (?:y|e|con|and) (?:a )?", text))
            yield from (own, *(read_line(n, n) for n in others if plain(n).strip() not in plain(own.name)))
        elif is_person(named):
            yield line if named == line.body else read_line(line.pasted, named)
        elif text.istitle() and not line.prose:  # a "Chato" or a "Genial"
            yield replace(line, note="crossed")
        else:
            yield own
