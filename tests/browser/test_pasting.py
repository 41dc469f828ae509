import httpx
from playwright.sync_api import expect

from tests.browser.pages import button


def entrants(site, page):
    page.wait_for_url("**/torneo/*")
    tournament = httpx.get(f"{site}/api/tournaments/{page.url.split('/')[-1]}", trust_env=False).json()
    return tournament["entrants"]


def test_a_list_is_corrected_as_read_and_the_corrections_outlive_a_reload(site, visit):
    page = visit("/torneo")
    text = "Torneo\n1. Ana\n2. ~Teo~\n3. Luiz\n4. Lola\nSuplentes\n1. Eva"
    page.get_by_label("¿Quiénes juegan?").fill(text)
    page.get_by_label("Nombre 2").fill("Luis")
    page.keyboard.press("Enter")
    button(page, "Quitar a Lola").dblclick()
    button(page, "Añadir: 2. ~Teo~").click()
    expect(page.get_by_text("3 personas en 1 mesa. 3 partidas y una final de 3")).to_be_visible()
    page.reload()
    page.get_by_label("¿Quiénes juegan?").fill(text.replace("1. Ana", "1. Pepe\n2. Ana"))
    expect(page.get_by_text("Juegan 4")).to_be_visible()

    button(page, "Crear el torneo").click()
    yes = page.get_by_role("group", name="¿Juega Eva?").get_by_label("Sí")
    expect(yes).to_be_focused()
    yes.check()
    expect(page.get_by_text("5 personas en 2 mesas")).to_be_visible()
    button(page, "Crear el torneo").click()
    assert entrants(site, page) == ["Pepe", "Ana", "Teo", "Luis", "Eva"]
    assert not page.locator(".toast", has_text="Antes, contesta").count()


def test_a_full_hall_is_pasted_from_a_form_and_keeps_the_page_short(site, visit):
    names = [f"Persona {number}" for number in range(257)]
    rows = [f"12/03/2026 10:15:02\tpersona@example.com\t{name}\t600000001\tSí" for name in names]
    page = visit("/torneo")
    page.get_by_label("¿Quiénes juegan?").fill("\n".join(["Fecha\tCorreo\tNombre\tTeléfono\tCena", *rows]))
    expect(page.get_by_text("caben 256 personas")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight < 3 * innerHeight")
    button(page, "Quitar a Persona 256").click()
    expect(page.get_by_text("256 personas en 64 mesas")).to_be_visible()
    button(page, "Crear el torneo").click()
    assert entrants(site, page) == names[:256]
