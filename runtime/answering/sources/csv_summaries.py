"""Finds the rows of a spreadsheet that are not data: a row of units, and rows of totals.

Left in, they would be counted, and a total would be added to itself. A row that surely is one is
dropped; one that only may be is an error that names its line.
"""

import math
import string
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import TypeAlias

from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.answering.sources.csv_cells import Numbers, read_numbers

Columns: TypeAlias = Sequence[Sequence[str]]

_SAMPLE = 200
_FEWEST_ADDED = 4
"""With fewer rows above it, a last row is too often their sum by chance."""


@cache
def _words() -> dict[str, frozenset[str]]:
    text = (files("lfdsl.runtime.answering.sources") / "spreadsheets.toml").read_text("utf-8")
    return {kind: frozenset(words) for kind, words in tomllib.loads(text).items()}


def _bare(cell: str) -> str:
    return cell.casefold().strip(f"{string.punctuation} –—：")


def holds_units(columns: Columns, line: int, separator: str, path: str) -> bool:
    """Whether the first row under the header, which is on `line`, gives the columns' units."""
    below = [cells[1:_SAMPLE] for cells in columns]
    numeric = [k for k, found in enumerate(read_numbers(below, separator)) if found]
    row = [cells[0] for cells in columns] if numeric else []
    if any(row[k].lstrip("-+−.,$€£¥ ")[:1].isdigit() for k in numeric):
        return False
    units = [
        row[k]
        for k in numeric
        if _bare(row[k]) not in _words()["missing"] or row[k] in ("%", "$")
        if row[k] not in below[k]
    ]
    if not units:
        return False
    if not any(
        _bare(cell) and cell[0] not in "([" for k, cell in enumerate(row) if k not in numeric
    ):
        return True
    raise LfdslError(
        f"{path}:{line}: this row has `{units[0]}` above a column of numbers. If it holds "
        "units, remove it; if the number is missing, leave its cell empty"
    )


class Totals:
    """`numbers` is what `read_numbers` makes of the columns."""

    def __init__(self, columns: Columns, numbers: Sequence[Numbers]) -> None:
        self._columns = columns
        self._numbers = {k: list(map(by.get, columns[k])) for k, by in enumerate(numbers) if by}
        self._labels: dict[int, str] = {}
        for cells, read in zip(columns, numbers, strict=True) if self._numbers else ():
            if marked := set(filter(_is_label, set(cells).difference(read))):
                self._labels |= {k: _bare(cell) for k, cell in enumerate(cells) if cell in marked}

    def find(self, lines: Sequence[int], path: str) -> set[int]:
        """The positions of the rows that sum up others."""
        if not self._numbers:
            return set()
        last, found, start = len(lines) - 1, set[int](), 0
        for k in sorted(self._labels):  # a subtotal, of the rows since the label before
            if k - start > (not _is_sure(self._labels[k])) and self._sums(k, range(start, k)):
                found.add(k)
            start = k + 1
        ends = {k for k in (0, last - 1, last) if k in self._labels} - found
        data = [k for k in range(last + 1) if k not in found and k not in ends]
        found |= {k for k in ends if len(data) > 1 and self._sums(k, data)}
        if last in found:
            return found
        above = [k for k in range(last) if k not in found]
        adds_up = len(above) > 1 and self._sums(last, above)
        if adds_up and self._has_only_numbers(last):
            return found | {last}
        if (adds_up and len(above) >= _FEWEST_ADDED) or self._labels.get(last) in _words()["sure"]:
            raise LfdslError(
                f"{path}:{lines[last]}: this row looks like a total of the others. "
                "Remove it; or, if it is a row like any other, move it up"
            )
        return found

    def _has_only_numbers(self, k: int) -> bool:
        """Where the first row has words too."""
        others = [cells for c, cells in enumerate(self._columns) if c not in self._numbers]
        return any(cells[0] for cells in others) and not any(cells[k] for cells in others)

    def _sums(self, k: int, others: Sequence[int]) -> bool:
        """Whether row `k` holds the others' sums, or their means if it says so.

        Under a sure label one column is enough, since another may hold a mean or a share.
        """
        label, agree = self._labels.get(k), []
        for column, numbers in self._numbers.items():
            if stated := numbers[k]:
                values = [number for j in others if (number := numbers[j]) is not None]
                worked = math.fsum(values) / (len(values) or 1 if label in _words()["means"] else 1)
                places = len(self._columns[column][k].replace(",", ".").partition(".")[2])
                close = math.isclose(stated, worked, abs_tol=0.5 * 10**-places)
                agree.append(close and (label is not None or sum(map(bool, values)) > 1))
        return any(agree) and (all(agree) or label in _words()["sure"])


def _is_label(cell: str) -> bool:
    if cell[:1].isdigit() or len(cell) > 60:
        return False
    bare = _bare(cell)
    opens = bare.partition(" ")[0] in _words()["sure"]
    return bare in _words()["totals"] or bare in _words()["means"] or opens or _is_sure(bare)


def _is_sure(label: str) -> bool:
    """As `north total` is, and `total recall` is not."""
    return label.rpartition(" ")[2] in _words()["sure"]
