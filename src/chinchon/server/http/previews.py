"""The page at an invitation's address, with the Open Graph tags from which a chat app draws its preview."""

from collections.abc import Awaitable, Callable
from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from chinchon.core.wording import Language, Text
from chinchon.rooms.refusals import RefusalError
from chinchon.server.clubs.roll import Roll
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


def _tags(preview: Preview, language: Language, site: str) -> str:
    title, description, name = preview
    tags = {
        "type": "website",
        "site_name": "Chinchón",
        "title": getattr(title, language).format(name),
        "description": getattr(description, language),
        "image": f"{site.rstrip('/')}/invitation.jpg",
        "image:width": "1200",
        "image:height": "630",
    }
    return "".join(f'<meta property="og:{key}" content="{escape(value)}" />' for key, value in tags.items())


def _serve(path: str, describe: Callable[[Services, str], Awaitable[Preview]]) -> None:
    @router.api_route(path, methods=["GET", "HEAD"])
    async def page(room: str, request: Request) -> Response:
        services: Services = request.app.state.services
        index = services.settings.static / "index.html"
        if not index.is_file():
            raise RefusalError("not_found")
        # Most of the programs that fetch a preview name no language.
        language = language_of(request) if "accept-language" in request.headers else "es"
        try:
            tags = _tags(
                await describe(services, room),
                language,
                services.settings.public_url or str(request.base_url),
            )
        except RefusalError:  # the page itself says what is wrong
            tags = ""
        return HTMLResponse(index.read_text(encoding="utf-8").replace("</head>", f"{tags}</head>", 1))


_serve("/t/{room}", _of_table)
_serve("/s/{room}", _of_sheet)
_serve("/p/{room}", _of_club)
