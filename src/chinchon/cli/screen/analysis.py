"""A position's analysis on the screen."""

from chinchon.analysis.appraisal import Analysis, AppraisedMove
from chinchon.cli.screen.presenter import Parts, Presenter
from chinchon.cli.words import capital, percent
from chinchon.core.cards import CARD_BY_TEXT
from chinchon.core.hands.arranging import best_split
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text

_BEST = Text("The best is {move}.", "Lo mejor es {move}.")
_ONLY = Text("The only move is {move}.", "Solo se puede {move}.")
_LEVEL = Text("Too close to call: {moves}.", "Casi da lo mismo {moves}.")
_HELP = Text("{helping} of {unseen} unseen cards help: {cards}.", "Te sirven {helping} de {unseen}: {cards}.")
_ONE_HELPS = Text("1 of {unseen} unseen cards helps: {cards}.", "Te sirve 1 de {unseen}: {cards}.")
_OR = Text(", or ", ", o ")
_TITLES = (
    Text("Move", "Jugada"),
    Text("Wins", "Gana"),
    Text("Cards that help", "Te sirven"),
    Text("Closes next", "Cierra después"),
)
_OF = Text("{helping} of {unseen}", "{helping} de {unseen}")
_KEY = Text(
    "Wins: the chance of winning the game, among equals.\n"
    "Closes next: the chance that the next card from the stock allows a close.",
    "Gana: las opciones de ganar la partida, entre iguales.\n"
    "Cierra después: las de poder cerrar con la próxima carta del mazo.",
)


def show_analysis(view: View, analysis: Analysis, paint: Presenter) -> None:
    terminal = paint.terminal
    terminal.show(_advice(view, analysis, paint))
    terminal.table([*map(terminal.say, _TITLES)], [_row(view, each, paint) for each in analysis["moves"]])
    terminal.show([paint.phrase(_KEY, "dim")])


def _advice(view: View, analysis: Analysis, paint: Presenter) -> Parts:
    split, (best, *others) = best_split(view.hand, view.rules), analysis["moves"]
    yield paint.hand(split.groups, split.loose)
    yield paint.phrase(_BEST if others else _ONLY, "bold", move=paint.move(Move.parse(best["move"]), view))
    yield analysis["reason"][paint.terminal.language]
    if level := [paint.move(Move.parse(each["move"]), view) for each in others if each["level"]]:
        yield paint.phrase(_LEVEL, moves=paint.phrase(_OR).join(level))
    if helping := best["helping"]:
        cards = paint.small(CARD_BY_TEXT[card] for card in best["outs"])
        yield paint.phrase(
            _HELP if helping > 1 else _ONE_HELPS, helping=helping, unseen=best["unseen"], cards=cards
        )


def _row(view: View, move: AppraisedMove, paint: Presenter) -> list[str]:
    terminal, closes = paint.terminal, move["move"].startswith("close")
    return [
        capital(str(paint.move(Move.parse(move["move"]), view))),
        percent(move["chance"], terminal.language),
        "" if closes else terminal.say(_OF, helping=move["helping"], unseen=move["unseen"]),
        "" if closes else f"{move['closing']:.0%}",
    ]
