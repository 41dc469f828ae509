"""argparse in two languages, with usage errors of one line."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from chinchon.cli.errors import CommandError
from chinchon.core.errors import quoted
from chinchon.core.rules import PRESETS
from chinchon.core.wording import Language, Text

# argparse words its complaints in English only, so they are recognised and said again.
_COMPLAINTS = {
    r"the following arguments are required: (?P<name>.*)": Text("{name} is missing", "Falta {name}"),
    r"unrecognized arguments: (?P<name>.*)": Text("Not understood: {name}", "No se entiende {name}"),
    r"argument (?P<name>\S+): expected .*": Text("{name} needs a value", "A {name} le falta el valor"),
    r"argument (?P<name>\S+): ignored explicit .*": Text("{name} takes no value", "{name} no lleva valor"),
    r"argument (?P<name>\S+): invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)": Text(
        "{name} must be one of {choices}, not {value}", "{name} admite {choices}, no {value}"
    ),
    r"argument (?P<name>\S+): invalid \w+ value: (?P<value>.*)": Text(
        "{name} cannot be {value}", "{name} no puede ser {value}"
    ),
    r"argument (?P<name>\S+): (?P<value>.*) is outside (?P<low>\S+) to (?P<high>\S+)": Text(
        "{name} must be a whole number from {low} to {high}, not {value}",
        "{name} tiene que ser un número entero de {low} a {high}, no {value}",
    ),
}
_USAGE = Text("usage: ", "uso: ")
_OPTIONS = Text("[options]", "[opciones]")


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, language: Language, description: str = "") -> None:
        super().__init__(
            prog,
            description=description,
            add_help=False,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        self.language = language
        self._arguments = self.add_argument_group(Text("arguments", "argumentos").say(language))
        self._options = self.add_argument_group(Text("options", "opciones").say(language))
        self.add("-h", "--help", action="help", help=Text("show this help", "muestra esta ayuda"))
        self.add(
            "--lang",
            choices=("es", "en"),
            help=Text("language (default: the system's)", "idioma (si no, el del sistema)"),
        )

    def add(self, *names: str, help: Text, **settings: Any) -> None:
        """`add_argument`, with `help` and, if wanted, `metavar` as `Text`."""
        if isinstance(settings.get("metavar"), Text):
            settings["metavar"] = settings["metavar"].say(self.language)
        group = self._options if names[0].startswith("-") else self._arguments
        group.add_argument(*names, help=help.say(self.language), **settings)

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
        return super().format_help().replace(_USAGE.en, _USAGE.say(self.language), 1)

    def parse_words(self, words: Sequence[str]) -> argparse.Namespace:
        """Options may come anywhere among the arguments."""
        self.format_help()  # settles the usage line, which argparse would otherwise fix in its long form
        return self.parse_intermixed_args(words)

    def error(self, message: str) -> NoReturn:
        problem = message
        for pattern, text in _COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                problem = text.say(self.language, **{k: v[:80] for k, v in found.groupdict().items()})
                break
        raise CommandError("usage", problem=problem, command=self.prog)

    def _operands(self) -> list[str]:
        shapes: dict[object, str] = {"?": "[{}]", "*": "[{} ...]", "+": "{} ..."}
        operands = (action for action in self._actions if not action.option_strings)
        return [shapes.get(action.nargs, "{}").format(action.metavar or action.dest) for action in operands]


def whole(low: int, high: int) -> Callable[[str], int]:
    """A `type=` for a whole number within limits."""

    def read(text: str) -> int:
        if re.fullmatch(r"[-+]?[0-9]{1,30}", text.strip()) and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{quoted(text)} is outside {low} to {high}")

    return read


SEED = whole(-(2**63), 2**64)


def split_language(words: Sequence[str], default: Language) -> tuple[Language, list[str]]:
    """Take `--lang` from wherever it stands, since even the help and the usage errors depend on it."""
    parser = Parser("chinchon", default)
    finder = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    finder.add_argument("--lang", type=str.lower, choices=("es", "en"), default=default)
    try:
        found, rest = finder.parse_known_args(words)
    except argparse.ArgumentError as error:
        parser.error(str(error))
    return found.lang, rest
