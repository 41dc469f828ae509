"""All that is random in a room, and the tokens that own a seat or a sheet."""

import hashlib
import re
import secrets

CODE_DIGITS = 8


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
    return re.fullmatch(r"[\w-]{16}", text, re.ASCII) is not None


def is_player(key: str) -> bool:
    """Whoever asks is known by a key: the hash of a seat's or a sheet's token, or else a player's id."""
    return is_id(key)


def key_of(token: str) -> str:
    """Only this hash is stored. Tokens are 192 random bits, so it needs no salt."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
