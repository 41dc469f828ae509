"""The acts of each feature. A new file joins by its name here."""

from tests.weeks.acting import ACTS, UPLOADS
from tests.weeks.acts import (
    chat,
    clubs,
    days,
    doors,
    names,
    notices,
    offline,
    people,
    sheets,
    tables,
    tournaments,
    turns,
)

__all__ = [
    "ACTS",
    "UPLOADS",
    "chat",
    "clubs",
    "days",
    "doors",
    "names",
    "notices",
    "offline",
    "people",
    "sheets",
    "tables",
    "tournaments",
    "turns",
]
