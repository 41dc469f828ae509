"""`chinchon backup`: a server's whole database in one file."""

from argparse import Namespace
from pathlib import Path

from chinchon.cli.parser import Parser
from chinchon.cli.terminal import Terminal
from chinchon.core.wording import Text

_DONE = Text(
    "Saved in {path} (tables, sheets and tournaments: {rooms}).",
    "Copia guardada en {path} (mesas, hojas y torneos: {rooms}).",
)


def declare(parser: Parser) -> None:
    parser.add("file", metavar=Text("FILE", "ARCHIVO"), help=Text("a new file", "un archivo nuevo"))
    parser.add_database()


def run(args: Namespace, terminal: Terminal) -> int:
    from chinchon.server.settings import read_settings
    from chinchon.server.storage.copies import back_up

    path = Path(args.file).expanduser()
    terminal.tell(_DONE, rooms=back_up(read_settings(db=args.db).db, path), path=path)
    return 0
