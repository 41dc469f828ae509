"""The real worker, started from the snapshot of its memory that it keeps on the device."""

import io
import re
import shutil
import zipfile

import pytest

from tests.browser.installed import file_host
from tests.browser.pages import wait_until
from tests.browser.worker import BrowserWorker
from tests.hosts.conftest import pocket_api

# A start that does not use the snapshot makes another, and no two are alike: Python's hashes are seeded anew.
_KEPT = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("snapshot"));
    return name ? (await caches.open(name)).matchAll() : [];
}"""
_SEALS = f"""async () => (await ({_KEPT})()).map(({{headers}}) => headers.get("Chinchon-Seal"))"""
_HOLDS = f"""async (text) => (await (await ({_KEPT})())[0].text()).includes(text)"""
_FLIP_A_BIT = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
    const [key] = await cache.keys();
    const kept = await cache.match(key);
    const bytes = new Uint8Array(await kept.arrayBuffer());
    bytes[bytes.length - 1] ^= 1;
    await cache.put(key, new Response(bytes, {headers: kept.headers}));
}"""
NAME = "Hermenegilda"
_NEXT_VERSION = b"""
from chinchon.rooms.chance import Chance
Chance.id = lambda self: "the-next-version"
"""


@pytest.fixture
def static(client, tmp_path):
    return shutil.copytree(client, tmp_path / "static")


def new_game(page, site, static):
    """All that a worker which has just started leaves to chance, when it is asked the same."""
    with pocket_api(BrowserWorker(page, site, static)) as api:
        ticket = api.post("/api/tables", json={"name": NAME, "seats": 2}).json()
        path, own = f"/api/tables/{ticket['table']}", {"Authorization": f"Bearer {ticket['token']}"}
        api.post(f"{path}/contribution", json={"contribution": "0" * 64}, headers=own).raise_for_status()
        other = api.post(f"{path}/seats", json={"name": "Luis"}).json()["token"]
        view = api.post(f"{path}/start", headers=own).json()
    deal = (*view["hand"], view["top_discard"])
    return {"deal": deal, "other": other} | {key: ticket[key] for key in ("table", "token", "commitment")}


def new_seal(page, old=None):
    (seal,) = wait_until(page, lambda: (seals := page.evaluate(_SEALS)) != [old] and seals)
    return seal


def publish_next_version(static):
    """As a build does: the package changes its name, and so does the worker that names it."""
    (package,), (worker,) = (
        list(static.glob(f"assets/{name}")) for name in ("chinchon-*.zip", "worker-*.js")
    )
    changed = io.BytesIO()
    with zipfile.ZipFile(package) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            # Only importing runs this, and a start from the old snapshot would import nothing.
            is_patched = name == "chinchon/pocket/__init__.pyc"
            new.writestr(*((name[:-1], _NEXT_VERSION) if is_patched else (name, old.read(name))))
    size = package.with_name("chinchon-next.zip").write_bytes(changed.getvalue())
    script = re.sub(rf"({package.name}.,size:)\w+", rf"\g<1>{size}", worker.read_text(encoding="utf-8"))
    worker.with_name("worker-next.js").write_text(script.replace(package.name, "chinchon-next.zip"), "utf-8")
    worker.unlink()


def test_a_snapshot_repeats_no_chance_holds_nobody_and_ends_with_its_version(browser, static):
    with file_host(static) as (site, _), browser.new_context() as context:
        page = context.new_page()
        games = [new_game(page, site, static)]
        first = new_seal(page)
        games += [new_game(page, site, static) for _ in range(2)]
        for key in games[0]:
            assert len({game[key] for game in games}) == 3, key
        assert page.evaluate(_HOLDS, "chinchon.pocket.host")
        assert not any(page.evaluate(_HOLDS, text) for text in (NAME, games[0]["table"], games[0]["token"]))
        assert page.evaluate(_SEALS) == [first]

        page.evaluate(_FLIP_A_BIT)
        assert len(new_game(page, site, static)["deal"]) == 8
        second = new_seal(page, first)

        publish_next_version(static)
        assert new_game(page, site, static)["table"] == "the-next-version"
        assert new_seal(page, second).endswith("worker-next.js")
