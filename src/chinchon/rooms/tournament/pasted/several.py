"""Lines that may hold more than one name: "Ana, Luis y Eva" does, and "Gil, Ana" seldom."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chinchon.rooms.names import plain
from chinchon.rooms.tournament.pasted.doubts import Doubts
from chinchon.rooms.tournament.pasted.lines import (
    ABSENT,
    LONGEST,
    Line,
    check_length,
    read_line,
    without_aside,
)
from chinchon.rooms.tournament.pasted.structure import take_players
from chinchon.rooms.tournament.pasted.words import (
    are_first_names,
    is_person,
    note_at,
    puts_surnames_first,
    small_words,
    turned_round,
    words_in,
)

BETWEEN = re.compile(r"[,;|·•✅]| [-–—/&+] (?!\d)|(?<=[^\W\d]{2})/| (?:y|e|and|vs\.?) ")
SENTENCE_END = re.compile(r"(?<=[^\W\d]{3})[.!] (?=[^\W\d]|[¡¿])|(?<=[^\W\d]{2}) (?=Suplentes\b)")
LEAD_IN = re.compile(
    r"^(?:(?:ap[uú]nt|an[oó]t|sum|agreg|añad)[aáe]d?n?(?:me)? a|vienen?|somos|juegan|van|vamos|add) ", re.I
)
_BRACKETS = re.compile(r"\([^()]{0,60}\)|\"[^\"]{0,60}\"")
_ONE, _TWO, _FIRST = range(3)  # the readings of two parts
Parted = dict[Line, list[Line]]  # no parts leave a line whole


def one_name_each(lines: Sequence[Line], doubts: Doubts) -> list[Line]:
    _mend_columns(lines)
    alone = sum(not line.prose for line in lines) <= 1 and all(line.number is None for line in lines)
    parted: Parted = {}
    count = len(lines)
    for line in lines:
        if len(texts := _cut(line.body, alone)) > 1:
            check_length(lines=(count := count + len(texts)))
            parted[line] = _parts(line, texts)
    twos = [line for line, parts in parted.items() if len(parts) == 2 and not line.under]
    likeliest = parted | _settled(twos, parted, Doubts({}))
    taken = _taken(lines, likeliest, doubts) if twos else set()
    phrases: Parted = {line: [] for line in twos if small_words(line.name)}  # "Copiad y pegad"
    parted = likeliest | phrases | _settled([line for line in twos if line in taken], parted, doubts)
    return [each for line in lines for each in parted.get(line) or [line]]


def put_first_names_first(lines: Sequence[Line], doubts: Doubts) -> None:
    """Quotes, a cell or semicolons make one person of "Soto, Eva", but leave its order open."""
    asked = any("," in doubt["readings"][0][0] for doubt in doubts.raised if doubt["kind"] == "several")
    commas = [line for line in lines if line.taken and _BRACKETS.sub("", line.name).count(",") == 1]
    if commas and not asked:
        name, turned = commas[0].name, turned_round(commas[0].name)
        if doubts.choose("several", name, [[name], [turned]], int(is_person(turned))):
            for line in commas:
                line.name = turned_round(line.name)


def _settled(twos: Sequence[Line], parted: Parted, doubts: Doubts) -> Parted:
    settled: Parted = {}
    for comma in (True, False):
        if alike := [line for line in twos if ("," in line.body) is comma]:
            chosen = _one_or_two(alike[0], [parted[line] for line in alike], comma, doubts)
            for line in alike:
                settled[line] = ([], parted[line], [replace(line, name=parted[line][0].name)])[chosen]
    return settled


def _taken(lines: Sequence[Line], parted: Parted, doubts: Doubts) -> set[Line]:
    """A trial on copies, since only a line that gives a player is worth a question."""
    copies = {replace(each): line for line in lines for each in parted.get(line) or [line]}
    take_players(list(copies), Doubts(doubts.answers))
    return {line for copy, line in copies.items() if copy.taken}


def _mend_columns(lines: Sequence[Line]) -> None:
    """A heading may say that a comma is within one name. What follows a dash on most lines is a town."""
    named = [line for line in lines if line.name and not line.prose]
    if any(line.prose and puts_surnames_first(line.name) for line in lines):
        for line in named:
            line.name, line.body = turned_round(without_aside(line.name)), ""
    rests = {line: re.split(" [-–—] |: ", line.body[:LONGEST].strip("-–— "))[1:3] for line in named}
    dashed = [line for line, rest in rests.items() if rest and not any(map(is_person, rest))]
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


def _parts(line: Line, texts: Sequence[str]) -> list[Line]:
    """A line for each text; or none, where they are a sentence or one person's particulars."""
    parts = [read_line(text, LEAD_IN.sub("", text)) for text in texts]
    for part in parts:
        part.mark, part.number, part.under = line.mark, line.number, line.under
        part.prose = part.prose or _is_remark(part.pasted[:LONGEST])
    names = sum(bool(part.name) and not part.prose for part in parts)
    people = [part for part in parts if part.person]
    if line.number is not None and len(parts) > 2 and people == parts[:1]:  # "1. Ana, Olmedo, El As"
        return [replace(line, name=parts[0].name)]
    a_sentence = line.prose and len(people) < 2 and names < 3
    return [] if names < 2 or a_sentence else parts


def _is_remark(text: str) -> bool:
    return note_at(words_in(text)) == 0 or bool(ABSENT.match(plain(text)) or re.match(r"\d|\S+@", text))


def _one_or_two(line: Line, pairs: Sequence[list[Line]], comma: bool, doubts: Doubts) -> int:
    """One answer serves for all the lines of a kind."""
    first, second = pairs[0]
    readings = [[line.name], [first.name, second.name], [first.name]]
    full_names = all(each.person and " " in each.name and not other.person for each, other in pairs)
    if full_names:  # "Ana Gil, Olmedo" or "José Ortega y Gasset"
        return doubts.choose("several", line.pasted, readings, _FIRST if comma else _ONE)
    surnames_first = comma and not all(each.person for each, _ in pairs)
    return doubts.choose("several", line.pasted, readings[:_FIRST], _ONE if surnames_first else _TWO)
