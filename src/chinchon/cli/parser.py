"""argparse in two languages, with usage errors of one line."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from chinchon.cli.errors import CommandError
from chinchon.core.errors import quoted
from chinchon.core.rules import PRESETS
from chinchon.core.wording import Language, Text

# Our words for argparse's messages, by their gettext ids. `%.80s` cuts what a user typed short.
_OUTSIDE = "must be a whole number from %d to %d, not %s"
_MESSAGES = {
    "usage: ": Text("usage: ", "uso: "),
    "positional arguments": Text("arguments", "argumentos"),
    "options": Text("options", "opciones"),
    "show this help message and exit": Text("show this help", "muestra esta ayuda"),
    "the following arguments are required: %s": Text("%s is missing", "Falta %s"),
    "unrecognized arguments: %s": Text("Not understood: %.80s", "No se entiende %.80s"),
    "argument %(argument_name)s: %(message)s": Text(*["%(argument_name)s %(message)s"] * 2),
    "expected one argument": Text("needs a value", "necesita un valor"),
    "ignored explicit argument %r": Text("takes no value: leave out %.80r", "no lleva valor: sobra %.80r"),
    "invalid choice: %(value)r (choose from %(choices)s)": Text(
        "must be one of %(choices)s, not %(value).80r", "admite %(choices)s, no %(value).80r"
    ),
    "invalid %(type)s value: %(value)r": Text("cannot be %(value).80r", "no puede ser %(value).80r"),
    _OUTSIDE: Text(_OUTSIDE, "tiene que ser un número entero de %d a %d, no %s"),
}
_OPTIONS = Text("[options]", "[opciones]")


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, language: Language, description: str = "", add_help: bool = True) -> None:
        # In place of gettext, which would take compiled catalogues, and the language from the environment.
        vars(argparse)["_"] = lambda said: _MESSAGES.get(said, Text(said, said)).say(language)
        super().__init__(prog, description=description, add_help=add_help, allow_abbrev=False)
        self.formatter_class = argparse.RawDescriptionHelpFormatter
        self.language = language
        self.suggest_on_error = False  # the choices are few, and the refusal lists them
        # Totals such as -10,62 are no option.
        self._negative_number_matcher = re.compile(r"-\d")
        self.add(
            "--lang",
            type=str.lower,
            choices=("es", "en"),
            help=Text("language (default: the system's)", "idioma (si no, el del sistema)"),
        )
        self.add(
            "--plain",
            action=argparse.BooleanOptionalAction,
            help=Text(
                "only words, for a screen reader or a braille line (always: CHINCHON_PLAIN=1)",
                "solo palabras, para un lector de pantalla o una línea braille (siempre: CHINCHON_PLAIN=1)",
            ),
        )

    def add(self, *names: str, help: Text, **settings: Any) -> None:
        """`add_argument`, with `help` and, if wanted, `metavar` as `Text`."""
        if isinstance(settings.get("metavar"), Text):
            settings["metavar"] = settings["metavar"].say(self.language)
        self.add_argument(*names, help=help.say(self.language), **settings)

    def add_examples(self, examples: Text) -> None:
        lines = "".join(f"\n  {line}" for line in examples.say(self.language).splitlines())
        self.epilog = Text("examples:", "ejemplos:").say(self.language) + lines

    def add_json(self) -> None:
        self.add("--json", action="store_true", help=Text("answer in JSON", "responde en JSON"))

    def add_database(self) -> None:
        self.add(
            "--db",
            metavar="URL",
            help=Text(
                "sqlite:///FILE or postgresql://… (a file in your data folder)",
                "sqlite:///ARCHIVO o postgresql://… (un archivo en tu carpeta de datos)",
            ),
        )

    def add_rules(self) -> None:
        """`--rules` and `--set`, for `reading.read_rules`."""
        presets = ", ".join(PRESETS)
        self.add(
            "--rules",
            metavar=Text("RULES", "REGLAS"),
            help=Text(f"a preset ({presets}) or a TOML file", f"una variante ({presets}) o un archivo TOML"),
        )
        self.add(
            "--set",
            action="append",
            default=[],
            metavar=Text("FIELD=VALUE", "REGLA=VALOR"),
            help=Text(
                "change one rule, like limit=70; may be repeated",
                "cambia una regla, como limit=70; se puede repetir",
            ),
        )

    def format_help(self) -> str:
        self.usage = self.usage or " ".join((self.prog, *self._operands(), _OPTIONS.say(self.language)))
        return super().format_help()

    def parse_words(self, words: Sequence[str]) -> argparse.Namespace:
        """Options may come anywhere among the arguments."""
        self.format_help()  # settles the usage line, which argparse would otherwise fix in its long form
        return self.parse_intermixed_args(words)

    def error(self, message: str) -> NoReturn:
        raise CommandError("usage", problem=message, command=self.prog)

    def _operands(self) -> list[str]:
        shapes: dict[object, str] = {"?": "[{}]", "*": "[{} ...]", "+": "{} ..."}
        operands = (action for action in self._actions if not action.option_strings)
        return [shapes.get(action.nargs, "{}").format(action.metavar or action.dest) for action in operands]


def whole(low: int, high: int) -> Callable[[str], int]:
    """A `type=` for a whole number within limits."""

    def read(text: str) -> int:
        if re.fullmatch(r"[-+]?[0-9]{1,30}", text.strip()) and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(vars(argparse)["_"](_OUTSIDE) % (low, high, quoted(text)))

    return read


SEED = whole(-(2**63), 2**64)


def split_shared(words: Sequence[str], language: Language) -> tuple[argparse.Namespace, list[str]]:
    """Take `--lang` and `--plain` from wherever they stand, since even the usage errors depend on them."""
    return Parser("chinchon", language, add_help=False).parse_known_args(words)
