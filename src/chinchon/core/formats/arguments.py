"""What programs pass to the library's public functions. Each is read, or refused with what was wanted."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from numbers import Integral
from typing import TypeVar

from chinchon.core.cards import CARDS, Card
from chinchon.core.errors import ArgumentError, HandError, quoted
from chinchon.core.formats.notation import parse_cards
from chinchon.core.rules import Rules

Cards = Iterable[Card | str] | Card | str  # a text is read as people write them

_T = TypeVar("_T")


def check_kind(value: object, kind: type, name: str) -> None:
    if not isinstance(value, kind):
        raise ArgumentError("wrong_kind", name=name, wanted=kind.__name__, given=type(value).__name__)


def cards_given(cards: Cards, rules: Rules, name: str) -> tuple[Card, ...]:
    check_kind(rules, Rules, "rules")
    items = (cards,) if isinstance(cards, Card | str) else listed(cards, name)
    read: list[Card] = []
    for item in items:
        if isinstance(item, str):
            read += parse_cards(item, rules.pack)
        elif not isinstance(item, Card):
            raise HandError("not_parsed", text=quoted(item))
        elif item not in CARDS:
            raise HandError("not_in_pack", card=str(item), pack=rules.pack, jokers=rules.jokers)
        else:
            read.append(CARDS[CARDS.index(item)])  # its equal may hold a float, or a NumPy integer
    return tuple(read)


def by_seat(values: Iterable[_T], name: str) -> tuple[_T, ...]:
    """A mapping would give its keys, a set any order and a text its letters, and none of those are seats."""
    if isinstance(values, Mapping | Set | str):
        raise ArgumentError("not_by_seat", name=name, given=type(values).__name__)
    return listed(values, name)


def whole(number: object, name: str, least: int | None = None) -> int:
    """NumPy's integers too, as Python's own."""
    if not isinstance(number, Integral) or isinstance(number, bool):
        raise ArgumentError("not_whole", name=name, value=quoted(number))
    if least is not None and int(number) < least:
        raise ArgumentError("too_small", name=name, least=least)
    return int(number)


def listed(values: Iterable[_T], name: str) -> tuple[_T, ...]:
    items = None
    with suppress(TypeError):
        items = iter(values)
    if items is None or isinstance(values, bytes | bytearray):
        raise ArgumentError("wrong_kind", name=name, wanted="list", given=type(values).__name__)
    return tuple(items)
