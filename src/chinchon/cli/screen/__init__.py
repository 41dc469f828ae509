"""How cards, results and score sheets look in a terminal."""
