"""The refusals that are about a sheet."""

from chinchon.core.wording import Text
from chinchon.rooms.refusals import RefusalError


class SheetRefusalError(RefusalError):
    statuses = {  # noqa: RUF012
        "unknown_sheet": 404,
        "not_keeper": 403,
        "nothing_to_undo": 409,
        "stale": 409,
        "round_taken": 409,
        "superseded": 409,
        "unknown_sheet_code": 404,
        "player_twice": 422,
        "too_many_changes": 409,
    }
    wording = {  # noqa: RUF012
        "unknown_sheet": Text("This score sheet does not exist.", "Esta hoja de puntos no existe."),
        "not_keeper": Text("Someone else keeps this sheet.", "Esta hoja la lleva otra persona."),
        "nothing_to_undo": Text("There is nothing to undo.", "No hay nada que deshacer."),
        "stale": Text("The sheet has changed since then.", "La hoja ha cambiado mientras tanto."),
        "round_taken": Text(
            "Someone has already written round {number} from another device.",
            "Alguien ya ha anotado la ronda {number} desde otro aparato.",
        ),
        "superseded": Text(
            "Someone has started another game on a new sheet.",
            "Alguien ha empezado otra partida en una hoja nueva.",
        ),
        "unknown_sheet_code": Text("No score sheet has that code.", "No hay ninguna hoja con ese código."),
        "player_twice": Text("{name} is on the list twice.", "{name} está dos veces en la lista."),
        "too_many_changes": Text(
            "This sheet has been changed too often.", "Esta hoja se ha cambiado demasiadas veces."
        ),
    }
