"""A message, cut into the items of its list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from chinchon.rooms.tournament.pasted.chat import sent_by, signed_up
from chinchon.rooms.tournament.pasted.doubts import Doubts
from chinchon.rooms.tournament.pasted.lines import (
    LONGEST,
    NUMBER,
    STRUCK,
    Line,
    check_length,
    read_line,
    split_mark,
)
from chinchon.rooms.tournament.pasted.several import BETWEEN, SENTENCE_END, one_name_each
from chinchon.rooms.tournament.pasted.words import is_datum, is_person, section_under

_INLINE_NUMBER = re.compile(rf"(?<![^\s,;:]){NUMBER}", re.IGNORECASE)
_BULLET = "[•·▪◦●✅✔☑]"
_MOST_NUMBERS = 6  # in a row that belong to no list, as in a date or a telephone number


def lines_of_message(rows: Sequence[str], doubts: Doubts) -> list[Line]:
    lines: list[Line] = []
    alone = sum(1 for row in rows if row.strip()) == 1
    sender, apart = "", False
    for row in map(str.strip, rows):
        sender, text = sent_by(row) or (sender, row)
        items = _items(text) if row else []
        check_length(lines=len(lines) + len(items))
        for item in items:
            for line in _parted(row if len(items) == 1 else item, item, alone):
                line.apart, apart = apart, False
                if text:
                    line.sender, sender = sender, ""
                lines.append(line)
        apart = not row
    if sum(line.number is not None for line in lines) < 2:
        lines = signed_up(lines, doubts)
    return one_name_each(lines, doubts)


def _items(text: str) -> list[str]:
    """Cuts "1- Ana 2- Luis" at its numbers, and a row of letters or bullets at those."""
    if len(starts := _numbers_in_order(text)) > 1:
        items = (text[start:end].strip(" ,;\t") for start, end in pairwise([0, *starts, len(text)]))
        return [part for item in items if item for part in SENTENCE_END.split(item.removesuffix(" y"), 1)]
    if re.match(r"a\) .* b\) ", text):
        return re.split(r" (?=[a-z]\) )", text)
    return re.split(rf"(?<=\S) (?={_BULLET})", text) if re.match(_BULLET, text) else [text]


def _numbers_in_order(text: str) -> list[int]:
    starts: list[int] = []
    last = strays = 0
    for found in _INLINE_NUMBER.finditer(text):
        at = found.start()
        mark, number, rest = split_mark(text[at : found.end() + 2])
        bare = mark in ("0", "0a", "0,", "0;")
        opens = text[max(at - 2, 0) : at].strip() in ("", ":", "*")
        first = number == 1 and (not bare or (mark == "0" and rest.isupper()))
        if number is not None and ((first and len(starts) < 2) or (opens and not starts)):
            starts, last = [at], number
        elif number and starts and (number == last + 1 and rest.strip() if bare else number > last or first):
            starts.append(at)
            last, strays = number, 0
        else:
            strays += 1
        if strays > _MOST_NUMBERS:
            break
        check_length(lines=len(starts))
    return starts


def _parted(pasted: str, text: str, alone: bool) -> Iterator[Line]:
    """Parts a name from a label before it, and from the struck-out name whose place it takes."""
    mark, number, body = split_mark(text)
    label, colon, rest = body.rpartition(": ")
    if colon and number is None and not is_person(label):
        section = section_under(label[:LONGEST])
        commas = len([*islice(BETWEEN.finditer(rest), 2)])
        if section or (alone and commas) or (commas > 1 and is_person(rest)):
            yield Line(f"{label}:", prose=True)
            yield replace(read_line(rest, rest), under=section or "players")
            return
    struck = " ".join(STRUCK.findall(body[:LONGEST]))
    if struck and "," not in body:
        others = re.sub(r"\b(?:va|viene|entra|ahora|juega) ", "", STRUCK.sub(" ", body[:LONGEST]))
        line = replace(read_line(pasted, others), mark=mark, number=number)
        if (line.name[:1].isupper() or line.person) and not line.prose and not is_datum(line.name):
            yield replace(read_line(struck, struck), mark=mark, number=number)
            yield line
            return
    yield read_line(pasted, text)
