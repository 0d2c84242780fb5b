"""A reading as a figure: what is shown, and where on a grid of characters, in no format yet."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from typing import NamedTuple, TypeAlias

from attrs import define, evolve

from lfdsl.logic.terms import Term
from lfdsl.runtime.results import Derivation, Reading, Result, Step

PAGE = 132
"""The width of a picture or a page, in characters."""
GAP = 2
"""Characters between columns."""
_WRAPS = (200, 64, 48, 36, 28)
"""Widths at which a meaning may be wrapped. The first that lets a panel fit is used."""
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
    return f"{round(score, 3) + 0:+g}" if round(score, 3) else "0"


def cell_len(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    if text.isascii():
        return len(text)
    spacing = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)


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
    tokens, derivation = reading.tokens, reading.derivation
    skips = {k: reading.search.lattice.skips[k] for k in reading.analysis.skipped()}
    first, last = _nodes(derivation, tokens, skips, len(tokens))
    before = [_skipped(tokens, skips, 0, derivation.start)] if derivation.start else []
    within = _total(derivation) - sum(skips[k] for k in skips if k >= derivation.start)
    rows = [Fact("derivation", derivation.meaning, within)]
    if skips:
        rows.append(Fact("skipped", " ".join(tokens[k] for k in skips), sum(skips.values())))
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


def _skipped(tokens: Sequence[str], skips: dict[int, float], start: int, end: int) -> Node:
    score = sum(skips.get(k, 0) for k in range(start, end))
    return Node(f"skip {number(score)}" if skips else "skip", words=" ".join(tokens[start:end]))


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
        after = [_skipped(tokens, skips, derivation.end, reach)] if derivation.end < reach else []
    marks = [derivation.rule] * bool(children) + [number(score)] * bool(round(score, 3))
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


def wrap(text: str, width: int) -> list[str]:
    """Lines no wider than `width`, broken after a space where there is one, else after a `.`."""
    lines = [""]
    for word in printable(text).split(" "):
        if lines[-1] and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        lines += [""] * bool(lines[-1])
        for piece in word.replace(".", ".\0").replace("(", "(\0").split("\0"):
            for part in [piece] if cell_len(piece) <= width else piece:
                lines += [""] * (cell_len(lines[-1] + part) > width)
                lines[-1] += part
    return lines


class Cell(NamedTuple):
    """A node over the columns from `first` up to `last`; in characters, `left` and `width`."""

    node: Node
    first: int
    last: int
    left: int
    width: int
    lines: list[str]
    """The meaning, wrapped."""


class Panel(NamedTuple):
    """A derivation as linguists draw it. The first row holds every leaf, one for each column."""

    name: str
    rows: list[list[Cell]]

    @property
    def width(self) -> int:
        return self.rows[0][-1].left + self.rows[0][-1].width


class Layout:
    """Fits trees into a width, by drawing parts on their own and then using them by name."""

    def __init__(self, width: int, notation: str = "unicode") -> None:
        self.width = width
        self.notation = notation
        self._texts: dict[int, str] = {}
        self._names = count(1)

    def panels(self, trees: Trees) -> list[Panel]:
        panels: list[Panel] = []
        roots = [self._shrunk(root, panels) for root in trees.roots]
        line: list[Node] = []
        for root in roots:
            if line and not self._fits([*line, root]):
                panels.append(self._panel("", line))
                line = []
            line.append(root)
        return [*panels, self._panel("", line)]

    def _shrunk(self, node: Node, panels: list[Panel]) -> Node:
        children = [self._shrunk(child, panels) for child in node.children]
        while not self._fits([node := evolve(node, children=tuple(children))]):
            parts = [child for child in children if len(_leaves(child)) > 1]
            if not parts:
                break
            widest = max(parts, key=lambda child: sum(self._widths([child], _WRAPS[-1])))
            panels.append(self._panel(f"({next(self._names)})", [widest]))
            words = " ".join(leaf.words for leaf in _leaves(widest))
            stand_in = Node(panels[-1].name, widest.category, widest.meaning, (), words, True)
            children[children.index(widest)] = stand_in
        return node

    def _fits(self, roots: Sequence[Node], wrap_at: int = _WRAPS[-1]) -> bool:
        return sum(width + GAP for width in self._widths(roots, wrap_at)) - GAP <= self.width

    def _text(self, node: Node) -> str:
        if node.meaning is None:
            return ""
        if id(node.meaning) not in self._texts:
            self._texts[id(node.meaning)] = node.meaning.show(self.notation)
        return self._texts[id(node.meaning)]

    def _widths(self, roots: Sequence[Node], wrap_at: int) -> list[int]:
        widths = []
        for node in roots:
            inner = self._widths(node.children, wrap_at) or [0]
            wrapped = [min(cell_len(text), wrap_at) for text in (self._text(node), node.words)]
            needed = max(*wrapped, cell_len(node.category), cell_len(node.label) + 3)
            lacking = max(0, needed - sum(inner) - GAP * (len(inner) - 1))
            widths += [width + (lacking + k) // len(inner) for k, width in enumerate(inner)]
        return widths

    def _panel(self, name: str, roots: Sequence[Node]) -> Panel:
        wrap_at = next((at for at in _WRAPS if self._fits(roots, at)), _WRAPS[-1])
        lefts = [0, *accumulate(width + GAP for width in self._widths(roots, wrap_at))]
        rows: list[list[Cell]] = []

        def place(node: Node, first: int) -> tuple[int, int]:
            """The column after a node, and its row."""
            last, row = first + (not node.children), 0
            for child in node.children:
                last, above = place(child, last)
                row = max(row, above + 1)
            width = lefts[last] - lefts[first] - GAP
            lines = wrap(self._text(node), width) if node.meaning else []
            rows.extend([[]] if row == len(rows) else [])
            rows[row].append(Cell(node, first, last, lefts[first], width, lines))
            return last, row

        column = 0
        for root in roots:
            column = place(root, column)[0]
        return Panel(name, rows)


def _leaves(node: Node) -> list[Node]:
    return [leaf for child in node.children for leaf in _leaves(child)] or [node]
