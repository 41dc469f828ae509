"""The person at the keyboard: their language, and what is written to them."""

import io
import json
import locale
import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from chinchon.core.wording import Language, Text

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.progress import Progress
    from rich.text import Text as Styled

# Control codes, line separators, halves of characters, and the marks that reverse the direction of a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ERASE_LAST_LINE = "\x1b[A\x1b[2K"


class Terminal:
    def __init__(self, language: Language) -> None:
        self.language = language
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
                stream.reconfigure(errors="replace")

    @cached_property
    def console(self) -> "Console":
        """It reads no markup, so users' text stays text. Styles go through `style=` or Rich's own `Text`."""
        from rich.console import Console

        return Console(markup=False, emoji=False, highlight=False)

    def say(self, text: Text, /, **details: object) -> str:
        return text.say(self.language, **details)

    def tell(self, text: Text, /, style: str = "", **details: object) -> None:
        self.console.print(printable(self.say(text, **details)), style=style, soft_wrap=True)

    def show(self, parts: Iterable["RenderableType"]) -> None:
        for part in parts:
            self.console.print(part)

    def ask(self, question: "Styled", transient: bool = False) -> str:
        """A typed line, in lower case and without accents. A transient question is erased once answered."""
        if sys.stdin is None:
            raise EOFError
        console = self.console
        console.print(question, end=" " if transient else "\n> ")
        typed = input()
        if not sys.stdin.isatty():
            console.print()
        elif transient and console.is_terminal and not (console.is_dumb_terminal or console.legacy_windows):
            console.file.write(_ERASE_LAST_LINE)
        letters = unicodedata.normalize("NFKD", typed.casefold())
        return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip().strip(".!¡")

    def progress(self, title: Text) -> "Progress":
        """A bar that stays out of the output, and goes away when it is done."""
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

        errors = Console(stderr=True)
        columns = self.say(title), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
        return Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)

    def json(self, value: object) -> None:
        print(json.dumps(value))


def printable(text: str) -> str:
    """One line that cannot give orders to a terminal."""
    return _UNPRINTABLE.sub("\ufffd", text)


def locale_language() -> Language:
    chosen = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, chosen), None) or locale.setlocale(locale.LC_CTYPE)
    return "es" if re.match(r"(es|spanish)(?![a-z])", name.lower()) else "en"
