"""A reading as a figure: what is shown, in no layout or format yet."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from attrs import define

from lfdsl.logic.terms import Term
from lfdsl.runtime.parsing.neighbours import Neighbourhood
from lfdsl.runtime.results import Derivation, Reading, Result, Step

_STEPS = {
    "reference": "refers to",
    "inherit": "inherits from",
    "elaborate": "elaborates",
    "fragment": "elaborates",
    "answer": "answers the system, and elaborates",
}


@define(eq=False)
class Node:
    """A constituent. One with no children has `words`; one with no category is not parsed."""

    label: str
    category: str = ""
    meaning: Term | None = None
    children: "tuple[Node, ...]" = ()
    words: str = ""
    borrowed: bool = False
    """Whether this stands for a panel drawn earlier."""


class Heading(NamedTuple):
    text: str


class Fact(NamedTuple):
    label: str
    value: str | Term
    score: float | None = None


class Facts(NamedTuple):
    rows: list[Fact]


class Trees(NamedTuple):
    """Constituents side by side, which together cover a turn."""

    roots: tuple[Node, ...]


Block: TypeAlias = Heading | Facts | Trees


def number(score: float) -> str:
    return f"{round(score, 3):+g}" if round(score, 3) else "0"


def result_blocks(result: Result) -> list[Block]:
    """The story of each reading; or why there is none, with the pieces that did parse."""
    blocks: list[Block] = []
    for rank, reading in enumerate(result.readings, 1):
        ranked = f" (reading {rank} of {len(result.readings)})" if result.readings[1:] else ""
        blocks += [Heading(result.text + ranked), *reading_blocks(reading)]
    if problem := result.problem:
        blocks.append(Heading(result.text))
        if pieces := [Node("", category, words=words) for words, category in problem.fragments]:
            blocks.append(Trees(tuple(pieces)))
        blocks.append(Facts([Fact("problem", problem.message)]))
    elif result.cut:
        blocks.append(Facts([Fact("note", "the limit on work cut the search short")]))
    return blocks


def reading_blocks(reading: Reading) -> list[Block]:
    """The derivation, then every share of the score. The shares add up to it."""
    tokens, derivation, lattice = reading.tokens, reading.derivation, reading.search.lattice
    skips = {k: lattice.skips[k] for k in reading.analysis.skipped()}
    # A trained grammar ends each turn with a token for what no word says. Unused, it is no word.
    silent = isinstance(lattice, Neighbourhood) and len(tokens) - 1 in skips
    reach, words = len(tokens), tokens[:-1] if silent else tokens
    first, last = _nodes(derivation, words, skips, reach)
    before = _skipped(words, skips, 0, derivation.start)
    within = _total(derivation) - sum(skips[k] for k in skips if k >= derivation.start)
    rows = [Fact("derivation", derivation.meaning, within)]
    silence = skips.pop(reach - 1) if silent else 0
    if skips:
        rows.append(Fact("skipped", " ".join(words[k] for k in skips), sum(skips.values())))
    if round(silence, 6):
        rows.append(Fact("unsaid", "nothing is implied beyond the words", silence))
    rows += [fact for step in reading.steps for fact in _step_facts(step)]
    if round(rest := reading.score - sum(row.score or 0 for row in rows), 6):
        rows.append(Fact("whole form", "features of the form as a whole", rest))
    total = Fact("meaning", reading.lf, reading.score)
    return [Trees((*before, first, *last)), Facts([*rows, total] if rows[1:] else [total])]


def derivation_blocks(derivation: Derivation) -> list[Block]:
    """A derivation on its own, with its tokens' positions where it has no words."""
    tokens = [str(k + 1) for k in range(derivation.end)]
    return [Trees((_nodes(derivation, tokens, {}, derivation.end)[0],))]


def _total(derivation: Derivation) -> float:
    return derivation.score + sum(map(_total, derivation.children))


def _skipped(tokens: Sequence[str], skips: dict[int, float], start: int, end: int) -> list[Node]:
    """A node for the words from `start` to `end`, if there are any."""
    if not (words := tokens[start:end]):
        return []
    score = sum(skips.get(start + k, 0) for k in range(len(words)))
    return [Node(f"skip {number(score)}" if skips else "skip", words=" ".join(words))]


def _nodes(
    derivation: Derivation, tokens: Sequence[str], skips: dict[int, float], reach: int
) -> tuple[Node, list[Node]]:
    """A constituent, and the words skipped between its end and `reach`."""
    score, children, words = derivation.score, [], ""
    after: list[Node] = []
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
    return Node(" ".join(marks), category, meaning, tuple(children), words), after


def _step_facts(step: Step) -> Iterator[Fact]:
    turn = "the last turn" if step.distance == 1 else f"{step.distance} turns back"
    turn += f", as `{step.variant}`" if step.variant else ""
    yield Fact(step.kind, f"{_STEPS.get(step.kind, 'uses')} {turn}", step.score)
    yield Fact("  takes", step.antecedent)
    if step.deleted:
        yield Fact("  deletes", ", ".join(step.deleted))
        yield Fact("  keeps", step.kept)
    yield Fact("  gives", step.result)
