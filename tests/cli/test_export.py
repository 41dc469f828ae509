import pytest

PAGE = '<head><title>Chinchón</title><script src="/assets/{}.js"></script></head>'


@pytest.fixture
def build(tmp_path, monkeypatch):
    def make(name):
        static = tmp_path / name
        (static / "assets").mkdir(parents=True)
        (static / "assets" / f"{name}.js").write_text("")
        (static / "index.html").write_text(PAGE.format(name), encoding="utf-8")
        monkeypatch.setenv("CHINCHON_STATIC", str(static))

    make("first")
    return make


def test_an_export_is_updated_in_place_and_keeps_what_its_owner_added(chinchon, build, tmp_path):
    site = tmp_path / "mi sitio"
    (site / ".git").mkdir(parents=True)
    assert f"--directory '{site}'" in chinchon("export", site).out
    (site / "CNAME").write_text("")
    build("second")
    assert chinchon("export", site).status == 0
    assert {each.name for each in site.rglob("*")} == {".git", "CNAME", "assets", "index.html", "second.js"}
    assert 'src="./assets/second.js"' in (site / "index.html").read_text(encoding="utf-8")


def test_somebody_elses_files_are_left_alone(chinchon, build, tmp_path):
    (mine := tmp_path / "index.html").write_text("mine")
    assert "already holds other files" in chinchon("export", tmp_path).refusal
    assert "Cannot write" in chinchon("export", mine).refusal
    assert mine.read_text() == "mine"
