"""Rows of a spreadsheet or a CSV file, and which of their columns hold the names."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from chinchon.rooms.names import plain
from chinchon.rooms.tournament.pasted.doubts import Doubts
from chinchon.rooms.tournament.pasted.lines import LONGEST, Line, check_length, read_line, split_mark
from chinchon.rooms.tournament.pasted.words import (
    NAME_HEADINGS,
    OTHER_HEADINGS,
    SURNAME_HEADINGS,
    are_first_names,
    is_answer,
    is_datum,
    is_person,
    is_place,
    is_prose,
    words_in,
)

_COLUMNS, _SAMPLE, _TITLES = 24, 16, 8  # the columns and rows that are judged, and the rows above a heading
_ATTENDING = re.compile(r"asist|vien|venir|jueg|jugar|particip|attend|coming|playing", re.IGNORECASE)
_TABLE = re.compile(r"(?:mesa|table|grupo|group) \w{1,2}", re.IGNORECASE)
Layout = list[list[int]]  # for each person in a row, the columns of their name


class Row(NamedTuple):
    pasted: str
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def is_full(self) -> bool:
        return sum(map(bool, self.cells)) > 1

    def names(self, layout: Layout) -> list[str]:
        return [name for columns in layout if (name := " ".join(filter(None, map(self.cell, columns))))]


def lines_of_table(texts: Sequence[str], doubts: Doubts) -> list[Line]:
    """Nothing, if it is not a table."""
    counts = {separator: sum(separator in text for text in texts) for separator in "\t;|,"}
    # One that is on few lines may only be inside a cell.
    for separator in sorted(counts, key=lambda each: counts[each] * 3 < max(counts.values())):
        if counts[separator]:
            rows = _rows(texts, separator)
            heading = _heading(rows)
            if _is_table(rows, separator, heading) and (lines := _lines(rows, heading, doubts)):
                return lines
    return []


def _rows(texts: Sequence[str], separator: str, quoted: bool = True) -> list[Row]:
    reader = csv.reader(
        (text.strip(" ") + "\n" for text in texts),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    rows, start = [], 0
    for cells in reader:
        pasted, start = "\n".join(texts[start : reader.line_num]).strip(), reader.line_num
        if "\n" in pasted and pasted.count('"') % 2:  # a quote that is never closed has swallowed rows
            return _rows(texts, separator, quoted=False)
        if pasted.strip(f'{separator}" '):
            rows.append(Row(pasted, [" ".join(cell[:LONGEST].split()) for cell in cells[:_COLUMNS]]))
    return rows


def _heading(rows: Sequence[Row]) -> int | None:
    """The row that names its columns, or has a word above a column of data."""
    full = [at for at, row in enumerate(rows[:_TITLES]) if row.is_full and at + 1 < len(rows)]
    for at in full:
        cells = [cell for cell in rows[at].cells if cell]
        if any(map(is_person, cells)):
            return None
        named = any(_heads(cell) or plain(cell) in OTHER_HEADINGS - {"peña", "torneo"} for cell in cells)
        has_data = any(re.search(r"^\W*\d[\d\W]*$|\w@", cell) for cell in cells)
        like_the_next = re.sub(r"\d", "", cells[0]) == re.sub(r"\d", "", rows[at + 1].cell(0))
        if named and not (has_data or like_the_next):
            return at
    for at in full[:1]:
        below = [row for row in rows[at + 1 : at + _SAMPLE] if row.is_full]
        for n, cell in enumerate(rows[at].cells):
            if not is_datum(cell) and _share(below, n, is_datum) > 0.7:
                return at
            if not is_answer(cell) and not re.search(r"\d", cell) and _share(below, n, is_answer) == 1:
                return at
    return None


def _heads(cell: str) -> str:
    """Whether it stands over names, over surnames, or over neither."""
    words = {"player"} if _TABLE.fullmatch(cell) else set(words_in(cell))
    if words & OTHER_HEADINGS and not words & SURNAME_HEADINGS:
        return ""
    if words & SURNAME_HEADINGS and not words & {"nombre", "nombres", "first", "nom"}:
        return "surname"
    return "name" if words & NAME_HEADINGS or words == {"first"} else ""


def _is_table(rows: Sequence[Row], separator: str, heading: int | None) -> bool:
    full = [row for row in rows if row.is_full]
    if separator == "\t":  # but a word processor puts one after each number
        return heading is not None or any(
            "\t" in split_mark(row.pasted[:LONGEST])[2].strip(" \t-•*·") for row in full
        )
    if len(full) < 2 or any(row.pasted[0] == "[" for row in full):
        return False
    widths = [len(row.cells) for row in full]
    if heading is not None and len(rows[heading].cells) == len(rows[heading + 1].cells):
        return (
            ":" not in rows[heading].cells[0] and not split_mark(rows[heading + 1].cells[0])[2][:1].isspace()
        )
    if len(full) * 2 <= len(rows) or max(map(widths.count, set(widths))) * 3 < len(full) * 2:
        return False
    if sum(bool((found := split_mark(row.cells[0]))[0] and words_in(found[2])) for row in full[:_SAMPLE]) > 1:
        return False
    if separator != "," or not any(", " in re.sub(r'"[^"]*"', "", row.pasted) for row in full):
        return True
    stamped = any(re.search(r"\d:\d\d.* - .*:", row.pasted[:LONGEST]) for row in full[:2])
    columns, sample = range(min(min(widths), _TITLES)), full[:_SAMPLE]
    one_of_names = len(columns) > 2 and [n for n in columns if _share(sample, n, is_person) > 0.3] == [0]
    return not stamped and (one_of_names or any(_share(sample, n, is_datum) == 1 for n in columns))


def _share(rows: Sequence[Row], column: int, test: Callable[[str], bool]) -> float:
    cells = [cell for row in rows if (cell := row.cell(column))]
    return sum(map(test, cells)) / len(cells) if cells else 0


def _lines(rows: Sequence[Row], heading: int | None, doubts: Doubts) -> list[Line]:
    start = 0 if heading is None else heading + 1
    titles = rows[heading].cells if heading is not None else []
    sample = [row for row in rows[start:] if row.is_full][:_SAMPLE] or rows[start:][:_SAMPLE]
    layouts = _layouts(sample, titles)
    if not layouts:
        return []
    example = max(sample, key=lambda row: len({tuple(row.names(layout)) for layout in layouts}))
    options = {tuple(names): layout for layout in reversed(layouts) if (names := example.names(layout))}
    layouts = [layout for layout in layouts if layout in options.values()] or layouts[:1]
    readings = [example.names(layout) for layout in layouts]
    layout = layouts[
        doubts.choose("columns", " · ".join(filter(None, example.cells)), readings, 0) if layouts[1:] else 0
    ]

    attending = [n for n, title in enumerate(titles) if _ATTENDING.search(title) and not _heads(title)]
    lines = [Line(row.pasted, prose=True) for row in rows[:start]]
    if titles and not any(_heads(title) or plain(title) in OTHER_HEADINGS for title in titles):
        first = read_line(lines[-1].pasted, " ".join(rows[start - 1].names(layout)))
        lines[-1] = replace(first, note="crossed")  # only its cells tell it from a person's row
    # Where every row of the table is full, one that has no cells at all is a title or a footer.
    ragged = sum(not row.is_full for row in rows[start:]) * 2 > len(rows) - start
    edges = [at for at, row in enumerate(rows) if row.is_full]
    for at, row in enumerate(rows[start:], start):
        names = row.names(layout) if row.cells != titles and (row.is_full or row.cell(layout[0][0])) else []
        check_length(lines=len(lines) + len(names))
        for name in names:
            line = read_line(row.pasted if len(names) == 1 else name, name)
            line.mark, line.number, line.figures = "", None, line.figures and not row.is_full
            if not (row.is_full or ragged or line.person or edges[0] < at < edges[-1]):
                line.note = line.note or "crossed"
            if any(words_in(row.cell(n))[:1] == ["no"] for n in attending):
                line.note = line.note or "unsure"
            if any(cell.casefold() in ("baja", "suplente", "reserva") for cell in row.cells):
                line.note = line.note or "crossed"
            lines.append(line)
        if not names:
            label = read_line(row.pasted, next((c for c in row.cells if words_in(c)), ""))
            lines.append(Line(row.pasted, label.name, prose=True, heads="" if row.is_full else label.heads))
    return lines


def _layouts(rows: Sequence[Row], titles: Sequence[str]) -> list[Layout]:
    """The ways to find the names in a row, the likeliest first."""
    width = max(len(row.cells) for row in rows)
    texts = [n for n in range(width) if _share(rows, n, lambda cell: not is_datum(cell)) > 0.5]
    heads = {n: _heads(titles[n]) for n in texts if n < len(titles)}
    names, surnames = ([n for n in heads if heads[n] == what] for what in ("name", "surname"))
    if len(names) > 1 and len({tuple(words_in(titles[n])) for n in names}) == 1:  # "Jugador 1", "Jugador 2"
        ends = [*names[1:], width]
        return [[[n, *(s for s in surnames if n < s < end)] for n, end in zip(names, ends, strict=True)]]
    if names or surnames:
        names.sort(key=lambda n: not {"nombre", "nombres", "name"}.intersection(words_in(titles[n])))
        return [[names[:1] + surnames[:3]]]
    if not texts:
        return []

    people = {n: _share(rows, n, is_person) for n in texts}
    places = {n for n in texts if _share(rows, n, lambda cell: is_place(cell) or is_prose(cell, "")) >= 0.5}

    def likeness(n: int) -> tuple[bool, float, float]:
        cells = [cell for row in rows if (cell := row.cell(n))]
        return n not in places, people[n] >= 0.5, round(2 * len(set(cells)) / len(rows))

    best = max(texts, key=likeness)
    # A name in one word is likely to have its surnames beside it.
    short = _share(rows, best, lambda cell: " " not in cell or are_first_names(cell)) > 0.6
    beside = [n for n in (best + 1, best + 2) if n in texts and best + 1 in texts]
    beside = beside or [n for n in (best - 2, best - 1) if n in texts and best - 1 in texts]
    surnames = [n for n in beside if n not in places and people[n] < 0.7]
    surnames = [n for n in surnames if _share(rows, n, str.islower) - _share(rows, best, str.islower) < 0.5]
    everyone: Layout = [[n] for n in texts]
    layouts: list[Layout] = [[[best]], *([[best, *beside[:n]]] for n in range(1, len(beside) + 1))]
    if len(texts) > 1 and (min(people.values()) >= 0.7 if rows[1:] else len(texts) > 2 and not places):
        layouts.insert(0, everyone)
    elif short and surnames and not titles:
        repeated = len(surnames) > 1 and len({row.cell(surnames[1]) for row in rows}) * 2 <= len(rows)
        layouts.insert(0, [[best, *surnames[: 1 if repeated else 2]]])
    layouts += [[[n]] for n in texts[:3] if n not in places and (n < best or people[n])]
    if len(texts) > 1 and not places and all(_share(rows, n, lambda cell: " " in cell) > 0.6 for n in texts):
        layouts.append(everyone)
    return [layout for at, layout in enumerate(layouts) if layout not in layouts[:at]]
