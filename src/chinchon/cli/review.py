"""`chinchon review`: the chances through a game, its costliest decisions, and luck apart from skill."""

from argparse import Namespace
from collections.abc import Sequence

from rich.text import Text as Styled

from chinchon.analysis.report import report
from chinchon.analysis.review import Review, Slip, check_length, review
from chinchon.cli.errors import CommandError
from chinchon.cli.parser import Parser
from chinchon.cli.reading import read_record
from chinchon.cli.screen.presenter import Presenter
from chinchon.cli.screen.review import answer, heading, overview, position, verdict
from chinchon.cli.table.orders import Request, read_move, read_request
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import shown_names
from chinchon.core.errors import ChinchonError
from chinchon.core.wording import Text

_WORKING = Text("Reviewing the game", "Repasando la partida")
_DRAW_OR_TAKE = Text(
    "Do you draw or take? (Enter skips, q quits)", "¿Robas del mazo o tomas del pozo? (Intro pasa, q sale)"
)
_THROW = Text(
    "Type a card to throw it, or close and the card. (Enter skips, q quits)",
    "Escribe la carta que tiras, o cerrar y la carta. (Intro pasa, q sale)",
)


def declare(parser: Parser) -> None:
    parser.add("file", metavar=Text("FILE", "ARCHIVO"), help=Text("a game record", "una partida guardada"))
    parser.add(
        "--try",
        dest="again",
        action="store_true",
        help=Text(
            "try the costliest positions again before seeing the answer",
            "prueba otra vez las jugadas más caras antes de ver la solución",
        ),
    )
    parser.add_json()


def run(args: Namespace, terminal: Terminal) -> int:
    record = read_record(args.file)
    check_length(record)
    record.game()  # so that a damaged record is refused before the long part
    with terminal.progress(_WORKING) as done:
        result = review(record, done)
    if args.json:
        terminal.json(report(record, result))
        return 0
    names, paint = shown_names(record.players, terminal.language), terminal.presenter(record.rules)
    terminal.show(overview(report(record, result), names, paint))
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    try:
        _show_slips(result, people or range(len(names)), names, paint, args.again)
    except EOFError:
        print()
    return 0


def _show_slips(
    result: Review, seats: Sequence[int], names: list[str], paint: Presenter, again: bool
) -> None:
    for seat in seats:
        paint.terminal.show(heading(names[seat], result.accounts[seat], paint))
        for slip in result.accounts[seat].costliest:
            paint.terminal.show(position(slip, names, paint))
            if again:
                _try_again(slip, paint)
            paint.terminal.show(answer(slip, paint))


def _try_again(slip: Slip, paint: Presenter) -> None:
    terminal, options = paint.terminal, {option.move: option for option in slip.options}
    question = Styled(terminal.say(_THROW if slip.played.move.card else _DRAW_OR_TAKE))
    while typed := terminal.ask(question):
        if read_request(typed) is Request.QUIT:
            raise EOFError
        try:
            if not (option := options.get(read_move(typed, slip.view, terminal.language))):
                raise CommandError("not_legal_here")
        except ChinchonError as error:
            terminal.refuse(error)
            continue
        terminal.show([verdict(option, slip, paint)])
        if not option.grade:
            return
