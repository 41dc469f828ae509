"""Faults of the product that the tests meet and that are yet to be mended.

Each is a strict expected failure: once it is mended, its test fails until its line is removed.
"""

_SMALL_CARDS = "The cards to pick and to take back are under 44 px wide."

# By screen and kind of fault, as in sweep/screens.py and sweep/checks.py.
SWEEP = {
    ("referee", "small"): _SMALL_CARDS,
    ("referee", "sideways"): "With large text the suits run off the screen.",
    ("referee-cards", "small"): _SMALL_CARDS,
}

# By flow, as in test_clumsy.py.
CLUMSY = {}
