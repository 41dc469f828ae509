"""What a command says when it cannot do as asked."""

import errno

from chinchon.core.errors import ChinchonError
from chinchon.core.wording import Text

_WORDING = {
    "unknown_command": Text(
        "There is no command {name}. Choose from {choices}.",
        "No existe la orden {name}. Elige entre {choices}.",
    ),
    "usage": Text("{problem}. See {command} --help.", "{problem}. Mira {command} --help."),
    "cannot_read": Text("Cannot read {path}: {cause}.", "No se puede leer {path}: {cause}."),
    "cannot_write": Text("Cannot write {path}: {cause}.", "No se puede escribir {path}: {cause}."),
    "no_such_rules": Text(
        "{name} is neither a file nor a preset ({choices}).",
        "{name} no es un archivo ni una variante ({choices}).",
    ),
    "bad_setting": Text(
        "--set takes field=value, like --set limit=70, not {text}.",
        "--set lleva regla=valor, como --set limit=70, no {text}.",
    ),
    "records_exist": Text(
        "{path} already holds the records of a match. Choose another folder.",
        "En {path} ya hay partidas de un torneo. Elige otra carpeta.",
    ),
    "in_file": Text("{path}: {problem}", "{path}: {problem}"),
}
_CAUSES = {
    errno.ENOENT: Text("it does not exist", "no existe"),
    errno.EACCES: Text("permission denied", "no hay permiso"),
    errno.EISDIR: Text("it is a folder", "es una carpeta"),
    errno.ENOSPC: Text("the disk is full", "el disco está lleno"),
}


class CommandError(ChinchonError):
    wording = _WORDING


def file_error(code: str, path: object, error: OSError) -> CommandError:
    return CommandError(code, path=path, cause=_CAUSES.get(error.errno or 0, error.strerror))
