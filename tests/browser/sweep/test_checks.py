"""Each check finds a fault planted for it, and passes a page that only looks as if it had one."""

import pytest

from tests.browser.pages import UNPAINTED
from tests.browser.sweep.checks import describe, sweep

PAGE = """<!doctype html><html lang="en"><title>Planted</title>
<style>
  body { margin: 0 }
  button, label { display: inline-block; min-width: 44px; min-height: 44px; font: inherit }
  .fan { display: flex; width: 300px }
  .fan button { flex: none; width: 90px; height: 120px; position: relative }
</style>
<main><h1>Planted</h1>%s</main>"""

SOUND = """
  <p>A link <a href="#">in a sentence</a> may be small.</p>
  <label><input type="checkbox"> The label is part of a control</label>
  <div class="fan"><button class="card">A</button><button class="card" style="left: -45px">B</button></div>
  <div style="overflow: auto" tabindex="0"><table style="width: 900px"><tr><td>1<td>2</table></div>
  <p style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)">Heard</p>
  <details><summary style="min-height: 44px">Folded</summary><a href="#">Away</a></details>
  <div style="height: 100px; overflow: auto"><div style="height: 300px"></div><button>Within</button></div>
  <div style="height: 1000px"></div><button>Far down</button>
  <div style="position: sticky; bottom: 0; height: 200px; background: white"></div>"""

WRAPPED = '<div style="height: 100px; overflow: hidden"><div style="height: 300px"></div>%s</div>'

PLANTED = {
    "a wide page": ("sideways", '<div style="width: 380px; height: 9px"></div>'),
    "a page that is wide with large text": ("sideways", '<div style="width: 12em; height: 9px"></div>'),
    "a wide frame": ("sideways", '<p style="overflow: auto" tabindex="0">' + "m" * 60),
    "words cut off": ("sideways", '<p style="overflow: hidden">' + "m" * 60),
    "a control under a bar": ("covered", '<button>A</button><div style="position: fixed; inset: 0"></div>'),
    "a control out of reach": ("covered", WRAPPED % "<button>A</button>"),
    "a sliver of a card": (
        "covered",
        '<div class="fan"><button class="card">A</button><button class="card" style="left: -49px">B</button>',
    ),
    "a small control": ("small", '<button style="min-height: 0; height: 42px">A</button>'),
    "a control that is small only sideways": (
        "small",
        '<button style="min-height: 0; height: 10vh">A</button>',
    ),
    "a squashed frame": (
        "flat",
        '<div style="display: flex; flex-flow: column; height: 50px">'
        '<div style="flex: none; height: 50px"></div><div style="overflow: hidden">Scores</div></div>',
    ),
    "a flat picture": ("flat", '<div role="img" aria-label="A chart"></div>'),
    "text in px": ("text", '<p style="font-size: 16px">Fixed</p>'),
    "text that barely grows": ("text", '<p style="font-size: min(1rem, 20px)">Capped</p>'),
    "a nameless button": ("axe", "<button></button>"),
    "faint words": ("axe", '<p style="color: #bbb">Faint</p>'),
    "a fault in a dialog": (
        "small",
        '<dialog aria-label="D"><button style="min-width: 0; width: 30px">A</button></dialog>'
        "<script>document.querySelector('dialog').showModal()</script>",
    ),
}


@pytest.fixture(scope="module")
def swept(browser):
    page = browser.new_page()

    def faults_of(content):
        page.goto("about:blank")
        page.set_content(PAGE % content)
        page.evaluate(UNPAINTED)
        return sweep(page)

    yield faults_of
    page.close()


def test_a_sound_page_passes(swept):
    assert describe(swept(SOUND)) == ""


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_fault_is_found(swept, name):
    kind, content = PLANTED[name]
    faults = swept(content)
    assert list(faults) == [kind], describe(faults)
