"""How cards, results and score sheets are shown in a terminal, drawn or in words."""
