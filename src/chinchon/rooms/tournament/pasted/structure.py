"""Which lines are players: those that are numbered or bulleted, or else all that look like names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from chinchon.rooms.names import plain
from chinchon.rooms.tournament.pasted.doubts import Doubts, Kind
from chinchon.rooms.tournament.pasted.lines import LONGEST, Line
from chinchon.rooms.tournament.pasted.words import FIGURE, Section, small_words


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


def take_players(lines: Sequence[Line], doubts: Doubts) -> None:
    _drop_false_numbers(lines)
    if marked := _marked(lines):
        verdicts = dict([*_of_runs(_runs(lines, marked)), *_of_strays(lines, marked)])
    else:
        _find_prose(lines)
        verdicts = dict(_of_runs(_runs(lines, {line for line in lines if not line.prose})))
        verdicts.update(_of_odd_lines([line for line in lines if line.name and verdicts.get(line) == IN]))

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
    """The number of "15 de marzo", "8 mesas", "1ª Copa" or "50Cent" is not one of the list's."""
    numbered = [line for line in lines if line.number is not None]
    styles = Counter(line.mark for line in numbered if not line.prose)
    usual = max(styles, key=styles.__getitem__, default="")
    numbers = [0, *(line.number or 0 for line in numbered), 0]
    for line, before, number, after in zip(numbered, numbers, numbers[1:], numbers[2:], strict=False):
        in_style = line.mark == usual and styles[usual] > 1
        fits = in_style or (number == before + 1 and after != 1 and not line.prose)
        counts = line.mark == "0" and line.name[:1].islower() and (line.prose or not fits)
        titles = not fits and (line.prose or after == 1) and not line.person
        if counts or titles:
            line.prose, line.mark, line.number = True, "", None
        elif line.mark == "0a" and not fits:
            line.name, line.mark, line.number = f"{number}{line.name}", "", None


def _marked(lines: Sequence[Line]) -> set[Line]:
    """The lines whose marks set them apart as the list. None, if names are as likely to be without one."""
    numbered = {line for line in lines if line.number is not None}
    if any(line.name and not line.prose for line in numbered) and len(numbered) > 1:
        return numbered
    bullets = Counter(line.mark for line in lines if line.mark)
    names = [line for line in lines if line.name and not line.prose and not line.under]
    marked = [at for at, line in enumerate(names) if bullets[line.mark] > 1]
    if len(marked) < 2 or len(names) > 2 * len(marked) + 1:
        return set()
    if any(line.person and not line.mark for line in names[: marked[-1]]):  # they are ticks, as for the paid
        return set()
    return {line for line in lines if bullets[line.mark] > 1 or (line.mark and line.person)}


def _find_prose(lines: Sequence[Line]) -> None:
    """What has a price or a greeting's comma, or is a phrase above or below a block, where most are not."""
    named = [line for line in lines if line.name and not line.prose]
    priced = [line for line in named if _has_figures(line) and not line.name.istitle()]
    greetings = [line for line in named if line.pasted.endswith(",") and (line.apart or " " in line.name)]
    block_heads = [line for line, below in pairwise(named[1:]) if line.apart and not below.apart]
    headings = [line for line in block_heads if small_words(line.name)]
    footers = [line for line in named[-1:] if line.apart and small_words(line.name) > 1]
    for found in (priced, greetings, headings, footers):
        for line in found if len(found) * 2 < len(named) else ():
            line.prose = not line.person


def _has_figures(line: Line) -> bool:
    return not line.person and bool(FIGURE.search(line.body[:LONGEST]))


def _runs(lines: Sequence[Line], listed: set[Line]) -> list[Run]:
    runs: list[Run] = []
    heading: Line | None = None
    last = 0
    for line in lines:
        if line not in listed:
            heading = line if line.name else heading
            continue
        restarts = not runs or line.number is None or line.number < last + bool(heading)
        if not runs or heading or (restarts and line.number == 1):
            runs.append(Run(heading, heading.heads if heading else "", restarts))
        runs[-1].lines.append(line)
        heading, last = None, line.number or 0
    return runs


def _of_runs(runs: Sequence[Run]) -> Iterator[tuple[Line, Verdict]]:
    first: Run | None = None  # of those that play
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        named = [line for line in run.lines if line.name]
        about = run.heading.pasted if run.heading else ""
        sentences = run.restarts and sum(line.prose for line in named) * 2 > len(named)
        things = run.section == "other" and not any(line.person for line in named)
        verdict = IN
        if sentences or things or run.section == "absent" or (following and _is_sent_again(run, following)):
            verdict = OUT
        elif first and run.section == "reserves":
            verdict = Verdict(not run.restarts, "section", about)
        elif first and run.restarts and run.section != "players":
            verdict = Verdict(_is_another_group(run, first), "section", about)
        elif named:
            first = first or run
        for line in run.lines:
            odd = Verdict(True, "odd") if line.number is not None and verdict.plays else OUT
            yield line, odd if line.prose else verdict


def _is_another_group(run: Run, first: Run) -> bool:
    """Two towns are both headed by their names; an "En el banco" or an "Un saludo," comes after the list."""
    return not run.heading or bool(first.heading and not small_words(run.heading.name) and run.lines[0].mark)


def _is_sent_again(run: Run, following: Run) -> bool:
    """In a chat each person copies the list and adds to it. The last copy stands."""
    names, later = ({plain(line.name) for line in each.lines if line.name} for each in (run, following))
    return following.lines[0].number == 1 and len(names & later) * 2 > len(names)


def _of_strays(lines: Sequence[Line], listed: set[Line]) -> Iterator[tuple[Line, Verdict]]:
    """Names without a mark among those with one: someone added in a hurry, or only a signature."""
    numbers = {line.number or 0 for line in listed}
    missing = set(range(1, max(numbers))) - numbers
    last: Line | None = None  # of the lines that are listed, or are no name
    for line, below in zip(lines, [*lines[1:], None], strict=True):
        section = last.heads if last else ""
        if line in listed or (line.prose and line.name):
            last = line
        elif last and section == "reserves":
            yield line, Verdict(False, "section", last.pasted)
        elif section not in ("absent", "other"):
            follows = last in listed and not line.apart and not (below and below.number == 1)
            fills_a_gap = ((last and last.number) or 0) + 1 in missing
            if line.person or fills_a_gap or (follows and line.name.count(" ") < 2):
                yield line, Verdict(fills_a_gap, "unmarked")


def _of_odd_lines(names: Sequence[Line]) -> Iterator[tuple[Line, Verdict]]:
    """In a list with no marks, a title or a farewell may show only by being unlike the other lines."""
    if len(names) < 3:
        return
    phrases = [line for line in names if small_words(line.name) or _has_figures(line)]
    odd = [*(phrases if len(phrases) * 2 < len(names) else ()), *_set_apart(names)]
    first, *rest = names
    if not first.person and _shouts(first) and not any(map(_shouts, rest)):
        odd.append(first)
    elif not first.person and all(first.name.count(" ") > line.name.count(" ") for line in rest):
        yield first, Verdict(True, "odd")  # as likely someone who gave their surnames
    for line in odd:
        yield line, Verdict(all(each.person for each in odd), "odd")


def _set_apart(names: Sequence[Line]) -> Iterator[Line]:
    """A line or two that a blank line parts from a longer block, at the top or at the foot."""
    starts = [0, *(at for at, line in enumerate(names) if at and line.apart), len(names)]
    blocks = [names[start:end] for start, end in pairwise(starts)]
    for block in (blocks[0], blocks[-1]):
        if len(block) <= (1 if block[0].person else 2) and len(block) < max(map(len, blocks)):
            yield from block


def _shouts(line: Line) -> bool:
    return line.pasted.isupper() or line.pasted[0] in "*_#"
