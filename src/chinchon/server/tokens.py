"""Random names for tables and sheets, and the tokens that own a seat or a sheet."""

import hashlib
import re
import secrets


def new_id() -> str:
    return secrets.token_urlsafe(12)


def is_id(text: str) -> bool:
    return re.fullmatch(r"[\w-]{16}", text, re.ASCII) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """Only this hash is stored. Tokens are 192 random bits, so it needs no salt."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
