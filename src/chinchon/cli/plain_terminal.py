"""The terminal for a screen reader or a braille line: whole lines of words, written once and left alone."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, TypeVar

from chinchon.cli.terminal import Terminal, printable
from chinchon.cli.words import capital
from chinchon.core.errors import ChinchonError
from chinchon.core.formats.card_names import spoken
from chinchon.core.formats.notation import parse_cards
from chinchon.core.hands.obstacles import Obstacle
from chinchon.core.rules import Rules
from chinchon.core.wording import Text

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text as Styled

    from chinchon.cli.screen.presenter import Presenter

_Part = TypeVar("_Part")

# At their usual level of punctuation, screen readers pass over these signs.
_SIGNS = {r"−(?=\d)": Text("minus ", "menos "), r"(?<=\d)–(?=\d)": Text(" to ", " a ")}


class PlainTerminal(Terminal):
    onlookers = Text("looking or listening", "mire ni escuche")

    def presenter(self, rules: Rules) -> "Presenter":
        from chinchon.cli.screen.speaker import Speaker

        return Speaker(self, rules)

    def say(self, text: Text, /, **details: object) -> str:
        return super().say(Text(*(words.replace(" · ", ", ") for words in text)), **details)

    def tell(self, text: Text, /, style: str = "", **details: object) -> None:
        self.show([printable(self.say(text, **details))])

    def show(self, parts: Iterable["RenderableType"]) -> None:
        for line in (line.strip() for part in parts for line in str(part).split("\n")):
            for sign, word in _SIGNS.items():
                line = re.sub(sign, self.say(word), line)
            if line:
                print(line, flush=True)

    def again(self, parts: Iterable[_Part]) -> list[_Part]:
        return []

    def cards(self, codes: Iterable[str]) -> str:
        return ", ".join(self.say(spoken(parse_cards(code))) for code in codes)

    def explain(self, problem: ChinchonError | Obstacle) -> str:
        words = super().explain(problem)
        for codes in sorted(_cards_at_fault(problem), key=len, reverse=True):
            names = self.cards(re.findall(r"\w+", codes))
            # A sentence may bring its own "el", which does not suit a sota.
            words = re.sub(rf"(\bel )?\b{re.escape(codes)}\b", names, words)
            words = capital(words) if words.startswith(names) else words
        return words

    def table(self, titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        for name, *cells in rows:
            each = (f"{title} {cell}" for title, cell in zip(titles[1:], cells, strict=True) if cell)
            self.show([f"{name}: {'; '.join(each)}.".replace("\n", " ")])

    def code_to_scan(self, url: str) -> None:
        """The address has been given in words."""

    def waiting(self, title: Text) -> AbstractContextManager[object]:
        self.tell(title)
        return nullcontext()

    @contextmanager
    def progress(self, title: Text) -> Iterator[Callable[[float], None]]:
        if sys.stderr.isatty():
            print(f"{self.say(title)}…", file=sys.stderr)
        yield lambda _: None

    def _read(self, question: "Styled", transient: bool) -> str:
        self.show([question])
        print("> ", end="", flush=True)
        typed = input()
        if not sys.stdin.isatty():
            print()
        return typed


def _cards_at_fault(problem: ChinchonError | Obstacle) -> Iterator[str]:
    for name, detail in problem.details.items():
        if isinstance(detail, Obstacle):
            yield from _cards_at_fault(detail)
        elif name in ("card", "cards") and isinstance(detail, str):
            yield detail
