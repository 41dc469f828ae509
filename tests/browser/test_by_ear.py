"""The table by ear. A whole game is played with no look at the page: only keys, and what is announced."""

import re
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, button, wait_until, with_scripts
from tests.browser.player import CORNER, Table

# As a screen reader does: whatever is added to any live region that is not inert.
_LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    const window_ = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
    for (const change of changes) {
        const parent = change.type === "childList" ? change.target : change.target.parentElement;
        if (!parent?.closest?.("[aria-live], [role=status], [role=alert], [role=log]")) continue;
        if (parent.closest("[inert]") || !window_.contains(parent)) continue;
        const added = change.type === "childList" ? [...change.addedNodes] : [change.target];
        heard.push(...added.map((node) => node.textContent.trim()).filter(Boolean));
    }
}).observe(document, { subtree: true, childList: true, characterData: true });"""

# A voice that ends a sentence only when it is told to.
_VOICE = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voice = Object.assign(new EventTarget(), {
    getVoices: () => [],
    speaking: true,
    speak(sentence) { if (sentence.text) { spoken.push(sentence.text); window.saying = sentence; } },
    cancel() {},
});
window.finish = () => { const said = window.saying; window.saying = null; said?.onend(); };
Object.defineProperty(window, "speechSynthesis", { value: voice });"""


class Words(NamedTuple):
    locale: str
    keys: dict[str, str]
    heard: dict[str, str]
    ranks: dict[str, int]
    throw: str


SPANISH = Words(
    "es-ES",
    {"draw": "r", "hand": "m", "next": "s", "reenter": "v", "yes": "s"},
    {
        "turn": r"Te toca\.",
        "drew": r"Robas (?:el|la) ",
        "may close": "Puedes cerrar",
        "risk": "podrías pasarte",
        "again": "Pulsa C otra vez",
        "question": "Pulsa S para cerrar",
        "loose": r"Sueltas?: ([^.]+)\.",
        "threw": r"Tiras (?:el|la) ",
        "points": r"Anotas (?:menos )?\d+ y llevas ((?:menos )?\d+)\.",
        "offer": "puedes reengancharte",
        "back": "Te reenganchas",
        "out": "Quedas fuera",
        "end": r"¡Has ganado!|Gana \w",
        "rival's turn": r"\w (?:roba del mazo|toma [^.]+?) y (?:tira|cierra|hace)",
    },
    {"as": 1, "sota": 10, "caballo": 11, "rey": 12, "comodín": 0},
    "Tiro {}.",
)
ENGLISH = Words(
    "en-GB",
    {"draw": "d", "hand": "h", "next": "n", "reenter": "b", "yes": "y"},
    {
        "turn": r"Your turn\.",
        "drew": "You draw the ",
        "may close": "You can close",
        "risk": "may put you out",
        "again": "Press C again",
        "question": "Press Y to close",
        "loose": r"Loose: ([^.]+)\.",
        "threw": "You throw the ",
        "points": r"You score (?:minus )?\d+ and are on ((?:minus )?\d+)\.",
        "offer": "can re-enter",
        "back": "You re-enter",
        "out": "You are out",
        "end": r"You win|\w wins",
        "rival's turn": r"\w (?:draws from the stock|takes [^.]+?) and (?:throws|closes|makes)",
    },
    {"ace": 1, "jack": 10, "knight": 11, "king": 12, "joker": 0},
    "throw the {}",
)


class Listener:
    def __init__(self, page, words):
        self.page, self.words, self.all, self._unread = page, words, [], ""

    def press(self, key):
        self.page.keyboard.press(self.words.keys.get(key, key))

    def hear(self, *cues):
        """Listens until one of the cues comes. Gives it, and the rest of the line from it on."""
        patterns = {cue: self.words.heard.get(cue, cue) for cue in cues}
        while True:
            found = {cue: match for cue in cues if (match := re.search(patterns[cue], self._unread))}
            if found:
                cue = min(found, key=lambda cue: found[cue].start())
                line, self._unread = self._unread[found[cue].start() :], self._unread[found[cue].end() :]
                return cue, line
            try:
                self._unread = self.page.wait_for_function("() => heard.shift()", polling=10).json_value()
            except Exception as error:
                raise AssertionError(f"Waiting for {cues} after {self.all[-6:]}") from error
            self.all.append(self._unread)

    def says(self, cue, line):
        return re.search(self.words.heard[cue], line)

    def rank(self, card):
        word = card.split()[0]
        return int(word) if word.isdigit() else self.words.ranks[word]

    def play_turn(self, typing):
        self.press("draw")
        _, line = self.hear("drew")
        if self.says("may close", line):
            self.press("c")
            self.hear("again")
            self.press("c")
            if self.says("risk", line):
                self.hear("question")
                self.press("yes")
            return
        self.press("hand")
        loose = self.says("loose", self.hear("loose")[1])[1]
        card = max(re.split(r",? and |, | y ", loose), key=self.rank)
        if typing:
            self.press("e")
            self.page.keyboard.type(self.words.throw.format(card))
            self.press("Enter")
        else:
            for _ in range(8):
                self.press(str(self.rank(card)) if self.rank(card) < 10 else "0")
                if self.hear(r"^\w+[^.:]*, (suelta|loose|en |in )")[1].lower().startswith(card):
                    break
            self.press("t")
        assert card in self.hear("threw")[1]
        if typing:
            self.press("Escape")

    def play_game(self):
        """Gives the totals that were heard, round by round."""
        totals, turns = [], 0
        while True:
            cue, line = self.hear("turn", "points", "offer", "back", "out", "end")
            if cue == "end":
                return totals
            if cue == "turn":
                self.play_turn(typing=(turns := turns + 1) % 4 == 2)
            elif cue == "offer":
                self.press("reenter")
            else:
                if cue == "points":
                    totals.append(int(re.sub(r"m\w+ ", "-", self.says("points", line)[1])))
                self.press("next")


def rivals_turns(table):
    """How many the others finished in the rounds that the first seat played."""
    rounds = sum(row["points"][0] is not None for row in table.view()["sheet"])
    turns = 0
    for event in table.record()["events"]:
        rounds -= event["type"] == "score"
        if not rounds:
            break
        turns += event["type"] == "move" and event["seat"] != 0 and " " in event["move"]
    return turns


@pytest.mark.parametrize(
    ("words", "seats", "screen_reader"), [(SPANISH, 5, True), (ENGLISH, 2, False)], ids=["es", "en"]
)
def test_a_whole_game_with_only_keys_and_what_is_announced(site, visit, words, seats, screen_reader):
    table = Table(
        site, ["Ana"], seats=seats, rules={"limit": 60, "close_max": 12, "close_sum": True, "reentries": 1}
    )
    prepare = with_scripts(_LISTEN, screenReader=screen_reader)
    ana = Listener(visit(table.link(0), size=DESKTOP, locale=words.locale, prepare=prepare), words)
    ana.hear("turn")
    ana.press("Shift")
    ana.hear("loose")
    ana.press("t")
    ana.hear("Primero roba una carta|Draw a card first")
    ana.play_turn(typing=False)
    totals = ana.play_game()

    view = table.view()
    assert view["winner"] is not None
    assert totals == [row["totals"][0] for row in view["sheet"] if row["points"][0] is not None]
    while_in = re.split(words.heard["out"], " ".join(ana.all))[0]
    assert len(re.findall(words.heard["rival's turn"], while_in)) == rivals_turns(table)
    assert len(re.findall(words.heard["back"], while_in)) == (seats > 2)


def test_bots_wait_for_the_voice_which_says_no_card_until_it_is_asked(site, visit):
    table = Table(site, ["Ana"], seats=3, rules={"close_first_lap": False})
    page = visit(table.link(0), prepare=with_scripts(_VOICE, _LISTEN, speaksAloud=True))

    def listen_until(words):
        page.wait_for_function(
            "(words) => spoken.at(-1)?.includes(words) || void finish()", arg=words, polling=20
        )

    listen_until("Te toca")
    page.locator("[data-move=draw]").click()
    listen_until("Robas del mazo")
    page.wait_for_function("() => heard.some((line) => /Robas (el|la) /.test(line))")
    assert not re.search("Robas (el|la)|Suelta", " ".join(page.evaluate("spoken")))
    button(page, "Mis cartas").click()
    listen_until("Has robado")
    listen_until("en sueltas")

    page.locator(".held[data-fresh]").click(position=CORNER)
    page.locator("[data-move=discard]").click()
    listen_until("Tiras ")
    wait_until(page, lambda: table.view()["legal_moves"])
    listen_until(" y tira ")
    # Both bots have long since played, and the second is not shown until the first one's sentence ends.
    button(page, "Preguntar").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert not page.locator("[data-move=draw]").count()
    listen_until("Te toca")
    expect(page.locator("[data-move=draw]")).to_be_enabled()
