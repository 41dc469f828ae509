"""The puzzles, at the fullest table that the bank has."""

import json
from urllib.parse import urlencode

from tests.browser.pages import WEB
from tests.browser.sweep.scenes import at

BANK = json.loads((WEB / "src/pages/puzzles/bank.json").read_text("utf-8"))
FULLEST = max(BANK, key=lambda puzzle: len(puzzle["position"].split()) + len(puzzle["reason"]["es"]) / 20)

fullest = at(f"/problemas?{urlencode({'p': FULLEST['position']})}", "Ya salieron")

SCREENS = {
    "puzzles-themes": [fullest, "Temas"],
    "puzzles-answered": [fullest, "Solución"],
}
