"""Games in the user's data folder: `saved/` to be resumed, and `finished/` to be replayed."""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import mkstemp

from platformdirs import user_data_path

from chinchon.cli.errors import file_error
from chinchon.core.formats.record import Record


def saved_games() -> list[Path]:
    """The latest first."""
    return sorted(_folder("saved").glob("*.json"), key=lambda path: path.lstat().st_mtime_ns, reverse=True)


class Save:
    """One game's file. It only ever replaces what this game itself read or wrote."""

    def __init__(self, resumed: Path | None = None) -> None:
        own = resumed and resumed.parent.resolve() == _folder("saved").resolve()
        self._path = _folder("saved") / resumed.name if resumed and own else None
        self._content = self._path.read_bytes() if self._path else b""

    def write(self, record: Record, finished: bool = False) -> Path:
        folder = _folder("finished" if finished else "saved")
        try:
            return self._write(record, folder)
        except OSError as error:
            raise file_error("cannot_write", folder, error) from None

    def _write(self, record: Record, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        content, own = record.to_json().encode(), self._own_file()
        handle, draft = mkstemp(dir=folder, suffix=".tmp")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            path = own if own and own.parent == folder else _claim_name(folder)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
        self._path, self._content = path, content
        if own and own != path:
            own.unlink()
        return path

    def _own_file(self) -> Path | None:
        """None if the same game, resumed in another terminal, has written there since."""
        with suppress(OSError):
            if self._path and self._path.read_bytes() == self._content:
                return self._path
        return None


def _folder(name: str) -> Path:
    return user_data_path("chinchon", appauthor=False) / name


def _claim_name(folder: Path) -> Path:
    stamp = f"{datetime.now():%Y-%m-%d-%H%M}"
    for number in count(1):
        path = folder / (f"{stamp}.json" if number == 1 else f"{stamp}-{number}.json")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path
