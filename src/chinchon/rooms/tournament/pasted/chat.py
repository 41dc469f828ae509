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
_JOINS = "me (?:apunto|anoto|sumo|prendo)"
_SIGNS_UP = re.compile(
    rf"\b(?:yo|voy|vamos|{_JOINS}|(?:apunt|anot|sum)[ae]d?n?me(?! a )|conmigo|presente)\b"
    r"|\b(?:me too|me in|i.?m in)\b|^\W*(?:si|dale|ok|me|yes|in)\W*$|^\+1|^[👍🙋✋]"
)
_DECLINES = re.compile(rf"\b(?:no (?:voy|puedo|llego|ire|{_JOINS})|yo no|me (?:bajo|borro)|can.?t)\b")
# What answers nothing: a question, a link or attachment, a greeting, a laugh, a bare no, or a long message.
_CHATTER = re.compile(
    r"[?¿<]|:$|http|omit|elimin|delet|^\W*(?:no|paso)?\W*$|(?:\S+ ){7}"
    r"|\b(?:hola|buen[oa]s|buen dia|gracias|feli[zc]\w*|suerte|saludos|hi|hello|thanks|(?:[jh][aei]){2,}j?)\b"
)


def sent_by(row: str) -> tuple[str, str] | None:
    """The sender and the words of a message's first line."""
    sent = _SENT.match(row)
    return (sent[1] or sent[2], row[sent.end() :].strip()) if sent else None


def signed_up(lines: Sequence[Line]) -> Iterator[Line]:
    """A "me apunto" names its sender, and a name stands for itself. Any other answer is asked about."""
    signed: dict[str, Line] = {}
    unclear: dict[str, Line] = {}
    heard: set[str] = set()  # those of whom there is nothing to ask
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
        elif line is lines[0] and (line.prose or "?" in said):  # the invitation
            yield own
        else:
            if not _CHATTER.search(said):
                unclear.setdefault(own.name, own)
            yield own
            continue
        heard.add(own.name)
    for name in unclear.keys() - heard:
        unclear[name].note = "crossed"
