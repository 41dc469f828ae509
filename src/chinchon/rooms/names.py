"""Players' names."""

import unicodedata

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.terms import Terms

_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(typed: str, terms: Terms) -> str:
    """The name as typed, but for stray spaces."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > terms.max_name:
        raise RefusalError("name_too_long", field="name", most=terms.max_name)
    if any(
        unicodedata.category(c) in ("Cc", "Cs") or unicodedata.bidirectional(c) in _REORDERING for c in name
    ):
        raise RefusalError("name_unreadable", field="name")
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise RefusalError("name_empty", field="name")
    return name
