"""What must hold of the database."""


def nothing_changed(before, after, what):
    changes = {
        name: (rows - after[name], after[name] - rows) for name, rows in before.items() if rows != after[name]
    }
    assert not changes, f"{what} changed these rows, from and to: {changes}"


def answered_again(first, again, act):
    is_fine = again.status == first.status or (act.again == "refused" and again.status < 500)
    assert is_fine, f"A repeat of {act} is answered {again}"
    if again.status < 300 and isinstance(first.body, dict):
        for key in first.body.keys() & {"table", "sheet", "club", "seat"}:
            assert first.body[key] == again.body[key], f"A repeat of {act} gives another {key}"


def no_trace(family, site):
    """Of those who are forgotten."""
    words = family.nowhere()
    for table, rows in site.rows().items():
        for row in map(str, rows):
            assert not (found := [word for word in words if word in row]), f"{found} stays in {table}: {row}"


def rebuilt_the_same(site):
    before = site.rows()
    site.rebuild()
    nothing_changed(before, site.rows(), "admin rebuild")
