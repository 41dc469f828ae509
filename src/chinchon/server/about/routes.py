"""Routes about the server itself."""

from importlib.metadata import version

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from chinchon.rooms.choices import SiteView, site_view
from chinchon.server.http.caller import Who

router = APIRouter()
VERSION = version("chinchon")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


class Health(TypedDict):
    ok: bool


class Privacy(TypedDict):
    operator: str | None  # who runs the server, in their own words
    logs_addresses: bool


@router.get("/api/privacy")
async def describe_privacy(who: Who) -> Privacy:
    return Privacy(operator=who.services.settings.operator, logs_addresses=who.services.settings.access_log)


@router.get("/api/site")
async def describe_site(who: Who, request: Request) -> SiteView:
    settings = who.services.settings
    # Any other page was opened at an address that others can use too.
    only_here = request.url.hostname in _THIS_MACHINE and "x-forwarded-for" not in request.headers
    invitations = settings.public_url or (settings.lan_url if only_here else None)
    return site_view(VERSION, invitations, who.services.terms)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(who: Who) -> Health:
    await who.services.store.check_health(who.services.now())
    return Health(ok=True)
