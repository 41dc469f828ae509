"""The kernel is a second copy of the rules; here it is held to the referee over all options.

For a long run: `python -m tests.bots.test_kernel 20000`.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from chinchon import Action, Game, arrange, settle
from chinchon.bots import make_bot
from chinchon.bots.master.backend.native import native
from chinchon.bots.master.engine import encoding, greedy, groups, showdown, table
from chinchon.core.hands.arranging import closings, points_after_throwing, without
from chinchon.core.play.events import Scored
from chinchon.core.play.moves import REENTER
from chinchon.core.rules import PRESETS
from tests.bots.positions import random_game
from tests.core.oracle import Oracle, minus, ordered
from tests.core.test_oracle import closed_round, dense_pool
from tests.tables import random_rules

ENGINE = native(greedy.__name__)
CLOSES = {
    groups.CHINCHON: "chinchon",
    groups.JOKER_RUN: "joker_run",
    groups.ALL_GROUPED: "all_grouped",
    groups.NO_CLOSE: None,
}


def packed_for(rules):
    return encoding.pack_rules(ENGINE, replace(rules, packs=2), 2)


def kernel_arrange(cards, rules):
    hand = encoding.hand_number(cards, rules)
    points, close, _, _ = ENGINE.call(
        groups.arrange, packed_for(rules), ENGINE.new(groups.Groups), hand, len(cards) == 8
    )
    return points, CLOSES.get(close, "loose")


def compare_hands(random, count):
    seen = Counter()
    for _ in range(count):
        rules = random_rules(random)
        eight = random.sample(dense_pool(random, rules, 8), 8)
        for thrown in set(eight):
            best = arrange(without(eight, thrown), rules)
            assert kernel_arrange(without(eight, thrown), rules) == (best.points, best.close), (eight, rules)
            seen[best.close] += 1
        allowed = {closing.close for closing in closings(eight, rules).values()}
        rows = (close for close in ("chinchon", "joker_run", "all_grouped", "loose") if close in allowed)
        expected = min(points_after_throwing(eight, rules).values()), next(rows, None)
        assert kernel_arrange(eight, rules) == expected, (eight, rules)
    return seen


def is_a_tie(hands, rules, points):
    """Between equally cheap choices the rules allow any fixed order, and the two copies differ in theirs.

    So this follows every way of breaking the ties, and looks for one that ends in these points.
    """
    oracle = Oracle(rules)

    @cache
    def layings(shown, cards):
        found = {(shown, cards)}
        for card, group in product(set(cards), set(shown)):
            if larger := oracle.grown(group, card):
                found |= layings(tuple(sorted((*minus(shown, [group]), larger))), minus(cards, [card]))
        return found

    @cache
    def reaches(shown, held, player, idle):
        if idle == len(hands):
            return (
                oracle.points(held[0]) if close == "loose" else bonus,
                *map(oracle.points, held[1:]),
            ) == points
        showing = player == len(held)
        splits = oracle.groupings(ordered(hands[player])) if showing else [((), held[player])]
        ways = [(grown + own, left) for own, loose in splits for grown, left in layings(shown, loose)]
        return any(
            reaches(
                tuple(sorted(grown)),
                (*held[:player], left, *held[player + 1 :]),
                (player + 1) % len(hands),
                0 if showing or left != held[player] else idle + 1,
            )
            for grown, left in oracle.cheapest(ways)
            if oracle.points(left) >= points[player]
        )

    close, bonus, ways = oracle.close(ordered(hands[0]))
    return any(reaches(own, (loose,), 1, 0) for own, loose in ways)


def compare_showdowns(random, count):
    seen = Counter()
    for _ in range(count):
        hands, rules = closed_round(random)
        show = ENGINE.new(showdown.Showdown, hands=len(hands))
        for number, hand in enumerate(hands):
            show.once[number], show.twice[number] = encoding.hand_number(hand, rules)
        close = ENGINE.call(showdown.settle, packed_for(rules), show, True)
        result, points = settle(hands, rules), tuple(show.points[: len(hands)])
        assert CLOSES.get(close, "loose") == result.close
        assert points == result.points or is_a_tie(hands, rules, points), (hands, rules)
        seen["equal" if points == result.points else "a tie"] += 1
    return seen


def full_table(game):
    """The kernel's table with the hidden cards filled in."""
    seated, cards = encoding.table_of(ENGINE, game.view(game.turn)), game.state.round
    for seat, hand in cards.hands.items():
        seated.once[seat], seated.twice[seat] = encoding.hand_number(hand, game.rules)
    seated.stock[: len(cards.stock)] = [encoding.NUMBERS[game.rules.pack][card] for card in cards.stock]
    return seated


def contents(seated):
    """All but the order of the stock, which the two shuffle differently, and what is left in spare room."""
    seated = type(seated).from_buffer_copy(seated)
    seated.stock[:] = sorted(seated.stock[: seated.stock_size]) + [0] * (100 - seated.stock_size)
    seated.pile[:] = seated.pile[: seated.pile_size] + [0] * (100 - seated.pile_size)
    seated.random = 0
    return bytes(seated)


def compare_move(game, move, seen):
    packed, seated, show = (
        encoding.pack_rules(ENGINE, game.rules, game.players),
        full_table(game),
        ENGINE.new(showdown.Showdown),
    )
    cards, facts = game.state.round, len(game.state.events)
    if cards.has_drawn:
        hand = cards.hands[game.turn]
        closes = {
            card: ENGINE.call(
                groups.arrange,
                packed,
                show.groups,
                encoding.hand_number(without(hand, card), game.rules),
                False,
            )
            for card in hand
        }
        allowed = {
            card for card in hand if ENGINE.call(table.may_close, packed, seated, game.turn, closes[card][1])
        }
        assert allowed == {legal.card for legal in game.legal_moves() if legal.action is Action.CLOSE}

    ended = ENGINE.call(table.play, packed, seated, encoding.move_number(move, game.rules))
    game.play(move)
    scored = next((event for event in game.state.events[facts:] if isinstance(event, Scored)), None)
    assert ended == (scored is not None)
    if scored is None:
        assert contents(seated) == contents(full_table(game))
        seen["reshuffles"] += cards.history[-1].action == "reshuffle"
        return

    ENGINE.call(table.score, packed, seated, show, move.action is Action.CLOSE)
    while REENTER in game.legal_moves():
        game.play(REENTER)
        seen["re-entries"] += 1
    points = tuple(seated.points[seat] for seat in scored.seats)
    if points != scored.settlement.points:
        assert is_a_tie([cards.hands[seat] for seat in scored.seats], game.rules, points)
        return
    seen["closed" if scored.settlement.close else "not closed"] += 1
    assert tuple(seated.totals[: game.players]) == game.scores
    assert seated.winner == (table.NOBODY if game.winner is None else game.winner)
    if game.winner is None:
        assert (seated.dealer, seated.round) == (game.dealer, game.round)
        assert tuple(seat for seat in range(game.players) if seated.playing[seat]) == game.view(None).playing


def compare_games(random, count):
    seen = Counter()
    for _ in range(count):
        game, bot = random_game(random), make_bot("beginner", seed=random.getrandbits(32))
        while game.winner is None and game.round <= 4:
            compare_move(game, bot.choose(game.view(game.turn)), seen)
    return seen


def test_grouping_and_closing_equal_the_referee():
    assert set(compare_hands(Random(1), 500)) == {None, "chinchon", "joker_run", "all_grouped", "loose"}


def test_showdowns_equal_the_referee():
    assert compare_showdowns(Random(1), 250)["equal"] > 225


def test_every_move_of_a_game_has_the_same_effect_as_with_the_referee():
    seen = compare_games(Random(1), 60)
    assert min(seen[kind] for kind in ("closed", "not closed", "reshuffles", "re-entries")) > 0, seen


def test_a_round_that_nobody_closes_ends_on_the_same_turn():
    game, seen = Game(seed=1), Counter()
    while game.round == 1 and game.winner is None:
        compare_move(game, game.legal_moves()[-1 if len(game.view(game.turn).hand) == 7 else 0], seen)
    assert seen["not closed"] == 1


def test_the_kernel_greedy_is_the_greedy_bot():
    bot, work, agreed = make_bot("greedy"), ENGINE.new(groups.Groups), Counter()
    for seed, rules in enumerate([*PRESETS.values()] * 4):
        game = Game(2, rules, seed)
        packed = encoding.pack_rules(ENGINE, rules, 2)
        while game.winner is None:
            seated = full_table(game)
            throw = ENGINE.call(greedy.greedy_turn, packed, seated, work, packed.close_max)
            game.play(bot.choose(game.view(game.turn)))
            move = bot.choose(view := game.view(game.turn))
            agreed[(throw, seated.stock_size) == (encoding.move_number(move, rules), view.stock_size)] += 1
            game.play(move)
    # Two equally cheap splits may differ in whether they group the face-up card.
    assert agreed[False] < agreed[True] / 500, agreed


if __name__ == "__main__":
    cases = int(sys.argv[1])
    print("hands of seven:", dict(compare_hands(Random(2), cases)), flush=True)
    print("show-downs:", dict(compare_showdowns(Random(2), cases)), flush=True)
    print("rounds of games:", dict(compare_games(Random(2), cases // 20)))
