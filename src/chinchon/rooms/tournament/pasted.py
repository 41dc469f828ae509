"""The names in a list that was pasted from a message or a spreadsheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

# Chat apps wrap their lists in these, and cut emoji in half. The joiner stays: emoji are made with it.
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_NUMBER = r"(?:n[º°.o]+\s*|[#(])?\d{1,3}(?:(?:\ufe0f?\u20e3\d?)+|[.):;,º°ª–—-]+|(?=\s|$))"
_MARK = re.compile(rf"^(?:{_NUMBER}|[-–—*•·▪◦●>+✅✔☑🔟\ufe0f]+)(?:\s*[-–—.)]+)?\s*", re.IGNORECASE)
_BETWEEN = re.compile(r"[,;]|\s(?=\d{1,3}[.)]\s)")
_AND = re.compile(r"\s(?:y|e|and)\s")
_HEADINGS = {"nombre", "nombres", "nombre apellido", "nombre apellidos", "nombre y apellidos", "jugador",
             "jugadores", "participantes", "name", "names", "player", "players"}  # fmt: skip
_NUMBER_COLUMN = re.compile(r"[\d\s.,+#€$-]*|n[º°.o]+", re.IGNORECASE)


def read_names(text: str) -> list[str]:
    """One to a line; or, if there is only one line, with commas between them."""
    lines = [line.strip() for line in _UNSEEN.sub("", unicodedata.normalize("NFC", text)).splitlines()]
    lines = [line for line in lines if line and not line.rstrip("*_").endswith(":")]
    if len(lines) == 1:
        *others, last = _BETWEEN.split(lines[0].rpartition(": ")[2].rstrip("."))
        lines = [*others, *_AND.split(last)]
    names = [name for name in map(_name_in, lines) if any(c.isalnum() for c in name)]
    return names[1:] if names and names[0].casefold() in _HEADINGS else names


def namesakes(names: Sequence[str]) -> list[str]:
    """One of each name that is there twice, whatever its capitals and accents."""
    alike = defaultdict(list)
    for name in names:
        letters = unicodedata.normalize("NFD", name.casefold())
        alike["".join(c for c in letters if not unicodedata.combining(c))].append(name)
    return [same[0] for same in alike.values() if len(same) > 1]


def _name_in(line: str) -> str:
    cells = (cell for cell in line.split("\t") if not _NUMBER_COLUMN.fullmatch(cell.strip()))
    return _MARK.sub("", " ".join(" ".join(cells).split())).strip('"*_,; ')
