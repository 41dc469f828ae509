"""A review on the screen."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text as Styled

from chinchon.analysis.figures import FEWEST_DECISIONS
from chinchon.analysis.judging import Option
from chinchon.analysis.report import ReviewReport, gain
from chinchon.analysis.review import Account, Slip
from chinchon.cli.screen.presenter import Parts, Presenter
from chinchon.cli.words import percent, signed
from chinchon.core.hands.arranging import best_split
from chinchon.core.wording import Text

_AUTOMATIC = Text(
    "{name}: moves by the clock or a stand-in, which do not count: {count}.",
    "{name}: jugadas del reloj o de un suplente, que no cuentan: {count}.",
)
_KEY = Text(
    "Accuracy runs from 0 to 100, which is always to find the best move.\n"
    "Luck compares the cards that came with those of the others.",
    "El acierto va de 0 a 100, que es dar siempre con la mejor jugada.\n"
    "La suerte compara las cartas que tocaron con las de los demás.",
)
_GRADES = {
    "inaccuracy": Text("an inaccuracy", "un despiste"),
    "mistake": Text("a mistake", "un error"),
    "blunder": Text("a blunder", "un error grave"),
}
_COSTLIEST = Text("{name}: the costliest decisions", "{name}: las jugadas más caras")
_FAULTLESS = Text("{name}: no clear mistake.", "{name}: ningún fallo claro.")
_TOO_FEW = Text("{name}: too few moves to judge.", "{name}: muy pocas jugadas para juzgar.")
_STANDING = Text("Totals: {totals}", "Totales: {totals}")
_TOOK = Text("{name} has taken {cards}", "{name} ha tomado {cards}")
_ROUND = Text("Round {round}", "Ronda {round}")
_FACE_UP = Text("Round {round} · face up {card}", "Ronda {round} · en el pozo {card}")
_PLAYED = Text("Played: {move}, {grade} ({loss}). {fault}", "Se jugó: {move}, {grade} ({loss}). {fault}")
_BETTER = Text("Better: {move}. {reason}", "Era mejor {move}. {reason}")
_TRIED = Text(
    "That is {grade} ({loss}). {fault} Try another.", "Eso es {grade} ({loss}). {fault} Prueba otra."
)
_BEST, _GOOD = (
    Text("That is the best move.", "Esa es la mejor."),
    Text("That is good too.", "Esa también vale."),
)


def overview(review: ReviewReport, names: Sequence[str], paint: Presenter) -> Parts:
    yield from paint.accounts(review, names)
    for name, player in zip(names, review["players"], strict=True):
        if player["automatic"]:
            yield paint.phrase(_AUTOMATIC, name=name, count=player["automatic"])
    yield paint.phrase(_KEY, "dim")


def heading(name: str, account: Account, paint: Presenter) -> list[RenderableType]:
    clean = _FAULTLESS if account.decisions >= FEWEST_DECISIONS else _TOO_FEW
    return ["", paint.phrase(_COSTLIEST if account.slips else clean, "bold", name=Styled(name))]


def position(slip: Slip, names: Sequence[str], paint: Presenter) -> list[RenderableType]:
    split, top = (
        best_split(slip.view.hand, paint.rules),
        None if slip.played.move.card else slip.view.top_discard,
    )
    title = paint.phrase(_FACE_UP if top else _ROUND, round=slip.moment.round, card=top or "")
    view = slip.view
    totals = Styled(", ".join(f"{names[seat]} {signed(view.scores[seat])}" for seat in view.playing))
    taken = [
        paint.phrase(_TOOK, name=Styled(names[seat]), cards=paint.small(view.known_cards[seat]))
        for seat in view.playing
        if seat != view.seat and view.known_cards[seat]
    ]
    hand = paint.small_hand(split.groups, split.loose)
    return ["", title, hand, paint.phrase(_STANDING, totals=totals), *taken]


def answer(slip: Slip, paint: Presenter) -> list[RenderableType]:
    better = slip.options[0].move
    return [
        _graded(_PLAYED, slip.played, slip, paint),
        paint.phrase(_BETTER, move=paint.move(better, slip.view), reason=gain(slip)),
    ]


def verdict(tried: Option, slip: Slip, paint: Presenter) -> Styled:
    if tried.grade:
        return _graded(_TRIED, tried, slip, paint)
    return paint.phrase(_BEST if tried.move == slip.options[0].move else _GOOD, "green")


def _graded(text: Text, option: Option, slip: Slip, paint: Presenter) -> Styled:
    option, cause = slip.explained(option)
    assert option.grade and cause
    loss = percent(-option.loss, paint.terminal.language)
    return paint.phrase(
        text,
        move=paint.move(option.move, slip.view),
        grade=_GRADES[option.grade],
        loss=loss,
        fault=cause.fault,
    )
