"""`chinchon score`: the points of a closed round."""

import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from chinchon.cli.errors import CommandError
from chinchon.cli.parser import Parser
from chinchon.cli.reading import read_rules
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import TWO_PACKS, second_pack, shown_names
from chinchon.core.cards import HAND_SIZE, Card, texts
from chinchon.core.errors import NotationError
from chinchon.core.formats.notation import MAX_TEXT, parse_cards
from chinchon.core.formats.record import Player
from chinchon.core.hands.arranging import Close
from chinchon.core.hands.showdown import Settlement, settle
from chinchon.core.rules import MAX_PLAYERS
from chinchon.core.wording import Text

_CLOSED = Text("{name} closes {how}.", "{name} cierra {how}.")
_WINS = Text("{name} wins the game; nobody scores.", "{name} gana la partida; no se anota nada.")


def declare(parser: Parser) -> None:
    parser.add(
        "hands",
        nargs="+",
        metavar=Text('"HAND"', '"MANO"'),
        help=Text(
            "seven cards in quotes, after a name and a colon if you like; the closer's first, "
            "then the others in playing order",
            "siete cartas entre comillas, tras un nombre y dos puntos si quieres; primero la de quien cierra "
            "y luego las demás por orden de juego",
        ),
    )
    parser.add_rules()
    parser.add_json()
    example = 'chinchon score "Ana: 1o 2o 3o 7c 7e 7b 4e" "Luis: 4o 5o 10c 11c 12c 2b 9e"'
    parser.add_examples(Text(example, example))


def run(args: Namespace, terminal: Terminal) -> int:
    rules = read_rules(args)
    if len(args.hands) > MAX_PLAYERS and all(len(hand.split()) == 1 for hand in args.hands):
        raise CommandError("quote_hands")
    typed = [hand for text in args.hands for hand in _named_hands(text, rules.pack)]
    hands = [cards for _, cards in typed]
    settlement = settle(hands, rules)
    repeated = second_pack((card for hand in hands for card in hand), rules)
    if args.json:
        terminal.json({**_as_json(settlement), "second_pack": repeated})
        return 0

    from chinchon.cli.screen.results import how_it_closed, results  # --json has no need to load Rich

    names = shown_names([Player(name) for name, _ in typed], terminal.language)
    terminal.tell(_CLOSED, "bold", name=names[0], how=how_it_closed(settlement, rules))
    terminal.show(results(settlement, names, terminal.presenter(rules)))
    if settlement.close is Close.CHINCHON and rules.chinchon_points is None:
        terminal.tell(_WINS, "bold green", name=names[0])
    if repeated:
        terminal.tell(TWO_PACKS, "yellow", cards=terminal.cards(repeated))
    return 0


def _named_hands(text: str, pack: int) -> Iterator[tuple[str, list[Card]]]:
    """One argument may hold several, as when a message is pasted: each name ends the hand before it."""
    if len(text) > MAX_TEXT:
        raise NotationError("text_too_long", most=MAX_TEXT)
    *before_colons, last = text.split(":")
    name = ""
    for place, part in enumerate(before_colons):
        cards, next_name = _cards_then_name(part, pack)
        if place or len(cards) > 1:
            yield name, cards
        elif len(part.split()) < HAND_SIZE:
            next_name = part
        else:
            raise CommandError("quote_hands")
        name = next_name
    yield name, parse_cards(last, pack)


def _cards_then_name(text: str, pack: int) -> tuple[list[Card], str]:
    """The longest start that is a hand, and the rest, which is at least a word."""
    for word in reversed(list(re.finditer(r"[^\s,;]+", text))):
        with suppress(NotationError):
            if len(cards := parse_cards(text[: word.start()], pack)) <= HAND_SIZE:
                return cards, text[word.start() :]
    return [], text


def _as_json(settlement: Settlement) -> dict[str, object]:
    return {
        "close": settlement.close,
        "points": settlement.points,
        "hands": [
            {"groups": [texts(group) for group in groups], "loose": texts(loose), "points": points}
            for groups, loose, points in settlement.hands
        ],
        "lay_offs": [{**step._asdict(), "card": str(step.card)} for step in settlement.lay_offs],
    }
