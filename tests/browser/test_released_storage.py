"""What a released client left in a browser, with the database that it was talking to."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.pages import control
from tests.released.test_released import RELEASES
from tests.servers import ForkedServer


@pytest.mark.parametrize(
    "release", [each for each in RELEASES if (each / "browser.json").exists()], ids=lambda path: path.name
)
def test_a_returning_browser_finds_its_game_its_pena_and_its_choices(visit, client, release, tmp_path):
    then = json.loads((release / "browser.json").read_text("utf-8"))
    with ForkedServer(shutil.copy(release / "games.db", tmp_path), static=client) as server:
        kept = [{"name": key, "value": value} for key, value in then["storage"].items()]
        page = visit(
            server.url,
            storage_state={"origins": [{"origin": server.url, "localStorage": kept}]},
            prepare=lambda page: page.context.add_cookies([{**then["cookie"], "url": server.url}]),
        )
        expect(page.locator("main")).to_contain_text(then["club"])
        control(page, "Sigue donde lo dejaste").click()
        expect(page.locator(".held")).to_have_count(then["cards"])
        for key in then["choices"]:
            assert page.evaluate("(key) => localStorage[key]", key) == then["storage"][key]
