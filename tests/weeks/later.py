"""Known faults, which the weeks keep clear of. Whoever mends one deletes its name here, and each use."""

# A blank total, and the place of someone who leaves a tournament's game, count as if they had played.
ABSENCE_IS_A_SCORE = True
