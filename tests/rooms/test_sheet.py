import pytest

from chinchon.rooms.log import stamped
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper import keeping
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import sheet_view
from chinchon.rooms.terms import Terms


def kept(*rounds, rules=None):
    sheet = Sheet("id").extended([stamped(keeping.create("key", Terms(), ["Ana", "Blas", "Cruz"], rules), 0)])
    for number, points in enumerate(rounds):
        sheet = sheet.extended([stamped(keeping.add_round(sheet, str(number), points, None), 0)])
    return sheet


def test_a_finished_sheet_has_placings_and_says_why():
    rounds = [(50, 60, 70), (0, 0, 40), (55, 42, None)]
    assert sheet_view(kept(*rounds[:2]), None)["placings"] is None
    view = sheet_view(kept(*rounds), None)
    assert (view["totals"], view["placings"], view["won_by"]) == ([105, 102, 110], [2, 1, 3], "all_over")


def test_a_short_game_ends_on_its_last_round():
    view = sheet_view(kept((9, 5, 7), (9, 5, 1), rules={"rounds": 2}), None)
    assert (view["rules"]["rounds"], view["placings"], view["won_by"]) == (2, [3, 2, 1], "lowest_total")


def test_a_sheet_takes_a_bounded_number_of_changes():
    sheet = kept()
    sheet.version = keeping.MAX_CHANGES
    with pytest.raises(RefusalError, match="too often"):
        keeping.choose_first_dealer(sheet, 1)
