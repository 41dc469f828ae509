"""Two people at one real terminal."""

import os
import re
import select
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

LINES = 24
PRIVATE = re.compile(r"(?s)\x1b\[\?1049h(.*?)\x1b\[\?1049l")
WIPE = "\x1b[H\x1b[2K\x1b[B\x1b[J\x1b[H"


class Sitting:
    def __init__(self, home, plain):
        self._keyboard, self._line = os.openpty()
        place = {"HOME": str(home), "XDG_DATA_HOME": str(home), "TERM": "screen", "PYTHONUTF8": "1"}
        place["CHINCHON_PLAIN"] = str(int(plain))
        self.process = subprocess.Popen(
            [sys.executable, "-m", "chinchon", "play", "Ana", "Luis", "--seed=3", "--fast", "--lang=en"],
            stdin=self._line,
            stdout=self._line,
            env=os.environ | place | {"COLUMNS": "80", "LINES": str(LINES)},
            # A test runner in the background hands down a SIGINT that is ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            process_group=0,
        )
        self.written = b""

    def sees(self, words):
        start = len(self.written)
        while words.encode() not in self.written[start:]:
            assert select.select([self._keyboard], [], [], 60)[0], self.written
            self.written += os.read(self._keyboard, 65536)

    def stays_silent(self):
        return not select.select([self._keyboard], [], [], 5)[0]

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def answer(self, *lines):
        """An empty line takes a turn; any other answers its question."""
        for line in lines:
            self.sees("> " if line else "looking")
            self.type(f"{line}\n")

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)
        os.close(self._line)


@pytest.fixture
def sitting(tmp_path, request):
    sitting = Sitting(tmp_path, plain=getattr(request, "param", "") == "plain")
    yield sitting
    sitting.close()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, "end of input"])
def test_no_hand_reaches_the_scrollback_which_is_kept_however_the_game_is_left(sitting, tmp_path, ending):
    sitting.answer(
        "", "?", "6o", "nonsense", "hand", "score", "hint", " ", "resign", "no", "d", "?", "12c", ""
    )
    sitting.sees("> ")
    if isinstance(ending, str):
        sitting.type("\x04")
    else:
        sitting.process.send_signal(ending)
        # Python misses a signal that lands just as it starts to read, until a key comes.
        sitting.type("\n")
    sitting.sees("--resume")
    assert sitting.process.wait(60) == 0
    assert len(list(tmp_path.rglob("saved/*.json"))) == 1

    written = sitting.written.decode()
    turns, public = PRIVATE.findall(written), PRIVATE.sub("", written)
    assert len(turns) == 2
    # The first erases the scrollback, and on some terminals the others copy the screen to it.
    assert not re.search(r"\x1b\[3J|\x1b\[2J|\x1b\[H\x1b\[J", written)
    for turn in turns:
        assert turn.startswith(
            "\r\n" * LINES + WIPE
        )  # with no alternate screen, that saves what was in sight
        assert turn.endswith(WIPE)
        with_cards = [screen for screen in turn.split(WIPE) if "loose" in screen]
        assert 0 < max(screen.count("\n") for screen in with_cards) < LINES
    assert "loose" not in public
    assert "You draw" not in public
    assert "throws" in public


def test_a_suspended_game_gives_the_screen_back_and_asks_before_it_shows_the_hand_again(sitting):
    sitting.answer("")
    sitting.sees("> ")
    sitting.process.send_signal(signal.SIGTSTP)
    if sitting.stays_silent():
        # Python misses a signal that lands just as it starts to read, so Ctrl-Z is pressed again.
        sitting.process.send_signal(signal.SIGTSTP)
    sitting.sees(f"{WIPE}\x1b[?1049l")
    assert os.WIFSTOPPED(os.waitpid(sitting.process.pid, os.WUNTRACED)[1])
    sitting.process.send_signal(signal.SIGCONT)
    sitting.sees("looking")
    assert b"loose" not in sitting.written.rpartition(b"\x1b[?1049h")[2]
    sitting.type("\n")
    sitting.sees("loose")


@pytest.mark.parametrize("sitting", ["plain"], indirect=True)
def test_in_plain_mode_a_hand_is_as_private_and_is_not_read_again_after_each_answer(sitting):
    for line in ("score", "", "score", "?", "nonsense", "d", "12c", "", "quit"):
        sitting.sees("> ")
        sitting.type(f"{line}\n")
    sitting.sees("--resume")
    written = sitting.written.decode()
    turns, public = PRIVATE.findall(written), PRIVATE.sub("", written)
    assert [turn.count("Your hand") for turn in turns] == [2, 1]
    assert all(turn.endswith(WIPE) and "throws" not in turn for turn in turns)
    assert not re.search(r"Your hand|You draw|\x1b", public)
    assert "Totals: Ana 0; Luis 0." in public
    assert public.count("throws the king of cups") == 1
