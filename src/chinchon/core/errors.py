"""Errors with stable codes, which can be said in the player's language."""

from collections.abc import Mapping
from typing import ClassVar

from chinchon.core.wording import REFUSALS, WITH_KEYS, Language, Text


class ChinchonError(ValueError):
    """`code` never changes between releases; `details` names the card, field or seat at fault."""

    wording: ClassVar[Mapping[str, Text]] = REFUSALS

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def say(self, language: Language) -> str:
        return self.wording[self.code].say(language, **self.details)

    def __str__(self) -> str:
        return self.say("en")


class NotationError(ChinchonError):
    """Text that is not a card or a move."""


class RulesError(ChinchonError):
    """Rules that cannot be played. `details["field"]` names the option."""

    def say_with_keys(self, language: Language) -> str:
        """For whoever wrote the rules in a file, a flag or a program, and so must be told the key to mend."""
        return (WITH_KEYS.get(self.code) or self.wording[self.code]).say(language, **self.details)

    def __str__(self) -> str:
        return self.say_with_keys("en")


class HandError(ChinchonError):
    """Cards that cannot be a hand under the rules, or cannot close."""


class SpokenHandError(HandError):
    """Names its cards in words, so a sentence may start with one."""

    def say(self, language: Language) -> str:
        said = super().say(language)
        return said[0].upper() + said[1:]


class IllegalMoveError(ChinchonError):
    """A well-formed move that may not be played now."""


class SheetError(ChinchonError):
    """A round or an answer that cannot go on a score sheet."""


class RecordError(ChinchonError):
    """A game record that is damaged, too large or from a later release."""


class ArgumentError(ChinchonError):
    """A program passed the wrong kind of thing. `details["name"]` names the argument."""

    wording = REFUSALS | {
        "wrong_kind": Text(
            "`{name}` must be of type {wanted}, not {given}.",
            "`{name}` tiene que ser de tipo {wanted}, no {given}.",
        ),
        "not_by_seat": Text(
            "`{name}` must be a list with an item for each seat, from seat 0, not of type {given}.",
            "`{name}` tiene que ser una lista con un elemento por sitio, desde el 0, no de tipo {given}.",
        ),
        "not_whole": Text(
            "{value} in `{name}` is not a whole number.", "{value} en `{name}` no es un número entero."
        ),
        "too_small": Text("`{name}` must be {least} or more.", "`{name}` tiene que ser {least} o más."),
    }


def quoted(value: object) -> str:
    """A user's value as a short line with no control characters, safe in a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # too many digits, or nested too deeply, to print
        return "…"
    return text if len(text) <= 40 else text[:39] + "…"
