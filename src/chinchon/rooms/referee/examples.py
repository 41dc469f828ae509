"""The rules page's examples, chosen to suit the house rules. What each is worth is left to the referee."""

from chinchon.core.cards import ACE_OF_COINS, Card
from chinchon.core.formats.notation import parse_cards
from chinchon.core.rules import Rules, cards_for

Examples = dict[str, list[Card]]

_SIX_GROUPED = "4e 5e 6e 12o 12c 12b"


def group_examples(rules: Rules) -> Examples:
    """Cards that look like a group, whether or not these rules make them one."""
    return _with_jokers(
        rules,
        {
            "set": "5o 5c 5b",
            "run": "4c 5c 6c",
            "set_of_four": "12o 12c 12e 12b",
            "over_the_seven": "6b 7b 10b",
            "one_joker": "3e {0} 5e",
            "two_jokers": "2c {0} {1} 5c",
            "one_natural": "7e {0} {1}",
            "mixed_suits": "4o 5c 6e",
            "round_the_corner": "11e 12e 1e",
        },
    )


def hand_examples(rules: Rules) -> Examples:
    """Seven cards at or near each way of closing."""
    spare = [card for card in cards_for(rules, 2) if card.suit == "c" and card.rank < 12]
    spare.sort(key=rules.value)
    low = [card for card in spare if rules.value(card) <= rules.close_max]
    high = spare[len(low) :]
    two_differ = rules.jokers_per_group not in (0, 1) and len(set(rules.joker_run_points)) > 1
    hands = {
        "loose": low and f"{_SIX_GROUPED} {low[-1]}",
        "loose_too_high": high and f"{_SIX_GROUPED} {high[0]}",
        "two_loose": "3e 4e 5e 6e 7e 1c 2b",
        "all_grouped": f"3e {_SIX_GROUPED}",
        "joker_run": rules.jokers_per_group != 0 and "1b 2b 3b {0} 5b 6b 7b",
        "two_joker_run": two_differ and "1b 2b {0} 4b {1} 6b 7b",
        "chinchon": "1c 2c 3c 4c 5c 6c 7c",
    }
    return _with_jokers(rules, {name: hand for name, hand in hands.items() if isinstance(hand, str)})


def round_example(rules: Rules) -> list[list[Card]]:
    """A closer, and others with cards that fit the closer's groups."""
    hands = {
        "closer": f"{_SIX_GROUPED} {'1c' if rules.close_max else '3e'}",
        "next": "2o 2c 2b 7e 12e 6o 3b",
    }
    if not rules.lay_off_jokers:
        hands["left_with_a_joker"] = "{0} 3o 7o 4c 11c 1b 5b"
    return list(_with_jokers(rules, hands).values())


def _with_jokers(rules: Rules, examples: dict[str, str]) -> Examples:
    """Fills `{0}` and `{1}` with the game's jokers, and drops an example that needs more than there are."""
    jokers = sorted(filter(rules.is_joker, cards_for(rules, 2)), key=ACE_OF_COINS.__eq__)
    return {
        name: parse_cards(text.format(*jokers))
        for name, text in examples.items()
        if text.count("{") <= len(jokers)
    }
