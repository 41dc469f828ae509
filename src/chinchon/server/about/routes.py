"""Routes about the server itself."""

from importlib.metadata import version

from fastapi import APIRouter
from typing_extensions import TypedDict

from chinchon.rooms.choices import SiteView, site_view
from chinchon.server.http.caller import Who

router = APIRouter()
VERSION = version("chinchon")


class Health(TypedDict):
    ok: bool


class Privacy(TypedDict):
    operator: str | None  # who runs the server, in their own words
    logs_addresses: bool


@router.get("/api/privacy")
async def describe_privacy(who: Who) -> Privacy:
    return Privacy(operator=who.services.settings.operator, logs_addresses=who.services.settings.access_log)


@router.get("/api/site")
async def describe_site(who: Who) -> SiteView:
    return site_view(VERSION, who.services.settings.public_url, who.services.terms)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(who: Who) -> Health:
    await who.services.store.ping()
    return Health(ok=True)
