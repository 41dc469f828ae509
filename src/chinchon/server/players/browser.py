"""The people who play in one browser, as its cookie lists them."""

from chinchon.rooms.holders import key_of
from chinchon.rooms.refusals import RefusalError
from chinchon.server.http import cookie
from chinchon.server.http.identity import devices_in_browser
from chinchon.server.ledger.step import ServerStep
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
    """Only its own people ever leave the cookie, and only by asking to. Nothing here ends a token."""

    def __init__(self, step: ServerStep) -> None:
        self._step, self._caller, request = step, step.caller, step.caller.connection
        self.is_our_page, self.is_secure = cookie.PAGE_HEADER in request.headers, cookie.is_secure(request)
        self._tokens = cookie.tokens_in(request) if self._caller.site == "this_site" else []
        self._known = devices_in_browser(step.db, self._caller)
        # One for each player. The first is using the browser.
        self.people = {device.player.id: device.player for device in self._known.values()}

    @property
    def label(self) -> str:
        """Enough to tell one's devices apart. The header itself is not stored."""
        agent = self._caller.connection.headers.get("user-agent", "")
        found = (
            next((name for mark, name in names.items() if mark in agent), "")
            for names in (_SYSTEMS, _BROWSERS)
        )
        return " · ".join(filter(None, found))

    def check_room(self) -> None:
        if len(self.people) >= cookie.MAX_PEOPLE:
            raise PlayerRefusalError("device_full", most=cookie.MAX_PEOPLE)

    def add(self, token: str, player: str) -> None:
        """An earlier token of theirs goes on working: an installed app begins with a copy of the cookie."""
        self._keep([token, *(held for held, device in self._known.items() if device.player.id != player)])

    def renew(self) -> None:
        if self._known:
            self._keep(list(self._known))

    def switch_to(self, player: str) -> None:
        if player not in self.people:
            raise RefusalError("unknown_player")
        self.people = {player: self.people[player], **self.people}
        self._keep(sorted(self._known, key=lambda token: self._known[token].player.id != player))

    def drop(self, ended: list[str]) -> None:
        """By their keys."""
        if any(key_of(token) in ended for token in self._known):
            self._keep([token for token in self._known if key_of(token) not in ended])

    def _keep(self, known: list[str]) -> None:
        if self._caller.site != "other_site":  # which could otherwise make the browser somebody else
            self._caller.cookie = [*known, *(token for token in self._tokens if token not in self._known)]
