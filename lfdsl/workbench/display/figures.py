"""A reading as a figure: what is shown, in no layout or format yet."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from attrs import define

from lfdsl.logic.terms import Term
from lfdsl.runtime.model.results import Derivation, Reading, Result, Step

_STEPS = {
    "reference": "refers to",
    "inherit": "inherits from",
    "elaborate": "elaborates",
    "fragment": "elaborates",
    "answer": "answers the system, and elaborates",
}


@define(eq=False)
class Constituent:
    """A constituent. One with no children has `words`; one with no category is not parsed."""

    label: str
    category: str = ""
    meaning: Term | None = None
    children: "tuple[Constituent, ...]" = ()
    words: str = ""
    borrowed: bool = False
    """Whether this stands for a panel drawn earlier."""


class Heading(NamedTuple):
    text: str


class Note(NamedTuple):
    label: str
    value: str | Term
    score: float | None = None


class Notes(NamedTuple):
    rows: list[Note]


class Trees(NamedTuple):
    """Constituents side by side, which together cover a turn."""

    roots: tuple[Constituent, ...]


Section: TypeAlias = Heading | Notes | Trees


def number(score: float) -> str:
    return f"{round(score, 3):+g}" if round(score, 3) else "0"


def result_blocks(result: Result) -> list[Section]:
    """The story of each reading; or why there is none, with the pieces that did parse."""
    blocks: list[Section] = []
    for rank, reading in enumerate(result.readings, 1):
        ranked = f" (reading {rank} of {len(result.readings)})" if result.readings[1:] else ""
        blocks += [Heading(result.text + ranked), *reading_blocks(reading)]
    if problem := result.problem:
        blocks.append(Heading(result.text))
        if pieces := [
            Constituent("", category, words=words) for words, category in problem.fragments
        ]:
            blocks.append(Trees(tuple(pieces)))
        blocks.append(Notes([Note("problem", problem.message)]))
    elif result.cut:
        blocks.append(Notes([Note("note", "the limit on work cut the search short")]))
    return blocks


def reading_blocks(reading: Reading) -> list[Section]:
    """The derivation, then every share of the score. The shares add up to it."""
    tokens, derivation, skips = reading.tokens, reading.derivation, reading.trace.skips()
    # The silent word may end a turn, for what no word says. Unused, it is not shown.
    silent = reading.trace.typed() in skips
    reach, words = len(tokens), tokens[:-1] if silent else tokens
    first, last = _nodes(derivation, words, skips, reach)
    before = _skipped(words, skips, 0, derivation.start)
    within = _total(derivation) - sum(skips[k] for k in skips if k >= derivation.start)
    rows = [Note("derivation", derivation.meaning, within)]
    silence = skips.pop(reach - 1) if silent else 0
    cues = reading.trace.cues()
    for label, places in (("skipped", skips.keys() - cues), ("cues", skips.keys() & cues)):
        if places:
            said = " ".join(words[k] for k in sorted(places))
            rows.append(Note(label, said, sum(skips[k] for k in places)))
    rows += [Note("corrected", f"{typed} → {read}") for typed, read in reading.corrected]
    if round(silence, 6):
        rows.append(Note("unsaid", "nothing is implied beyond the words", silence))
    rows += [fact for step in reading.steps for fact in _step_facts(step)]
    if round(rest := reading.score - sum(row.score or 0 for row in rows), 6):
        rows.append(Note("whole form", "features of the form as a whole", rest))
    total = Note("meaning", reading.lf, reading.score)
    return [Trees((*before, first, *last)), Notes([*rows, total] if rows[1:] else [total])]


def derivation_blocks(derivation: Derivation) -> list[Section]:
    """A derivation on its own, with its tokens' positions where it has no words."""
    tokens = [str(k + 1) for k in range(derivation.end)]
    return [Trees((_nodes(derivation, tokens, {}, derivation.end)[0],))]


def _total(derivation: Derivation) -> float:
    return derivation.score + sum(map(_total, derivation.children))


def _skipped(
    tokens: Sequence[str], skips: dict[int, float], start: int, end: int
) -> list[Constituent]:
    """A node for the words from `start` to `end`, if there are any."""
    if not (words := tokens[start:end]):
        return []
    score = sum(skips.get(start + k, 0) for k in range(len(words)))
    return [Constituent(f"skip {number(score)}" if skips else "skip", words=" ".join(words))]


def _nodes(
    derivation: Derivation, tokens: Sequence[str], skips: dict[int, float], reach: int
) -> tuple[Constituent, list[Constituent]]:
    """A constituent, and the words skipped between its end and `reach`."""
    score, children, words = derivation.score, [], ""
    after: list[Constituent] = []
    ends = [*[child.start for child in derivation.children[1:]], reach]
    for child, end in zip(derivation.children, ends, strict=False):
        children += after
        node, after = _nodes(child, tokens, skips, end)
        children.append(node)
    if not children:
        words = " ".join(tokens[derivation.start : derivation.end])
        score -= sum(skips.get(k, 0) for k in range(derivation.end, reach))
        after = _skipped(tokens, skips, derivation.end, reach)
    marks = [derivation.rule] if children else []
    if round(score, 3):
        marks.append(number(score))
    category, meaning = derivation.category, derivation.meaning
    return Constituent(" ".join(marks), category, meaning, tuple(children), words), after


def _step_facts(step: Step) -> Iterator[Note]:
    turn = "the last turn" if step.distance == 1 else f"{step.distance} turns back"
    turn += f", as `{step.variant}`" if step.variant else ""
    yield Note(step.kind, f"{_STEPS.get(step.kind, 'uses')} {turn}", step.score)
    yield Note("  takes", step.antecedent)
    if step.deleted:
        yield Note("  deletes", ", ".join(step.deleted))
        yield Note("  keeps", step.kept)
    yield Note("  gives", step.result)
