"""Who is making a request, as routes need to know it."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from chinchon.core.wording import Language
from chinchon.rooms.chance import key_of
from chinchon.rooms.refusals import RefusalError
from chinchon.server.http import cookie
from chinchon.server.http.limits import address_of
from chinchon.server.players.players import Player, is_players_token
from chinchon.server.players.refusals import PlayerRefusalError
from chinchon.server.services import Services


@dataclass(frozen=True)
class Caller:
    services: Services
    key: str | None  # the player's id, or else the hash of the token, if one was sent
    address: str
    language: Language
    player: Player | None = None
    token: str = ""  # as a bearer sent it. A cookie's is never shown to a page.

    def acting_key(self) -> str:
        """The key of a caller who wants to change something, counted against their rate."""
        if self.key is None:
            raise RefusalError("token_needed")
        self.services.limits.moves.spend(self.key)
        return self.key

    def me(self) -> Player:
        """The caller's player, counted against their rate."""
        if self.player is None:
            raise PlayerRefusalError("unknown_player" if self.token else "player_needed")
        self.acting_key()
        return self.player

    def new_holder(self) -> tuple[str, str]:
        """The key that will hold a new seat or sheet, and the token to give for it."""
        if self.player:
            return self.player.id, self.token
        token = self.services.chance.token()
        return key_of(token), token

    def count_new_room(self) -> None:
        self.services.limits.tables.spend(self.address)


def language_of(connection: HTTPConnection) -> Language:
    """A browser cannot set a socket's headers, so `?lang=` comes first."""
    named = connection.scope["query_string"] and connection.query_params.get("lang")
    wanted = named or connection.headers.get("accept-language", "")
    first = re.search(r"(?:^|,)\s*(es|en)\b", wanted.lower())
    return "es" if first and first[1] == "es" else "en"


async def caller_of(
    connection: HTTPConnection, token: str | None, by_cookie: bool, id_only: bool = False
) -> Caller:
    """A token counts before the cookie. A cookie that opens nothing is as good as none."""
    services: Services = connection.app.state.services
    tokens = [token] if token is not None else cookie.tokens_in(connection)[:1] if by_cookie else []
    player = services.players.at_hand(tokens[0]) if id_only and tokens else None
    player = player or next(iter((await services.players.holding(tokens)).values()), None)
    if token and not player and is_players_token(token):
        raise PlayerRefusalError("unknown_player")
    key = player.id if player else None if token is None else key_of(token)
    return Caller(services, key, address_of(connection), language_of(connection), player, token or "")


class _Identify(HTTPBearer):
    """Reads the token or the cookie, and tells the OpenAPI document how."""

    def __init__(self, id_only: bool) -> None:
        super().__init__(scheme_name="HTTPBearer", auto_error=False)
        self._id_only = id_only

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        if token and scheme.lower() == "bearer":
            return await caller_of(request, token, False, self._id_only)
        sender = cookie.sender_of(request, request.app.state.services.settings.public_url)
        reading = request.method in ("GET", "HEAD")
        if sender == "other_site" and not reading and cookie.tokens_in(request):
            raise PlayerRefusalError("other_site")
        # A program's cookie jar must not turn its spectator into a seat, but a plain link may get one's data.
        link = sender == "unknown" and reading and request.url.path.startswith("/api/me")
        watching = request.headers.get(cookie.PAGE_HEADER) == "watching"
        by_cookie = (sender == "this_site" or link) and not watching
        return await caller_of(request, None, by_cookie, self._id_only)


Who = Annotated[Caller, Depends(_Identify(id_only=False))]
Mover = Annotated[Caller, Depends(_Identify(id_only=True))]  # whose player's name may be out of date


async def _me(who: Who) -> Player:
    return who.me()


Me = Annotated[Player, Depends(_me)]
