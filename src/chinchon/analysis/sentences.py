"""The sentences from which reasons are made. A reason follows the move, which names the card."""

from chinchon.core.wording import Text

OR_A_JOKER = Text(", or a joker", ", o un comodín")
SENTENCES = {
    "reenter": Text(
        "Re-entering costs nothing: you play on with {total}.",
        "Reengancharte no cuesta nada: sigues jugando con {total}.",
    ),
    "retire": Text("You leave the game.", "Dejas la partida."),
    # Drawing
    "no_pile": Text("There is no face-up card to take.", "No hay carta en el pozo."),
    "top_useless": Text("{card} makes no group for you.", "{card} no te liga."),
    "top_not_enough": Text(
        "{card} would fit, but the stock promises more.", "{card} te ligaría, pero el mazo promete más."
    ),
    "outs": Text("You are waiting for {outs}{jokers}.", "Te sirve {outs}{jokers}."),
    "many_outs": Text(
        "You are waiting for any of {count} unseen cards{jokers}.",
        "Te sirven {count} cartas que aún no han salido{jokers}.",
    ),
    # Taking
    "take_to_close": Text("With it you can close.", "Con esa carta puedes cerrar."),
    "take_joker": Text("It stands for any card in a group.", "Vale por cualquier carta para ligar."),
    "take_to_group": Text("It makes a group with {others}.", "Liga con {others}."),
    "take_twin": Text(
        "It makes a set with your others of that rank.", "Liga con las que tienes de ese número."
    ),
    "take_to_pair": Text("It goes with {other}.", "Va con {other}."),
    "take_anyway": Text(
        "It makes no group yet, but suits your hand better than a blind draw.",
        "Aún no liga, pero te conviene más que robar a ciegas.",
    ),
    "fewer_points": Text(
        "Your loose points can fall from {before} to {after}.",
        "Puedes bajar de {before} a {after} puntos en sueltas.",
    ),
    # Closing
    "close_to_win": Text("You have a chinchón: it wins the game.", "Tienes chinchón: ganas la partida."),
    "close_bonus": Text(
        "With every card grouped you score {points}.", "Con todo ligado te apuntas {points}."
    ),
    "close_loose": Text(
        "Closing now costs you {points} at most.", "Si cierras ya, te apuntas {points} como mucho."
    ),
    "others_pay": Text(
        "Waiting would give the others time to group more.",
        "Si esperas, los demás tienen tiempo de ligar más.",
    ),
    # Throwing
    "wait": Text(
        "You could close, but another turn is likely to pay more.",
        "Podrías cerrar, pero compensa esperar otra vuelta.",
    ),
    "wait_for": Text(
        "You could close, but it pays to wait: you would close better with {outs}.",
        "Podrías cerrar, pero compensa esperar: cerrarías mejor con {outs}.",
    ),
    "throw_grouped": Text(
        "It is grouped, but you can spare it: {points} stay loose.",
        "Liga, pero es la carta que menos falta te hace: te quedas con {points} sin ligar.",
    ),
    "throw_idle": Text(
        "It goes with none of your loose cards, and counts {points}.",
        "No va con ninguna de tus sueltas y vale {points}.",
    ),
    "throw_paired": Text(
        "It goes with {other}, but counts {points} and is the card that you will miss least.",
        "Va con {other}, pero vale {points} y es la que menos falta te hace.",
    ),
    "throw_dead": Text(
        "{pair} need a third card, and {gone} are gone.",
        "{pair} necesitan otra carta, y ya han salido {gone}.",
    ),
    "throw_dead_one": Text(
        "{pair} need {gone}, which is gone.", "{pair} necesitan {gone}, que ya ha salido."
    ),
    "keep_for": Text(
        "{card} counts more, but would group with {outs}.", "{card} vale más, pero liga con {outs}."
    ),
    "keep_anyway": Text(
        "{card} counts more, but the master would rather not let it go yet.",
        "{card} vale más, pero el maestro prefiere no soltar aún esa carta.",
    ),
    "complete_any": Text(
        "{pair} would make a set with any other of that rank.", "{pair} harían trío con otra de ese número."
    ),
    "complete_run": Text("{pair} would make a run with {outs}.", "{pair} harían escalera con {outs}."),
    "complete_set": Text("{pair} would make a set with {outs}.", "{pair} harían trío con {outs}."),
}
