"""A player's notebook: a note for each game, review, mistake and deal of the day, and what they add up to."""
