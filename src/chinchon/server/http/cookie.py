"""The cookie in which a browser holds its players, and the guard that keeps other sites from using it."""

from collections.abc import Sequence
from typing import Literal
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

MAX_PEOPLE = 8
PAGE_HEADER = "chinchon-page"
_NAME = "chinchon"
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
    """The first is that of the person who is using the device."""
    return [token for token in connection.cookies.get(_name(connection), "").split(".")[:MAX_PEOPLE] if token]


def keep(connection: HTTPConnection, response: Response, tokens: Sequence[str]) -> None:
    life = _LIFE_SECONDS if tokens else 0
    response.set_cookie(
        _name(connection),
        ".".join(tokens),
        life,
        secure=_is_secure(connection),
        httponly=True,
        samesite="lax",
    )


def _name(connection: HTTPConnection) -> str:
    """The prefix keeps a sibling domain from planting one, but browsers refuse it over plain HTTP."""
    return f"__Host-{_NAME}" if _is_secure(connection) else _NAME


def _is_secure(connection: HTTPConnection) -> bool:
    """uvicorn has already applied a trusted proxy's `X-Forwarded-Proto`."""
    return connection.scope["scheme"] in ("https", "wss")
