"""Faults of the product that the tests meet and that are yet to be mended.

Each is a strict expected failure: once it is mended, its test fails until its line is removed.
"""

# By screen and kind of fault, as in sweep/screens.py and sweep/checks.py.
SWEEP = {}

# By flow, as in test_clumsy.py.
CLUMSY = {}
