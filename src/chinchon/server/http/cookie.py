"""The cookie in which a browser holds its players, and the guard that keeps other sites from using it."""

from collections.abc import Sequence
from typing import Literal
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

MAX_PEOPLE = 8
PAGE_HEADER = "chinchon-page"
# A token that this server does not know stays, since it may be another's: cookies ignore ports and databases.
_MOST_TOKENS = 4 * MAX_PEOPLE
# The prefix keeps a sibling domain from planting one, but browsers refuse it over plain HTTP.
NAMES = _PLAIN, _BOUND = "chinchon", "__Host-chinchon"
_LIFE_SECONDS = 400 * 24 * 3600  # the most that browsers grant; each visit renews it

Sender = Literal["this_site", "other_site", "unknown"]


def sender_of(connection: HTTPConnection, public_url: str | None) -> Sender:
    """Another site's page can set none of these headers, since this server grants no cross-origin request.

    Over plain HTTP a browser sends neither `Sec-Fetch-Site` nor, with a GET, `Origin`: hence the page's own.
    """
    origin, site = connection.headers.get("origin"), connection.headers.get("sec-fetch-site")
    if site == "same-origin":
        return "this_site"
    if origin is not None:
        ours = {connection.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()} - {""}
        return "this_site" if origin.lower().partition("://")[2] in ours else "other_site"
    if site in ("cross-site", "same-site"):
        return "other_site"
    return "this_site" if PAGE_HEADER in connection.headers else "unknown"


def tokens_in(connection: HTTPConnection) -> list[str]:
    """The first that is known is that of the person who is using the device."""
    return _read(connection, _BOUND if is_secure(connection) else _PLAIN)


def older_tokens_in(connection: HTTPConnection) -> list[str]:
    """Those from before the server was reached by HTTPS, or knew that it was."""
    return _read(connection, _PLAIN) if is_secure(connection) else []


def keep(connection: HTTPConnection, response: Response, tokens: Sequence[str]) -> None:
    secure, life = is_secure(connection), _LIFE_SECONDS if tokens else 0
    value = ".".join(tokens[:_MOST_TOKENS])
    response.set_cookie(
        _BOUND if secure else _PLAIN, value, life, secure=secure, httponly=True, samesite="lax"
    )


def is_secure(connection: HTTPConnection) -> bool:
    """uvicorn has applied a trusted proxy's `X-Forwarded-Proto`. Without it, the cookie's name tells."""
    return connection.scope["scheme"] in ("https", "wss") or _BOUND in connection.cookies


def _read(connection: HTTPConnection, name: str) -> list[str]:
    return [token for token in connection.cookies.get(name, "").split(".")[:_MOST_TOKENS] if token]
