"""Keeping one person's cards from the next person at the keyboard."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console

_ERASE_SCROLLBACK = "\x1b[3J"


@contextmanager
def private_screen(console: Console) -> Iterator[None]:
    """The alternate screen, which leaves the public story of the game as it was."""
    switched = console.set_alt_screen(True)
    try:
        yield
    finally:
        if console.is_dumb_terminal:
            console.line(console.height)
        console.clear()
        if switched:
            console.set_alt_screen(False)
            if not console.is_dumb_terminal:
                # Some terminals have no alternate screen, and some keep its lines.
                console.file.write(_ERASE_SCROLLBACK)
                console.file.flush()


def forget_typed_keys() -> None:
    """An Enter pressed twice must not uncover the next hand."""
    if not sys.stdin.isatty():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
