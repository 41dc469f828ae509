"""Known faults, which the weeks keep clear of. Whoever mends one deletes its name here, and each use."""

# A blank total, and the place of someone who leaves a tournament's game, count as if they had played.
ABSENCE_IS_A_SCORE = True
# A quick game that someone leaves before their first turn still shows a winner.
A_VOID_GAME_IS_WON = True
# A sheet's season is that of its last line, and not that in which it first ended.
A_RETYPED_END_MOVES_SEASON = True
# Time that the server did not see runs out the clocks of games in play.
SLEEP_RUNS_THE_CLOCKS = True
