"""A download that is too long to encode or send at once."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec

_ITEMS_IN_A_PART = 500


class JsonFile(NamedTuple):
    """Moves go on between its parts."""

    name: str
    fields: Mapping[str, object]

    def parts(self) -> Iterator[bytes]:
        for number, (name, value) in enumerate(self.fields.items()):
            yield (b"," if number else b"{") + msgspec.json.encode(name) + b":"
            if not (isinstance(value, list) and value):
                yield msgspec.json.encode(value)
                continue
            for start in range(0, len(value), _ITEMS_IN_A_PART):
                items = msgspec.json.encode(value[start : start + _ITEMS_IN_A_PART])[1:-1]
                yield (b"," if start else b"[") + items
            yield b"]"
        yield b"}"
