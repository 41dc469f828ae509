"""The process that reviews one game. It reads the record, and writes lines: shares done, then the report."""

import json
import os
import sys

from chinchon.analysis.report import report
from chinchon.analysis.review import review
from chinchon.core.formats.record import Record

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    record = Record.from_json(sys.stdin.buffer.read())
    print(json.dumps(report(record, review(record, lambda share: print(share, flush=True)))))
