"""The score sheet, as it would be kept on paper."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text as Styled

from chinchon.cli.terminal import Terminal
from chinchon.cli.words import OUT, RESIGNED, WINNER, signed
from chinchon.core.scoring.sheet import Row, ScoreSheet
from chinchon.core.wording import Text

_TITLE = Text("Over {limit} is out", "Fuera quien pase de {limit}")
_SHORT = Text("Over {limit} is out · rounds: {rounds}", "Fuera quien pase de {limit} · rondas: {rounds}")


def score_sheet(
    sheet: ScoreSheet, names: Sequence[str], terminal: Terminal, last: int | None = None, void: bool = False
) -> Table:
    """Each round's points beside the running total; only the `last` rounds, if given."""
    table = Table(
        Column(terminal.say(Text("Round", "Ronda")), justify="right", style="dim", no_wrap=True),
        *(Column(Styled(name), justify="right", overflow="fold") for name in names),
        box=box.ROUNDED,
        border_style="dim",
        padding=(0, 1 if len(names) <= 6 else 0),
        caption=terminal.say(
            _SHORT if sheet.rules.rounds else _TITLE, limit=sheet.rules.limit, rounds=sheet.rules.rounds
        ),
        caption_style="dim",
    )
    rows = list(enumerate(sheet.rows, 1))
    for number, row in rows[-last:] if last else rows:
        table.add_row(str(number), *(_cell(row, seat) for seat in range(len(names))))
        if any(total is not None for total in row.restarts):
            restarts = (
                Styled("" if total is None else signed(total), "bold green") for total in row.restarts
            )
            table.add_row(Styled("inicio", "not dim green"), *restarts)
    table.add_section()
    table.add_row("Total", *(_total(sheet, seat, terminal, void) for seat in range(len(names))))
    return table


def _cell(row: Row, seat: int) -> Styled:
    points = row.points[seat]
    if points is None:
        return Styled()
    scored = f"+{points}" if points > 0 else signed(points)
    return Styled.assemble(
        (scored, "dim"), (f" {signed(row.totals[seat]):>3}", "red" * (seat in row.went_out))
    )


def _total(sheet: ScoreSheet, seat: int, terminal: Terminal, void: bool) -> Styled:
    total = signed(sheet.totals[seat])
    if seat == sheet.winner and not void:
        return Styled(f"{total}\n{terminal.say(WINNER)}", "bold green")
    if seat in sheet.playing:
        return Styled(total, "bold")
    return Styled(f"{total}\n{terminal.say(RESIGNED if seat in sheet.resigned else OUT)}", "red")
