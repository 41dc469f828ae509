"""The lock by which a server says that it has a SQLite file."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import create_engine

from chinchon.server.storage.tenancy import is_occupied, occupy

NOBODY = 65534


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name)


@contextmanager
def left_by_another_user(sign, mode):
    """Root may open anything, so it steps down."""
    sign.touch()
    sign.chmod(mode)
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_file_is_occupied_until_its_server_dies(folder):
    engine = create_engine(address := f"sqlite:///{folder}/games.db")
    assert (is_occupied(engine), list(folder.iterdir())) == (False, [])
    code = f"from {occupy.__module__} import occupy; print(occupy({address!r}), flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as server:
        assert server.stdout.readline().strip() == b"True"
        assert (is_occupied(engine), occupy(address)) == (True, False)
        server.kill()
    assert (is_occupied(engine), occupy(address)) == (False, True)


def test_a_lock_file_that_root_left_still_tells_of_a_server(folder):
    engine = create_engine(address := f"sqlite:///{folder}/games.db")
    with left_by_another_user(folder / "games.db-lock", 0o444):
        assert (is_occupied(engine), occupy(address)) == (False, True)
        assert (is_occupied(engine), occupy(address)) == (True, False)


def test_a_lock_file_that_cannot_be_read_stops_a_restore_and_no_server(folder):
    engine = create_engine(address := f"sqlite:///{folder}/games.db")
    with left_by_another_user(folder / "games.db-lock", 0o000):
        assert occupy(address)
        with pytest.raises(PermissionError, match=r"games\.db-lock"):
            is_occupied(engine)
