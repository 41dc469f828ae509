"""Runs in Pyodide while the client is built: its standard library, with what the pocket imports compiled."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

import chinchon.pocket.host  # noqa: F401

# A header that says: there is no source to check this against.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

library = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
with ZipFile(library) as sources, ZipFile("/made", "w", ZIP_DEFLATED) as compiled:
    for entry in sources.infolist():
        content, path = sources.read(entry), f"{library}/{entry.filename}"
        if path in loaded:
            content = HEADER + marshal.dumps(compile(content, path, "exec", dont_inherit=True))
            entry.filename += "c"
        compiled.writestr(entry, content)
