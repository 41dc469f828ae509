"""The refusals that are about a sheet."""

from chinchon.core.wording import Text
from chinchon.rooms.refusals import RefusalError

_REFUSALS = {
    ("unknown_sheet", 404): Text("This score sheet does not exist.", "Esta hoja de puntos no existe."),
    ("not_keeper", 403): Text("Someone else keeps this sheet.", "Esta hoja la lleva otra persona."),
    ("withdrawn", 409): Text(
        "{name} has been withdrawn from the tournament. Its organiser can bring them back, under People.",
        "{name} ya no está en el torneo. Para que vuelva, quien lo organiza tiene que ir a Participantes.",
    ),
    ("nothing_to_undo", 409): Text("There is nothing to undo.", "No hay nada que deshacer."),
    ("stale", 409): Text("The sheet has changed since then.", "La hoja ha cambiado mientras tanto."),
    ("round_taken", 409): Text(
        "Someone has already written round {number} from another device.",
        "Alguien ya ha anotado la ronda {number} desde otro aparato.",
    ),
    ("superseded", 409): Text(
        "Someone has started another game on a new sheet.",
        "Alguien ha empezado otra partida en una hoja nueva.",
    ),
    ("unknown_sheet_code", 404): Text("No score sheet has that code.", "No hay ninguna hoja con ese código."),
    ("player_twice", 422): Text("{name} is on the list twice.", "{name} está dos veces en la lista."),
    ("player_removed", 409): Text(
        "{name} is no longer in the peña. Take that name off the list.",
        "{name} ya no está en la peña. Quita ese nombre de la lista.",
    ),
    ("already_on_sheet", 422): Text(
        "{name} is already on this sheet. If it is someone else, add a surname or a nickname.",
        "{name} ya está en esta hoja. Si es otra persona, ponle un apellido o un apodo.",
    ),
    ("name_ambiguous", 422): Text(
        "More than one member of the peña is called {name}. Say which: {names}.",
        "En la peña hay más de una persona que se llama {name}. Di cuál es: {names}.",
    ),
    ("not_in_club", 409): Text(
        "That person is not in the peña. Write their name as a guest's.",
        "Esa persona no está en la peña. Anota su nombre como invitado.",
    ),
    ("too_many_changes", 409): Text(
        "This sheet has been changed too often.", "Esta hoja se ha cambiado demasiadas veces."
    ),
}


class SheetRefusalError(RefusalError, refusals=_REFUSALS):
    pass
