"""Proof that the weeks find a void game won, a game that changes season, a sleep, and an absentee's total."""

import math

import pytest

from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.server import results
from chinchon.server.surroundings import Surroundings

FAULTS = {
    "void": (Table, "placings", property(lambda table: table.game and table.game.placings)),
    "season": (
        Sheet,
        "ended_at",
        property(lambda sheet: sheet.game.reckoning.sheet.placings and sheet.scored_at),
    ),
    "sleep": (Surroundings, "longest_gap", math.inf),
    "absence": (results, "_ended", lambda *game, ended=results._ended: ended(*game[:3], (), *game[4:])),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "acts", "found"),
    [
        ("void", "quick_game resign", r"'quick', None, None, None, True"),
        ("season", "start_club_sheet add_round end_season remove_round", "of clubs"),
        ("sleep", "quick_game time_passes", "while the server slept"),
        ("absence", "hold_online sign_up draw resign", "/me/games of players"),
    ],
)
def test_it_finds(assert_found, fault, acts, found):
    assert_found(FAULTS[fault], acts, found)
