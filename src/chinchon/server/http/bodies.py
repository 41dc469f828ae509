"""The parts that request bodies share."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS

ID = r"^[0-9A-Za-z_-]{16}$"
Name = Annotated[str, Field(description="1 to 24 characters, unless the server sets another limit")]
RequestId = Annotated[str, Field(min_length=1, max_length=128, description="A repeat gets the first answer")]
HouseRules = Annotated[dict[str, Any], Field(description="Fields of `Rules`, and optionally `preset`")]
Seats = Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
