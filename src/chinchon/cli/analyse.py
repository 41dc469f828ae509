"""`chinchon analyse`: what `master` would play in a position, and why."""

from argparse import Namespace

from chinchon.analysis.appraisal import appraise
from chinchon.bots.master import ready, warm_up
from chinchon.cli.parser import Parser
from chinchon.cli.reading import read_rules
from chinchon.cli.terminal import Terminal
from chinchon.core.formats.position_text import parse_position
from chinchon.core.wording import Text

_COMPILING = Text(
    "Getting the master ready. It takes this long only once.",
    "Preparando al maestro. Solo tarda tanto la primera vez.",
)


def declare(parser: Parser) -> None:
    parser.add(
        "cards",
        nargs="+",
        metavar=Text("CARDS", "CARTAS"),
        help=Text(
            "your 7 or 8 cards and, if you like: pile CARDS (the face-up one last), took CARDS (the next "
            "player's; took2 and so on for the others), totals NUMBERS (yours first). Or a link to the board",
            "tus 7 u 8 cartas y, si quieres: pozo CARTAS (la de arriba al final), tomó CARTAS (el siguiente; "
            "tomó2 y demás para los otros), totales NÚMEROS (primero el tuyo). O un enlace al análisis",
        ),
    )
    parser.add_rules()
    parser.add_json()
    parser.add_examples(
        Text(
            "chinchon analyse 1e 2c 5e 5b 6o 8c 11o 11e\n"
            "chinchon analyse 1e 2c 5e 5b 6o 8c 11o pile 3o 11e took 7c totals 40 92",
            "chinchon analyse 1e 2c 5e 5b 6o 8c 11o 11e\n"
            "chinchon analyse 1e 2c 5e 5b 6o 8c 11o pozo 3o 11e tomó 7c totales 40 92",
        )
    )


def run(args: Namespace, terminal: Terminal) -> int:
    view = parse_position(" ".join(args.cards), read_rules(args))
    if args.json:
        warm_up()
        terminal.json(appraise(view, refined=True))
        return 0
    from chinchon.cli.screen.analysis import show_analysis  # --json has no need to load Rich

    if not ready():
        with terminal.waiting(_COMPILING):
            warm_up()
    show_analysis(view, appraise(view, refined=True), terminal.presenter(view.rules))
    return 0
