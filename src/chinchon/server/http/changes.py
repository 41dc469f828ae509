"""How one JSON value differs from another. docs/api.md has the form, and `changes.ts` applies it."""

from typing import Any

import msgspec


def changes(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: changes(old.get(name), new.get(name)) for name in new | old if _differs(old, new, name)}
    if isinstance(old, list) and isinstance(new, list) and old and all(isinstance(x, dict) for x in new):
        return {"pieces": _pieces(old, new)}
    return new


def _differs(old: dict[str, Any], new: dict[str, Any], name: str) -> bool:
    return name not in old or old[name] != new.get(name)


def _pieces(old: list[Any], new: list[Any]) -> list[Any]:
    """Runs of the old list, so that a row which has only moved is not sent."""
    places = {msgspec.json.encode(item): at for at, item in enumerate(old)}
    pieces: list[Any] = []
    for number, item in enumerate(new):
        if (at := places.get(msgspec.json.encode(item))) is None:
            pieces.append(changes(old[number], item) if number < len(old) else item)
        elif pieces and isinstance(pieces[-1], list) and pieces[-1][1] == at:
            pieces[-1][1] += 1
        else:
            pieces.append([at, at + 1])
    return pieces
