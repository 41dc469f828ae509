"""What is chosen on opening a table."""

from playwright.sync_api import expect

from tests.browser.pages import button


def test_a_portrait_and_a_test_of_memory_reach_the_table(visit):
    page = visit("/nueva")
    page.get_by_label("Tu nombre").fill("Ana")
    page.get_by_text("Elegir mi retrato").click()
    page.get_by_label("Gaucho").check()
    page.get_by_label("Ayuda para la memoria").uncheck()
    page.reload()
    button(page, "Crear la mesa").click()
    face = page.locator(".seated .portrait")
    expect(face).to_have_attribute("data-face", "gaucho")

    button(page, "Cambiar mi nombre o retrato").click()
    page.get_by_label("Reina").check()
    button(page, "Guardar").click()
    expect(face).to_have_attribute("data-face", "reina")
    with page.expect_response("**/setup") as changed:
        page.get_by_label("Pistas").click()
    assert (changed.value.json()["hints"], changed.value.json()["memory_aid"]) == (True, False)
