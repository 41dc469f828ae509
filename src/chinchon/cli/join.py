"""`chinchon join`: a bot of your own takes a seat at a table on a server, as a client of the API."""

import secrets
import time
from argparse import Namespace
from contextlib import suppress
from typing import Any

from chinchon.bots.arena.entrants import OwnBot, short_name
from chinchon.cli.errors import CommandError
from chinchon.cli.online.client import RefusedError, Seat
from chinchon.cli.online.views import view_from_json
from chinchon.cli.parser import SEED, Parser
from chinchon.cli.screen.narrator import VOID
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import LONGEST_NAME, signed
from chinchon.core.errors import ChinchonError
from chinchon.core.wording import Text

_POLL, _SLOWEST_POLL = 0.4, 10  # seconds
_SEATED = Text(
    "{name} has a seat, and waits for the game to start. Ctrl-C leaves the table.",
    "{name} ya tiene sitio, y espera a que empiece la partida. Con Ctrl-C deja la mesa.",
)
_ROUND = Text("Round {round}: {totals}", "Ronda {round}: {totals}")
_WINS = Text("{name} wins.", "Gana {name}.")


def declare(parser: Parser) -> None:
    parser.add(
        "link", metavar=Text("LINK", "ENLACE"), help=Text("the table's invitation", "la invitación a la mesa")
    )
    parser.add(
        "bot",
        metavar="BOT",
        help=Text("file.py:Class, file.weights or a level", "archivo.py:Clase, archivo.weights o un nivel"),
    )
    parser.add(
        "--name",
        metavar=Text("NAME", "NOMBRE"),
        help=Text("its name at the table (default: its class)", "su nombre en la mesa (si no, su clase)"),
    )
    parser.add(
        "--seed",
        type=SEED,
        default=0,
        metavar="N",
        help=Text("for a bot that takes a seed (default 0)", "para un bot que lleve semilla (si no, 0)"),
    )
    parser.add_examples(
        Text(
            "chinchon join http://localhost:8765/t/TABLE mybots.py:MyBot",
            "chinchon join http://localhost:8765/t/MESA misbots.py:MiBot",
        )
    )


def run(args: Namespace, terminal: Terminal) -> int:
    bot, seat = OwnBot(args.bot, args.seed), Seat(args.link, terminal.language)
    name = args.name or short_name(args.bot)[:LONGEST_NAME]
    _check(table := seat.ask())
    seat.sit(name, table.get("by_turns", False))
    terminal.tell(_SEATED, name=name)
    try:
        table = _play(bot, seat, terminal)
    except (ChinchonError, KeyboardInterrupt):
        with suppress(ChinchonError):
            seat.leave()  # so that nobody is kept waiting
        raise
    if table["void"]:
        terminal.tell(VOID, "bold")
    else:
        terminal.tell(_WINS, "bold", name=table["players"][table["winner"]]["name"])
    return 0


def _play(bot: OwnBot, seat: Seat, terminal: Terminal) -> Any:
    table, told, wait = seat.ask(), 0, _POLL
    while True:
        _check(table)
        names = [player["name"] for player in table["players"]]
        for row in table["sheet"][told:]:
            told += 1
            totals = ", ".join(
                f"{name} {signed(total)}" for name, total in zip(names, row["totals"], strict=True)
            )
            terminal.tell(_ROUND, round=told, totals=totals)
        if table["winner"] is not None:
            return table
        by_turns = table.get("by_turns")
        # A move would end a live table's pause, though not another person's holiday.
        if not table["legal_moves"] or (table["paused"] and not by_turns):
            time.sleep(wait)
            wait = min(wait * 1.2, _SLOWEST_POLL) if by_turns else _POLL  # a turn there may take days
            table = seat.ask()
            continue
        wait = _POLL
        move = "next" if "next" in table["legal_moves"] else str(bot.choose(view_from_json(table)))
        try:
            table = seat.ask(
                "/moves", {"move": move, "version": table["version"], "id": secrets.token_hex(8)}
            )
        except RefusedError as refusal:
            if refusal.server_code != "stale":
                raise
            table = seat.ask()


def _check(table: Any) -> None:
    if not table["memory_aid"]:
        raise CommandError("no_history")
