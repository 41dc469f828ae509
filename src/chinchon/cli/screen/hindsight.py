"""A review on the screen."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text as Styled

from chinchon.analysis.judging import Option
from chinchon.analysis.reasons import reason
from chinchon.analysis.review import Review, Slip
from chinchon.cli.screen.cards import Painter
from chinchon.cli.terminal import Terminal
from chinchon.core.hands.arranging import best_split
from chinchon.core.wording import Language, Text

_BARS, _PLAIN_BARS, _GRAPH_WIDTH = "▁▂▃▄▅▆▇█", "_.-=+*#@", 48
_GRAPH = Text("Chance of winning, from the first deal on", "Opciones de ganar, desde el primer reparto")
_COLUMNS = (
    Text("Deals", "Repartos"),
    Text("Draws", "Robos"),
    Text("Luck", "Suerte"),
    Text("Decisions", "Decisiones"),
    Text("Slips", "Fallos"),
)
_KEY = Text(
    "Luck is the chance of winning that deals and draws gave, against average cards.\n"
    "Decisions is the chance given up, against the best moves.\n"
    "Slips are blunders / mistakes / inaccuracies.",
    "Suerte: las opciones que dieron repartos y robos, frente a cartas corrientes.\n"
    "Decisiones: las opciones perdidas, frente a las mejores jugadas.\n"
    "Fallos: errores graves / errores / despistes.",
)
_GRADES = {
    "inaccuracy": Text("an inaccuracy", "un despiste"),
    "mistake": Text("a mistake", "un error"),
    "blunder": Text("a blunder", "un error grave"),
}
_COSTLIEST = Text("{name}: the costliest decisions", "{name}: las jugadas más caras")
_FAULTLESS = Text("{name}: no clear mistake.", "{name}: ningún fallo claro.")
_ROUND = Text("Round {round}", "Ronda {round}")
_FACE_UP = Text("Round {round} · face up {card}", "Ronda {round} · en el pozo {card}")
_PLAYED = Text("Played: {move}, {grade} ({loss}).", "Se jugó: {move}, {grade} ({loss}).")
_BETTER = Text("Better: {move}. {reason}", "Era mejor {move}. {reason}")
_TRIED = Text("That is {grade} ({loss}). Try another.", "Eso es {grade} ({loss}). Prueba otra.")
_BEST, _GOOD = (
    Text("That is the best move.", "Esa es la mejor."),
    Text("That is good too.", "Esa también vale."),
)


def overview(review: Review, names: Sequence[str], terminal: Terminal) -> Iterator[RenderableType]:
    bars, language = _PLAIN_BARS if terminal.console.options.ascii_only else _BARS, terminal.language
    width, last = min(_GRAPH_WIDTH, len(review.points)), len(review.points) - 1
    points = [review.points[round(place * last / max(width - 1, 1))] for place in range(width)]
    graph = Table.grid(Column(style="bold"), Column(style="green"), Column(justify="right"), padding=(0, 2))
    for seat, name in enumerate(names):
        line = "".join(bars[round(point.chances[seat] * (len(bars) - 1))] for point in points)
        graph.add_row(Styled(name), line, f"{review.points[-1].chances[seat]:.0%}")
    yield from (Styled(terminal.say(_GRAPH), "bold"), graph)

    columns = (Column(terminal.say(title), justify="right") for title in _COLUMNS)
    table = Table(Column(style="bold", overflow="fold"), *columns, box=box.SIMPLE_HEAD)
    for name, account in zip(names, review.accounts, strict=True):
        chances = (account.deal_luck, account.draw_luck, account.luck, -account.lost)
        counts = " / ".join(map(str, account.grades.values()))
        table.add_row(Styled(name), *(_percent(chance, language) for chance in chances), counts)
    yield from (table, Styled(terminal.say(_KEY), "dim"))


def heading(name: str, slips: Sequence[Slip], paint: Painter) -> list[RenderableType]:
    return ["", paint.phrase(_COSTLIEST if slips else _FAULTLESS, "bold", name=Styled(name))]


def position(slip: Slip, paint: Painter) -> list[RenderableType]:
    split, top = (
        best_split(slip.view.hand, paint.rules),
        None if slip.played.move.card else slip.view.top_discard,
    )
    title = paint.phrase(_FACE_UP if top else _ROUND, round=slip.moment.round, card=top or "")
    return ["", title, paint.small_groups([*split.groups, split.loose])]


def answer(slip: Slip, paint: Painter) -> list[RenderableType]:
    better = slip.options[0].move
    return [
        _graded(_PLAYED, slip.played, slip, paint),
        paint.phrase(_BETTER, move=paint.move(better, slip.view), reason=reason(slip.view, better)),
    ]


def verdict(tried: Option, slip: Slip, paint: Painter) -> Styled:
    if tried.grade:
        return _graded(_TRIED, tried, slip, paint)
    return paint.phrase(_GOOD if tried.loss else _BEST, "green")


def _graded(text: Text, option: Option, slip: Slip, paint: Painter) -> Styled:
    assert option.grade
    loss = _percent(-option.loss, paint.terminal.language)
    return paint.phrase(text, move=paint.move(option.move, slip.view), grade=_GRADES[option.grade], loss=loss)


def _percent(chance: float, language: Language) -> str:
    return f"{chance:+z.1%}".replace("-", "−").replace(".", "," if language == "es" else ".")
