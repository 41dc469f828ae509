"""The analysis board. It keeps nothing: each request holds its position."""
