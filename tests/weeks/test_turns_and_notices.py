"""Proof that the weeks find a turn that is shown wrongly, and a notice that is lost or doubled."""

import pytest

from chinchon.rooms.table import deadlines
from chinchon.server import results
from chinchon.server.push import judging, news
from chinchon.server.push.wire import Wire


async def post_twice(*request, post=Wire.post):
    await post(*request)
    return await post(*request)


def without_invitations(table, honest=results.wait_at):
    return honest(table)._replace(awaited=table.awaited if table.game else frozenset())


FAULTS = {
    "list": (results, "wait_at", without_invitations),
    "limit": (deadlines, "_AFTER_REMINDER", 0),
    "lost": (news, "_reasons", lambda *_: {}),
    "doubled": (Wire, "post", post_twice),
    "count": (judging, "count_waiting", lambda *_: 0),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "acts", "found"),
    [
        ("list", "challenge", "of players|games wait for"),
        ("limit", "challenge accept days_pass", "of turns|does more than remind"),
        ("lost", "challenge", "These were not told"),
        ("doubled", "challenge", "nothing new to tell"),
        ("count", "challenge", "games wait for"),
    ],
)
def test_it_finds(assert_found, fault, acts, found):
    assert_found(FAULTS[fault], acts, found)
