"""One line of a list: its number or bullet, its name, and what is noted beside that."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from chinchon.core.wording import Text
from chinchon.rooms.names import plain
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.tournament.pasted.words import (
    FIGURE,
    WORD,
    Section,
    is_person,
    is_prose,
    section_under,
    start_of_note,
    words_in,
)

MAX_CHARACTERS, MAX_LINES = 32_000, 600
LONGEST = 100  # of a line, what is looked at
_ROOM = 24  # what is in brackets stays in a name as long as it fits

NUMBER = (
    r"(?:n(?:[º°.o]|ro|um)[º°.]? ?|[#(\[])?(?P<number>(?:\d\u20e3){1,3}|\d{1,3}(?!\d)|[①-⑳❶-❿🔟])"
    r"(?![:./,-]\d+\b(?![.)]))"
    r"(?P<style>(?:[º°ª]|(?:er|r[oa]|d[oa]|t[oa]|st|nd|rd|th)\b)?(?: ?[-–—.):;,\]/_=>]){0,3})"
)
_NUMBERED = re.compile(rf"(?P<before>[\W_]{{0,4}}?){NUMBER}", re.IGNORECASE)
_LETTERED = re.compile(r"\(?(?:[a-zA-Z]|[ivxIVX]{2,5})\) ?|(?:[a-z]|[ivxIVX]{2,5}|I)\.-? ")
_BOX = re.compile(r"[-* ]{0,2}\[[ xX]?\]|o\t")
_BULLET = re.compile(r"(?!\*[^*\s][^*]*\*)[^\w\s\"“«'(¿¡@~]")
_EMOJI = re.compile("[\u200d\u20e3\u2190-\u2bff\U0001f000-\U0001faff]+")
STRUCK = re.compile(r"~+ ?[^~\s][^~]*~+")
_CROSSED = re.compile("[❌❎✖✗✘🚫⛔]")
_OF_NOTICES = re.compile("[📍📌📅📆🗓⏰⌚🕐-🕧💰💶💵💲📞☎🏆🥇🥈🥉🎁⚠🏠]")
_ABSENT = re.compile(
    r"\b(?:baja|anulad[oa]|cancel\w+|se (?:bajo|cae|borr[oa])|no (?:viene|va|voy|pued[eo]|juega|vendra)"
    r"|not coming|can.?t)\b"
)
_EMPTY = re.compile(
    r"libre|vacante|disponible|vacio|hueco|(?:plaza|lugar) libre|free|open|empty|tb[cd]|x{2,}"
)
# A telephone, a price, a time, an e-mail address or a guest.
_DATUM = re.compile(
    r"[+(]?\d[\d ().-]{5,}\d|[€$£] ?\d|\d+(?:[:.,/]\d|\s?(?:[€$£]|euros|pesos|hs?\b))|(?<!\S)\S+@|\+ ?\d"
)
_ASIDE = re.compile(r" [-–—=>]+ |[(\[]|: ")


class ListError(
    RefusalError,
    refusals={
        ("list_too_long", 422): Text(
            "The list is too long. Leave only the names.",
            "La lista es demasiado larga. Deja solo los nombres.",
        )
    },
):
    pass


def check_length(characters: int = 0, lines: int = 0) -> None:
    if characters > MAX_CHARACTERS or lines > MAX_LINES:
        raise ListError("list_too_long", field="text", characters=MAX_CHARACTERS, lines=MAX_LINES)


@dataclass(eq=False)
class Line:
    pasted: str
    name: str = ""  # that it gives if it is taken, or put back
    mark: str = ""  # its bullet, or the style of its number, such as "0."
    number: int | None = None
    body: str = ""  # all that follows the mark
    sender: str = ""  # in a chat
    note: Literal["", "gone", "crossed", "unsure"] = ""
    prose: bool = False  # it looks like a title or a sentence
    person: bool = False  # it starts with a common first name
    figures: bool = False  # it has a date, a time or a price
    apart: bool = False  # after a blank line
    heads: Section = ""
    under: Section = ""  # by a label on its own line, as in "Suplentes: Eva"
    taken: bool = False


def split_mark(text: str) -> tuple[str, int | None, str]:
    """The mark, the number and the rest."""
    text = text.strip()
    if found := _NUMBERED.match(text):
        digits, rest = found["number"].replace("🔟", "10"), text[found.end() :]
        style = found["style"].replace(" ", "") or ("" if found["number"].isdecimal() else "\u20e3")
        if not re.match(r" ?[€$£%]", rest) and not re.search("[€$£+]", found["before"]):
            number = int("".join(f"{unicodedata.numeric(c):.0f}" for c in digits if c.isalnum()))
            glued = not style and rest[:1].isalpha()
            return "0a" if glued else f"0{style}", number, found["before"].strip("#([") + rest
    if found := _LETTERED.match(text):
        return "a)", None, text[found.end() :]
    if found := _BOX.match(text):
        return "☐", None, text[found.end() :]
    found = _BULLET.match(text)
    return found[0] if found else "", None, text


def read_line(pasted: str, text: str) -> Line:
    """`text` is the part of `pasted` that may hold a name."""
    mark, number, body = split_mark(text)
    text, rest = text.strip()[:LONGEST], body[:LONGEST]
    struck = "\u0336" in rest or bool(STRUCK.search(text))
    rest = " ".join(rest.replace("\u0336", "").split())
    name, note = _name_and_note(rest)
    line = Line(
        pasted.strip(), name, mark, number, body, person=is_person(name), figures=bool(FIGURE.search(text))
    )
    line.prose = bool(name) and is_prose(name, text)
    line.heads = section_under(name) if line.prose else ""
    if note and not line.person and (section := section_under(rest)) in ("reserves", "absent"):
        line.prose, line.heads = True, section  # "No vienen" and "Sin confirmar" are not a name and a note
    if _OF_NOTICES.match(mark) and not line.person:
        line.prose = True
    note = plain(note)
    if struck or _ABSENT.search(note) or _EMPTY.fullmatch(plain(name)):
        line.note = "gone"
    elif _CROSSED.search(text) or re.search(r"suplente|reserv|espera", note):
        line.note = "crossed"
    elif re.search(r"[?❓❔]", text) or re.search(r"dud|quiza|confirmar|maybe", note):
        line.note = "unsure"
    return line


def without_aside(name: str) -> str:
    return _trimmed(_ASIDE.split(name)[0]) or name


def _name_and_note(text: str) -> tuple[str, str]:
    text = _trimmed(" ".join(_EMOJI.sub(" ", re.sub(r"[*~]|^y ", "", text)).split()))
    end = datum.start() if (datum := _DATUM.search(text, 1)) else len(text)
    if (first := start_of_note(words_in(text[:end]), 1)) is not None:
        end = [*(word.start() for word in WORD.finditer(text[:end])), *[end] * (first + 1)][first]
    if gone := _ABSENT.search(plain(text), 1):
        end = min(end, gone.start())
    name = _trimmed(text[:end])
    if name.count("(") > name.count(")") or len(name) > _ROOM:
        name = without_aside(name)
    return name if re.search(r"[^\W\d_]", name) else "", text[len(name) :]


def _trimmed(name: str) -> str:
    name = re.sub(r"^[^\w\"“«'¿¡(]+", "", name).strip("_ ").rstrip(" ,;:([<-–—=>/|+?!…_·•")
    if name[:1] + name[-1:] in ('""', "“”", "«»", "''", "()"):
        name = name[1:-1].strip()
    return name if re.search(r"(?:\b\w|\b[JS]r)\.$", name) else name.rstrip(". ")  # "Ana G."
