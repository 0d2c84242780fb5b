"""Places a figure's trees on a grid of characters, in parts that fit a width."""

from collections.abc import Sequence
from itertools import accumulate, count
from typing import NamedTuple

from attrs import evolve

from lfdsl.logic.text_width import cell_len, wrap
from lfdsl.workbench.display.figures import Constituent, Trees

PAGE = 132
"""The width of a picture or a page, in characters."""
GAP = 2
"""Characters between columns."""
_WRAPS = (200, 64, 48, 36, 28)
"""Widths at which a meaning may be wrapped. The first that lets a panel fit is used."""


class Box(NamedTuple):
    """A node over the columns from `first` up to `last`; in characters, `left` and `width`."""

    node: Constituent
    first: int
    last: int
    left: int
    width: int
    lines: list[str]
    """The meaning, wrapped."""


class Panel(NamedTuple):
    """A derivation as linguists draw it. The first row holds every leaf, one for each column."""

    name: str
    rows: list[list[Box]]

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
        line: list[Constituent] = []
        for root in roots:
            if line and not self._fits([*line, root]):
                panels.append(self._panel("", line))
                line = []
            line.append(root)
        return [*panels, self._panel("", line)]

    def _shrunk(self, node: Constituent, panels: list[Panel]) -> Constituent:
        children = [self._shrunk(child, panels) for child in node.children]
        while not self._fits([node := evolve(node, children=tuple(children))]):
            parts = [child for child in children if len(_leaves(child)) > 1]
            if not parts:
                break
            widest = max(parts, key=lambda child: sum(self._widths([child], _WRAPS[-1])))
            panels.append(self._panel(f"({next(self._names)})", [widest]))
            words = " ".join(leaf.words for leaf in _leaves(widest))
            stand_in = Constituent(
                panels[-1].name, widest.category, widest.meaning, (), words, True
            )
            children[children.index(widest)] = stand_in
        return node

    def _fits(self, roots: Sequence[Constituent], wrap_at: int = _WRAPS[-1]) -> bool:
        return sum(width + GAP for width in self._widths(roots, wrap_at)) - GAP <= self.width

    def _text(self, node: Constituent) -> str:
        if node.meaning is None:
            return ""
        if id(node.meaning) not in self._texts:
            self._texts[id(node.meaning)] = node.meaning.show(self.notation)
        return self._texts[id(node.meaning)]

    def _widths(self, roots: Sequence[Constituent], wrap_at: int) -> list[int]:
        widths = []
        for node in roots:
            inner = self._widths(node.children, wrap_at) or [0]
            wrapped = [min(cell_len(text), wrap_at) for text in (self._text(node), node.words)]
            needed = max(*wrapped, cell_len(node.category), cell_len(node.label) + 3)
            lacking = max(0, needed - sum(inner) - GAP * (len(inner) - 1))
            widths += [width + (lacking + k) // len(inner) for k, width in enumerate(inner)]
        return widths

    def _panel(self, name: str, roots: Sequence[Constituent]) -> Panel:
        wrap_at = next((at for at in _WRAPS if self._fits(roots, at)), _WRAPS[-1])
        lefts = [0, *accumulate(width + GAP for width in self._widths(roots, wrap_at))]
        rows: list[list[Box]] = []

        def place(node: Constituent, first: int) -> tuple[int, int]:
            """The column after a node, and its row."""
            last, row = first + (not node.children), 0
            for child in node.children:
                last, above = place(child, last)
                row = max(row, above + 1)
            width = lefts[last] - lefts[first] - GAP
            lines = wrap(self._text(node), width) if node.meaning else []
            if row == len(rows):
                rows.append([])
            rows[row].append(Box(node, first, last, lefts[first], width, lines))
            return last, row

        column = 0
        for root in roots:
            column = place(root, column)[0]
        return Panel(name, rows)


def _leaves(node: Constituent) -> list[Constituent]:
    return [leaf for child in node.children for leaf in _leaves(child)] or [node]
