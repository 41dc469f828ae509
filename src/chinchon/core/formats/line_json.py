"""A kept sheet's lines as JSON. It is a stored format: fields and kinds may be added, and none may change."""

from typing import Any

from chinchon.core.formats.event_json import outcome_from_json, outcome_to_json
from chinchon.core.rules import Rules
from chinchon.core.scoring.lines import Answer, Arrival, Line, NewRules, Resignation, Return, Stop, Written

_KINDS: dict[str, type[Line]] = {
    "round": Written,
    "answer": Answer,
    "resignation": Resignation,
    "arrival": Arrival,
    "return": Return,
    "rules": NewRules,
    "stop": Stop,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def line_to_json(line: Line) -> dict[str, Any]:
    fields = {"type": _NAMES[type(line)], **vars(line)}
    if line.outcomes is not None:
        fields["outcomes"] = [outcome_to_json(outcome) for outcome in line.outcomes]
    if isinstance(line, Written):
        fields["points"] = list(line.points)
    if isinstance(line, NewRules):
        fields["rules"] = line.rules.to_dict()
    return fields


def line_from_json(data: dict[str, Any]) -> Line:
    fields = dict(data)
    # Release 1.0 wrote three kinds, and no name for them.
    unnamed = "round" if "points" in fields else "answer" if "reenters" in fields else "resignation"
    kind = _KINDS[fields.pop("type", unnamed)]
    if fields.get("outcomes") is not None:
        fields["outcomes"] = tuple(map(outcome_from_json, fields["outcomes"]))
    if kind is Written:
        fields["points"] = tuple(fields["points"])
    if kind is NewRules:
        fields["rules"] = Rules.from_dict(fields["rules"])
    return kind(**fields)
