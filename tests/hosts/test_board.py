"""The analysis board."""

import pytest

SEVEN = "1e 2c 5e 5b 6o 8c 11o"
EIGHT = f"{SEVEN} 11e"


def ask(api, route="", status=200, **body):
    answer = api.post(f"/api/positions{route}", json=body, headers={"Accept-Language": "es"})
    assert answer.status_code == status, answer.json()
    return answer.json()


def test_a_position_is_set_up_from_its_parts_as_they_are_said(api):
    board = ask(api, hand=SEVEN, pile="el 3 de oros y el rey de bastos", took=["", "7c"], totals=[40, 62, 0])
    assert board["position"] == f"{SEVEN} pile 3o 12b took2 7c totals 40 62 0"
    assert (board["pile"], board["took"], sum(board["unseen"].values())) == (["3o", "12b"], [[], ["7c"]], 40)
    table = board["table"]
    assert (table["top_discard"], table["legal_moves"], table["stock_size"]) == ("12b", ["draw", "take"], 27)
    assert [player["known"] for player in table["players"]] == [[], [], ["7c"]]
    assert ask(api, position=board["position"]) == board


def test_a_board_says_what_allows_or_bars_a_close(api):
    def facts(rest):
        board = ask(api, position=f"4c 5c 6c 10o 10e 1b 12b {rest}")
        return board["take_closes"], board["first_turn"], board["reentered"]

    assert facts("pile 10c") == (True, False, [0, 0])
    assert facts("pile 10c 2e") == facts("") == facts("2e pile 10c") == (False, False, [0, 0])
    assert facts("pile 10c rules espana first reentered 0 1") == (False, True, [0, 1])


def test_a_change_keeps_the_round_s_history_while_that_still_fits(api):
    history = "pile 7c taken 3o 4o 12b"
    position = f"{SEVEN} {history}"
    assert ask(api, position=position, totals=[90, 10])["position"] == f"{position} totals 90 10"
    other = SEVEN.replace("1e", "9e")
    assert ask(api, position=position, hand=other, pile="3o 4o 12b")["position"] == f"{other} {history}"
    assert ask(api, position=position, pile="3o 12b")["position"] == f"{SEVEN} pile 3o 12b took 7c"
    refusal = ask(api, status=422, position=position, hand=SEVEN.replace("1e", "7c"))
    assert "El 7 de copas aparece 2 veces (en tu mano, con un rival)" in refusal["message"]


def test_every_move_is_ranked_with_the_cards_that_it_waits_for(api):
    answer = ask(api, "/analysis", position="4c 5c 6c 10o 10e 1b 12b 3e pile 10c")
    moves = {each["move"]: each for each in answer["moves"]}
    chances = [each["chance"] for each in answer["moves"]]
    assert len(moves) == 8 and chances == sorted(chances, reverse=True)
    assert answer["moves"][0]["level"] and not moves["discard 5c"]["level"]
    king = moves["discard 12b"]
    # The other jack or a joker makes six, and the ace is low enough to close with.
    assert (king["outs"], king["helping"], king["unseen"]) == (["3c", "7c", "10b", "J"], 5, 41)
    assert (king["points"], king["closing"]) == (24, round(3 / 41, 4))
    assert answer["reason"]["es"] != answer["reason"]["en"]


def test_a_draw_is_judged_on_the_hand_as_it_is_and_a_take_on_what_it_leaves(api):
    take, draw = ask(api, "/analysis", position="4c 5c 6c 10o 10e 1b 12b pile 10c")["moves"]
    assert (take["move"], take["loose"], take["outs"], take["closing"]) == ("take", ["1b"], [], 1)
    assert (draw["points"], draw["closing"]) == (33, round(3 / 42, 4))


def test_moves_are_tried_with_the_cards_chosen(api):
    def after(position, move, card=None):
        return ask(api, "/moves", position=position, move=move, card=card)["position"]

    assert after(SEVEN, "draw", "caballo de espadas") == EIGHT
    assert after(f"{SEVEN} pile 3o 11e", "take") == f"{EIGHT} pile 3o 11e taken"
    assert after(f"{EIGHT} pile 3o", "discard 11e", "4b") == f"{SEVEN} pile 3o 11e 4b"
    assert after(f"{EIGHT} took 7c", "discard 11e", "7c") == f"{SEVEN} pile 11e 7c"
    assert after(SEVEN, "draw").startswith(f"{SEVEN} ")


@pytest.mark.parametrize("players", [2, 4])
def test_moves_can_be_tried_past_the_end_of_the_stock(api, players):
    spare = [card for card in ask(api, hand=SEVEN)["unseen"] if card != "J"][: 47 - 7 * players]
    board = ask(api, hand=SEVEN, pile=" ".join(spare), totals=[0] * players)
    for _ in range(6):
        board = ask(api, "/moves", position=board["position"], move=board["table"]["legal_moves"][0])
    assert board["position"].count("reshuffled") == 1


@pytest.mark.parametrize(
    ("position", "move", "card", "status", "code"),
    [
        (SEVEN, "draw", "8c", 422, "cannot_come"),
        (SEVEN, "draw", "3o 4o", 422, "one_card"),
        (SEVEN, "take", None, 409, "nothing_to_take"),
        (EIGHT, "discard 3o", None, 409, "not_in_hand"),
        ("1c 2c 3c 7c 7e 7b 2e 12b", "close 12b", None, 409, "round_ends"),
    ],
)
def test_a_move_that_cannot_be_tried_is_refused(api, position, move, card, status, code):
    assert ask(api, "/moves", status, position=position, move=move, card=card)["code"] == code


def practise(api, position, rival="greedy", seed=1):
    """Each answer of a game in which the person makes the last legal move, but for drawing and retiring."""
    played = ""
    while True:
        yield (answer := ask(api, "/games", position=position, rival=rival, seed=seed, played=played))
        view = answer["view"]
        moves = view["legal_moves"]
        if view["phase"] == "over" or (view["players"][0]["out"] and not view["offers"]):
            return
        played += answer["reply"] or f"{0 if len(moves) <= 2 else len(moves) - 1:x}"


def test_a_game_is_played_on_from_a_position_to_its_end(api):
    position = f"{EIGHT} pile 3o took 7c totals 95 20"
    first, *rest, last = practise(api, position, "sprinter")
    view = first["view"]
    assert (first["position"], view["hand"], view["scores"]) == (position, EIGHT.split(), [95, 20])
    assert (view["players"][1]["known"], view["players"][1]["name"]) == (["7c"], "Facundo")
    assert all(step["card"] for step in view["history"] if step["action"] != "draw")
    assert any(each["reply"] for each in rest)
    assert (last["view"]["winner"], last["reply"]) == (1, None)


def test_whoever_plays_on_reads_each_round_s_results_and_may_re_enter(api):
    answers = list(practise(api, f"{SEVEN} pile 3o totals 99 60 60 60 rules reentries=1"))
    offered = [each["view"]["legal_moves"] for each in answers if each["view"]["phase"] == "results"]
    assert offered[0] == ["reenter", "retire"]
    assert answers[-1]["view"]["result"] and not answers[-1]["reply"]


def test_a_game_with_a_move_that_was_not_legal_is_refused(api):
    assert ask(api, "/games", 422, position=SEVEN, rival="master", seed=1, played="1")["field"] == "played"


def test_the_reason_for_a_draw_counts_the_low_cards_that_would_close(api):
    answer = ask(api, "/analysis", position="1o 2o 3o 4o 5o 6o 12e pile 11b")
    assert answer["moves"][0]["helping"] == 18
    assert "Cerrarías con cualquiera de 18 cartas" in answer["reason"]["es"]


def test_a_card_helps_if_more_could_be_grouped_though_another_split_is_cheaper(api):
    draw, *_ = ask(api, "/analysis", position="9b 6b 9o 5o 7e 7o J")["moves"]
    assert "4o" in draw["outs"]  # the joker would go between the 5 and the 7
