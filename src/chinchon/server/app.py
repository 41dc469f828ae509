"""The application: its routes, and how a failure becomes an answer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException

from chinchon.core.errors import ChinchonError
from chinchon.rooms.problems import Problem
from chinchon.rooms.refusals import RefusalError
from chinchon.server.about import routes as about_routes
from chinchon.server.chat import routes as chat_routes
from chinchon.server.clubs import game_routes, member_routes
from chinchon.server.clubs import routes as club_routes
from chinchon.server.devices import routes as device_routes
from chinchon.server.hindsight import routes as hindsight_routes
from chinchon.server.http import previews
from chinchon.server.http.guard import Guard, refusal
from chinchon.server.http.pages import Pages
from chinchon.server.metrics import Metered, time_the_loop
from chinchon.server.players import routes as player_routes
from chinchon.server.progress import daily_routes
from chinchon.server.progress import routes as progress_routes
from chinchon.server.referee import routes as referee_routes
from chinchon.server.services import Services
from chinchon.server.settings import Settings
from chinchon.server.sheets import codes as sheet_codes
from chinchon.server.sheets import routes as sheet_routes
from chinchon.server.strangers import routes as stranger_routes
from chinchon.server.surroundings import Surroundings
from chinchon.server.tables import lobby_routes, play_routes
from chinchon.server.tournaments import routes as tournament_routes

_ROUTERS = (
    play_routes.router,
    lobby_routes.router,
    hindsight_routes.router,
    sheet_routes.router,
    sheet_codes.router,
    player_routes.router,
    stranger_routes.router,
    club_routes.router,
    member_routes.router,
    game_routes.router,
    chat_routes.router,
    previews.router,
    tournament_routes.router,
    device_routes.router,
    progress_routes.router,
    daily_routes.router,
    about_routes.router,
    referee_routes.router,
)


def create_api() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="chinchon",
        version=about_routes.VERSION,
        openapi_url="/openapi.json",
        docs_url=None,  # those pages load scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        lifespan=_lifespan,
    )
    for router in _ROUTERS:
        app.include_router(router)
    for kind in (ChinchonError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    return app


def create_app(settings: Settings, engine: Engine, world: Surroundings, alone: bool) -> FastAPI:
    app = create_api()
    app.state.services = Services(settings, engine, world, alone)
    app.router.default = Pages(settings.static)
    app.add_middleware(Guard, settings=settings)
    if settings.metrics_port:
        app.add_middleware(Metered)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    async with services.running():
        if services.settings.metrics_port:
            services.background.repeat(0, time_the_loop)
        yield


async def _refuse(request: Request, error: Exception) -> Response:
    response = refusal(request, _in_our_terms(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _in_our_terms(error: Exception) -> ChinchonError:
    match error:
        case ChinchonError():
            return error
        case RequestValidationError():
            first = error.errors()[0]
            names = [part[:40] for part in first["loc"] if isinstance(part, str)]
            field = ".".join(names[1:] or names)
            return RefusalError("bad_request", field=field, cause=f"{field}: {first['msg']}")
        case HTTPException(status_code=404):
            return RefusalError("not_found")
        case HTTPException(status_code=405):
            return RefusalError("wrong_method")
    return RefusalError("bad_request", cause="the body cannot be read")
