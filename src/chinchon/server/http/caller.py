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
from chinchon.server.http.limits import address_of
from chinchon.server.services import Services


@dataclass(frozen=True)
class Caller:
    services: Services
    key: str | None  # the hash of the token, if one was sent
    address: str
    language: Language

    def acting_key(self) -> str:
        """The key of a caller who wants to change something, counted against their rate."""
        if self.key is None:
            raise RefusalError("token_needed")
        self.services.limits.moves.spend(self.key)
        return self.key

    def count_new_room(self) -> None:
        self.services.limits.tables.spend(self.address)


def language_of(connection: HTTPConnection) -> Language:
    """A browser cannot set a socket's headers, so `?lang=` comes first."""
    wanted = connection.query_params.get("lang") or connection.headers.get("accept-language", "")
    first = re.search(r"(?:^|,)\s*(es|en)\b", wanted.lower())
    return "es" if first and first[1] == "es" else "en"


class _Identify(HTTPBearer):
    """Reads the token, and tells the OpenAPI document how."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        key = key_of(token) if token and scheme.lower() == "bearer" else None
        return Caller(request.app.state.services, key, address_of(request), language_of(request))


identify = _Identify(scheme_name="HTTPBearer", auto_error=False)
Who = Annotated[Caller, Depends(identify)]
