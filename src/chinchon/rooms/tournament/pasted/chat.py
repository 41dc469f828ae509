"""Messages copied from a chat, with their times and senders."""

import re
from collections.abc import Sequence

from chinchon.rooms.names import plain
from chinchon.rooms.tournament.pasted.doubts import Doubts
from chinchon.rooms.tournament.pasted.lines import LONGEST, Line, check_length, read_line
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


def signed_up(lines: Sequence[Line], doubts: Doubts) -> list[Line]:
    """A "me apunto" names its sender, and a name stands for itself."""
    read: list[Line] = []
    signed: dict[str, Line] = {}
    senders: dict[Line, Line] = {}  # of the messages that are only someone else's name
    for line in lines:
        check_length(lines=len(read) + len(senders) + len(signed))
        if not line.sender or line.under:
            read.append(line)
            continue
        own = Line(line.pasted, read_line("", line.sender).name or line.sender.strip("~ "), note="gone")
        said, named = plain(line.body[:LONGEST]), LEAD_IN.sub("", line.body)
        if _DECLINES.search(said):
            signed.pop(own.name, own).note = "gone"
            read.append(own)
        elif _SIGNS_UP.search(said) and "?" not in said:
            signed.setdefault(own.name, own).note = ""
            others = filter(is_person, re.split(r",| (?:y|e|con|and) (?:a )?", line.body[:LONGEST]))
            read += [own, *(read_line(n, n) for n in others if plain(n).strip() not in plain(own.name))]
        elif is_person(named) or (named.istitle() and not line.prose and not line.note):
            read.append(other := read_line(line.pasted, named))
            if named == line.body and not plain(own.name).startswith(plain(other.name)):
                senders[other] = Line(own.pasted, own.name)
        else:
            read.append(own)
    for line, own in list(senders.items())[:1]:
        if doubts.choose("sender", line.pasted, [[line.name], [own.name]], 0):
            return [senders.get(each, each) for each in read]
    return read
