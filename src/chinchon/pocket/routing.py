"""Finding the function for a request."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from chinchon.pocket.call import Call
from chinchon.rooms.refusals import RefusalError

F = TypeVar("F", bound=Callable[..., object])
_PART = re.compile(r"\{(\w+)(:int)?\}")


class Routes:
    """A route gets the call, and as keywords the parts of its path, its query and its body."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._routes: list[tuple[re.Pattern[str], set[str], Callable[..., object]]] = []

    def __call__(self, line: str) -> Callable[[F], F]:
        """`line` is such as `DELETE /{table}/seats/{seat:int}`."""
        method, _, path = line.partition(" ")
        pattern = _PART.sub(lambda part: f"(?P<{part[1]}>{'-?[0-9]+' if part[2] else '[^/]+'})", path)
        numbers = {name for name, is_number in _PART.findall(path) if is_number}

        def add(route: F) -> F:
            self._routes.append((re.compile(f"{method} {self._prefix}{pattern}"), numbers, route))
            return route

        return add

    def find(self, method: str, address: str, body: Mapping[str, Any]) -> Callable[[Call], object] | None:
        parts = urlsplit(address)
        for pattern, numbers, route in self._routes:
            if found := pattern.fullmatch(f"{method} {parts.path}"):
                named = {k: int(v) if k in numbers else unquote(v) for k, v in found.groupdict().items()}
                query = {name: value for name, value in parse_qsl(parts.query) if name != "lang"}
                return _bound(route, {**query, **body, **named})
        return None


def _bound(route: Callable[..., object], fields: dict[str, Any]) -> Callable[[Call], object]:
    def run(call: Call) -> object:
        try:
            return route(call, **fields)
        except TypeError as error:  # only the app's own pages ask, so shapes get no closer check
            raise RefusalError("bad_request", cause=str(error)) from error

    return run
