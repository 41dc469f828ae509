"""A stored game for tests to damage. Its file is fixed: every release must load it and find it true."""

import json
from pathlib import Path

from chinchon import Record

GOLDEN = Path(__file__).parents[1] / "released/1.0/record.json"


def golden():
    return json.loads(GOLDEN.read_text(encoding="utf-8"))


def read(data):
    return Record.from_json(json.dumps(data))


def first(data, kind, **having):
    """The first event of a kind, and its number."""
    return next(
        (event, number)
        for number, event in enumerate(data["events"], 1)
        if event["type"] == kind and having.items() <= event.items()
    )


def slots(node):
    """Every (container, key) under a JSON value."""
    for key in range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ():
        yield node, key
        yield from slots(node[key])
