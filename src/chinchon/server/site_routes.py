"""Routes about the server itself."""

from importlib.metadata import version
from typing import get_args

from fastapi import APIRouter
from typing_extensions import TypedDict

from chinchon.core.rules import PRESETS
from chinchon.server.caller import Who
from chinchon.server.shapes import RulesView, rules_view
from chinchon.server.tables.protocol import Level

router = APIRouter()
VERSION = version("chinchon")


class SiteView(TypedDict):
    version: str
    public_url: str | None  # where invitations point, if not at the page's own origin
    presets: dict[str, RulesView]
    levels: list[Level]
    max_name: int


class Health(TypedDict):
    ok: bool


@router.get("/api/site")
async def describe_site(who: Who) -> SiteView:
    settings = who.site.settings
    return SiteView(
        version=VERSION,
        public_url=settings.public_url and settings.public_url.rstrip("/"),
        presets={name: rules_view(rules) for name, rules in PRESETS.items()},
        levels=list(get_args(Level)),
        max_name=settings.max_name,
    )


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(who: Who) -> Health:
    await who.site.store.ping()
    return Health(ok=True)
