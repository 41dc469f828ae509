"""Known faults, which the weeks keep clear of. Whoever mends one deletes its name here, and each use."""

# A blank total, and the place of someone who leaves a tournament's game, are counted as if they had played.
ABSENCE_IS_A_SCORE = True
# A quick game that someone leaves before their first turn still shows a winner.
A_VOID_GAME_IS_WON = True
# A sheet whose end is taken back and typed again moves to the present season.
A_RETYPED_END_MOVES_SEASON = True
# Time that the server did not see runs out the clocks of games in play.
SLEEP_RUNS_THE_CLOCKS = True
# A name that is typed on a club's sheet is a guest's, even if it is a member's.
A_TYPED_NAME_IS_NOBODY = True
# A device's use is noted once an hour, so a former self who has been used since may be forgotten with the new.
USE_IS_NOTED_BY_THE_HOUR = True
