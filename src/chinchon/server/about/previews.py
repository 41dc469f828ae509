"""The page as other programs read it: a chat app's preview of a link, and a search engine's text."""

from collections.abc import Callable
from functools import partial
from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from chinchon.core.wording import Language, Text
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.server.clubs.rights import invited
from chinchon.server.http import searchable
from chinchon.server.http.identity import language_of
from chinchon.server.ledger.ledger import Ledger
from chinchon.server.ledger.step import ServerStep
from chinchon.server.settings import Settings

Preview = tuple[Text, Text, str]  # a title, a description, and the name that fills the title

_TABLE = Text("{}'s table · Chinchón", "La mesa de {} · Chinchón")
_SIT = Text(
    "Tap to sit down and play. Free, with no account.", "Toca para sentarte a jugar. Gratis y sin cuenta."
)
_SIT_BY_TURNS = Text(
    "A game by turns: each plays when they can. Tap to sit down. Free, with no account.",
    "Partida por turnos: cada cual juega cuando puede. Toca para sentarte. Gratis y sin cuenta.",
)
_WATCH_BY_TURNS = Text("A game by turns. Tap to open it.", "Partida por turnos. Toca para abrirla.")
_WATCH = Text("Tap to see the game.", "Toca para ver la partida.")
_CLUB = Text("{} · Chinchón", "{} · Chinchón")
_JOIN = Text(
    "Our peña: tonight's game and the season's table.",
    "Nuestra peña: la partida de hoy y la tabla de la temporada.",
)
_SHEET = Text("The score of {} · Chinchón", "Los puntos de {} · Chinchón")


def _of_table(step: ServerStep, table: str) -> Preview:
    found = step.read(Table, table)
    if not found.seats:
        raise found.unknown()
    sit, watch = (_SIT_BY_TURNS, _WATCH_BY_TURNS) if found.by_turns else (_SIT, _WATCH)
    return _TABLE, watch if found.game else sit, found.seats[found.host].name


def _of_sheet(step: ServerStep, sheet: str) -> Preview:
    return _SHEET, _WATCH, ", ".join(step.read(Sheet, sheet).game.names)


def _of_club(step: ServerStep, club: str) -> Preview:
    return _CLUB, _JOIN, invited(step, club).club.name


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


def _language(request: Request) -> Language:
    """Most of these programs name none."""
    named = "accept-language" in request.headers or "lang" in request.query_params
    return language_of(request) if named else "es"


def _answer(page: str, head: str) -> Response:
    return HTMLResponse(page.replace("</head>", f"{head}</head>", 1), headers={"Vary": "Accept-Language"})


class Previews:
    def __init__(self, settings: Settings, ledger: Ledger) -> None:
        self._settings, self._ledger = settings, ledger
        invitations = {"/t/{room}": _of_table, "/s/{room}": _of_sheet, "/p/{room}": _of_club}
        self.routes = [
            *(
                Route(path, partial(self._invitation, of), name="invitation")
                for path, of in invitations.items()
            ),
            *(Route(path, self._public_page) for path in searchable.PUBLIC),
            Route("/robots.txt", self._robots),
            Route("/sitemap.xml", self._sitemap),
        ]

    async def _invitation(self, describe: Callable[[ServerStep, str], Preview], request: Request) -> Response:
        page, language, room = self._index(), _language(request), request.path_params["room"]
        try:
            title, description, name = await self._ledger.run(lambda step: describe(step, room), room=room)
        except RefusalError:  # the page itself says what is wrong
            return _answer(page, "")
        words = getattr(title, language).format(name), getattr(description, language)
        return _answer(page, _tags(*words, self._site(request)))

    async def _public_page(self, request: Request) -> Response:
        page, path, site, language = (
            self._index(),
            request.scope["path"],
            self._site(request),
            _language(request),
        )
        if not (texts := searchable.texts_in(self._settings.static).get(path)):
            return _answer(page, "")
        about = texts[language]
        own = searchable.address(
            site, path, language if request.query_params.get("lang") == language else None
        )
        head = f'<link rel="canonical" href="{own}" />{searchable.alternates(site, path)}'
        page = searchable.with_text(page, language, about, about["text"] + about["links"])
        return _answer(page, head + _tags(about["title"], about["description"], site))

    async def _robots(self, request: Request) -> Response:
        """Nothing is barred: a crawler must fetch a private page to learn that it may not list it."""
        return PlainTextResponse(f"User-agent: *\nAllow: /\nSitemap: {self._site(request)}/sitemap.xml\n")

    async def _sitemap(self, request: Request) -> Response:
        return Response(searchable.sitemap(self._site(request)), media_type="application/xml")

    def _site(self, request: Request) -> str:
        return (self._settings.public_url or str(request.base_url)).rstrip("/")

    def _index(self) -> str:
        index = self._settings.static / "index.html"
        if not index.is_file():
            raise RefusalError("not_found")
        return index.read_text(encoding="utf-8")
