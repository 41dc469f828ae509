"""`chinchon play`: people at one keyboard, and bots."""

import sys
from argparse import Namespace
from datetime import datetime
from pathlib import Path

from rich.text import Text as Styled

from chinchon.bots.arena.entrants import ArenaError, is_own
from chinchon.cli.errors import CommandError
from chinchon.cli.parser import SEED, Parser
from chinchon.cli.reading import read_record, read_rules
from chinchon.cli.table.saves import Save, saved_games
from chinchon.cli.table.seating import bots_of, level_words, seated
from chinchon.cli.table.sitting import Sitting
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import rules_name, shown_names, signed
from chinchon.core.errors import ChinchonError
from chinchon.core.formats.record import Record
from chinchon.core.play.game import Game
from chinchon.core.wording import Text

_PAUSE = 0.8  # seconds that a bot's turn takes, so that it can be followed
_LISTED = 9
_HEADING = Text("Chinchón · rules: {rules}", "Chinchón · reglas: {rules}")
_TABLE = Text("At the table: {names}.", "En la mesa: {names}.")
_OTHER_TABLES = Text(
    "For another table, name who plays: chinchon play Ana Luis beginner",
    "Para otra mesa, di quién juega: chinchon play Ana Luis novato",
)
_HAS_SAVED = Text(
    "You have a saved game: chinchon play --resume", "Tienes una partida guardada: chinchon play --resume"
)
_SAVED = Text("Saved in {path}", "Partida guardada en {path}")
_TO_RESUME = Text("To go on: chinchon play --resume", "Para seguir: chinchon play --resume")
_TO_REPLAY = Text("To see it again: chinchon replay {path}", "Para repasarla: chinchon replay {path}")
_CHOICE = Text("{number} · {when} · round {round}: {totals}", "{number} · {when} · ronda {round}: {totals}")
_DAMAGED = Text("Skipping {path}: {problem}", "Se salta {path}: {problem}")
_WHICH = Text("Which game? (Enter for 1)", "¿Qué partida? (Intro para la 1)")


def declare(parser: Parser) -> None:
    levels = level_words(parser.language)
    parser.add(
        "players",
        nargs="*",
        metavar=Text("PLAYER", "JUGADOR"),
        help=Text(
            f"up to eight, in playing order: people's names, or bots ({levels}, file.py:Class)."
            " Default: you and one bot",
            f"hasta ocho, por orden de juego: nombres de personas o bots ({levels}, archivo.py:Clase)."
            " Si no, tú y un bot",
        ),
    )
    parser.add_rules()
    parser.add(
        "--resume",
        nargs="?",
        const="",
        metavar=Text("FILE", "ARCHIVO"),
        help=Text("go on with a saved game", "sigue una partida guardada"),
    )
    parser.add(
        "--seed",
        type=SEED,
        metavar="N",
        help=Text("the same seed deals the same cards", "la misma semilla reparte las mismas cartas"),
    )
    parser.add("--fast", action="store_true", help=Text("bots do not pause", "los bots juegan sin pausa"))
    parser.add_examples(
        Text(
            "chinchon play\nchinchon play Ana Luis beginner master --rules espana\nchinchon play --resume",
            "chinchon play\nchinchon play Ana Luis novato maestro --rules espana\nchinchon play --resume",
        )
    )


def run(args: Namespace, terminal: Terminal) -> int:
    if args.resume is None:
        players, save = tuple(seated(args.players, terminal.language)), Save()
        game = Game(len(players), read_rules(args), args.seed)
    else:
        if not all(map(is_own, args.players)) or args.rules or args.set or args.seed is not None:
            raise CommandError("resume_alone")
        path = Path(args.resume) if args.resume else _choose_saved_game(terminal)
        record = read_record(path)
        players, game, save = record.players, record.game(), Save(path)
        if game.winner is not None:
            raise CommandError("already_finished", path=path)
    bots = bots_of(players, args.players, game.seal)
    sitting = Sitting(
        game, players, bots, save, terminal, _PAUSE if sys.stdout.isatty() and not args.fast else 0
    )
    try:
        _greet(sitting.record, terminal, with_hints=args.resume is None and not args.players)
        sitting.play()
    except (KeyboardInterrupt, EOFError):
        print()
    except ArenaError:  # a fault in a bot: once it is mended, the game can go on
        _keep(sitting.record, save, terminal)
        raise
    _keep(sitting.record, save, terminal)
    return 0


def _greet(record: Record, terminal: Terminal, with_hints: bool) -> None:
    names = zip(shown_names(record.players, terminal.language), record.players, strict=True)
    terminal.tell(_HEADING, "bold", rules=rules_name(record.rules))
    terminal.tell(_TABLE, names=", ".join(f"{name} (bot)" if each.bot else name for name, each in names))
    if with_hints:
        terminal.tell(_HAS_SAVED if saved_games() else _OTHER_TABLES, "dim")
    terminal.show([""])


def _keep(record: Record, save: Save, terminal: Terminal) -> None:
    finished = record.game().winner is not None
    path = save.write(record, finished)
    if finished:
        terminal.tell(_TO_REPLAY, "dim", path=f'"{path}"' if " " in str(path) else path)
    else:
        terminal.tell(_SAVED, path=path)
        terminal.tell(_TO_RESUME, "bold")


def _choose_saved_game(terminal: Terminal) -> Path:
    choices: dict[str, Path] = {}
    lines = []
    for path in saved_games():
        try:
            record = read_record(path)
            game = record.game()
        except ChinchonError as error:
            terminal.tell(_DAMAGED, "yellow", path=path, problem=error)
            continue
        number = str(len(choices) + 1)
        choices[number] = path
        names = shown_names(record.players, terminal.language)
        totals = ", ".join(f"{name} {signed(total)}" for name, total in zip(names, game.scores, strict=True))
        when = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
        lines.append(terminal.say(_CHOICE, number=number, when=when, round=game.round, totals=totals))
        if len(choices) == _LISTED:
            break
    if not choices:
        raise CommandError("nothing_saved")
    if len(choices) > 1 and sys.stdin.isatty():
        terminal.show(lines)
        try:
            while (typed := terminal.ask(Styled(terminal.say(_WHICH))) or "1") not in choices:
                pass
        except EOFError:
            raise KeyboardInterrupt from None
        return choices[typed]
    return choices["1"]
