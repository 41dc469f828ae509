"""A pasted list for the sweep: long, with questions and lines that are left out."""

from playwright.sync_api import expect

from tests.browser.sweep.scenes import NAMES


def pasted(site, visit):
    names = [*NAMES, "Ana y Luis", "~Teo~", "María de los Ángeles Fernández", "Lola", "Pepe"]
    numbered = [f"{number}. {name}" for number, name in enumerate(names, 1)]
    page = visit("/torneo")
    page.get_by_label("¿Quiénes juegan?").fill(
        "\n".join(["🏆 Torneo del sábado 15 de marzo, a las 17:00", *numbered, "Suplentes:", "1. Eva"])
    )
    expect(page.get_by_text("Acorta estos nombres")).to_be_visible()
    return page
