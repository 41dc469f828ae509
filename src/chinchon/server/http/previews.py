"""The page as other programs read it: a chat app's preview of a link, and a search engine's text."""

from collections.abc import Awaitable, Callable
from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from chinchon.core.wording import Language, Text
from chinchon.rooms.refusals import RefusalError
from chinchon.server.clubs.roll import Roll
from chinchon.server.http import searchable
from chinchon.server.http.caller import language_of
from chinchon.server.services import Services

router = APIRouter(include_in_schema=False)
Preview = tuple[Text, Text, str]  # a title, a description, and the name that fills the title

_TABLE = Text("{}'s table · Chinchón", "La mesa de {} · Chinchón")
_SIT = Text(
    "Tap to sit down and play. Free, with no account.", "Toca para sentarte a jugar. Gratis y sin cuenta."
)
_WATCH = Text("Tap to see the game.", "Toca para ver la partida.")
_CLUB = Text("{} · Chinchón", "{} · Chinchón")
_JOIN = Text(
    "Our peña: tonight's game and the season's table.",
    "Nuestra peña: la partida de hoy y la tabla de la temporada.",
)
_SHEET = Text("The score of {} · Chinchón", "Los puntos de {} · Chinchón")


async def _of_table(services: Services, table: str) -> Preview:
    found = await services.tables.read(table)
    if not found.seats:
        raise found.unknown()
    return _TABLE, _WATCH if found.game else _SIT, found.seats[found.host].name


async def _of_sheet(services: Services, sheet: str) -> Preview:
    return _SHEET, _WATCH, ", ".join((await services.sheets.read(sheet)).game.names)


async def _of_club(services: Services, club: str) -> Preview:
    def name(roll: Roll) -> str:
        roll.check_invited()
        return str(roll.club.name)

    return _CLUB, _JOIN, await services.clubs.read(club, "", name)


def _tags(title: str, description: str, site: str) -> str:
    tags = {
        "type": "website",
        "site_name": "Chinchón",
        "title": title,
        "description": description,
        "image": f"{site}/invitation.jpg",
        "image:width": "1200",
        "image:height": "630",
    }
    return "".join(f'<meta property="og:{key}" content="{escape(value)}" />' for key, value in tags.items())


def _site(request: Request) -> str:
    services: Services = request.app.state.services
    return (services.settings.public_url or str(request.base_url)).rstrip("/")


def _language(request: Request) -> Language:
    """Most of these programs name none."""
    named = "accept-language" in request.headers or "lang" in request.query_params
    return language_of(request) if named else "es"


def _index(services: Services) -> str:
    index = services.settings.static / "index.html"
    if not index.is_file():
        raise RefusalError("not_found")
    return index.read_text(encoding="utf-8")


def _answer(page: str, head: str) -> Response:
    return HTMLResponse(page.replace("</head>", f"{head}</head>", 1), headers={"Vary": "Accept-Language"})


def _serve(path: str, describe: Callable[[Services, str], Awaitable[Preview]]) -> None:
    @router.api_route(path, methods=["GET", "HEAD"])
    async def invitation(room: str, request: Request) -> Response:
        services: Services = request.app.state.services
        page, language = _index(services), _language(request)
        try:
            title, description, name = await describe(services, room)
        except RefusalError:  # the page itself says what is wrong
            return _answer(page, "")
        words = getattr(title, language).format(name), getattr(description, language)
        return _answer(page, _tags(*words, _site(request)))


_serve("/t/{room}", _of_table)
_serve("/s/{room}", _of_sheet)
_serve("/p/{room}", _of_club)


async def _public_page(request: Request) -> Response:
    services: Services = request.app.state.services
    page, path, site, language = _index(services), request.scope["path"], _site(request), _language(request)
    if not (texts := searchable.texts_in(services.settings.static).get(path)):
        return _answer(page, "")
    about = texts[language]
    own = searchable.address(site, path, language if request.query_params.get("lang") == language else None)
    head = f'<link rel="canonical" href="{own}" />{searchable.alternates(site, path)}'
    page = searchable.with_text(page, language, about, about["text"] + about["links"])
    return _answer(page, head + _tags(about["title"], about["description"], site))


for _path in searchable.PUBLIC:
    router.add_api_route(_path, _public_page, methods=["GET", "HEAD"])


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    """Nothing is barred: a crawler must fetch a private page to learn that it may not list it."""
    return PlainTextResponse(f"User-agent: *\nAllow: /\nSitemap: {_site(request)}/sitemap.xml\n")


@router.get("/sitemap.xml")
async def sitemap(request: Request) -> Response:
    return Response(searchable.sitemap(_site(request)), media_type="application/xml")
