"""Known faults, which the weeks keep clear of. Whoever mends one deletes its name here, and each use."""

# A blank total, and the place of someone who leaves a tournament's game, count as if they had played.
ABSENCE_IS_A_SCORE = True
# A quick game that someone leaves before their first turn still shows a winner.
A_VOID_GAME_IS_WON = True
# A sheet's season is that of its last line, and not that in which it first ended.
A_RETYPED_END_MOVES_SEASON = True
# Time that the server did not see runs out the clocks of games in play.
SLEEP_RUNS_THE_CLOCKS = True
# A device's use is noted once an hour, so a former self who has been used since may go with the new one.
USE_IS_NOTED_BY_THE_HOUR = True
# A rematch copies the name of a removed member, or of a seat not yet claimed, and forgetting misses the copy.
A_COPIED_NAME_IS_NOBODYS = True
# A tournament's tables keep their codes when a device that saw them is removed, unless it had its token too
# and is its organiser's or an entrant's.
TABLE_CODES_OUTLIVE_A_DEVICE = True
