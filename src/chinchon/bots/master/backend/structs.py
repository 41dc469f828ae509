"""The kernel's records. Here they hold numbers and lists; `native` lays the same fields out as C does."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from inspect import get_annotations
from itertools import islice
from operator import attrgetter
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, get_args, get_origin

# A field is written `Annotated[Ints, 8]`. Its items are plain numbers, hence Any.
Ints = Annotated[Any, "int64"]
Shorts = Annotated[Any, "int16"]
Floats = Annotated[Any, "float32"]
Weights = Annotated[Any, "weights"]  # floats too: the rows of one layer of a network

S = TypeVar("S", bound="Struct")


class Field(NamedTuple):
    name: str
    kind: Any  # the name of a number's type, or a struct
    length: int | None  # of an array


class Struct:
    """Subclass it, and decorate the subclass with `struct`. Every number starts at 0."""

    __slots__ = ()
    fields: ClassVar[list[Field]]
    _values: ClassVar[Any]
    _arrays: ClassVar[list[int]]  # their places among the fields, last first

    @property
    def flat(self) -> Any:
        """To read a struct that holds only floats as one array."""
        values = list(self._values(self))
        for place in self._arrays:
            values[place : place + 1] = values[place]
        return values


class Rows(list[float]):
    """A layer's weights. Python multiplies one huge integer far faster than a list of floats."""

    SCALE, LANE = 1 << 23, 64
    width: int

    @cached_property
    def packed(self) -> list[int]:
        """Each row as one integer, with a lane of bits for each weight in fixed point."""
        rows = (self[start : start + self.width] for start in range(0, len(self), self.width))
        return [sum(round(x * self.SCALE) << self.LANE * j for j, x in enumerate(row)) for row in rows]


def _field(name: str, hint: Any) -> Field:
    if get_origin(hint) is Annotated:
        return Field(name, *get_args(hint)[1:])
    return Field(name, {int: "int64", float: "float32"}.get(hint, hint), None)


def struct(cls: type[S]) -> type[S]:
    cls.fields = [_field(*each) for each in get_annotations(cls).items()]
    cls._values = attrgetter(*(each.name for each in cls.fields))
    cls._arrays = [place for place, each in enumerate(cls.fields) if each.length][::-1]
    for name, kind, length in cls.fields:
        factory = ([0] * length).copy if length else None if isinstance(kind, str) else kind
        setattr(cls, name, field(default_factory=factory) if factory else 0)
    return dataclass(slots=True, eq=False, repr=False)(cls)


def length_of(kind: type[Struct]) -> int:
    """How many numbers a struct that holds no other has."""
    return sum(each.length or 1 for each in kind.fields)


def filled(kind: type[S], numbers: Iterator[float]) -> S:
    """A struct that holds these numbers, in the order of its fields."""
    made = kind()
    for name, of, length in kind.fields:
        if length:
            setattr(made, name, (Rows if of == "weights" else list)(islice(numbers, length)))
        else:
            setattr(made, name, next(numbers) if isinstance(of, str) else filled(of, numbers))
    return made
