from playwright.sync_api import expect

from tests.browser.pages import control
from tests.browser.test_ear_around import Listener


def test_a_lesson_is_done_by_keys_and_ear_and_keeps_its_place(visit):
    learner = Listener(visit, "/consejos?tema=take", "voice")
    hears, page = learner.hears, learner.page
    hears("", "Toma la que liga.* Tienes: 4 de oros y 4 de espadas. Tómala: 4 de bastos")
    expect(page.locator(":focus")).to_have_text("Probar en la mesa")
    hears("s", "¿Robas del mazo o tomas la del pozo?.*el 7 de copas")
    expect(page.get_by_role("region", name="De oído")).to_be_attached()  # the keys have arrived
    hears("r", "Dejas pasar el 7 de copas")
    hears("l", "El 7 de copas hace escalera con el 5 de copas y el 6 de copas")
    hears("s", "No tomes por una pareja")

    page.go_back()
    expect(page.locator(".coach")).to_contain_text("hace escalera")
    page.reload()
    for name in ("Seguir", "Probar en la mesa", "Robar", "Seguir"):
        control(page, name).click()
    expect(control(page, "Siguiente lección")).to_have_attribute("href", "/consejos?tema=close")
    expect(control(page, "Problemas de este tema")).to_have_attribute("href", "/problemas?tema=take")
    control(page, "Todas las lecciones").click()
    expect(page.locator("[data-done=true]")).to_have_text("Cuándo tomar Hecha")
