"""Where a notice may go. An endpoint comes from a stranger, so it is read once, narrowly, into its parts."""

import re
from collections.abc import Collection
from typing import NamedTuple

LONGEST = 2048
_LABEL = r"[a-z0-9]+(?:-+[a-z0-9]+)*"
_ENDPOINT = re.compile(
    rf"(?P<origin>(?P<scheme>https?)://(?P<host>{_LABEL}(?:\.{_LABEL})*|\[[0-9a-f:]+\])(?::(?P<port>[0-9]{{1,5}}))?)"
    r"(?P<target>/[\w.~%!$&'()*+,;=:@/?-]*)",
    re.ASCII,
)
_KNOWN = {
    "Google": re.compile(r"https://(fcm\.googleapis\.com|jmt17\.google\.com)"),  # the second is Chromium's
    "Mozilla": re.compile(r"https://updates\.push\.services\.mozilla\.com"),
    "Apple": re.compile(r"https://[a-z0-9.-]+\.push\.apple\.com"),
    "Microsoft": re.compile(r"https://[a-z0-9.-]+\.notify\.windows\.com"),
}


class Address(NamedTuple):
    """The request is made from these parts, so no second parser can take the endpoint for another."""

    service: str  # the same for all the hosts of one
    origin: str
    scheme: str
    host: str
    port: int | None
    target: str


def allowed_address(endpoint: str, added: Collection[str]) -> Address | None:
    """`added` are the origins of the setting `push_services`."""
    if len(endpoint) > LONGEST or not (parts := _ENDPOINT.fullmatch(endpoint)):
        return None
    origin, port = parts["origin"], int(parts["port"]) if parts["port"] else None
    known = next((name for name, origins in _KNOWN.items() if origins.fullmatch(origin)), None)
    if not known and origin not in added:
        return None
    return Address(known or origin, origin, parts["scheme"], parts["host"], port, parts["target"])
