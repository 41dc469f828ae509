import pytest

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper import keeping
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import sheet_view
from tests.rooms.host import InMemory


def kept(*rounds, rules=None):
    step = InMemory()
    room = keeping.create_sheet(step, None, ["Ana", "Blas", "Cruz"], rules)["sheet"]
    for points in rounds:
        sheet = step.read(Sheet, room)
        step.append(sheet, keeping.add_round(step, sheet, points, None))
    return step.read(Sheet, room)


def test_a_finished_sheet_has_placings_and_says_why():
    rounds = [(50, 60, 70), (0, 0, 40), (55, 42, None)]
    assert sheet_view(kept(*rounds[:2]), False)["placings"] is None
    view = sheet_view(kept(*rounds), False)
    assert (view["totals"], view["placings"], view["won_by"]) == ([105, 102, 110], [2, 1, 3], "all_over")


def test_a_short_game_ends_on_its_last_round():
    view = sheet_view(kept((9, 5, 7), (9, 5, 1), rules={"rounds": 2}), False)
    assert (view["rules"]["rounds"], view["placings"], view["won_by"]) == (2, [3, 2, 1], "lowest_total")


def test_a_sheet_takes_a_bounded_number_of_changes():
    sheet = kept()
    sheet.version = keeping.MAX_CHANGES
    with pytest.raises(RefusalError, match="too often"):
        keeping.choose_first_dealer(InMemory(), sheet, 1)
