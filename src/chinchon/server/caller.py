"""Who is making a request, as routes need to know it."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from chinchon.core.wording import Language
from chinchon.server.errors import RefusalError
from chinchon.server.limits import address_of
from chinchon.server.requests import clean_name
from chinchon.server.site import Site
from chinchon.server.tokens import key_of


@dataclass(frozen=True)
class Caller:
    site: Site
    key: str | None  # the hash of the token, if one was sent
    address: str
    language: Language

    def acting_key(self) -> str:
        """The key of a caller who wants to change something, counted against their rate."""
        if self.key is None:
            raise RefusalError("token_needed")
        self.site.limits.moves.spend(self.key)
        return self.key

    def name(self, typed: str) -> str:
        return clean_name(typed, self.site.settings.max_name)


def language_of(connection: HTTPConnection) -> Language:
    """A browser cannot set a socket's headers, so `?lang=` comes first."""
    wanted = connection.query_params.get("lang") or connection.headers.get("accept-language", "")
    first = re.search(r"(?:^|,)\s*(es|en)\b", wanted.lower())
    return "es" if first and first[1] == "es" else "en"


class _Identify(HTTPBearer):
    """One dependency rather than two nested ones, which FastAPI would work out again for every move."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        bearer = await super().__call__(request)
        key = key_of(bearer.credentials) if bearer else None
        return Caller(request.app.state.site, key, address_of(request), language_of(request))


Who = Annotated[Caller, Depends(_Identify(scheme_name="HTTPBearer", auto_error=False))]
