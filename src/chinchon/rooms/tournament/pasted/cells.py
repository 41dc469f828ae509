"""Rows of a spreadsheet or a CSV file, and which of their columns hold the names."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from chinchon.rooms.names import plain
from chinchon.rooms.tournament.pasted.chat import sent_by
from chinchon.rooms.tournament.pasted.doubts import Doubts
from chinchon.rooms.tournament.pasted.lines import (
    LONGEST,
    MAX_LINES,
    Line,
    read_line,
    split_mark,
    within_limit,
)
from chinchon.rooms.tournament.pasted.words import (
    NAME_HEADINGS,
    OTHER_HEADINGS,
    SURNAME_HEADINGS,
    are_first_names,
    is_answer,
    is_datum,
    is_person,
    is_prose,
    puts_surnames_first,
    section_under,
    turned_round,
    words_in,
)

_COLUMNS, _SAMPLE, _TITLES = 24, 12, 8  # the columns and rows that are judged, and the rows above a heading
_ATTENDING = re.compile(r"asist|vien|venir|jueg|jugar|particip|attend|coming|playing", re.IGNORECASE)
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
            start = _first_below_heading(rows)
            if _is_table(rows, separator, start) and (layout := _layout(rows, start, doubts)):
                return within_limit(_lines(rows, start, layout))
    return []


def _rows(texts: Sequence[str], separator: str, quoted: bool = True) -> list[Row]:
    reader = csv.reader(
        (text.strip(" ") + "\n" for text in texts),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    lone = sum(separator in text for text in texts) == 1  # each of its cells may be a person
    rows, start, width = [], 0, MAX_LINES + 1 if lone else _COLUMNS
    for cells in reader:
        pasted, start = "\n".join(texts[start : reader.line_num]).strip(), reader.line_num
        if "\n" in pasted and pasted.count('"') % 2:  # a quote that is never closed has swallowed rows
            return _rows(texts, separator, quoted=False)
        if pasted.strip(f'{separator}" '):
            rows.append(Row(pasted, [" ".join(cell[:LONGEST].split()) for cell in cells[:width]]))
    return rows


def _share(rows: Sequence[Row], column: int, test: Callable[[str], bool]) -> float:
    cells = [cell for row in rows if (cell := row.cell(column))]
    return sum(map(test, cells)) / len(cells) if cells else 0


def _heads(cell: str) -> str:
    """Whether it stands over names, over surnames, or over neither."""
    words = set(words_in(cell))
    if words & SURNAME_HEADINGS and not words & {"nombre", "nombres"}:
        return "surname"
    return "name" if words & NAME_HEADINGS and not words & OTHER_HEADINGS else ""


def _names_its_columns(row: Row) -> bool:
    known = any(_heads(cell) or plain(cell) in OTHER_HEADINGS for cell in row.cells)
    has_data = any(re.search(r"^\W*\d[\d\W]*$|\w@", cell) for cell in row.cells)
    return not has_data and (known or all(section_under(cell) for cell in row.cells if cell))


def _first_below_heading(rows: Sequence[Row]) -> int:
    """0, if there is no heading. One in unknown words shows by being unlike what is below it."""
    full = [at for at, row in enumerate(rows[:-1][:_TITLES]) if row.is_full]
    above_people = list(takewhile(lambda at: not any(map(is_person, rows[at].cells)), full))
    for at in above_people:
        if _names_its_columns(rows[at]):
            return at + 1
    for at in above_people[:1]:
        below, cells = rows[at + 1 : at + _SAMPLE], list(enumerate(rows[at].cells))
        over_answers = any(not is_answer(cell) and _share(below, n, is_answer) == 1 for n, cell in cells)
        over_data = any(not is_datum(cell) and _share(below, n, is_datum) == 1 for n, cell in cells)
        over_people = all(_share(below, n, is_person) > 0.6 for n, _ in cells)
        if over_answers or over_data or over_people:
            return at + 1
    return 0


def _is_table(rows: Sequence[Row], separator: str, start: int) -> bool:
    full = [row for row in rows if row.is_full]
    sample = full[:_SAMPLE]
    if separator == "\t":  # but a word processor puts one after each number
        return any("\t" in split_mark(row.pasted[:LONGEST])[2].strip(" \t-•*·") for row in full)
    if len(full) < 2 or any(sent_by(row.pasted) for row in sample):
        return False
    if start and _names_its_columns(rows[start - 1]) and len(rows[start - 1].cells) == len(rows[start].cells):
        return True
    if len(full) * 2 <= len(rows):
        return False
    if separator != "," or not any(", " in row.pasted for row in sample):
        return True
    # With a space after them, commas stand between people, but for "Ana Gil, Olmedo, El As".
    columns = range(min(len(row.cells) for row in sample))
    return len(columns) > 2 and [n for n in columns if _share(sample, n, is_person) > 0.3] == [0]


def _layout(rows: Sequence[Row], start: int, doubts: Doubts) -> Layout:
    sample = [row for row in rows[start:] if row.is_full][:_SAMPLE] or rows[start:][:_SAMPLE]
    width = max(len(row.cells) for row in sample)
    texts = [n for n in range(width) if _share(sample, n, lambda cell: not is_datum(cell)) > 0.5]
    if not texts:
        return []
    layouts = (start and _by_heading(sample, rows[start - 1], texts)) or _by_contents(sample, texts)
    example = max(sample, key=lambda row: len(row.names([[n] for n in texts])))
    options: dict[tuple[str, ...], Layout] = {}
    for layout in layouts:
        options.setdefault(tuple(example.names(layout)), layout)
    about, readings = " · ".join(filter(None, example.cells)), [list(names) for names in options]
    return list(options.values())[doubts.choose("columns", about, readings, 0) if readings[1:] else 0]


def _by_heading(rows: Sequence[Row], heading: Row, texts: Sequence[int]) -> list[Layout]:
    """The ways to find the names in a row, the likeliest first."""
    names, surnames = ([n for n in texts if _heads(heading.cell(n)) == what] for what in ("name", "surname"))
    if len(names) > 1 and len({tuple(words_in(heading.cell(n))) for n in names}) == 1:  # "Jugador 2"
        return [[[n, *(s for s in surnames if n < s < end)] for n, end in pairwise([*names, _COLUMNS])]]
    if names or surnames:
        names.sort(key=lambda n: not {"nombre", "nombres", "name"}.intersection(words_in(heading.cell(n))))
        name = names[:1] + surnames[:3]
        partners = [[n] for n in texts if n not in names + surnames and _share(rows, n, is_person) > 0.6]
        return [[name], [name, *partners]]
    side_by_side = all(section_under(heading.cell(n)) for n in texts)  # "Hombres" and "Mujeres"
    return [[[n] for n in texts]] if side_by_side else []


def _by_contents(rows: Sequence[Row], texts: Sequence[int]) -> list[Layout]:
    texts = [n for n in texts if _share(rows, n, lambda c: c.islower() or is_prose(c, c)) < 0.5] or texts
    people = {n: _share(rows, n, is_person) for n in texts}
    best = max(texts, key=lambda n: (people[n] >= 0.5, len({row.cell(n) for row in rows}) > 1))
    after, before = ([n for n in (best + step, best + 2 * step) if n in texts] for step in (1, -1))
    beside = after or before[::-1]
    everyone: Layout = [[n] for n in texts]
    joined: list[Layout] = [[[best, *beside[:n]]] for n in range(len(beside), 0, -1)]
    layouts = [[[best]], *joined, *([[n]] for n in texts[:3] if n < best or people[n]), everyone]
    across = len(rows) == 1 and len(texts) > 2 and not any(map(is_datum, filter(None, rows[0].cells)))
    if across or min(people.values()) > 0.6:  # one person is no list
        return [everyone, *layouts]
    lacks_surnames = _share(rows, best, lambda cell: " " not in cell or are_first_names(cell)) > 0.6
    return [*joined, *layouts] if lacks_surnames else layouts


def _lines(rows: Sequence[Row], start: int, layout: Layout) -> Iterator[Line]:
    heading = rows[start - 1] if start else Row("", [])
    for row in rows[:start]:  # a heading in unknown words may yet be a person's row
        unknown = row is heading and not _names_its_columns(row)
        yield Line(row.pasted, ", ".join(row.names(layout)) if unknown else "", note="crossed")
    attending = [n for n, title in enumerate(heading.cells) if _ATTENDING.search(title)]
    last = max(at for at, row in enumerate(rows) if row.is_full)
    for at, row in enumerate(rows[start:], start):
        named = [(name, heading.cell(columns[0])) for columns in layout for name in row.names([columns])]
        declines = any(row.cell(n).casefold().split()[:1] == ["no"] for n in attending)
        set_aside = any(cell.casefold() in ("baja", "suplente", "reserva") for cell in row.cells)
        for name, title in named:
            line = read_line(row.pasted if len(named) == 1 else name, name)
            line = replace(line, mark="", number=None, under=section_under(title))
            if puts_surnames_first(title):
                line.name = turned_round(line.name)
            maybe_footer = at > last and len(layout) == 1 and not line.person
            if maybe_footer or set_aside or declines:
                line.note = line.note or ("crossed" if maybe_footer or set_aside else "unsure")
            yield line
        if not named:
            label = read_line(row.pasted, "" if row.is_full else "".join(row.cells))
            yield Line(row.pasted, label.name, prose=True, heads=label.heads)
