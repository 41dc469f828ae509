"""An action is declared once: its route, who may send it, its fields and its decision. Hosts mount that.

    @action("PUT /api/sheets/{sheet}/stop", keeper)
    def stop(step: Step, sheet: Sheet, /, stopped: bool = True) -> SheetView: ...

The rule gets the step and the parts of the path that it names. It refuses, or gives the decision its subject.
The parameters after the `/` are the fields. Those that the route does not name are the body's, or in a GET or
a DELETE the query's.
"""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from chinchon.rooms.holders import Player
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.shapes import checked_fields, from_address
from chinchon.rooms.step import Ration, Step
from chinchon.rooms.table.table import Table

F = TypeVar("F", bound=Callable[..., object])
T = TypeVar("T")
Rule = Callable[..., object]
Place = Literal["path", "query", "body"]


class File(NamedTuple):
    """An answer to be saved."""

    name: str
    type: str
    text: str


class Later(NamedTuple, Generic[T]):
    """An answer that takes a while. It is worked out after the step, where it holds up nobody."""

    work: Callable[[], T]


class Thought(NamedTuple, Generic[T]):
    """Likewise, by `master`, which is given the effort that the host can afford."""

    work: Callable[[int | None], T]


class Shown(NamedTuple):
    """A table's view. The host may have just made the same one for a socket."""

    table: Table
    seat: int | None


class Field(NamedTuple):
    place: Place
    shape: Any
    required: bool


@dataclass(frozen=True)
class Action:
    method: str
    path: str
    query: tuple[str, ...]
    may: Rule
    decision: Callable[..., Any]
    through: Callable[..., Any] | None  # calls the decision, and makes the answer of what it gives
    spends: tuple[Ration, ...]

    @cached_property
    def fields(self) -> dict[str, Field]:
        in_path = re.findall(r"\{(\w+)", self.path)
        fields = dict.fromkeys(in_path, Field("path", str, True))
        for each in (*_named(self.may), *_named(self.decision)):
            in_query = each.name in self.query or (self.method in ("GET", "DELETE") and not self.query)
            place: Place = "path" if each.name in in_path else "query" if in_query else "body"
            fields[each.name] = Field(place, each.annotation, each.default is each.empty)
        return fields

    @cached_property
    def body(self) -> tuple[dict[str, Any], frozenset[str]]:
        """The shape of each of its fields, and those that are required."""
        shapes = {name: field.shape for name, field in self.fields.items() if field.place == "body"}
        return shapes, frozenset(name for name in shapes if self.fields[name].required)

    @cached_property
    def _wanted(self) -> list[list[str]]:
        return [[each.name for each in _named(function)] for function in (self.may, self.decision)]

    @property
    def answer(self) -> Any:
        last = self.through if self.through and self.through is not unhurried else self.decision
        return inspect.signature(last).return_annotation

    @cached_property
    def unanswered(self) -> "Action":
        """For where nobody reads the answer, which is all that follows a decision that gives nothing."""
        return (
            replace(self, through=None)
            if inspect.signature(self.decision).return_annotation is None
            else self
        )

    def run(self, step: Step, address: Mapping[str, str], body: object) -> object:
        """`address` has the parts of the path and of the query. Rights come before the body's shape."""
        fields = {}
        for name, field in self.fields.items():
            if field.place != "body" and name in address:
                fields[name] = from_address(address[name], field.shape, name)
            elif field.place != "body" and field.required:
                raise RefusalError("bad_request", field=name, cause=f"{name}: is required")
        for ration in self.spends:
            step.spend(ration)
        subject = self.may(step, **{name: fields[name] for name in self._wanted[0]})
        fields |= checked_fields({} if body is None else body, *self.body)
        decide = partial(self.through, self.decision) if self.through else self.decision
        return decide(step, subject, **{name: fields[name] for name in self._wanted[1] if name in fields})


def action(
    route: str, may: Rule, *spends: Ration, through: Callable[..., Any] | None = None
) -> Callable[[F], F]:
    """`route` is such as `POST /api/me/notes?after&player`. With a bare `?`, even a DELETE has a body."""
    method, _, address = route.partition(" ")
    path, asks, query = address.partition("?")
    if not callable(may):
        raise TypeError(f"{route} needs a rule of who may send it")

    def declare(decision: F) -> F:
        vars(decision)["action"] = Action(
            method, path, tuple(query.split("&")) if asks else (), may, decision, through, spends
        )
        return decision

    return declare


def declared_in(*places: object) -> list[Action]:
    """In modules, or as the methods of objects."""
    members = (getattr(place, name) for place in places for name in dir(place) if not name.startswith("_"))
    declared = ((getattr(each, "action", None), each) for each in members if inspect.isroutine(each))
    return list({found: replace(found, decision=each) for found, each in declared if found}.values())


def anyone(step: Step, /) -> None:
    """The rule for what needs no standing, or is opened by a secret in the request."""


def a_player(step: Step, /) -> Player:
    if step.player is None:
        raise RefusalError("unknown_player" if step.holder else "player_needed")
    step.spend("moves")
    return step.player


def unhurried(decision: Callable[..., T], step: Step, _: None, /, **fields: Any) -> Later[T]:
    """For a decision that needs no room, but only the language."""
    return Later(partial(decision, step.language, **fields))


def _named(function: Callable[..., object]) -> list[inspect.Parameter]:
    parameters = inspect.signature(function).parameters.values()
    return [each for each in parameters if each.kind is not each.POSITIONAL_ONLY]
