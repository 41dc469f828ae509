"""What commands read: rules and records."""

import os
from argparse import Namespace
from pathlib import Path

from chinchon.cli.errors import CommandError, file_error
from chinchon.core.errors import RulesError, quoted
from chinchon.core.formats.record import MAX_RECORD_BYTES, Record
from chinchon.core.formats.rules_file import MAX_TOML, setting_in
from chinchon.core.rules import CLASICO, PRESETS, Rules, changed
from chinchon.core.wording import Text


def read_rules(args: Namespace) -> Rules:
    """The rules that `--rules` and `--set` ask for."""
    rules = CLASICO if args.rules is None else _named_rules(args.rules)
    return changed(rules, dict(map(_setting, args.set)))


def read_record(path: str | Path) -> Record:
    try:
        with Path(path).open("rb") as file:
            return Record.from_json(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        raise file_error("cannot_read", path, error) from None


def _named_rules(name: str) -> Rules:
    try:
        return Rules.preset(name)
    except RulesError:
        if not os.path.exists(name):  # noqa: PTH110 (Path's version raises on a name that is too long)
            raise CommandError("no_such_rules", name=quoted(name), choices=", ".join(PRESETS)) from None
    try:
        with Path(name).open(encoding="utf-8-sig", errors="replace") as file:
            return Rules.from_toml(file.read(MAX_TOML + 1))
    except OSError as error:
        raise file_error("cannot_read", name, error) from None
    except RulesError as error:
        problem = Text(error.say_with_keys("en"), error.say_with_keys("es"))
        raise CommandError("in_file", path=name, problem=problem) from None


def _setting(text: str) -> tuple[str, object]:
    if "=" not in text:
        raise CommandError("bad_setting", text=quoted(text))
    return setting_in(text)
