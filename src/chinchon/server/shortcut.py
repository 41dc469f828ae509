"""A short way to the route that nearly every request takes."""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from chinchon.core.errors import ChinchonError
from chinchon.server.caller import identify
from chinchon.server.guard import refusal
from chinchon.server.tables.play_routes import play_move
from chinchon.server.tables.protocol import NewMove

_MOVES = re.compile(r"/api/tables/([^/]+)/moves")


class Shortcut:
    """Hands a well-formed move straight to its route, past FastAPI's routing and dependencies.

    It goes inside `Guard`, which has read the body.

    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (path := _MOVES.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        try:
            move = NewMove.model_validate_json(scope["body"])
        except ValidationError:
            return await self._app(scope, receive, send)
        request = Request(scope)
        try:
            response = await play_move(path[1], move, await identify(request))
        except ChinchonError as error:
            response = refusal(request, error)
        return await response(scope, receive, send)
