"""The people who play in one browser, as its cookie lists them."""

from typing import Annotated

from fastapi import Depends, Request, Response

from chinchon.server.http import cookie
from chinchon.server.http.caller import Who
from chinchon.server.players.players import Player
from chinchon.server.players.refusals import PlayerRefusalError

# Each claims to be those after it, so the first that is found is the true one.
_SYSTEMS = {
    **{name: name for name in ("iPhone", "iPad", "Android", "Windows")},
    **{"CrOS": "Chromebook", "Macintosh": "Mac", "Linux": "Linux"},
}
_BROWSERS = {
    **{"Edg": "Edge", "OPR": "Opera", "SamsungBrowser": "Samsung", "Firefox": "Firefox", "FxiOS": "Firefox"},
    **{"CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari"},
}


class Browser:
    def __init__(self, request: Request, response: Response, who: Who) -> None:
        self._request, self._response, self._players = request, response, who.services.players
        self._sender = cookie.sender_of(request, who.services.settings.public_url)
        self.is_our_page = cookie.PAGE_HEADER in request.headers

    @property
    def label(self) -> str:
        """Enough to tell one's devices apart. The header itself is not stored."""
        agent = self._request.headers.get("user-agent", "")
        found = (
            next((name for mark, name in names.items() if mark in agent), "")
            for names in (_SYSTEMS, _BROWSERS)
        )
        return " · ".join(filter(None, found))

    async def check_room(self) -> None:
        if len(await self._people()) >= cookie.MAX_PEOPLE:
            raise PlayerRefusalError("device_full", most=cookie.MAX_PEOPLE)

    async def add(self, token: str) -> Player:
        """They become the one who is using it. An earlier token of theirs here is given up."""
        player, others = (await self._players.holding([token]))[token], await self._people()
        if earlier := [other.device for other in others.values() if other.id == player.id]:
            await self._players.drop_tokens(earlier)
        self._keep([token, *(held for held, other in others.items() if other.id != player.id)])
        return player

    async def renew(self) -> list[Player]:
        people = await self._people()
        if self._sender == "this_site" and cookie.tokens_in(self._request):
            self._keep(list(people))
        return list(people.values())

    async def switch_to(self, player: str) -> list[Player]:
        people = await self._people()
        if all(other.id != player for other in people.values()):
            raise PlayerRefusalError("unknown_player")
        tokens = sorted(people, key=lambda token: people[token].id != player)
        self._keep(tokens)
        return [people[token] for token in tokens]

    async def _people(self) -> dict[str, Player]:
        return await self._players.holding(
            cookie.tokens_in(self._request) if self._sender == "this_site" else []
        )

    def _keep(self, tokens: list[str]) -> None:
        if self._sender != "other_site":  # which could otherwise make the browser somebody else
            cookie.keep(self._request, self._response, tokens)


async def _this_browser(request: Request, response: Response, who: Who) -> Browser:
    return Browser(request, response, who)


ThisBrowser = Annotated[Browser, Depends(_this_browser)]
