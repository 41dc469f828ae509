"""The refusals that are about a sheet."""

from chinchon.core.wording import Text
from chinchon.rooms.refusals import RefusalError


class SheetRefusalError(RefusalError):
    statuses = {  # noqa: RUF012
        "unknown_sheet": 404,
        "not_keeper": 403,
        "nothing_to_undo": 409,
        "stale": 409,
        "too_many_changes": 409,
    }
    wording = {  # noqa: RUF012
        "unknown_sheet": Text("This score sheet does not exist.", "Esta hoja de puntos no existe."),
        "not_keeper": Text("Someone else keeps this sheet.", "Esta hoja la lleva otra persona."),
        "nothing_to_undo": Text("There is nothing to undo.", "No hay nada que deshacer."),
        "stale": Text("The sheet has changed since then.", "La hoja ha cambiado mientras tanto."),
        "too_many_changes": Text(
            "This sheet has been changed too often.", "Esta hoja se ha cambiado demasiadas veces."
        ),
    }
