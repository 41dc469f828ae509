"""`chinchon verify`: redo a recorded game's shuffles and scores."""

from argparse import Namespace

from chinchon.cli.parser import Parser
from chinchon.cli.reading import read_record
from chinchon.cli.terminal import Terminal
from chinchon.core.play.events import Dealt
from chinchon.core.verify import verify
from chinchon.core.wording import Text

_TRUE = Text(
    "The record is true: every shuffle, move and score checks out (rounds: {rounds}).",
    "La partida es correcta: cuadran todos los repartos, las jugadas y los puntos (rondas: {rounds}).",
)
_UNFINISHED = Text("The game in it is not finished.", "Está sin terminar.")
_COMMITMENT = Text(
    "Compare its hash with the one that you saw before the deal: {commitment}",
    "Compara su huella con la que viste antes de repartir: {commitment}",
)
_FALSE = Text("The record is false. {finding}", "La partida no cuadra. {finding}")


def declare(parser: Parser) -> None:
    parser.add("file", metavar=Text("FILE", "ARCHIVO"), help=Text("a game's record", "una partida guardada"))
    parser.add_json()


def run(args: Namespace, terminal: Terminal) -> int:
    record = read_record(args.file)
    finding, finished = verify(record)
    rounds = sum(isinstance(event, Dealt) for event in record.events)
    if args.json:
        found = finding and {
            "code": finding.code,
            "event": finding.event,
            "round": finding.round,
            "message": finding.say(terminal.language),
        }
        terminal.json(
            {
                "valid": finding is None,
                "finding": found,
                "finished": finished,
                "rounds": rounds,
                "commitment": record.seal.commitment,
                "contributions": record.seal.contributions,
            }
        )
    elif finding:
        terminal.tell(_FALSE, style="bold red", finding=finding)
    else:
        terminal.tell(_TRUE, style="bold green", rounds=rounds)
        if not finished:
            terminal.tell(_UNFINISHED)
        terminal.tell(_COMMITMENT, commitment=record.seal.commitment)
    return 1 if finding else 0
