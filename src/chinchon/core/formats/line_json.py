"""A kept sheet's lines as JSON. It is a stored format: fields and kinds may be added, and none may change."""

from typing import Any

from chinchon.core.formats.event_json import outcome_from_json, outcome_to_json
from chinchon.core.rules import Rules
from chinchon.core.scoring.lines import (
    Absence,
    Answer,
    Arrival,
    Line,
    NewRules,
    Resignation,
    Result,
    Return,
    Stop,
    Written,
)

_KINDS: dict[str, type[Line]] = {
    "round": Written,
    "answer": Answer,
    "resignation": Resignation,
    "absence": Absence,
    "arrival": Arrival,
    "return": Return,
    "rules": NewRules,
    "stop": Stop,
    "result": Result,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def line_to_json(line: Line) -> dict[str, Any]:
    fields = {"type": _NAMES[type(line)], **vars(line)}
    if line.outcomes is not None:
        fields["outcomes"] = [outcome_to_json(outcome) for outcome in line.outcomes]
    if isinstance(line, NewRules):
        fields["rules"] = line.rules.to_dict()
    return {name: list(part) if isinstance(part, tuple) else part for name, part in fields.items()}


def line_from_json(data: dict[str, Any]) -> Line:
    fields: dict[str, Any] = {
        name: tuple(part) if isinstance(part, list) else part for name, part in data.items()
    }
    # Release 1.0 wrote three kinds, and no name for them.
    unnamed = "round" if "points" in fields else "answer" if "reenters" in fields else "resignation"
    kind = _KINDS[fields.pop("type", unnamed)]
    if fields.get("outcomes") is not None:
        fields["outcomes"] = tuple(map(outcome_from_json, fields["outcomes"]))
    if kind is NewRules:
        fields["rules"] = Rules.from_dict(fields["rules"])
    return kind(**fields)
