"""A game at one keyboard: who sits, what they type, and where the game is kept."""
