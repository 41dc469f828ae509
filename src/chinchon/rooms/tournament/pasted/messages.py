"""A message, cut into the items of its list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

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
    within_limit,
)
from chinchon.rooms.tournament.pasted.several import BETWEEN, SENTENCE_END, one_name_each
from chinchon.rooms.tournament.pasted.words import WORD, is_datum, is_person, section_under

_INLINE_NUMBER = re.compile(rf"(?<![^\s,;:]){NUMBER}", re.IGNORECASE)
_MOST_STRAYS = 6  # numbers in a row that belong to no list, as in a date or a telephone number


def lines_of_message(rows: Sequence[str], doubts: Doubts) -> list[Line]:
    lines = within_limit(_lines([row.strip() for row in rows]))
    if sum(line.number is not None for line in lines) < 2:
        lines = within_limit(signed_up(lines))
    return one_name_each(lines, doubts)


def _lines(rows: Sequence[str]) -> Iterator[Line]:
    alone = sum(map(bool, rows)) == 1
    sender, apart = "", False
    for row in rows:
        sender, text = sent_by(row) or (sender, row)
        items = _items(text) if row else []
        for item in items:
            for line in _parted(row if len(items) == 1 else item, item, alone):
                line.apart, apart = apart, False
                if text:  # some chats put the sender on a line above
                    line.sender, sender = sender, ""
                yield line
        apart = not WORD.search(text)


def _items(text: str) -> list[str]:
    """Cuts "1- Ana 2- Luis" at its numbers, and a row of letters at those."""
    if len(starts := _numbers_in_order(text)) > 1:
        items = (text[start:end].strip(" ,;\t") for start, end in pairwise([0, *starts, len(text)]))
        return [part for item in items if item for part in SENTENCE_END.split(item.removesuffix(" y"), 1)]
    return re.split(r" (?=[a-z]\) )", text) if text.startswith("a) ") else [text]


def _numbers_in_order(text: str) -> list[int]:
    starts: list[int] = []
    last = strays = 0
    for found in _INLINE_NUMBER.finditer(text):
        at = found.start()
        mark, number, rest = split_mark(text[at : found.end() + 2])
        bare = mark in ("0", "0a", "0,", "0;")  # as in a date, or in "Jugador 1, Jugador 2"
        is_first = number == 1 and (not bare or (mark == "0" and rest.isupper()))
        is_next = number == last + 1 and bool(rest.strip()) if bare else (number or 0) > last
        opens = at == 0 or (is_first and len(starts) < 2)
        if number is not None and (opens or (starts and (is_first or is_next))):
            starts, last, strays = [at] if opens else [*starts, at], number, 0
            check_length(lines=len(starts))
        elif (strays := strays + 1) > _MOST_STRAYS:
            break
    return starts


def _parted(pasted: str, text: str, alone: bool) -> list[Line]:
    """Parts a name from a label before it, from the struck-out one whose place it takes, and from a guest."""
    mark, number, body = split_mark(text)
    label, colon, rest = body.rpartition(": ")
    if colon and number is None and not is_person(label):
        section = section_under(label[:LONGEST])
        commas = len(BETWEEN.findall(rest[:LONGEST]))
        if section or (alone and commas) or (commas > 1 and is_person(rest)):
            return [Line(f"{label}:", prose=True), replace(read_line(rest, rest), under=section or "players")]
    if (struck := " ".join(STRUCK.findall(body[:LONGEST]))) and "," not in body:
        other = read_line(pasted, re.sub(r"\b(?:va|viene|entra) ", "", STRUCK.sub(" ", body[:LONGEST])))
        if (other.name[:1].isupper() or other.person) and not other.prose and not is_datum(other.name):
            return [replace(line, mark=mark, number=number) for line in (read_line(struck, struck), other)]
    line = read_line(pasted, text)
    if line.name and re.search(r"\+ ?1\W*$", body[:LONGEST]):  # a player, or only company
        return [line, replace(line, name=f"{line.name} +1", body="", note="crossed")]
    return [line]
