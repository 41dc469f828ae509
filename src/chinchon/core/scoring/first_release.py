"""The outcomes that release 1.0 left unwritten, read as that release read them. It had no placings.

This is part of a stored format, not of the referee. It repeats 1.0's rulings so that those can be corrected
without spoiling the games played under them: never correct it. Each `sheet` is as it stood before the event.
"""

from collections.abc import Sequence

from chinchon.core.scoring.outcome import Outcome
from chinchon.core.scoring.sheet import ScoreSheet


def after_round(
    sheet: ScoreSheet, points: Sequence[int | None], closer: int | None, chinchon: bool
) -> Outcome:
    rules = sheet.rules
    if chinchon and rules.chinchon_points is None:
        return Outcome(winner=closer)
    totals = [total + (scored or 0) for total, scored in zip(sheet.totals, points, strict=True)]
    first = sheet.dealer + 1 if closer is None else closer
    seats = sorted(sheet.playing, key=lambda seat: (seat < first, seat))
    stayed = {seat for seat in seats if totals[seat] <= rules.limit} or {min(seats, key=totals.__getitem__)}
    offers = [seat for seat in seats if seat not in stayed and sheet.reentries_used[seat] != rules.reentries]
    outcome = _next(sheet, stayed, [totals[seat] for seat in stayed], offers)
    return outcome._replace(went_out=tuple(sorted({*seats} - stayed)))


def after_choice(sheet: ScoreSheet, seat: int, comes_back: bool) -> Outcome:
    """After an answer to an offer of re-entry, or a resignation."""
    playing = {*sheet.playing, seat} if comes_back else {*sheet.playing} - {seat}
    if not sheet.offers:
        return Outcome(winner=min(playing) if len(playing) == 1 else None)
    stayed = [sheet.totals[other] for other in playing if other not in sheet.rows[-1].went_out]
    return _next(sheet, playing, stayed, [other for other in sheet.offers if other != seat])


def _next(sheet: ScoreSheet, playing: set[int], stayed_totals: list[int], offers: list[int]) -> Outcome:
    if len(playing) == 1:
        return Outcome(winner=min(playing))
    if offers and sheet.rules.reentry_min_players <= len(stayed_totals):
        return Outcome(offers=tuple(offers), reentry_total=max(stayed_totals))
    return Outcome(next_dealer=min(playing, key=lambda seat: (seat <= sheet.dealer, seat)))
