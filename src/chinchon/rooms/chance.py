"""All that is random in a room."""

import re
import secrets

CODE_DIGITS = 8
ID = r"^[0-9A-Za-z_-]{16}$"


class Chance:
    """A host passes one to each decision that needs it. This one is the operating system's."""

    def secret(self) -> bytes:
        """Every shuffle of a game follows from it."""
        return secrets.token_bytes(32)

    def code(self) -> str:
        return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"

    def id(self) -> str:
        return secrets.token_urlsafe(12)

    def token(self) -> str:
        return secrets.token_urlsafe(24)


def is_id(text: str) -> bool:
    return re.fullmatch(ID, text) is not None


def digits_of(typed: str) -> str:
    """A code, without what people put between its digits."""
    return re.sub(r"[\s.-]", "", typed)
