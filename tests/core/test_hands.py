"""Judging hands outside a game: what is refused, how groups are laid out, and why a hand cannot close."""

import pytest

from chinchon import Close, HandError, Rules, arrange, best_throws, parse_cards, settle
from chinchon.core.cards import texts
from chinchon.core.hands.groups import is_group, spread
from chinchon.core.hands.obstacles import judge

CLOSER, OTHER = "1o 2o 3o 7c 7e 7b 4e", "12o 11c 10e 9b 2c 5b 6c"


def settled(*hands, **rules):
    return settle(map(parse_cards, hands), Rules(**rules))


@pytest.mark.parametrize(
    ("hand", "rules", "code", "says"),
    [
        ("", {}, "hand_size", "0"),
        (CLOSER + " 5e", {}, "hand_size", "8"),
        ("1o 8c", {"pack": 40}, "not_in_pack", "8c"),
        ("J", {"jokers": 0}, "not_in_pack", "J"),
        ("5c 5c", {"packs": 1}, "too_many_copies", "5c"),
        ("5c 5c 5c", {}, "too_many_copies", "5c"),
        ("J J J J J", {}, "too_many_copies", "J"),
        ("J J", {"packs": 1, "jokers": 1}, "too_many_copies", "J"),
    ],
)
def test_an_impossible_hand_is_refused(hand, rules, code, says):
    with pytest.raises(HandError) as caught:
        arrange(parse_cards(hand), Rules(**rules))
    assert caught.value.code == code
    assert says in caught.value.say("en")
    assert says in caught.value.say("es")


@pytest.mark.parametrize("hand", [CLOSER, CLOSER.split()])
def test_text_in_place_of_cards_points_to_parse_cards(hand):
    with pytest.raises(HandError, match="parse_cards"):
        arrange(hand)
    with pytest.raises(HandError, match="parse_cards"):
        settle([hand, hand])


@pytest.mark.parametrize(
    ("hands", "code"),
    [
        ([CLOSER], "hand_count"),
        ([CLOSER] * 9, "hand_count"),
        ([CLOSER, "12o"], "not_seven"),
        ([CLOSER] * 3, "too_many_copies"),
        ([OTHER, CLOSER], "first_cannot_close"),
    ],
)
def test_an_impossible_show_down_is_refused(hands, code):
    with pytest.raises(HandError) as caught:
        settled(*hands)
    assert caught.value.code == code
    assert caught.value.say("es") != caught.value.say("en")


def test_the_lay_offs_say_which_card_went_where_in_order():
    result = settled("5e 6e 7e 1o 1c 1b 2c", "3e J 2o 2e 2b 12c 11b")
    steps = [
        (hand, str(card), owner, texts(result.hands[owner].groups[n]))
        for hand, card, owner, n in result.lay_offs
    ]
    run, twos = ["5e", "6e", "7e"], ["2o", "2e", "2b"]
    assert steps == [(1, "J", 0, run), (1, "3e", 0, run), (0, "2c", 1, twos)]
    assert (result.points, texts(result.hands[1].loose)) == ((0, 23), ["12c", "11b"])


def test_laying_off_goes_on_for_as_many_laps_as_it_takes():
    # Each of 6b, 5b and 4b has to wait for the player who comes after it.
    hands = (
        "1o 2o 3o 1c 2c 3c 4b",
        "5b 12o 11c 10e 9o 8c 7e",
        "6b 12c 11e 10o 9c 8e 7o",
        "7b 8b 9b 1e 3e 5e 12e",
    )
    assert [str(step.card) for step in settled(*hands).lay_offs] == ["6b", "5b", "4b"]


def test_a_whole_suit_has_no_place_for_another_joker():
    suit = parse_cards("1 2 3 4 5 6 7 10 11 12 de oros")
    assert is_group([*suit[1:], *parse_cards("J")], Rules(pack=40))
    assert not is_group([*suit, *parse_cards("J")], Rules(pack=40))
    assert is_group([*suit, *parse_cards("J J")], Rules(pack=48))


@pytest.mark.parametrize(
    ("group", "rules"),
    [
        ("5o J 7o", {}),
        ("5o 6o J", {}),
        ("J 11o 12o", {}),
        ("7c J 11c", {"pack": 40}),
        ("1o 2o 3o", {"wild_ace": True}),
        ("4c 1o 6c", {"wild_ace": True}),
        ("7o 7b J", {}),
        ("1o 9o J", {}),  # no group, as in a false record
    ],
)
def test_a_group_lies_in_order_with_jokers_in_its_gaps(group, rules):
    assert texts(spread(parse_cards(group)[::-1], Rules(**rules))) == group.split()


@pytest.mark.parametrize(
    ("hand", "throw", "close", "others"),
    [
        (CLOSER + " 2b", "4e", "loose", ["2b"]),
        ("1o 2o 3o 4o 5o 6o 7o J", "J", "chinchon", ["7o", "6o", "5o", "4o", "3o", "2o", "1o"]),
        (OTHER + " J", "12o", None, []),
    ],
)
def test_with_eight_cards_the_verdict_says_what_to_throw(hand, throw, close, others):
    verdict = judge(parse_cards(hand), Rules())
    assert (str(verdict.throw), verdict.kept.close, texts(verdict.closings)[1:]) == (throw, close, others)
    assert (verdict.obstacle is None) == (verdict.closing is not None) == bool(close)


@pytest.mark.parametrize(
    ("hand", "rules", "code", "says"),
    [
        ("1o 2o 3o", {}, "short_hand", "3"),
        (OTHER, {}, "no_group", ""),
        ("3o 4o 5o 6o 7o 1c 2e", {}, "too_many_loose", "1c 2e"),
        ("1o 2o 3o 7c 7e 7b 6e", {}, "loose_too_high", "6e"),
        ("J J 1o 1e 8b 7b 4b", {"close_max": 3}, "loose_too_high", "4b"),
        ("3o 4o 5o 6o 7o 2c 4e", {"close_sum": True}, "sum_too_high", "6"),
    ],
)
def test_the_verdict_says_why_a_hand_cannot_close(hand, rules, code, says):
    obstacle = judge(parse_cards(hand), Rules(**rules)).obstacle
    assert obstacle.code == code
    assert says in obstacle.say("en")
    assert says in obstacle.say("es")


def test_twins_and_a_joker_make_a_set_that_closes():
    assert texts(judge(parse_cards("5o 5o J 9c 9c J 1e 12b"), Rules()).closings) == ["12b"]


def test_loose_cards_that_add_up_still_need_a_group_beside_them():
    assert arrange(parse_cards("1o 1c 2o 2c 3e 3b 4e"), Rules(close_sum=True, close_max=30)).close is None


def test_in_a_later_lap_the_last_place_in_a_set_goes_to_the_dearer_card():
    hands = "5o 6o J 1c 1e 1b 1o", "J 9b 12c 10e 7c 4e 2b", "9o 9c 9e 11b 3c 5e 12e"
    assert settled(*hands, jokers_per_group=1, set_max=4).points == (-10, 44, 31)


def test_the_best_throws_are_the_closes_and_then_the_cheapest_with_a_joker_last():
    throws = best_throws(parse_cards("12b 1o 2o 3o 7c 7e J 4e"))
    assert [(str(each.card), each.points, each.close) for each in throws[:2]] == [
        ("12b", 4, Close.LOOSE),
        ("4e", 12, None),
    ]
    assert (len(throws), str(throws[-1].card)) == (8, "J")
    assert all(arrange(each.kept).points == each.points for each in throws)
    with pytest.raises(HandError, match="from 8 cards, not 7"):
        best_throws(throws[0].kept)
