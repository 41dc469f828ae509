"""Rules as text: one setting, or a TOML file, and why a file that a person wrote is not."""

import re
import tomllib
from typing import Any

from chinchon.core.errors import RulesError, quoted
from chinchon.core.wording import Text

MAX_TOML = 65_536
# No rule has a dotted key, and tomllib's memory grows with the square of one's length.
_KEY_PART, _MOST_KEY_PARTS = re.compile(r"""\.[ \t]*[\w"'-]"""), 100

_IN_LINE = Text("in line {number} ({line}), {slip}", "en la línea {number} ({line}), {slip}")
_UNREADABLE = Text("a value is too long or too deeply nested", "hay un valor demasiado largo o enrevesado")
_TWICE = Text("that rule is given a second time", "esa regla aparece por segunda vez")
# The first pattern that the refused line holds names its slip.
_SLIPS = {
    r"[“”‘’«»„´]": Text(
        'the quotes are curly: use straight ones (")', 'las comillas son tipográficas: usa las rectas (")'
    ),
    r"[−–—]": Text(
        "the minus sign must be a plain hyphen, as in -10",
        "el signo menos tiene que ser un guion normal, como en -10",
    ),
    r"(?![ \t])\s|[\u200b\ufeff]": Text(
        "there is an invisible character: type the line again",
        "hay un carácter invisible: vuelve a escribir la línea",
    ),
    r"^[^=]*$": Text("the = is missing, as in limit = 70", "falta el signo =, como en limit = 70"),
    r"=\s*$": Text("the value is missing", "falta el valor"),
    r"(?i)=\s*(true|false|yes|no|s[ií]|verdadero|falso)\s*$": Text(
        "write true or false, in lower case", "escribe true (sí) o false (no), en minúsculas"
    ),
    r"""=\s*["']?[^\W\d][\w ]*$|=\s*\w+["']\s*$""": Text(
        'a word needs quotes on both sides, as in "none"',
        'las palabras van entre comillas, como en "none"',
    ),
    r"=\s*\(?-?\d+(\s*[,;]\s*-?\d+)+|\[[^]]*$": Text(
        "several numbers go in square brackets, as in [8, 9, 10]",
        "varios números van entre corchetes, como en [8, 9, 10]",
    ),
    r"": Text(
        "write one rule and its value, as in limit = 70", "escribe una regla y su valor, como en limit = 70"
    ),
}
_WORDS = {
    **dict.fromkeys(("true", "yes", "sí", "si"), True),
    **dict.fromkeys(("false", "no"), False),
    **dict.fromkeys(("none", "null"), None),
}


def setting_in(text: str) -> tuple[str, object]:
    """Of `limit=70` or `figure_points=8,9,10`."""
    field, _, value = text.partition("=")
    value = value.strip().lower().replace("−", "-")
    values = [_value(part.strip().strip("\"'")) for part in value.strip("[]()").split(",")]
    return field.strip().lower().replace("-", "_"), values if len(values) > 1 else values[0]


def _value(text: str) -> object:
    try:
        return int(text)
    except ValueError:
        return _WORDS.get(text, text)


def fields_in(text: str) -> dict[str, Any]:
    """The keys of a rules file and their values. TOML has no null, so "none" stands for it."""
    if len(text) > MAX_TOML:
        raise RulesError("text_too_long", most=MAX_TOML)
    text = text.removeprefix("\ufeff")  # Notepad may begin a file with this mark
    lines = [line.partition("#")[0].strip(" \t\r") for line in text.split("\n")]
    # What another encoding leaves when read as UTF-8. In a comment it does no harm.
    if "\0" in text or any("\ufffd" in line for line in lines):
        raise RulesError("not_utf8")
    if any(len(_KEY_PART.findall(line)) > _MOST_KEY_PARTS for line in text.split("\n")):
        raise RulesError("bad_toml", cause=_UNREADABLE)
    try:
        fields = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise RulesError("bad_toml", cause=_cause(str(error), lines)) from None
    except (ValueError, RecursionError):
        raise RulesError("bad_toml", cause=_UNREADABLE) from None
    return {key: None if value in ("none", "None") else value for key, value in fields.items()}


def _cause(complaint: str, lines: list[str]) -> Text:
    """tomllib complains in English alone, and mostly says no more than "Invalid value"."""
    place = re.search(r"at line (\d+)", complaint)
    written = (number for number, line in enumerate(lines, 1) if line)
    number = int(place[1]) if place else max(written, default=1)
    line = lines[number - 1][:200]
    slips = (slip for pattern, slip in _SLIPS.items() if re.search(pattern, line))
    details = {
        "number": number,
        "line": quoted(line),
        "slip": _TWICE if "overwrite" in complaint else next(slips),
    }
    return Text(_IN_LINE.say("en", **details), _IN_LINE.say("es", **details))
