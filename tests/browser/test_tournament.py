from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, button, control


def write_totals(page, table, *totals):
    button(page, table).click()
    for field, total in zip(page.get_by_placeholder("no jugó").all(), totals, strict=True):
        field.fill(str(total))
    button(page, "Guardar el resultado").click()
    expect(page.locator("dialog")).to_have_count(0)


def test_a_pasted_list_becomes_a_knock_out_that_the_hall_follows(visit):
    organiser = visit("/anotador")
    control(organiser, "Organizar un torneo").click()
    organiser.get_by_label("¿Quiénes juegan?").fill(
        "Apuntados:\n1. Ana\n2. Íñigo\n\n3. Luis\n4. ana\n5. Lola"
    )
    expect(organiser.get_by_text("Hay nombres repetidos: Ana.")).to_be_visible()
    for name in ("Cambiar el formato", "Eliminatoria", "Crear el torneo", "Sortear la partida 1"):
        control(organiser, name).click()

    button(organiser, "Mesa 2").click()
    control(organiser, "Dar la hoja").click()
    other = visit(organiser.get_by_label("Enlace", exact=True).input_value())
    organiser.keyboard.press("Escape")
    expect(other.get_by_text("Partida 1 · Mesa 2")).to_be_visible()
    expect(button(other, "Anotar ronda")).to_be_visible()
    control(other, "Volver al torneo").click()
    other.get_by_label("Busca tu mesa").fill("inigo")
    button(other, "Íñigo").click()
    expect(other.locator(".share-code")).to_contain_text("Mesa")

    write_totals(organiser, "Mesa 1", 20, -10, 45)
    write_totals(organiser, "Mesa 2", 5, "")
    button(organiser, "Sentar a los finalistas").click()
    expect(organiser.locator(".seating > li")).to_have_count(1)
    winner = organiser.locator(".seating-seat").last.inner_text()
    write_totals(organiser, "Mesa 1", 30, 12)
    other.set_viewport_size(DESKTOP)
    other.goto(f"{organiser.url}/sala")
    expect(other.locator(".podium b").first).to_have_text(winner)
