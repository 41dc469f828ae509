from playwright.sync_api import expect

from tests.browser.pages import button, control
from tests.browser.sweep.scenes import REVIEW_MS
from tests.browser.test_referee import pick, type_cards

HAND = "4c-5c-6c-7o-7e-7b-12e-11b"


def test_the_master_is_asked_from_the_referee_and_back_retraces_every_step(visit):
    page = visit(f"/arbitro?cards={HAND}&preset=clasico&limit=70&jugando")
    expect(page.locator(".verdict")).to_contain_text("Eso no dice qué conviene tirar")
    expect(page.get_by_text("Preguntar al maestro")).to_have_count(0)
    page.goto(page.url.replace("&jugando=", ""))
    referee = page.url
    control(page, "Preguntar al maestro").click()
    counsel, story = page.locator(".counsel h2"), page.locator(".story")
    expect(page.locator("[data-ranked]")).to_have_count(8, timeout=REVIEW_MS)
    expect(page.locator(".known")).to_contain_text("a 70")

    button(page, "Tirar el rey de espadas").click()
    button(page.locator(".looked-at"), "Probar esta jugada").click()
    pick(page, "3c")
    expect(counsel).to_have_text("Toma el 3 de copas")
    page.keyboard.press("b")
    expect(counsel).to_have_text("Cierra tirando el caballo de bastos")

    control(page, "Otra mano").click()
    pick(page, "1o")
    page.reload()
    type_cards(page, "1o 2o 3o 4o 5o 6o")
    button(page, "Ver qué conviene").click()
    expect(page.get_by_role("alert")).to_contain_text("El as de oros aparece 2 veces")
    expect(page.locator("button.tray-card")).to_have_count(7)

    for told in ("Has tomado el 3 de copas", "Tiraste el rey de espadas"):
        page.go_back()
        expect(story).to_contain_text(told)

    button(page, "Jugar desde aquí").click()
    control(page, "Don Justo").click()
    control(page, "Jugar contra Don Justo").click()
    expect(page.locator(".held")).to_have_count(7)
    page.reload()
    button(page, "Salir").click()
    button(page, "Deshacer").click()
    button(page, "Volver", exact=True).click()
    expect(page).to_have_url(referee)
    page.goto("/")
    expect(control(page, "Jugar ahora")).to_contain_text("contra Nico")


def test_the_face_up_card_is_asked_for_by_itself(visit):
    page = visit("/analisis?p=4c+5c+6c+7o+7e+1b+12e")
    button(page, "Decir qué carta hay en el pozo").click()
    pick(page, "7b")
    expect(page.locator(".counsel h2")).to_have_text("Toma el 7 de bastos")
    expect(page.locator(".prospects")).to_contain_text("puedes cerrar en este turno")
