"""The end of a round: what each player showed, laid off and scored."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text as Styled

from chinchon.cli.screen.cards import Painter
from chinchon.cli.words import BONUS_CLOSES, loose_close, signed
from chinchon.core.hands.arranging import worth
from chinchon.core.hands.groups import is_group, spread
from chinchon.core.hands.showdown import Settlement
from chinchon.core.wording import Text

_CLOSED = Text("{name} closes {how}.", "{name} cierra {how}.")
_NOT_CLOSED = Text(
    "The round ends with no close: everyone counts their loose cards.",
    "La ronda acaba sin que nadie cierre: cada cual cuenta sus sueltas.",
)
_LAID_OFF = Text("{name} lays off {card} on {group} ({owner}).", "{name} coloca {card} en {group} ({owner}).")
_COLUMNS = (Text("Groups", "Ligadas"), Text("Laid off", "Coloca"), Text("Loose", "Sueltas"))
_POINTS = Text("Points", "Puntos")


def results(settlement: Settlement, names: Sequence[str], paint: Painter) -> Iterator[RenderableType]:
    """`names` are in the settlement's order."""
    if settlement.close:
        groups, left, _ = settlement.hands[0]
        loose = [*left, *(step.card for step in settlement.lay_offs if step.hand == 0)]
        how = BONUS_CLOSES.get(settlement.close) or loose_close(worth(loose, paint.rules))
        yield paint.phrase(_CLOSED, "bold", name=names[0], how=how)
        yield paint.hand(groups, loose)
    else:
        yield paint.phrase(_NOT_CLOSED, "bold")
    yield from _lay_offs(settlement, names, paint)
    yield _table(settlement, names, paint)


def _lay_offs(settlement: Settlement, names: Sequence[str], paint: Painter) -> Iterator[Styled]:
    table = [list(shown.groups) for shown in settlement.hands]
    for (hand, owner, number), steps in groupby(settlement.lay_offs, attrgetter("hand", "owner", "group")):
        group, cards = table[owner][number], [step.card for step in steps]
        yield paint.phrase(
            _LAID_OFF, name=names[hand], card=paint.small(cards), group=paint.small(group), owner=names[owner]
        )
        grown = (*group, *cards)
        # A record is not judged again, so it may hold a lay-off that today's referee would refuse.
        table[owner][number] = spread(grown, paint.rules) if is_group(grown, paint.rules) else grown


def _table(settlement: Settlement, names: Sequence[str], paint: Painter) -> Table:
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
