"""Runs in Pyodide while the client is built, since compiling would be most of each start on a device.

It writes `/made`: a zip of the package, compiled, and of the standard library with what that loads compiled.
"""

import io
import marshal
import re
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from chinchon.bots.master.network.weights import fits
from chinchon.pocket.starting import prepare

# A header that says: there is no source to check this against.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What a game has no use for. Of the rest, a module that is not loaded here may yet be by another.
UNUSED = re.compile(
    r"(email|multiprocessing|xml|xmlrpc|_pyrepl|unittest|http|wsgiref|ctypes|dbm|sqlite3|pydoc_data)/"
    r"|(pdb|bdb|doctest|pydoc|pickletools|optparse|argparse|mailbox|tarfile|(imap|smtp|ftp|pop)lib)\.py"
    r"|encodings/(?!__init__|aliases|ascii|latin_1|cp437|utf_|unicode_|raw_|idna|punycode)"
)


def packed(path, compiles):
    made = io.BytesIO()
    with ZipFile(path) as sources, ZipFile(made, "w") as compiled:
        for name in sources.namelist():
            content, place = sources.read(name), f"{path}/{name}"
            if compiles(place):
                code = compile(content, place, "exec", dont_inherit=True)
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            elif UNUSED.match(name):
                continue
            # With no date, the same sources give the same name, and phones do not fetch them again.
            compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
    return made.getvalue()


prepare()
fits(b"")
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
library = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
with ZipFile("/made", "w") as both:
    both.writestr("library", packed(library, loaded.__contains__))
    both.writestr("package", packed("/chinchon.zip", lambda place: place.endswith(".py")))
