"""Which lines are players: those that are numbered or bulleted, or else all that look like names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from chinchon.rooms.names import plain
from chinchon.rooms.tournament.pasted.doubts import Doubts, Kind
from chinchon.rooms.tournament.pasted.lines import Line
from chinchon.rooms.tournament.pasted.words import Section


class Verdict(NamedTuple):
    plays: bool
    doubt: Kind | None = None
    about: str = ""


IN, OUT = Verdict(True), Verdict(False)


@dataclass
class Run:
    """Lines of the list that follow one another."""

    heading: Line | None
    section: Section
    restarts: bool  # its numbers do not go on from the run before
    lines: list[Line] = field(default_factory=list)

    @property
    def names(self) -> set[str]:
        return {plain(line.name) for line in self.lines if line.name}


def take_players(lines: Sequence[Line], doubts: Doubts) -> None:
    _drop_false_numbers(lines)
    marked = _marked(lines)
    if not marked:
        _find_prose(lines)
    listed = {line for line in marked or lines if marked or not line.prose}
    verdicts = dict(_of_runs(list(_runs(lines, listed))))
    verdicts.update(_of_strays(lines, listed) if marked else _of_first_line(lines))

    unsure: dict[tuple[Kind, bool], list[tuple[Line, str]]] = defaultdict(list)
    for line in lines:
        verdict = _with_note(line, verdicts.get(line, OUT))
        line.taken = verdict.plays
        if verdict.doubt:
            unsure[verdict.doubt, verdict.plays].append((line, verdict.about or line.pasted))
    for (kind, likeliest), group in unsure.items():
        plays = doubts.choose(kind, group[0][1], [[], [line.name for line, _ in group]], int(likeliest))
        for line, _ in group:
            line.taken = bool(plays)


def _with_note(line: Line, verdict: Verdict) -> Verdict:
    if not line.name or line.note == "gone" or line.under in ("absent", "other"):
        return OUT
    if line.under == "reserves" and not line.prose:
        return Verdict(False, "section", "")
    return Verdict(line.note == "unsure", "noted") if line.note and verdict.plays else verdict


def _drop_false_numbers(lines: Sequence[Line]) -> None:
    """The number of "15 de marzo", "8 mesas" or "50Cent" is out of the list's style or order."""
    numbered = [line for line in lines if line.number is not None]
    styles = Counter(line.mark for line in numbered if not line.prose)
    usual = max(styles, key=styles.__getitem__, default="")
    numbers = [None, *(line.number for line in numbered), None]
    for line, before, after in zip(numbered, numbers, numbers[2:], strict=False):
        assert line.number is not None
        in_order = before in (line.number - 1, line.number) or after == line.number + 1
        bare = line.mark in ("0", "0a")
        fits = line.mark == usual and styles[usual] > 1
        counts = bare and line.name[:1].islower()  # "4 euros por persona"
        doubled = line.number == after == 1 and line.mark != usual  # "1º Memorial", above the first name
        astray = (
            (counts or not (fits and in_order))
            if line.prose
            else bare and not (in_order or fits or line.person)
        )
        if doubled or astray:
            if line.mark == "0a":
                line.name = f"{line.number}{line.name}"
            line.prose = line.prose or line.mark == "0"
            line.mark, line.number = "", None


def _marked(lines: Sequence[Line]) -> list[Line]:
    """The lines whose marks set them apart as the list. None, if names are as likely to be without one."""
    numbered = [line for line in lines if line.number is not None]
    if len(numbered) > 1 and any(line.name and not line.prose for line in numbered):
        return numbered
    marked = [line for line in lines if line.mark and line.name]
    bullets = Counter(line.mark for line in marked)
    if max(bullets.values(), default=0) > 1:
        marked = [line for line in marked if bullets[line.mark] > 1 or line.person or line.note]
    names = [at for at, line in enumerate(lines) if line.mark and line.name and not line.prose]
    if not names or (len(names) == 1 and not numbered):
        return []
    bare = [
        (at, line)
        for at, line in enumerate(lines)
        if line.name and not (line.mark or line.prose or line.under)
    ]
    among = any(at < names[-1] and (line.person or (at > names[0] and not line.apart)) for at, line in bare)
    return [] if among or len(bare) > len(names) + 1 else marked


def _find_prose(lines: Sequence[Line]) -> None:
    """A price or a time tells of the day, unless most lines have one."""
    named = [line for line in lines if line.name and not line.prose]
    if sum(line.figures for line in named) * 2 <= len(named):
        for line in named:
            line.prose = line.figures and not line.person


def _runs(lines: Sequence[Line], listed: set[Line]) -> Iterator[Run]:
    run: Run | None = None
    heading: Line | None = None
    last: int | None = None
    for line in lines:
        if line not in listed:
            # A remark under "Suplentes" does not end that section.
            holds = heading and heading.heads in ("reserves", "absent") and not line.apart
            if line.name and (line.heads or not holds):
                heading = line
            continue
        restarts = (
            line.number is None
            or last is None
            or line.number < last
            or (line.number == last and bool(heading))
        )
        breaks = (restarts and line.number == 1) or (line.apart and line.number is None)
        if run is None or heading or breaks:
            if run:
                yield run
            section = heading.heads if heading else ""
            if run and not section and not restarts:
                section = run.section
            run, heading = Run(heading, section, restarts), None
        run.lines.append(line)
        last = line.number
    if run:
        yield run


def _of_runs(runs: Sequence[Run]) -> Iterator[tuple[Line, Verdict]]:
    begun = known = False
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        named = [line for line in run.lines if line.name]
        people = any(line.person for line in named)
        about = run.heading.pasted if run.heading else ""
        numbered = run.lines[0].number is not None
        verdict = IN
        sentences = run.restarts and sum(line.prose for line in named) * 2 > len(named)
        if sentences or run.section == "absent" or (run.section == "other" and not people):
            verdict = OUT
        elif run.section == "reserves" and begun:
            verdict = Verdict(not run.restarts, "section", about)
        elif numbered and following and _is_sent_again(run, following):
            verdict = OUT
        elif numbered and begun and run.restarts and run.section != "players":
            verdict = Verdict(people or not known, "section", about)
        begun, known = begun or (verdict.plays and bool(named)), known or (verdict.plays and people)
        for line in run.lines:
            odd = Verdict(True, "odd") if numbered and verdict.plays else OUT
            yield line, odd if line.prose else verdict


def _is_sent_again(run: Run, following: Run) -> bool:
    """In a chat each person copies the list and adds to it. The last copy stands."""
    shared = len(run.names & following.names)
    same_start = run.lines[0].name == following.lines[0].name or shared > 1
    return (
        following.restarts and following.section != "reserves" and same_start and shared * 2 > len(run.names)
    )


def _of_strays(lines: Sequence[Line], listed: set[Line]) -> Iterator[tuple[Line, Verdict]]:
    """Names without a number among those with one: someone added in a hurry, or only a signature."""
    following: list[Line | None] = [None]
    for line in reversed(lines):
        following.append(line if line in listed else following[-1])
    last: Line | None = None
    heading: Line | None = None
    for at, line in enumerate(lines):
        after = following[len(lines) - at]
        if line in listed or line.prose or not line.name:
            last, heading = (line, None) if line in listed else (last, line if line.name else heading)
            continue
        section = heading.heads if heading else ""
        gap = bool(after and after.number and after.number > ((last.number or 0) if last else 0) + 1)
        follows = last and not line.apart and not heading
        if heading and section == "reserves":
            yield line, Verdict(False, "section", heading.pasted)
        elif section in ("absent", "other") or line.figures:
            continue
        elif (gap and (last or line.person)) or (last and line.person and (line.mark or line.under)):
            yield line, Verdict(True, "unmarked")
        elif line.person or (follows and line.name.count(" ") < 2 and not (after and after.number == 1)):
            yield line, Verdict(False, "unmarked")


def _of_first_line(lines: Sequence[Line]) -> Iterator[tuple[Line, Verdict]]:
    """In a list with no marks, a title may show only by standing apart, or by its bold or capital letters."""
    named = [line for line in lines if line.name]
    if len(named) < 3 or named[0].person or named[0].prose:
        return
    first, *rest = named
    apart = rest[0].apart and not any(line.apart for line in rest[1:])
    shouts = [line.pasted.isupper() or line.pasted[0] in "*_#" for line in named]
    if apart or (shouts[0] and not any(shouts[1:])):
        yield first, Verdict(" " not in first.name and first.pasted[0] not in "*_#", "odd")
