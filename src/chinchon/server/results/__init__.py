"""Who played each game and how it ended, in rows that can be asked by player and by club."""
