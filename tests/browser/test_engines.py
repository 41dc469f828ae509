"""Safari's engine and Firefox. `tab` runs a test in each."""

from tests.browser.pages import PATIENCE_MS
from tests.browser.player import LOOK, QUICK, Sheet, Table, worst_card

# A page that is still loading something is not kept in the cache.
_LOADED = """return document.fonts.status === "loaded" &&
    performance.getEntriesByType("resource").some(({name}) => name.endsWith("/api/site"))"""


def test_a_page_from_the_back_forward_cache_keeps_a_newer_seat(site, tab):
    table = Table(site, ["Ana"], seats=2, start=False)
    tab.sees("Jugar ahora")
    tab.run("addEventListener('pageshow', (event) => { window.restored = event.persisted })")
    tab.until(lambda: tab.run(_LOADED), "the page to load")
    tab.open(table.url)
    tab.fill("Tu nombre", "Luis")
    tab.press("Sentarme a jugar")
    tab.sees("Ya tienes sitio")
    tab.driver.back()
    tab.until(lambda: tab.run("return window.restored"), "the page from the cache")
    tab.press("Jugar ahora")
    tab.until(lambda: tab.all("[data-phase]"))

    assert table.id in tab.run("return localStorage['chinchon.tables']")
    tab.open(table.url)
    tab.sees("Ya tienes sitio")


def play_on(tab, until="over", patience=PATIENCE_MS):
    """Plays until the step `until` or the end, and gives what the page then shows."""

    def next_step(after):
        def turn():
            return (seen := tab.run(f"return ({LOOK})()"))["step"] and seen["version"] != after and seen

        return tab.until(turn, "a turn", patience)

    seen = next_step(None)
    for _ in range(60):
        match seen["step"]:
            case step if step in (until, "over"):
                return seen
            case "next":
                tab.press("Siguiente ronda")
            case "discard":
                tab.run("arguments[0].click()", tab.all(f'.held[data-card="{worst_card(seen)}"]')[-1])
                tab.tap("[data-move=discard]")
            case move:
                tab.tap(f"[data-move={move}]")
                if seen["risky"]:
                    tab.press("Cerrar igualmente")
        seen = next_step(seen["version"])
    raise AssertionError("The game does not end")


def test_a_short_game(site, tab):
    table = Table(site, ["Ana"], seats=2, rules=QUICK | {"limit": 30})
    tab.open(table.link(0))
    faces = "return [...document.querySelectorAll('.held img')].filter((face) => face.naturalWidth).length"
    tab.until(lambda: tab.run(faces) == 7, "the cards' faces")
    play_on(tab)
    assert table.view()["winner"] is not None
    tab.sees("Revancha")


def test_a_sheet_is_kept_over_a_reload(site, tab):
    sheet = Sheet(site, ["Ana", "Luis", "Marta"], [1, 20, 30])
    tab.open(sheet.link)
    tab.press("Anotar ronda", "Luis", "Todo ligado", "4", "2", "Siguiente")
    tab.sees("Puntos de Ana")
    tab.driver.refresh()
    tab.press("Anotar ronda", "7", "Anotar")
    tab.sees("72")
    tab.until(lambda: sheet.view()["totals"] == [8, 10, 72], "the round")
