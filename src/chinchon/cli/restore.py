"""`chinchon restore`: a backup, put into either kind of database."""

from argparse import Namespace
from pathlib import Path

from chinchon.cli.parser import Parser
from chinchon.cli.terminal import Terminal
from chinchon.core.wording import Text

_DONE = Text(
    "Restored (tables, sheets and tournaments: {rooms}). You can start the server.",
    "Copia recuperada (mesas, hojas y torneos: {rooms}). Ya puedes arrancar el servidor.",
)


def declare(parser: Parser) -> None:
    parser.add(
        "file",
        metavar=Text("FILE", "ARCHIVO"),
        help=Text("from chinchon backup", "hecho con chinchon backup"),
    )
    parser.add_database()
    parser.add(
        "--replace",
        action="store_true",
        help=Text("delete what the database holds now", "borra lo que tenga ahora la base de datos"),
    )


def run(args: Namespace, terminal: Terminal) -> int:
    from chinchon.server.settings import read_settings
    from chinchon.server.storage.copies import restore

    terminal.tell(
        _DONE, rooms=restore(Path(args.file).expanduser(), read_settings(db=args.db).db, args.replace)
    )
    return 0
