"""What the referee says, in English and Spanish, by error code."""

from typing import Literal, NamedTuple

Language = Literal["en", "es"]


class Text(NamedTuple):
    en: str
    es: str

    def say(self, language: Language, /, **details: object) -> str:
        """Fill in the blanks. A detail that is itself a text or an error is said in the same language."""
        said = {k: v.say(language) if hasattr(v, "say") else v for k, v in details.items()}
        words = self.es if language == "es" else self.en
        return words.format_map(said) if details else words  # a finished sentence may quote a user's braces


REFUSALS = {
    # Notation
    "text_too_long": Text(
        "That is too long: {most} characters at most.", "Es demasiado largo: {most} caracteres como mucho."
    ),
    "not_a_card": Text(
        "{text} is not a card. Write cards like 7o, 12b, J or “ace of cups”.",
        "{text} no es una carta. Escríbelas como 7o, 12b, J o «as de copas».",
    ),
    "suit_missing": Text(
        "{text} has no suit: add o (oros), c (copas), e (espadas) or b (bastos).",
        "A {text} le falta el palo: o (oros), c (copas), e (espadas) o b (bastos).",
    ),
    "suits_missing": Text(
        "Which suits are the {text}? Say each one, as in “kings of coins, cups and clubs”.",
        "Faltan los palos de {text}. Di cada palo, como en «reyes de oros, copas y bastos».",
    ),
    "suits_count": Text(
        "The suits do not match {count} × {text} (suits named: {suits}). Give each card its suit.",
        "Los palos no cuadran con {count} × {text} (palos dichos: {suits}). Di el palo de cada carta.",
    ),
    "suits_unclear": Text(
        "It is not clear which suit each card has. Put the suit after its cards: “4, 5 and 6 of cups”.",
        "No queda claro el palo de cada carta. Ponlo detrás de las suyas: «4, 5 y 6 de copas».",
    ),
    "count_missing": Text(
        "How many {text}? Say the number, as in “two jokers”.",
        "Falta el número de {text}. Dilo como en «dos comodines».",
    ),
    "count_or_rank": Text(
        "{text} can be read in two ways. Say it like “two sevens of cups”, or like “2 and 7 of cups”.",
        "{text} se puede entender de dos maneras. Dilo como «dos sietes de copas» o como «2 y 7 de copas».",
    ),
    "bad_range": Text(
        "A run goes from one card to another of the same suit, as in “4 to 7 of cups”.",
        "Una escalera va de una carta a otra del mismo palo, como en «del 4 al 7 de copas».",
    ),
    "not_a_move": Text(
        "{text} is not a move. Moves are draw, take, discard 7o, close 7o, reenter and retire.",
        "{text} no es una jugada. Las jugadas son draw, take, discard 7o, close 7o, reenter y retire.",
    ),
    # Rules
    "unknown_preset": Text(
        "There is no way of playing called {name}. Choose Classic, Forty, Spain or Conga.",
        "No existe la forma de jugar {name}. Elige Clásico, De 40, España o Conga.",
    ),
    "unknown_rule": Text(
        "There is no rule {name}. The nearest is {nearest}.",
        "No existe la regla {name}. La más parecida es {nearest}.",
    ),
    "bad_rule": Text("“{rule}” must be {offered}.", "«{rule}» tiene que ser {offered}."),
    "bad_toml": Text("The rules are not valid TOML: {cause}.", "Las reglas no son TOML válido: {cause}."),
    "not_utf8": Text(
        "The file is in another encoding, such as UTF-16 or ANSI (Windows-1252). Save it again as UTF-8.",
        "El archivo tiene otra codificación, como UTF-16 o ANSI (Windows-1252). Guárdalo como UTF-8.",
    ),
    "too_few_cards": Text(
        "{cards} cards are too few for {players} players: play with two packs (“Number of packs”).",
        "{cards} cartas no dan para {players} jugadores: hacen falta dos barajas («Número de barajas»).",
    ),
    # Hands
    "not_parsed": Text(
        "{text} is not a Card. parse_cards reads cards from text.",
        "{text} no es un objeto Card. parse_cards lee las cartas de un texto.",
    ),
    "not_in_pack": Text(
        "{card} is not in this pack ({pack} cards, jokers: {jokers}).",
        "{card} no está en esta baraja ({pack} cartas, comodines: {jokers}).",
    ),
    "too_many_copies": Text(
        "{card} appears too often: the game has only {copies}.",
        "{card} sale demasiadas veces: en el juego solo hay {copies}.",
    ),
    "hand_size": Text(
        "A hand here has 1 to {most} cards, not {count}.",
        "Aquí una mano lleva de 1 a {most} cartas, no {count}.",
    ),
    "not_eight": Text("A throw is from 8 cards, not {count}.", "Se tira con 8 cartas, no con {count}."),
    "hand_count": Text(
        "A round has 2 to 8 hands, not {count}.", "Una ronda tiene de 2 a 8 manos, no {count}."
    ),
    "not_seven": Text(
        "Hand {number} has {count} cards; each must have 7.",
        "La mano {number} tiene {count} cartas; cada una debe tener 7.",
    ),
    "first_cannot_close": Text(
        "The first hand cannot close. {why}", "La primera mano no puede cerrar. {why}"
    ),
    # Moves
    "game_over": Text("The game is over.", "La partida ha terminado."),
    "no_such_seat": Text("There is no seat {seat}.", "No existe el sitio {seat}."),
    "already_out": Text("That player is already out.", "Ese jugador ya está fuera."),
    "answer_offer": Text(
        "First answer the offer of re-entry.", "Primero hay que contestar si se quiere el reenganche."
    ),
    "no_offer": Text("No re-entry is on offer.", "Ahora no hay reenganche."),
    "draw_first": Text("Draw a card first.", "Primero roba una carta."),
    "already_drawn": Text("You have already drawn: throw a card.", "Ya tienes ocho cartas: tira una."),
    "nothing_to_take": Text("There is no face-up card to take.", "No hay carta en el pozo."),
    "not_in_hand": Text("{card} is not in your hand.", "No tienes el {card}."),
    "cannot_close": Text(
        "You cannot close by throwing {card}. {why}", "No puedes cerrar tirando el {card}. {why}"
    ),
    "first_lap": Text(
        "At this table nobody closes on their first turn.", "En esta mesa no se cierra en la primera vuelta."
    ),
    "close_over_limit": Text(
        "At this table you cannot close if it would put you over {limit}.",
        "En esta mesa no se puede cerrar si con ello te pasas de {limit}.",
    ),
    # Records
    "record_too_large": Text(
        "The record is larger than {megabytes} MB.", "El archivo de la partida ocupa más de {megabytes} MB."
    ),
    "not_a_record": Text("This is not a Chinchón record.", "Esto no es una partida de chinchón guardada."),
    "record_not_json": Text(
        "The record is damaged or cut short: it is not valid JSON.",
        "El archivo de la partida está dañado o incompleto: no es JSON válido.",
    ),
    "record_version": Text(
        "The record has format {version}, which this release does not know. Upgrade chinchon.",
        "La partida tiene el formato {version}, que esta versión no conoce. Actualiza chinchon.",
    ),
    "record_field": Text(
        "The record is damaged: {field} is missing or wrong.",
        "La partida está dañada: {field} falta o está mal.",
    ),
    "record_event": Text(
        "The record is damaged at event {number}.", "La partida está dañada en el paso {number}."
    ),
    "record_unfinished": Text(
        "The record is damaged: it stops in the middle of a move.",
        "La partida está dañada: se interrumpe en mitad de una jugada.",
    ),
}

WITH_KEYS = {
    "unknown_preset": Text(
        "There is no preset {name}. Choose from {choices}.",
        "No existe la variante {name}. Elige entre {choices}.",
    ),
    "bad_rule": Text(
        "{field} must be {wanted}, not {value} (“{rule}”).",
        "«{rule}» ({field}) tiene que ser {wanted}, no {value}.",
    ),
    "too_few_cards": Text(
        "{cards} cards are too few for {players} players: play with two packs (packs=2).",
        "{cards} cartas no dan para {players} jugadores: hacen falta dos barajas (packs=2).",
    ),
}
