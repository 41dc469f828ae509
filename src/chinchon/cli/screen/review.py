"""A review on the screen."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text as Styled

from chinchon.analysis.figures import FEWEST_DECISIONS, Fortune
from chinchon.analysis.judging import Option
from chinchon.analysis.report import ReviewReport, gain
from chinchon.analysis.review import Account, Slip
from chinchon.cli.screen.cards import Painter
from chinchon.cli.terminal import Terminal
from chinchon.core.hands.arranging import best_split
from chinchon.core.wording import Language, Text

_BARS, _PLAIN_BARS, _GRAPH_WIDTH = "▁▂▃▄▅▆▇█", "_.-=+*#@", 48
_GRAPH = Text("Chance of winning, from the first deal on", "Opciones de ganar, desde el primer reparto")
_COLUMNS = (
    Text("Accuracy", "Acierto"),
    Text("Luck", "Suerte"),
    Text("Decisions", "Decisiones"),
    Text("Slips", "Fallos"),
)
_FORTUNES: dict[Fortune, Text] = {
    "very_bad": Text("very bad", "muy mala"),
    "bad": Text("bad", "mala"),
    "even": Text("even", "pareja"),
    "good": Text("good", "buena"),
    "very_good": Text("very good", "muy buena"),
}
_AUTOMATIC = Text(
    "{name}: moves by the clock or a stand-in, which do not count: {count}.",
    "{name}: jugadas del reloj o de un suplente, que no cuentan: {count}.",
)
_KEY = Text(
    "Accuracy runs from 0 to 100, which is always to find the best move.\n"
    "Luck compares the cards that came with those of the others.\n"
    "Slips are blunders / mistakes / inaccuracies.",
    "El acierto va de 0 a 100, que es dar siempre con la mejor jugada.\n"
    "La suerte compara las cartas que tocaron con las de los demás.\n"
    "Fallos: errores graves / errores / despistes.",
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


def overview(review: ReviewReport, names: Sequence[str], terminal: Terminal) -> Iterator[RenderableType]:
    bars, every = _PLAIN_BARS if terminal.console.options.ascii_only else _BARS, review["chances"]
    width, last = min(_GRAPH_WIDTH, len(every)), len(every) - 1
    points = [every[round(place * last / max(width - 1, 1))]["chances"] for place in range(width)]
    graph = Table.grid(Column(style="bold"), Column(style="green"), Column(justify="right"), padding=(0, 2))
    for seat, name in enumerate(names):
        line = "".join(bars[round(point[seat] * (len(bars) - 1))] for point in points)
        graph.add_row(Styled(name), line, f"{every[-1]['chances'][seat]:.0%}")
    yield from (Styled(terminal.say(_GRAPH), "bold"), graph)

    columns = (Column(terminal.say(title), justify="right") for title in _COLUMNS)
    table = Table(Column(style="bold", overflow="fold"), *columns, box=box.SIMPLE_HEAD)
    notes = []
    for name, player in zip(names, review["players"], strict=True):
        accuracy = "–" if player["accuracy"] is None else str(player["accuracy"])
        luck = terminal.say(_FORTUNES[player["fortune"]])
        counts = f"{player['blunders']} / {player['mistakes']} / {player['inaccuracies']}"
        table.add_row(Styled(name), accuracy, luck, str(player["decisions"]), counts)
        if player["automatic"]:
            notes.append(Styled(terminal.say(_AUTOMATIC, name=name, count=player["automatic"])))
    yield table
    yield from (*notes, Styled(terminal.say(_KEY), "dim"))


def heading(name: str, account: Account, paint: Painter) -> list[RenderableType]:
    clean = _FAULTLESS if account.decisions >= FEWEST_DECISIONS else _TOO_FEW
    return ["", paint.phrase(_COSTLIEST if account.slips else clean, "bold", name=Styled(name))]


def position(slip: Slip, names: Sequence[str], paint: Painter) -> list[RenderableType]:
    split, top = (
        best_split(slip.view.hand, paint.rules),
        None if slip.played.move.card else slip.view.top_discard,
    )
    title = paint.phrase(_FACE_UP if top else _ROUND, round=slip.moment.round, card=top or "")
    view = slip.view
    totals = Styled(", ".join(f"{names[seat]} {view.scores[seat]}" for seat in view.playing))
    taken = [
        paint.phrase(_TOOK, name=Styled(names[seat]), cards=paint.small(view.known_cards[seat]))
        for seat in view.playing
        if seat != view.seat and view.known_cards[seat]
    ]
    hand = paint.small_groups([*split.groups, split.loose])
    return ["", title, hand, paint.phrase(_STANDING, totals=totals), *taken]


def answer(slip: Slip, paint: Painter) -> list[RenderableType]:
    better = slip.options[0].move
    return [
        _graded(_PLAYED, slip.played, slip, paint),
        paint.phrase(_BETTER, move=paint.move(better, slip.view), reason=gain(slip)),
    ]


def verdict(tried: Option, slip: Slip, paint: Painter) -> Styled:
    if tried.grade:
        return _graded(_TRIED, tried, slip, paint)
    return paint.phrase(_GOOD if tried.loss else _BEST, "green")


def _graded(text: Text, option: Option, slip: Slip, paint: Painter) -> Styled:
    option, cause = slip.explained(option)
    assert option.grade and cause
    loss = _percent(-option.loss, paint.terminal.language)
    return paint.phrase(
        text,
        move=paint.move(option.move, slip.view),
        grade=_GRADES[option.grade],
        loss=loss,
        fault=cause.fault,
    )


def _percent(chance: float, language: Language) -> str:
    return f"{chance:+z.1%}".replace("-", "−").replace(".", "," if language == "es" else ".")
