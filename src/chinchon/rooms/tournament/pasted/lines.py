"""One line of a list: its number or bullet, its name, and what is noted beside that."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from chinchon.core.wording import Text
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.tournament.pasted.words import (
    WORD,
    Section,
    is_person,
    is_prose,
    note_at,
    plain,
    section_under,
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
_LETTER_OR_BOX = re.compile(r"\(?[a-zA-Z]\) ?|(?:[a-z]|I|[IVX]{2,5})\.-? |[-* ]{0,2}\[[ xX]?\]")
_BULLET = re.compile(r"(?!\*[^*\s][^*]*\*)[^\w\s\"“«'(¿¡@~]")
_EMOJI = re.compile("[\u200d\u20e3\u2190-\u2bff\U0001f000-\U0001faff]+")
STRUCK = re.compile(r"(?<!~)~++ ?[^~\s][^~]*~+")
_OF_NOTICES = re.compile("[📍📌📅📆🗓⏰🕐-🕧💰💶💵📞🏆🎁]")
ABSENT = re.compile(
    r"\b(?:baja|anulad.|cancel\w+|se (?:bajo|cae|borr.)|no (?:viene|va|puede|juega)|can.?t)\b"
)
_EMPTY = re.compile(r"libre|vacante|disponible|free|x{2,}")
_CROSSED = re.compile("[❌❎✖✗✘🚫⛔]|suplente|reserv|espera")
_UNSURE = re.compile("[?❓❔]|dud|quiza|confirmar|maybe")
# A telephone, a price, an age, a time, an e-mail address or a guest.
_DATUM = re.compile(
    r"[+(]?\d[\d ().-]{5,}\d|[€$£] ?\d|\d+(?:[:.,/]\d|\s?(?:[€$£]|euros|pesos|años|hs?\b))|(?<!\S)\S+@|\+ ?\d"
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
    apart: bool = False  # after a blank line
    heads: Section = ""
    under: Section = ""  # by a label on its own line, as in "Suplentes: Eva"
    taken: bool = False


def within_limit(lines: Iterable[Line]) -> list[Line]:
    """Stops reading at the limit, which also bounds the work."""
    read = list(islice(lines, MAX_LINES + 1))
    check_length(lines=len(read))
    return read


def split_mark(text: str) -> tuple[str, int | None, str]:
    """The mark, the number and the rest."""
    text = text.strip()
    if (found := _NUMBERED.match(text)) and not re.search("[€$£+]", found["before"]):
        digits, rest = found["number"].replace("🔟", "10").replace("\u20e3", ""), text[found.end() :]
        number = int(digits if digits.isdecimal() else unicodedata.numeric(digits))
        style = found["style"].replace(" ", "") or ("a" if rest[:1].isalpha() else "")
        return (
            f"0{style}" if found["number"].isdecimal() else "①",
            number,
            found["before"].strip("#([") + rest,
        )
    if found := _LETTER_OR_BOX.match(text):
        return "a)", None, text[found.end() :]
    return found[0] if (found := _BULLET.match(text)) else "", None, text


def read_line(pasted: str, text: str) -> Line:
    """`text` is the part of `pasted` that may hold a name."""
    mark, number, body = split_mark(text)
    text, rest = text.strip()[:LONGEST], " ".join(body[:LONGEST].replace("\u0336", "").split())
    name, note = _name_and_note(rest)
    line = Line(pasted.strip(), name.lstrip("¿¡"), mark, number, body, person=is_person(name))
    line.prose = is_prose(name, text) or (bool(_OF_NOTICES.match(mark)) and not line.person)
    line.heads = section_under(name) if line.prose else ""
    if note and (section := section_under(rest)) in ("reserves", "absent"):
        line.prose, line.heads = True, section  # "No vienen" and "Sin confirmar" are not a name and a note
    if "\u0336" in text or STRUCK.search(text) or ABSENT.search(note) or _EMPTY.fullmatch(plain(name)):
        line.note = "gone"
    elif _CROSSED.search(note):
        line.note = "crossed"
    elif _UNSURE.search(note):
        line.note = "unsure"
    return line


def without_aside(name: str) -> str:
    return _trimmed(_ASIDE.split(name)[0]) or name


def _name_and_note(text: str) -> tuple[str, str]:
    """The note has the signs that stood around the name, too."""
    signs = "".join(_EMOJI.findall(text))
    text = " ".join(_EMOJI.sub(" ", re.sub(r"[*~]|^y ", "", text)).split())
    text = re.sub(r"^[^\w\"“«'¿¡(]+", "", text)
    ends = [found.start() for found in (_DATUM.search(text, 1), ABSENT.search(plain(text), 1)) if found]
    if (first := note_at(words_in(text), 1)) is not None:
        ends += [word.start() for word in WORD.finditer(text)][first : first + 1]
    name = _trimmed(text[: min(ends, default=None)])
    if name.count("(") > name.count(")") or len(name) > _ROOM:
        name = without_aside(name)
    return name if WORD.search(name) else "", plain(text[len(name) :]) + signs


def _trimmed(name: str) -> str:
    name = name.strip("_ ").rstrip(" ,;:([<-–—=>/|+?!…_·•")
    if name[:1] + name[-1:] in ('""', "“”", "()"):
        name = name[1:-1].strip()
    return name if re.search(r"(?:\b\w|\b[JS]r)\.$", name) else name.rstrip(". ")  # "Ana G."
