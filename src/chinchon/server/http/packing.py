"""JSON objects that many are sent, encoded and compressed once.

The size of a compressed answer tells how much of it repeats, so it must hold no secret beside text that
someone else chose (BREACH). That is why no answer is compressed unless it is made here.
"""

import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from starlette.datastructures import Headers
from starlette.responses import Response

_GZIP = 31  # zlib's name for that wrapping
_WANTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", re.IGNORECASE)


class Shared:
    """The fields that are the same for all. There must be some."""

    def __init__(self, fields: Mapping[str, object], secret: bool) -> None:
        self.whole = msgspec.json.encode(fields)
        self._packed, self._check = b"", 0
        if not secret:
            packer, head = zlib.compressobj(wbits=_GZIP), self.whole[:-1]
            self._packed, self._check = (
                packer.compress(head) + packer.flush(zlib.Z_SYNC_FLUSH),
                zlib.crc32(head),
            )

    def response(self, own: Mapping[str, object], asked: Headers) -> Response:
        headers, tail = {"Vary": "Accept-Encoding"}, b"," + msgspec.json.encode(own)[1:]
        if not (self._packed and _WANTS_GZIP.search(asked.get("accept-encoding", ""))):
            return Response(self.whole[:-1] + tail, 200, headers, "application/json")
        # A last block of its own, then gzip's trailer.
        trailer = zlib.crc32(tail, self._check), len(self.whole) - 1 + len(tail)
        body = (
            self._packed + zlib.compress(tail, wbits=-9) + b"".join(n.to_bytes(4, "little") for n in trailer)
        )
        return Response(body, 200, headers | {"Content-Encoding": "gzip"}, "application/json")


class Packed(NamedTuple):
    """An answer: what all are sent, and a few fields of the asker's own."""

    shared: Shared
    own: Mapping[str, object]
