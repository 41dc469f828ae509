"""The refusals that are about a club."""

from chinchon.core.wording import Text
from chinchon.rooms.refusals import RefusalError

_REFUSALS = {
    ("unknown_club", 404): Text(
        "This link leads to no peña. It may have been changed: ask for the new one.",
        "Este enlace no lleva a ninguna peña. Puede que lo hayan cambiado: pide el nuevo.",
    ),
    ("not_organiser", 403): Text(
        "Only those who run the peña can do that.", "Eso solo puede hacerlo quien lleva la peña."
    ),
    ("unknown_member", 404): Text("That person is not in the peña.", "Esa persona no está en la peña."),
    ("club_full", 409): Text(
        "A peña has {most} members at most.", "En una peña caben {most} personas como mucho."
    ),
    ("last_organiser", 409): Text(
        "Someone has to run the peña. Choose another member first.",
        "Alguien tiene que llevar la peña. Elige antes a otra persona.",
    ),
    ("member_has_no_phone", 409): Text(
        "That person has no phone in the peña, so they cannot run it.",
        "Esa persona no tiene teléfono en la peña, así que no puede llevarla.",
    ),
    ("unknown_return", 404): Text(
        "This link has been used, or has expired. Ask whoever runs the peña for another.",
        "Este enlace ya se usó o ha caducado. Pide otro a quien lleva la peña.",
    ),
    ("not_your_return", 409): Text(
        "This link is for another person. Send it to them.", "Este enlace es para otra persona. Mándaselo."
    ),
    ("already_member", 409): Text(
        "You are in this peña already, and this link is for another person.",
        "Ya estás en esta peña, y este enlace es para otra persona.",
    ),
    ("two_people", 409): Text(
        "You have played against {name}, so you are two people.",
        "Has jugado contra {name}, así que no puedes ser la misma persona.",
    ),
    ("has_not_asked", 409): Text(
        "That person is no longer asking to join.", "Esa persona ya no está pidiendo entrar."
    ),
    ("no_new_group", 409): Text(
        "A peña is made from a group's first game, soon after it, and only if they do not have one yet.",
        "La peña se crea con la primera partida de un grupo, poco después, y solo si aún no tiene una.",
    ),
    ("challenged_self", 422): Text(
        "You cannot challenge yourself. Choose someone else.", "Elige a otra persona: tú ya juegas."
    ),
    ("challenged_has_no_phone", 409): Text(
        "{name} has no phone in the peña, and so cannot play by turns. Choose someone else.",
        "{name} no tiene teléfono en la peña, así que no puede jugar por turnos. Elige a otra persona.",
    ),
    ("already_challenged", 409): Text(
        "{name} has yet to answer another challenge of yours. Wait for the answer, or withdraw that one.",
        "{name} aún no ha contestado a otro reto tuyo. Espera su respuesta, o retira ese.",
    ),
    ("challenged_enough", 409): Text(
        "That is enough challenges with {name} for one day. Try again tomorrow.",
        "Ya van bastantes retos con {name} por hoy. Prueba mañana.",
    ),
    ("season_empty", 409): Text(
        "No game has been played this season.", "Esta temporada aún no tiene partidas."
    ),
}


class ClubRefusalError(RefusalError, refusals=_REFUSALS):
    pass
