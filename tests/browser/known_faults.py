"""Faults of the product that the tests meet and that are yet to be mended.

Each is a strict expected failure: once it is mended, its test fails until its line is removed.
"""

_TABLE_TEXT = "The table's text is sized in px."
_SLIVERS = "Cards in the hand leave less than 44 px to touch."
_ROUND_NUMBER = "A round's number is 40 px wide."
_SMALL_CARDS = "The cards to pick and to take back are under 44 px wide."

# By screen and kind of fault, as in sweep/screens.py and sweep/checks.py.
SWEEP = {
    ("table-draw", "text"): _TABLE_TEXT,
    ("table-draw", "covered"): _SLIVERS,
    ("table-throw", "text"): _TABLE_TEXT,
    ("table-throw", "covered"): _SLIVERS,
    ("table-duel", "text"): _TABLE_TEXT,
    ("table-duel", "covered"): _SLIVERS,
    ("table-watched", "text"): _TABLE_TEXT,
    ("table-hint", "text"): _TABLE_TEXT,
    ("table-hint", "covered"): "The hint lies on Menú and Puntos.",
    ("table-round-end", "text"): _TABLE_TEXT,
    ("table-game-over", "text"): _TABLE_TEXT,
    ("table-duel-over", "flat"): "The score sheet is 0 px tall.",
    ("table-duel-over", "text"): _TABLE_TEXT,
    ("lesson", "text"): _TABLE_TEXT,
    ("lesson", "covered"): _SLIVERS,
    ("lesson-turn", "text"): _TABLE_TEXT,
    ("lesson-turn", "covered"): _SLIVERS,
    ("referee", "small"): _SMALL_CARDS,
    ("referee", "sideways"): "With large text the suits run off the screen.",
    ("referee-cards", "small"): _SMALL_CARDS,
    ("sheet", "small"): _ROUND_NUMBER,
    ("sheet-offer", "small"): _ROUND_NUMBER,
    ("sheet-won", "small"): _ROUND_NUMBER,
}

# By flow, as in test_clumsy.py.
CLUMSY = {}
