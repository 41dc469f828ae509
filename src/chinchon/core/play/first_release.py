"""The outcomes that release 1.0 left unwritten, read as that release read them.

This is part of a stored format, not of the referee. It repeats 1.0's rulings so that those can be corrected
without spoiling the games played under them: never correct it.
"""

from chinchon.core.hands.arranging import Close
from chinchon.core.play.events import Played, Ruled, Scored
from chinchon.core.play.moves import REENTER
from chinchon.core.scoring.outcome import Outcome
from chinchon.core.scoring.sheet import ScoreSheet


def implied_outcome(sheet: ScoreSheet, event: Ruled) -> Outcome:
    """`sheet` is as it stood before the event. That release had no placings."""
    totals, rules = dict(enumerate(sheet.totals)), sheet.rules
    if isinstance(event, Scored):
        if event.settlement.close is Close.CHINCHON and rules.chinchon_points is None:
            return Outcome(winner=event.closer)
        for seat, points in zip(event.seats, event.settlement.points, strict=True):
            totals[seat] += points
        playing = {seat for seat in event.seats if totals[seat] <= rules.limit}
        playing = stayed = playing or {min(event.seats, key=totals.__getitem__)}
        went_out = tuple(sorted({*event.seats} - playing))
        spent = {seat for seat, used in enumerate(sheet.reentries_used) if used == rules.reentries}
        offers = tuple(seat for seat in event.seats if seat not in playing | spent)
    else:
        came_back = isinstance(event, Played) and event.move == REENTER
        playing = {*sheet.playing, event.seat} if came_back else {*sheet.playing} - {event.seat}
        if not sheet.offers:
            return Outcome(winner=min(playing) if len(playing) == 1 else None)
        stayed, went_out = playing - {*sheet.rows[-1].went_out}, ()
        offers = tuple(seat for seat in sheet.offers if seat != event.seat)

    if len(playing) == 1:
        return Outcome(went_out, winner=min(playing))
    if offers and rules.reentry_min_players <= len(stayed):
        return Outcome(went_out, offers, max(totals[seat] for seat in stayed))
    return Outcome(went_out, next_dealer=min(playing, key=lambda seat: (seat <= sheet.dealer, seat)))
