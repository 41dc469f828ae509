"""The clauses from which reasons are made. They address whoever holds the cards.

Each needs a test of its truth in `tests/analysis/truth`.
"""

from chinchon.core.wording import Text

OR_A_JOKER = Text(", or a joker", ", o un comodín")
UNSEEN = Text("any of {count} unseen cards", "cualquiera de {count} cartas que no han salido")
POINT, POINTS = Text("{count} point", "{count} punto"), Text("{count} points", "{count} puntos")
RIVAL, NEXT_PLAYER = Text("your rival", "tu rival"), Text("the next player", "el siguiente jugador")
MOVES = {
    "draw": Text("drawing", "robar"),
    "take": Text("taking the face-up card", "tomar del pozo"),
    "discard": Text("throwing {card}", "tirar {card}"),
    "close": Text("closing by throwing {card}", "cerrar tirando {card}"),
}

# What is wrong with a move. Each can follow "if you throw that card," so none says again that it goes.
_FAULTS = {
    "left_close": Text(
        "you pass up {card}, with which you could close", "dejas pasar {card}, que te permitía cerrar"
    ),
    "left_joker": Text("you leave a joker for the others", "dejas un comodín en el pozo"),
    "left_group": Text(
        "you pass up {card}, which makes a group with {others}", "dejas pasar {card}, que liga con {others}"
    ),
    "left_suit": Text(
        "you pass up {card}, which brings a chinchón nearer", "dejas pasar {card}, que te acerca al chinchón"
    ),
    "left_pair": Text(
        "you pass up {card}, which goes with {other}", "dejas pasar {card}, que hace pareja con {other}"
    ),
    "left_low": Text(
        "you pass up {card}, which you could swap for {dear} to hold fewer points",
        "dejas pasar {card}, que podías cambiar por {dear} para sumar menos",
    ),
    "took_idle": Text(
        "you spend your turn on {card}, which goes with none of your loose cards",
        "gastas el turno en {card}, que no va con ninguna de tus sueltas",
    ),
    "took_pair": Text(
        "you spend your turn on {card}, which groups no more of your cards and counts {points}",
        "gastas el turno en {card}, que no te liga nada nuevo y suma {points}",
    ),
    "took_dead": Text(
        "you pair {pair}, but {gone} are already gone", "juntas {pair}, pero ya han salido {gone}"
    ),
    "took_surplus": Text(
        "you spend your turn on {card}, when the stock could bring something better",
        "gastas el turno en {card}, cuando del mazo podía llegarte algo mejor",
    ),
    "passed_win": Text(
        "you let go a chinchón that wins the game", "dejas escapar un chinchón que gana la partida"
    ),
    "passed_close": Text(
        "you pass up the close, and give the others another turn to group their cards",
        "dejas pasar el cierre, y das otra vuelta a los demás para que liguen",
    ),
    "passed_close_and": Text("instead of closing, {also}", "en vez de cerrar, {also}"),
    "closed_over": Text(
        "you stand at {total}, and scoring {points} for the close would take you over {limit}",
        "llevas {total}, y anotarte {points} al cerrar te pasaría de {limit}",
    ),
    "closed_early": Text(
        "you settle for {points} with a better close one card away",
        "te conformas con {points} a una sola carta de un cierre mejor",
    ),
    "closed_short_of_win": Text(
        "you end the round one card short of a chinchón", "terminas la ronda a una sola carta del chinchón"
    ),
    "closed_dear": Text(
        "that close counts {points}, and the same hand closes for less",
        "ese cierre vale {points}, y la misma mano cierra por menos",
    ),
    "closed_open": Text(
        "you show groups on which the others can lay off {outs}",
        "enseñas unos grupos en los que los demás pueden colocar {outs}",
    ),
    "threw_joker": Text("you leave a joker for the next player", "le dejas un comodín al siguiente jugador"),
    "broke_set": Text(
        "you break your set: {card} went with {others}", "rompes tu trío: {card} iba con {others}"
    ),
    "broke_run": Text(
        "you break your run: {card} went with {others}", "rompes tu escalera: {card} iba con {others}"
    ),
    "cut_set": Text(
        "you shorten your set: {card} cost you nothing with {others}",
        "acortas tu grupo: {card} ligaba con {others} y no te sumaba nada",
    ),
    "cut_run": Text(
        "you shorten your run: {card} cost you nothing with {others}",
        "acortas tu escalera: {card} ligaba con {others} y no te sumaba nada",
    ),
    "threw_suit": Text(
        "you move away from a chinchón, which needed {card}", "te alejas del chinchón: te hacía falta {card}"
    ),
    "fed": Text(
        "you take a risk: {rival} has taken {taken}, and so may want {card}",
        "te arriesgas: {rival} ya se ha llevado {taken}, así que {card} puede servirle",
    ),
    "kept_dead": Text(
        "you keep {pair}, but {gone} are already gone", "guardas {pair}, pero ya han salido {gone}"
    ),
    "risked_limit": Text(
        "you risk too much at {total}: if anyone closes, holding {points} loose takes you over {limit}",
        "arriesgas demasiado con {total}: si alguien cierra, con {points} en sueltas te pasas de {limit}",
    ),
    "split_pair": Text(
        "you break up pairs: {card} went with {other}, and could be grouped with {outs}",
        "rompes varias parejas: {card} iba con {other}, y ligaba con {outs}",
    ),
    "lost_outs": Text("you can no longer use {none}", "ya no te sirve {none}"),
    "lost_outs_many": Text(
        "you can no longer use any of the {count} cards that needed {card}",
        "ya no te sirve ninguna de las {count} cartas que necesitaban {card}",
    ),
    "lost_closer": Text(
        "you lose the low card with which you would close on getting {outs}",
        "pierdes la carta baja con la que cerrarías si te llega {outs}",
    ),
    "lost_close": Text("you can no longer close with {none}", "ya no puedes cerrar con {none}"),
    "lost_close_many": Text(
        "you can no longer close with any of the {count} cards that needed {card}",
        "ya no puedes cerrar con ninguna de las {count} cartas que necesitaban {card}",
    ),
    "could_group": Text(
        "you waste {card}, which could make a group with {others}",
        "desaprovechas {card}, que podía ligar con {others}",
    ),
    "kept_loose": Text(
        "you leave {cards} loose, when your hand can be arranged better",
        "dejas sin ligar {cards}, cuando la mano se puede ordenar mejor",
    ),
    "closed_on_suit": Text(
        "you end the round while on your way to a chinchón",
        "terminas la ronda cuando ibas camino del chinchón",
    ),
    "and": Text("{first}, and {second}", "{first}, y además {second}"),
    "kept_dear": Text(
        "you keep {card} loose, which costs {points} if anyone closes",
        "te quedas con {card} sin ligar, que te cuesta {points} si alguien cierra",
    ),
    "kept_dear_pair": Text(
        "you pay too much to wait on {pair}: {points} if anyone closes",
        "te sale caro esperar con {pair}: son {points} si alguien cierra",
    ),
    "close_call": Text(
        "it does worse, though no one reason explains why",
        "sale peor, aunque no hay un motivo claro que lo explique",
    ),
    "besides": Text("besides, {also}", "además, {also}"),
    "if_draw": Text("if you draw, {fault}", "si robas, {fault}"),
    "if_take": Text("if you take the face-up card, {fault}", "si tomas del pozo, {fault}"),
    "if_discard": Text("if you throw {card}, {fault}", "si tiras {card}, {fault}"),
    "if_close": Text("if you close by throwing {card}, {fault}", "si cierras tirando {card}, {fault}"),
}

# What a move gains. None may speak against it, or lean on a fault that comes before.
_GAINS = {
    "reenter": Text(
        "re-entering costs nothing: you play on with {total}",
        "reengancharte no cuesta nada: sigues jugando con {total}",
    ),
    "retire": Text("you leave the game", "dejas la partida"),
    "level": Text("{move} is about as good", "hay poca diferencia con {move}"),
    # Drawing
    "draw_to_close": Text("whatever you draw, you can close", "robes lo que robes, puedes cerrar"),
    "no_pile": Text("there is no face-up card to take", "no hay carta en el pozo"),
    "top_useless": Text("{card} makes no group for you", "{card} no te liga"),
    "top_no_gain": Text("{card} groups no more of your cards", "{card} no te liga nada nuevo"),
    "outs": Text("you are waiting for {outs}{jokers}", "te sirve {outs}{jokers}"),
    "draw_lower": Text("you would go below {points} with {outs}", "bajarías de {points} con {outs}"),
    "draw_hidden": Text("drawing shows nobody what you want", "al robar no enseñas a nadie lo que buscas"),
    # Taking
    "take_to_close": Text("with it you can close", "con esa carta puedes cerrar"),
    "take_joker": Text("it stands for any card in a group", "vale por cualquier carta para ligar"),
    "take_to_group": Text("it makes a group with {others}", "liga con {others}"),
    "take_twin": Text(
        "it makes a set with your others of that rank", "liga con las que tienes de ese número"
    ),
    "take_to_pair": Text("it goes with {other}", "va con {other}"),
    "take_known": Text("you know which card you get", "sabes qué carta te llevas"),
    "fewer_points": Text(
        "your loose cards can fall from {before} to {after}", "puedes bajar de {before} a {after} en sueltas"
    ),
    "more_grouped": Text("more of your cards are grouped", "tienes más cartas ligadas"),
    "towards_chinchon": Text(
        "you hold {count} of the seven cards of a chinchón",
        "tienes {count} de las siete cartas de un chinchón",
    ),
    # Closing
    "close_to_win": Text("you have a chinchón: it wins the game", "tienes chinchón: ganas la partida"),
    "close_bonus": Text("with every card grouped you score {points}", "con todo ligado te anotas {points}"),
    "close_loose": Text("you close, and score {points} at most", "cierras y te anotas {points} como mucho"),
    "others_pay": Text("the others pay for what they hold loose", "los demás pagan lo que tengan suelto"),
    "lays_better": Text(
        "fewer cards can be laid off on your groups", "en tus grupos se pueden colocar menos cartas"
    ),
    "stay_in": Text(
        "by playing on you can still close for less", "si sigues jugando, aún puedes cerrar por menos"
    ),
    "would_win": Text("with {outs} you would win the game", "con {outs} ganarías la partida"),
    "would_score": Text("with {outs} you would score {points}", "con {outs} te anotarías {points}"),
    # Throwing
    "keep_joker": Text(
        "you keep the joker, which stands for any card", "conservas el comodín, que vale por cualquier carta"
    ),
    "saves_points": Text(
        "you are left with {after} in loose cards, not {before}",
        "te quedas con {after} en sueltas, en vez de {before}",
    ),
    "under_limit": Text(
        "with {points} loose you stay in the game", "con {points} en sueltas sigues en la partida"
    ),
    "safe": Text(
        "{card} goes with nothing that {rival} has taken", "{card} no va con nada de lo que ha tomado {rival}"
    ),
    "safer": Text(
        "{card} goes with less of what {rival} has taken",
        "{card} va con menos cartas de las que ha tomado {rival}",
    ),
    "spare_idle": Text("nothing in your hand goes with {card}", "no tienes con qué ligar {card}"),
    "spare_alone": Text(
        "{card} goes with none of your loose cards", "{card} no va con ninguna de tus sueltas"
    ),
    "spare_grouped": Text("your groups stand without {card}", "tus grupos siguen en pie sin {card}"),
    "more_outs": Text(
        "you can group {more} of the unseen cards, instead of {fewer}",
        "te ligan {more} de las cartas por salir, en vez de {fewer}",
    ),
    "regroup": Text(
        "you can rearrange your hand to group {cards}", "puedes reordenar la mano y ligar {cards}"
    ),
    "move_joker": Text(
        "the joker moves over to make a group with {cards}", "el comodín pasa a ligar con {cards}"
    ),
    "could_close": Text("you would close with {outs}", "cerrarías con {outs}"),
    "throw_last": Text("it is your only loose card", "es tu única carta suelta"),
    "throw_idle": Text(
        "it goes with none of your loose cards, and counts {points}",
        "no va con ninguna de tus sueltas y vale {points}",
    ),
    "throw_dearest": Text(
        "no loose card of yours counts more: {points}", "ninguna de tus sueltas suma más: {points}"
    ),
    "throw_dead": Text(
        "{pair} would make a group with {gone}, which are gone",
        "{pair} ligarían con {gone}, que ya han salido",
    ),
    "leaves": Text("it leaves you with {points} in loose cards", "te deja con {points} en sueltas"),
    "complete_any": Text(
        "{pair} would make a set with any other of that rank", "{pair} harían trío con otra de ese número"
    ),
    "complete_run": Text("{pair} would make a run with {outs}", "{pair} harían escalera con {outs}"),
    "complete_set": Text("{pair} would make a set with {outs}", "{pair} harían trío con {outs}"),
}
CLAUSES = _FAULTS | _GAINS
SINGULARS = {
    "took_dead": Text(
        "you pair {pair}, but {gone} is already gone", "juntas {pair}, pero ya ha salido {gone}"
    ),
    "kept_dead": Text(
        "you keep {pair}, but {gone} is already gone", "guardas {pair}, pero ya ha salido {gone}"
    ),
    "throw_dead": Text(
        "{pair} would make a group with {gone}, which is gone", "{pair} ligarían con {gone}, que ya ha salido"
    ),
    "split_pair": Text(
        "you break up a pair: {card} went with {other}, and could be grouped with {outs}",
        "rompes una pareja: {card} iba con {other}, y ligaba con {outs}",
    ),
    "more_outs": Text(
        "you can group {more} of the unseen cards, instead of {fewer}",
        "te liga {more} de las cartas por salir, en vez de {fewer}",
    ),
}
