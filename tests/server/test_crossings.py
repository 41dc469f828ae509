"""Where two features meet. Each of these is the shortest form of a run of tests/weeks that failed."""

from tests.server.clients import Seat, ok, refusal
from tests.server.clubs import Club
from tests.server.test_removal import REMOVED, remove


def test_a_removed_member_cannot_sit_with_no_name_and_then_claim_the_seat(api):
    club = Club(api)
    ana, bea, _ = club.people
    remove(club, bea)
    visitor = Seat(api, club.sit(ana).table).invite()
    assert refusal(bea.ask("PUT", f"/me/games/{visitor.table}", token=visitor.token)) == REMOVED
    assert bea.games() == []
