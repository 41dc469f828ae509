"""Lines that may hold more than one name: "Ana, Luis y Eva" does, and "Gil, Ana" seldom."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chinchon.rooms.tournament.pasted.doubts import Doubts
from chinchon.rooms.tournament.pasted.lines import LONGEST, Line, check_length, read_line, without_aside
from chinchon.rooms.tournament.pasted.words import are_first_names, is_datum, is_person, is_place

BETWEEN = re.compile(r"[,;|·•]| [-–—/&+] (?!\d)|(?<=[^\W\d]{2})/| (?:y|e|and|vs\.?) ")
SENTENCE_END = re.compile(r"(?<=[^\W\d]{3})[.!] (?=[^\W\d]|[¡¿])|(?<=[^\W\d]{2}) (?=Suplentes\b)")
LEAD_IN = re.compile(
    r"^(?:(?:ap[uú]nt|an[oó]t|sum|agreg|añad)[aáe]d?n?(?:me)? a|vienen?|somos|juegan|van|vamos|add) ", re.I
)
_BRACKETS = re.compile(r"\([^()]{0,60}\)|\"[^\"]{0,60}\"")
_ONE, _TWO, _FIRST = range(3)  # the readings of two parts


def one_name_each(lines: Sequence[Line], doubts: Doubts) -> list[Line]:
    _drop_second_column(lines)
    alone = sum(not line.prose for line in lines) <= 1 and all(line.number is None for line in lines)
    parted: dict[Line, list[Line]] = {}
    count = len(lines)
    for line in lines:
        if len(texts := _cut(line.body, alone)) > 1:
            check_length(lines=(count := count + len(texts)))
            parted[line] = _parts(line, texts, alone)
    twos = [line for line, parts in parted.items() if len(parts) == 2 and not line.under]
    for comma in (True, False):
        if alike := [line for line in twos if ("," in line.body and ";" not in line.body) is comma]:
            chosen = _one_or_two(alike[0], [parted[line] for line in alike], comma, alone, doubts)
            for line in alike:
                parted[line] = ([], parted[line], [replace(line, name=parted[line][0].name)])[chosen]
    return _with_guests([each for line in lines for each in parted.get(line) or [line]], doubts)


def _drop_second_column(lines: Sequence[Line]) -> None:
    """What follows a dash on most lines is a town, a club or the like."""
    named = [line for line in lines if line.name and not line.prose]
    dashed = [
        line
        for line in named
        if (parts := re.split(" [-–—] |: ", line.body[:LONGEST].strip("-–— ")))[1:]
        and not any(map(is_person, parts[1:3]))
    ]
    for line in dashed if len(dashed) * 2 > len(named) > 1 else ():
        line.name, line.body = without_aside(line.name), ""


def _cut(text: str, alone: bool) -> list[str]:
    """What stands between commas and the like, outside brackets and quotes."""
    masked = _BRACKETS.sub(lambda found: "x" * len(found[0]), text)
    surnames_first = ";" in masked and all(part.count(",") == 1 for part in masked.strip("; ").split(";"))
    between = re.finditer(";", masked) if surnames_first else BETWEEN.finditer(masked)
    cuts = [0, *(at for found in between for at in found.span()), len(text)]
    if len(cuts) == 2:
        return text.split() if alone and text.count(" ") > 2 and are_first_names(text) else [text]
    parts = (text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [piece for part in parts if part for piece in SENTENCE_END.split(part, 1)]


def _parts(line: Line, texts: Sequence[str], alone: bool) -> list[Line]:
    """A line for each text; or none, where they are a sentence or one person's particulars."""
    parts = [read_line(text, LEAD_IN.sub("", text)) for text in texts]
    for part in parts:
        part.mark, part.number, part.under = line.mark, line.number, line.under
        part.prose = part.prose or (len(part.name) > 1 and is_datum(part.name))
    names = sum(bool(part.name) and not part.prose for part in parts)
    people = sum(part.person for part in parts)
    if line.number is not None and len(parts) > 2 and people == parts[0].person == 1:
        return [replace(line, name=parts[0].name)]
    a_sentence = (line.prose or names < len(parts)) and people < 2 and names * 2 <= len(parts) + 1
    a_notice = line.prose and line.number is None and not alone and len(parts) < 3
    return [] if names < 2 or ((a_sentence or a_notice) and not line.under) else parts


def _one_or_two(line: Line, pairs: Sequence[list[Line]], comma: bool, alone: bool, doubts: Doubts) -> int:
    """One answer serves for all the lines of a kind."""
    firsts, seconds = zip(*pairs, strict=True)
    led = all(each.person for each in firsts)
    long = [" " in each.name for each in firsts]
    people = sum(each.person for each in seconds)
    readings = [[line.name], [firsts[0].name, seconds[0].name]]
    joined = re.search(" (?:y|e|and|&) ", line.body)
    if all(is_place(each.name) for each in seconds) or (
        led and all(long) and not (people or joined or alone)
    ):
        return doubts.choose("several", line.pasted, [*readings, [firsts[0].name]], _FIRST)
    two = ((led or not comma) and people * 2 >= len(pairs)) or (alone and not people)
    return doubts.choose(
        "several", line.pasted, readings, _TWO if two or (joined and not any(long)) else _ONE
    )


def _with_guests(lines: list[Line], doubts: Doubts) -> list[Line]:
    """An "Ana +1" may bring a player, or only company."""
    guests = {
        line: replace(line, name=f"{line.name} +1")
        for line in lines
        if line.name and not line.prose and re.search(r"\+ ?1\W*$", line.body[:LONGEST])
    }
    for line, guest in list(guests.items())[:1]:
        if doubts.choose("several", line.pasted, [[line.name], [line.name, guest.name]], _ONE):
            return [each for line in lines for each in (line, guests.get(line)) if each]
    return lines
