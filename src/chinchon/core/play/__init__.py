"""A game in progress: the deal, the moves, and what each seat may know."""
