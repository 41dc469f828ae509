"""The parts that request bodies share."""

import unicodedata
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from chinchon.server.errors import RefusalError

Name = Annotated[str, Field(description="1 to 24 characters, unless the server sets another limit")]
RequestId = Annotated[str, Field(min_length=1, max_length=128, description="A repeat gets the first answer")]
HouseRules = Annotated[dict[str, Any], Field(description="Fields of `Rules`, and optionally `preset`")]

_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def clean_name(typed: str, most: int) -> str:
    """The name as typed, but for stray spaces."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > most:
        raise RefusalError("name_too_long", field="name", most=most)
    if any(
        unicodedata.category(c) in ("Cc", "Cs") or unicodedata.bidirectional(c) in _REORDERING for c in name
    ):
        raise RefusalError("name_unreadable", field="name")
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise RefusalError("name_empty", field="name")
    return name
