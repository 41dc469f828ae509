"""What people who do not know each other may not do at a table."""

from chinchon.core.wording import Text
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.table import Table


class StrangerRefusalError(RefusalError):
    statuses = dict.fromkeys(("not_in_quick_game", "not_among_strangers", "phrases_only", "not_welcome"), 403)
    wording = {  # noqa: RUF012
        "not_in_quick_game": Text(
            "That cannot be done in a quick game.", "Eso no se puede hacer en una partida rápida."
        ),
        "not_among_strangers": Text(
            "That cannot be done at a public table.", "Eso no se puede hacer en una mesa pública."
        ),
        "phrases_only": Text(
            "A public table has only the ready-made phrases.",
            "En una mesa pública solo se usan las frases hechas.",
        ),
        "not_welcome": Text(
            "You cannot sit at this table. Choose another.", "No puedes sentarte en esta mesa. Elige otra."
        ),
    }


def check_not_quick(table: Table) -> None:
    """Only the clock has any power there."""
    if table.quick:
        raise StrangerRefusalError("not_in_quick_game")


def check_among_friends(table: Table) -> None:
    if table.strangers:
        raise StrangerRefusalError("not_among_strangers")
