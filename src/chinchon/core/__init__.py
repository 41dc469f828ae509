"""The referee. Standard library only: no I/O, no clock and no global random state."""
