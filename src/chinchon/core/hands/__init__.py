"""What cards in a hand are worth: groups, closing and the show-down."""
