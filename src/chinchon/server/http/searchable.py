"""The pages that search engines may list, with their words in the HTML. The client's build writes them."""

import json
import re
from html import escape
from pathlib import Path
from typing import TypedDict

from chinchon.core.wording import Language

PUBLIC = ("/", "/reglas", "/aprender")
LANGUAGES: tuple[Language, ...] = ("es", "en")
TEXTS = "texts.json"


class PageText(TypedDict):
    title: str
    description: str
    text: str  # HTML, as is the next
    links: str


def texts_in(static: Path) -> dict[str, dict[Language, PageText]]:
    """By address and language."""
    file = static / TEXTS
    return json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


def with_text(page: str, language: Language, about: PageText, body: str) -> str:
    """`body` goes where the client will take it away as it starts."""
    changes = {
        r'<html lang="\w+"': f'<html lang="{language}"',
        r"<title>.*?</title>": f"<title>{escape(about['title'])}</title>",
        r'name="description"\s+content=".*?"': f'name="description" content="{escape(about["description"])}"',
        r"<body>": f'<body><main id="text" class="stack">{body}</main>',
    }
    for pattern, replacement in changes.items():
        page = re.sub(pattern, replacement.replace("\\", r"\\"), page, count=1)
    return page


def address(site: str, path: str, language: Language | None) -> str:
    """With no language, it is the address that follows the browser's."""
    return escape(f"{site}{path}?lang={language}" if language else site + path)


def alternates(site: str, path: str) -> str:
    return "".join(
        f'<link rel="alternate" hreflang="{each or "x-default"}" href="{address(site, path, each)}" />'
        for each in (*LANGUAGES, None)
    )


def sitemap(site: str) -> str:
    places = (address(site, path, language) for path in PUBLIC for language in (None, *LANGUAGES))
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
        + "".join(f"<url><loc>{place}</loc></url>\n" for place in places)
        + "</urlset>\n"
    )
