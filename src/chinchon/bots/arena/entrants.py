"""Who may enter the arena: a built-in level, `file.py:Class`, or `file.weights` for `master`."""

import inspect
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache, partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

from chinchon.bots.levels import LEVELS, Bot, make_bot
from chinchon.bots.master import MasterBot
from chinchon.core.errors import ChinchonError, quoted
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text

_WEIGHTS = ".weights"
_WORDING = {
    "unknown_entrant": Text(
        "There is no bot {name}. Choose from {choices}, or give your own as file.py:Class.",
        "No existe el bot {name}. Elige entre {choices}, o pon el tuyo como archivo.py:Clase.",
    ),
    "no_bot_file": Text("There is no file {path}.", "No existe el archivo {path}."),
    "bot_file_failed": Text("{path} does not load: {cause}", "{path} no carga: {cause}"),
    "no_bot_class": Text(
        "{path} has no class {name} with a method choose(view).",
        "En {path} no hay una clase {name} con un método choose(view).",
    ),
    "bot_raised": Text("{name} raised {cause}", "{name} lanzó {cause}"),
    "bot_played_illegally": Text(
        "{name} played {move}, which was not legal.", "{name} jugó {move}, que no era válida."
    ),
    "bot_count": Text("A match takes 2 to 8 bots, not {count}.", "Hacen falta de 2 a 8 bots, no {count}."),
    "worker_died": Text(
        "The match stopped: a process that ran the bots died.",
        "El torneo se ha parado: ha muerto un proceso en el que jugaban los bots.",
    ),
}


class ArenaError(ChinchonError):
    wording = _WORDING


def maker(name: str) -> Callable[[int], Bot]:
    """What makes a fresh bot from a seed. A class gets the seed if it has a parameter `seed`."""
    if name in LEVELS:
        return partial(make_bot, name)
    if name.endswith(_WEIGHTS):
        master = MasterBot(weights=name)
        return lambda seed: master
    path, _, class_name = name.rpartition(":")
    if not path.endswith(".py"):
        raise ArenaError("unknown_entrant", name=quoted(name), choices=", ".join(LEVELS))
    found: Any = getattr(_module(path), class_name, None)
    if not callable(found) or not callable(getattr(found, "choose", None)):
        raise ArenaError("no_bot_class", path=path, name=quoted(class_name))
    seeded = "seed" in inspect.signature(found).parameters
    return lambda seed: found(seed=seed) if seeded else found()


def is_own(name: str) -> bool:
    """Whether a word names a bot in a file."""
    return ".py:" in name or name.endswith((".py", _WEIGHTS))


def short_name(name: str) -> str:
    return Path(name).stem if name.endswith(_WEIGHTS) else name.rpartition(":")[2]


def uses_master(name: str) -> bool:
    return name == "master" or name.endswith(_WEIGHTS)


class OwnBot:
    """An entrant at a table with people, where a fault stops the play with its cause."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, make = short_name(name), maker(name)
        with self._blamed():
            self._bot = make(seed)

    def choose(self, view: View) -> Move:
        with self._blamed():
            chosen = self._bot.choose(view)
        with suppress(ChinchonError):
            if (move := Move.parse(str(chosen))) in view.legal_moves:
                return move
        raise ArenaError("bot_played_illegally", name=self._name, move=quoted(chosen))

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise ArenaError("bot_raised", name=self._name, cause=described(error)) from None


def labels(names: Sequence[str]) -> list[str]:
    """A bot that is named again becomes `greedy#2`."""
    counts = (names[: index + 1].count(name) for index, name in enumerate(names))
    return [name if count == 1 else f"{name}#{count}" for name, count in zip(names, counts, strict=True)]


def described(error: BaseException) -> str:
    """An exception in a bot's code, with the line that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename in _files]
    where = f" ({Path(theirs[-1].filename).name}:{theirs[-1].lineno})" if theirs else ""
    words = " ".join(str(error).split())[:200]
    return f"{type(error).__name__}{': ' if words else ''}{words}{where}"


_files: set[str] = set()


@cache
def _module(path: str) -> ModuleType:
    file = Path(path).absolute()
    spec = spec_from_file_location(f"arena_bot_{crc32(bytes(file)):08x}", file)
    if not (spec and spec.loader and os.path.isfile(file)):  # noqa: PTH113 (Path's version can raise)
        raise ArenaError("no_bot_file", path=path)
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(file.parent))  # so that it can import its neighbours
    _files.add(str(file))
    try:
        with redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise ArenaError("bot_file_failed", path=path, cause=described(error)) from None
    return module
