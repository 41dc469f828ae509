"""The refusals of rooms and their hosts: a status, a stable code and the words in both languages."""

from collections.abc import Mapping
from typing import ClassVar

from chinchon.core.errors import ChinchonError
from chinchon.core.wording import Text

_REFUSALS = {
    ("bad_request", 422): Text(
        "That could not be understood. Reload the page and try again.",
        "No se ha entendido. Vuelve a cargar la página y prueba otra vez.",
    ),
    ("not_found", 404): Text("There is nothing at this address.", "En esta dirección no hay nada."),
    ("wrong_method", 405): Text(
        "This address does not take that method.", "Esta dirección no admite ese método."
    ),
    ("body_too_large", 413): Text(
        "The request is larger than {most} bytes.", "La petición pasa de {most} bytes."
    ),
    ("too_deep", 422): Text(
        "The request is nested deeper than {most}.", "La petición anida más de {most} niveles."
    ),
    ("too_fast", 429): Text(
        "Too many tries. Wait {seconds} s and try again.",
        "Demasiados intentos. Espera {seconds} s y vuelve a probar.",
    ),
    ("too_many_sockets", 429): Text(
        "Too many tables are open from this address.", "Hay demasiadas mesas abiertas desde esta dirección."
    ),
    ("database_away", 503): Text(
        "The server cannot save just now. Nothing is lost; play goes on as soon as it can.",
        "El servidor no puede guardar ahora mismo. No se ha perdido nada; se sigue en cuanto pueda.",
    ),
    ("damaged", 410): Text(
        "What was stored here is damaged and cannot be opened.",
        "Lo que había guardado aquí está dañado y no se puede abrir.",
    ),
    ("token_needed", 401): Text("This needs your own link.", "Para esto hace falta tu enlace personal."),
    ("wrong_token", 403): Text("This personal link is not valid here.", "Este enlace personal no vale aquí."),
    ("token_ended", 403): Text(
        "This link stopped working when a device that had it was removed.",
        "Este enlace dejó de valer al quitar un aparato que lo tenía.",
    ),
    ("player_needed", 401): Text("Say first what you are called.", "Di primero cómo te llamas."),
    ("unknown_player", 403): Text(
        "This device no longer knows who you are.", "Este aparato ya no sabe quién eres."
    ),
    ("other_site", 403): Text(
        "Another site cannot act in your name.", "Otra página no puede actuar en tu nombre."
    ),
    ("not_member", 403): Text(
        "This is only for the peña's members. Ask them for its link.",
        "Esto es solo para los de la peña. Pídeles su enlace.",
    ),
    ("removed_from_club", 403): Text(
        "You are no longer in this peña. To come back, talk to whoever runs it.",
        "Ya no estás en esta peña. Para volver, habla con quien la lleva.",
    ),
    ("needs_server", 409): Text(
        "That cannot be done with no connection.", "Eso no se puede hacer sin conexión."
    ),
    ("not_seated", 403): Text("You have no seat at this table.", "No tienes sitio en esta mesa."),
    ("already_seated", 409): Text(
        "You already have a seat at this table.", "Ya tienes un sitio en esta mesa."
    ),
    ("somebody_elses", 409): Text("This already belongs to someone else.", "Esto ya es de otra persona."),
    ("lobby_changed", 409): Text(
        "The table has just changed. Look again before you repeat that.",
        "La mesa acaba de cambiar. Mírala otra vez antes de repetirlo.",
    ),
    ("name_empty", 422): Text("Write a name.", "Escribe un nombre."),
    ("name_too_long", 422): Text(
        "A name has {most} letters at most.", "El nombre puede tener {most} letras como mucho."
    ),
    ("name_unreadable", 422): Text(
        "The name holds characters that cannot be shown.",
        "El nombre lleva caracteres que no se pueden mostrar.",
    ),
    ("unknown_table", 404): Text(
        "This table does not exist, or no longer does.", "Esta mesa no existe, o ya no existe."
    ),
    ("unknown_code", 404): Text("No table has that code.", "No hay ninguna mesa con ese código."),
    ("unknown_seat", 404): Text("Nobody has that seat.", "Ese sitio no es de nadie."),
    ("table_full", 409): Text("The table is full.", "La mesa está completa."),
    ("table_started", 409): Text("The game has already started.", "La partida ya ha empezado."),
    ("not_started", 409): Text("The game has not started yet.", "La partida aún no ha empezado."),
    ("not_over", 409): Text("The game is not over yet.", "La partida aún no ha terminado."),
    ("not_host", 403): Text("Only the host can do that.", "Eso solo puede hacerlo quien organiza la mesa."),
    ("not_at_this_table", 403): Text(
        "That cannot be done at this table.", "Eso no se puede hacer en esta mesa."
    ),
    ("not_in_quick_game", 403): Text(
        "That cannot be done in a quick game.", "Eso no se puede hacer en una partida rápida."
    ),
    ("not_among_strangers", 403): Text(
        "That cannot be done at a public table.", "Eso no se puede hacer en una mesa pública."
    ),
    ("phrases_only", 403): Text(
        "A public table has only the ready-made phrases.",
        "En una mesa pública solo se usan las frases hechas.",
    ),
    ("not_welcome", 403): Text(
        "You cannot sit at this table. Choose another.", "No puedes sentarte en esta mesa. Elige otra."
    ),
    ("club_is_private", 422): Text(
        "A peña's table cannot be public.", "La mesa de una peña no puede ser pública."
    ),
    ("turns_are_private", 422): Text(
        "Play by turns is for people who know each other. Make a table for friends.",
        "Por turnos se juega entre conocidos. Crea una mesa para amigos.",
    ),
    ("no_clock_by_turns", 422): Text(
        "A game by turns has no clock. Give it a limit of days instead.",
        "Una partida por turnos no lleva reloj. Ponle un plazo de días.",
    ),
    ("days_need_turns", 422): Text(
        "A limit of days is only for a game by turns.", "El plazo de días es solo para partidas por turnos."
    ),
    ("invitations_open", 409): Text(
        "Some have been invited to play by turns. Wait for their answer, or free their seats.",
        "Hay invitados a jugar por turnos. Espera a que contesten, o deja libres sus sitios.",
    ),
    ("called_off", 409): Text(
        "This game has been called off. Make a new table.", "Esta partida ya no se juega. Crea otra mesa."
    ),
    ("invited_enough", 409): Text(
        "This rematch has been called off several times today. Try again tomorrow, or make a new table.",
        "Esta revancha ya se ha anulado varias veces hoy. Prueba mañana, o crea otra mesa.",
    ),
    ("only_invited", 409): Text(
        "That person has not accepted yet. Wait for their answer.",
        "Esa persona aún no ha aceptado. Espera a que conteste.",
    ),
    ("on_holiday", 409): Text(
        "The game is paused for a holiday. End the pause first.",
        "La partida está en pausa por vacaciones. Quita antes la pausa.",
    ),
    ("waits_for_you", 409): Text(
        "The game is waiting for you. Play, or resign.", "La partida te espera a ti. Juega, o abandona."
    ),
    ("not_still", 409): Text(
        "A game can be ended this way once nobody has played for {days} days.",
        "Una partida se puede anular cuando nadie ha jugado en {days} días.",
    ),
    ("too_few_players", 409): Text("It takes at least two players.", "Hacen falta al menos dos jugadores."),
    ("too_few_seats", 409): Text(
        "{seated} players are already seated.", "Ya hay {seated} jugadores sentados."
    ),
    ("too_many_changes", 409): Text(
        "This table has been changed too often.", "Esta mesa se ha cambiado demasiadas veces."
    ),
    ("stale", 409): Text("The table has moved on since that move.", "La mesa ha cambiado desde esa jugada."),
    ("not_your_turn", 409): Text("It is not your turn.", "No es tu turno."),
    ("results_showing", 409): Text(
        "The round's results are still showing.", "Aún se está viendo el final de la ronda."
    ),
    ("no_results", 409): Text("The round is not over.", "La ronda no ha terminado."),
    ("no_hints", 403): Text("This table plays without hints.", "En esta mesa se juega sin pistas."),
    ("unknown_round", 404): Text(
        "This game has rounds 1 to {rounds}.", "Esta partida va de la ronda 1 a la {rounds}."
    ),
    ("unknown_step", 404): Text(
        "Nobody was to move at that moment.", "En ese momento no le tocaba jugar a nadie."
    ),
    ("reviews_busy", 429): Text(
        "Many games are waiting for a review. Try again in a minute.",
        "Hay muchas partidas esperando su repaso. Vuelve a probar en un minuto.",
    ),
    ("review_failed", 409): Text(
        "The review could not be made. Try again in a minute.",
        "No se ha podido hacer el repaso. Vuelve a probar en un minuto.",
    ),
    ("people_playing", 409): Text("There are still people playing.", "Todavía quedan personas jugando."),
    ("still_here", 409): Text("That player is still here.", "Ese jugador sigue aquí."),
    ("seat_is_bot", 409): Text("A bot has that seat.", "En ese sitio juega un bot."),
}


class RefusalError(ChinchonError):
    """A subclass has its own codes, which it is given as `refusals`."""

    statuses: ClassVar[Mapping[str, int]] = dict(_REFUSALS.keys())
    wording: ClassVar[Mapping[str, Text]] = {code: text for (code, _), text in _REFUSALS.items()}

    def __init_subclass__(cls, refusals: Mapping[tuple[str, int], Text]) -> None:
        cls.statuses = dict(refusals.keys())
        cls.wording = {code: text for (code, _), text in refusals.items()}
