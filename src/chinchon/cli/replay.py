"""`chinchon replay`: a recorded game, turn by turn, with every hand open."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import islice
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text as Styled

from chinchon.cli.errors import CommandError
from chinchon.cli.parser import Parser, whole
from chinchon.cli.reading import read_record
from chinchon.cli.screen.narrator import VOID, Narrator, has_deal
from chinchon.cli.screen.presenter import Presenter
from chinchon.cli.table.orders import Request, read_request
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import points_said, rules_name, shown_names
from chinchon.core.cards import Card, texts
from chinchon.core.formats.record import Record, positions
from chinchon.core.hands.arranging import best_split
from chinchon.core.play.events import Played, Resigned
from chinchon.core.play.game import Game
from chinchon.core.play.moves import DRAW, Action
from chinchon.core.wording import Text

_HEADING = Text("{names} · rules: {rules}", "{names} · reglas: {rules}")
_KEYS = Text(
    "Enter next · b back · r next round · e to the end · q quit",
    "Intro sigue · a atrás · r otra ronda · f hasta el final · q sale",
)
_DREW = Text(" · drew {card}", " · robó {card}")
_UNFINISHED = Text(
    "The record stops here, before the end of the game.", "La partida se quedó aquí, sin acabar."
)
_BACK, _ROUND, _END = ("b", "a", "back", "atras"), ("r", "round", "ronda"), ("e", "f", "end", "final")


class _Frame(NamedTuple):
    round: int
    parts: list[RenderableType]


def declare(parser: Parser) -> None:
    parser.add("file", metavar=Text("FILE", "ARCHIVO"), help=Text("a game record", "una partida guardada"))
    parser.add(
        "--round",
        type=whole(1, 1_000_000),
        default=1,
        metavar="N",
        help=Text("start at this round", "empieza en esa ronda"),
    )
    parser.add(
        "--all",
        action="store_true",
        help=Text("show it all without waiting for a key", "la muestra entera, sin esperar a una tecla"),
    )
    parser.add_json()


def run(args: Namespace, terminal: Terminal) -> int:
    record = read_record(args.file)
    game = record.game()  # so that a damaged record is refused before anything is shown
    if args.round > game.round:
        raise CommandError("no_such_round", number=args.round, rounds=game.round)
    if args.json:
        terminal.json(_as_json(record, game, args.round))
        return 0
    names = shown_names(record.players, terminal.language)
    terminal.tell(_HEADING, "bold", names=", ".join(names), rules=rules_name(record.rules))
    frames = (frame for frame in _frames(record, names, terminal) if frame.round >= args.round)
    if args.all or not (sys.stdin.isatty() and sys.stdout.isatty()) or _step_through(frames, terminal):
        for frame in frames:
            terminal.show(frame.parts)
        if game.winner is None:
            terminal.tell(_UNFINISHED)
    return 0


def _step_through(frames: Iterator[_Frame], terminal: Terminal) -> bool:
    """Whether the viewer wants the rest."""
    seen: list[_Frame] = []
    place, skipping, keys = 0, None, Styled(terminal.say(_KEYS), "dim")
    while True:
        seen += islice(frames, 1 if place == len(seen) else 0)
        if place == len(seen):
            return True
        terminal.show(seen[place].parts)
        if seen[place].round != skipping:
            try:
                key = terminal.ask(keys, transient=True)
            except EOFError:
                return False
            keys = Styled().join(terminal.again([keys]))
            if read_request(key) is Request.HELP:
                terminal.tell(_KEYS)
                continue
            if key in ("q", "quit", "salir"):
                return False
            if key in _END:
                terminal.show(part for frame in seen[place + 1 :] for part in frame.parts)
                return True
            skipping = seen[place].round if key in _ROUND else None
            if key in _BACK:
                place = max(place - 1, 0)
                continue
        place += 1


def _frames(record: Record, names: Sequence[str], terminal: Terminal) -> Iterator[_Frame]:
    """A frame for each deal and each whole turn."""
    paint = terminal.presenter(record.rules)
    narrator, drawn, number = None, None, 1
    for events, game in positions(record):
        narrator = narrator or Narrator(game, names, paint, record.void)
        parts, hands, first = list(narrator.tell(events)), game.state.round.hands, events[0]
        if isinstance(first, Played) and first.move.action in (Action.DRAW, Action.TAKE):
            drawn = hands[first.seat][-1] if first.move == DRAW else None
        elif isinstance(first, Played) and first.move.action is Action.DISCARD and len(parts) <= 2:
            line = Styled("    ") + _open_hand(hands[first.seat], paint)
            parts.insert(1, line + paint.phrase(_DREW, card=drawn) if drawn else line)
        if parts:
            yield _Frame(number, parts)
        if has_deal(events):
            number = game.round
            dealt = paint.pairs((names[seat], _open_hand(hand, paint)) for seat, hand in hands.items())
            yield _Frame(number, [*narrator.deal(), *dealt, ""])
    if record.void and game.winner is None:  # a game by turns that was closed
        yield _Frame(number, [paint.phrase(VOID, "bold")])


def _open_hand(hand: Sequence[Card], paint: Presenter) -> Styled:
    split = best_split(hand, paint.rules)
    return (
        paint.small_hand(split.groups, split.loose)
        + f" ({points_said(split.points).say(paint.terminal.language)})"
    )


def _as_json(record: Record, end: Game, first_round: int) -> dict[str, object]:
    steps, number = [], 1
    for events, game in positions(record):
        first, cards = events[0], game.state.round
        if number >= first_round:
            steps.append(
                {
                    "round": number,
                    "seat": first.seat if isinstance(first, Played | Resigned) else None,
                    "move": str(first.move)
                    if isinstance(first, Played)
                    else "resign"
                    if isinstance(first, Resigned)
                    else None,
                    "hands": [texts(cards.hands.get(seat, ())) for seat in range(game.players)],
                    "top_discard": str(cards.discards[-1]) if cards.discards else None,
                    "scores": game.scores,
                }
            )
        number = game.round
    return {
        "players": [player._asdict() for player in record.players],
        "rules": record.rules.to_dict(),
        "rounds": [asdict(row) for row in end.state.sheet.rows],
        "scores": end.scores,
        "winner": None if record.void else end.winner,
        **({"void": True} if record.void else {}),
        "steps": steps,
    }
