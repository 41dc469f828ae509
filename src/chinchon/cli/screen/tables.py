"""The show-down and a review's figures, drawn as tables."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.table import Column, Table
from rich.text import Text as Styled

from chinchon.cli.screen.presenter import Parts, Presenter
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import FORTUNES, signed
from chinchon.core.hands.showdown import Settlement
from chinchon.core.wording import Text

if TYPE_CHECKING:
    from chinchon.analysis.report import ReviewReport

_COLUMNS = (Text("Groups", "Ligadas"), Text("Laid off", "Coloca"), Text("Loose", "Sueltas"))
_POINTS = Text("Points", "Puntos")
_BARS, _PLAIN_BARS, _GRAPH_WIDTH = "▁▂▃▄▅▆▇█", "_.-=+*#@", 48
_GRAPH = Text("Chance of winning, from the first deal on", "Opciones de ganar, desde el primer reparto")
_ACCOUNT_COLUMNS = (
    Text("Accuracy", "Acierto"),
    Text("Luck", "Suerte"),
    Text("Decisions", "Decisiones"),
    Text("Slips", "Fallos"),
)
_SLIPS = Text(
    "Slips are blunders / mistakes / inaccuracies.", "Fallos: errores graves / errores / despistes."
)


def show_down_table(settlement: Settlement, names: Sequence[str], paint: Presenter) -> Table:
    say = paint.terminal.say
    cells = [
        (
            Styled("\n").join(map(paint.small, shown.groups)),
            paint.small(step.card for step in settlement.lay_offs if step.hand == number),
            paint.small(shown.loose),
        )
        for number, shown in enumerate(settlement.hands)
    ]
    used = [index for index in range(len(_COLUMNS)) if any(row[index] for row in cells)]
    table = Table(
        Column(overflow="fold"),
        *(Column(say(_COLUMNS[index]), overflow="fold") for index in used),
        Column(say(_POINTS), justify="right", style="bold", no_wrap=True),
        box=box.ROUNDED,
        border_style="dim",
        show_lines=len(names) <= 4,
    )
    for name, row, points in zip(names, cells, settlement.points, strict=True):
        table.add_row(Styled(name), *(row[index] for index in used), signed(points))
    return table


def chances_graph(review: "ReviewReport", names: Sequence[str], terminal: Terminal) -> Parts:
    bars, every = _PLAIN_BARS if terminal.console.options.ascii_only else _BARS, review["chances"]
    width, last = min(_GRAPH_WIDTH, len(every)), len(every) - 1
    points = [every[round(place * last / max(width - 1, 1))]["chances"] for place in range(width)]
    graph = Table.grid(Column(style="bold"), Column(style="green"), Column(justify="right"), padding=(0, 2))
    for seat, name in enumerate(names):
        line = "".join(bars[round(point[seat] * (len(bars) - 1))] for point in points)
        graph.add_row(Styled(name), line, f"{every[-1]['chances'][seat]:.0%}")
    yield from (Styled(terminal.say(_GRAPH), "bold"), graph)


def accounts_table(review: "ReviewReport", names: Sequence[str], terminal: Terminal) -> Parts:
    columns = (Column(terminal.say(title), justify="right") for title in _ACCOUNT_COLUMNS)
    table = Table(Column(style="bold", overflow="fold"), *columns, box=box.SIMPLE_HEAD)
    for name, player in zip(names, review["players"], strict=True):
        accuracy = "–" if player["accuracy"] is None else str(player["accuracy"])
        luck = terminal.say(FORTUNES[player["fortune"]])
        counts = f"{player['blunders']} / {player['mistakes']} / {player['inaccuracies']}"
        table.add_row(Styled(name), accuracy, luck, str(player["decisions"]), counts)
    yield from (table, Styled(terminal.say(_SLIPS), "dim"))
