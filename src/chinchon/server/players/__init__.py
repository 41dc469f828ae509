"""People who are remembered from table to table: their devices, their games, and being forgotten."""
