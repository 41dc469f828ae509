"""The refusals that are about a player among strangers."""

from chinchon.core.wording import Text
from chinchon.rooms.refusals import RefusalError

_REFUSALS = {
    ("banned", 403): Text(
        "Whoever runs this server has closed public games to you. You can still play friends and bots.",
        "Quien lleva este servidor te ha cerrado las partidas públicas. "
        "Puedes seguir jugando con tu gente y con los bots.",
    ),
    ("left_too_often", 429): Text(
        "You have left several games unfinished. You can look for another in {minutes} min.",
        "Has dejado varias partidas a medias. Podrás buscar otra dentro de {minutes} min.",
    ),
    ("no_profile", 404): Text(
        "This person has not played any quick game.", "Esta persona no ha jugado ninguna partida rápida."
    ),
    ("no_such_player", 404): Text("That player does not exist.", "Ese jugador no existe."),
    ("not_yourself", 422): Text("That is you.", "Esa persona eres tú."),
    ("too_many_blocks", 409): Text(
        "You have already blocked {most} people.", "Ya has bloqueado a {most} personas."
    ),
}


class ConductRefusalError(RefusalError, refusals=_REFUSALS):
    pass
