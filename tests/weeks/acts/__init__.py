"""The acts of each feature. A new file joins by its name here."""

from tests.weeks.acting import ACTS
from tests.weeks.acts import chat, clubs, days, people, sheets, tables, tournaments

__all__ = ["ACTS", "chat", "clubs", "days", "people", "sheets", "tables", "tournaments"]
