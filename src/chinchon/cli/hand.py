"""`chinchon hand`: how a hand groups, and whether it closes."""

from argparse import Namespace
from typing import TYPE_CHECKING

from chinchon.cli.parser import Parser
from chinchon.cli.reading import read_rules
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import TWO_PACKS, closing_said, second_pack
from chinchon.core.cards import texts
from chinchon.core.formats.notation import parse_cards
from chinchon.core.hands.arranging import Arrangement, Closing
from chinchon.core.hands.obstacles import Verdict, judge
from chinchon.core.rules import Rules
from chinchon.core.wording import Text

if TYPE_CHECKING:
    from rich.console import RenderableType

_CLOSES = Text("It closes {how}.", "Cierra {how}.")
_THROW_TO_CLOSE = Text("Throw {card} to close {how}.", "Tira {card} y cierras {how}.")
_ALSO = Text("Throwing {card} also closes, {how}.", "Tirando {card} también cierras, {how}.")
_CANNOT = Text("It cannot close.", "No se puede cerrar.")
_CHEAPEST = Text(
    "No throw closes. Throwing {card} leaves the fewest points.",
    "No se puede cerrar. Tirando {card} te quedan menos puntos.",
)
_NOT_ADVICE = Text(
    "That only counts points. For the best throw, use chinchon analyse.",
    "Eso solo cuenta puntos. Para saber qué conviene tirar, usa chinchon analyse.",
)
_FIRST_LAP = Text(
    "Under these rules nobody closes on their first turn.",
    "Con estas reglas no se cierra en la primera vuelta.",
)


def declare(parser: Parser) -> None:
    parser.add(
        "cards",
        nargs="+",
        metavar=Text("CARDS", "CARTAS"),
        help=Text(
            "up to eight, as rank and suit: o coins, c cups, e swords, b clubs; J is a joker",
            "hasta ocho, con número y palo: o oros, c copas, e espadas, b bastos; J es el comodín",
        ),
    )
    parser.add_rules()
    parser.add_json()
    parser.add_examples(
        Text(
            'chinchon hand "1o 2o 3o 7c 7e 7b 4e 12b"\n'
            'chinchon hand "5, 6 and 7 of cups, king of coins, joker"',
            'chinchon hand "1o 2o 3o 7c 7e 7b 4e 12b"\n'
            'chinchon hand "5, 6 y 7 de copas, rey de oros y comodín"',
        )
    )


def run(args: Namespace, terminal: Terminal) -> int:
    rules = read_rules(args)
    cards = parse_cards(" ".join(args.cards), rules.pack)
    verdict, repeated = judge(cards, rules), second_pack(cards, rules)
    if args.json:
        terminal.json({**_as_json(verdict, terminal), "second_pack": repeated})
        return 0
    _show(verdict, rules, terminal)
    if verdict.throw and not verdict.closing:
        terminal.tell(_NOT_ADVICE, "dim")
    if repeated:
        terminal.tell(TWO_PACKS, "yellow", cards=terminal.cards(repeated))
    return 0


def _as_json(verdict: Verdict, terminal: Terminal) -> dict[str, object]:
    obstacle = verdict.obstacle
    return {
        **_split(verdict.kept),
        "closing": verdict.closing and _split(verdict.closing),
        "throw": verdict.throw and str(verdict.throw),
        "closings": [{"throw": str(card), **_split(closing)} for card, closing in verdict.closings.items()],
        "why_not": obstacle and {"code": obstacle.code, "message": obstacle.say(terminal.language)},
    }


def _split(split: Arrangement | Closing) -> dict[str, object]:
    groups = [texts(group) for group in split.groups]
    return {"groups": groups, "loose": texts(split.loose), "points": split.points, "close": split.close}


def _show(verdict: Verdict, rules: Rules, terminal: Terminal) -> None:
    def show(part: "RenderableType") -> None:
        terminal.show([part])

    paint = terminal.presenter(rules)
    split, throw = verdict.closing or verdict.kept, verdict.throw
    show(paint.hand(split.groups, split.loose))
    if verdict.closing:
        how = closing_said(verdict.closing, terminal.language)
        show(paint.phrase(_THROW_TO_CLOSE if throw else _CLOSES, "bold", card=throw or "", how=how))
        for card, closing in list(verdict.closings.items())[1:]:
            show(paint.phrase(_ALSO, card=card, how=closing_said(closing, terminal.language)))
        if not rules.close_first_lap:
            terminal.tell(_FIRST_LAP, "dim")
    elif verdict.obstacle:
        show(paint.phrase(_CHEAPEST if throw else _CANNOT, "bold", card=throw or ""))
        show(terminal.explain(verdict.obstacle))
