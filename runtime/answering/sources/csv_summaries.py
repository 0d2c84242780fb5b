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
from typing import NamedTuple

from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.answering.sources.csv_cells import read_numbers

_FEWEST_ADDED = 4
"""With fewer rows above it, a last row is too often their sum by chance."""


class Record(NamedTuple):
    line: int
    cells: list[str]


@cache
def _words() -> dict[str, frozenset[str]]:
    text = (files("lfdsl.runtime.answering.sources") / "spreadsheets.toml").read_text("utf-8")
    return {kind: frozenset(words) for kind, words in tomllib.loads(text).items()}


def _bare(cell: str) -> str:
    return cell.casefold().strip(f"{string.punctuation} –—：")


def data_rows(rows: Sequence[Record], separator: str, path: str) -> list[Record]:
    """`rows` are those under the header, and all have as many cells."""
    if len(rows) < 2:
        return list(rows)
    columns = list(zip(*[row.cells for row in rows[1:]], strict=True))
    numeric = [k for k, found in enumerate(read_numbers(columns, separator)) if found]
    if _holds_units(rows[0], numeric, columns, path):
        rows = rows[1:]
    totals = _Totals(rows, separator).find(path)
    return [row for k, row in enumerate(rows) if k not in totals]


def _holds_units(
    row: Record, numeric: Sequence[int], columns: Sequence[Sequence[str]], path: str
) -> bool:
    over_numbers = [row.cells[k] for k in numeric]
    if any(cell.lstrip("-+−.,$€£¥ ")[:1].isdigit() for cell in over_numbers):
        return False
    units = [
        row.cells[k]
        for k in numeric
        if (_bare(row.cells[k]) not in _words()["missing"] or row.cells[k] in ("%", "$"))
        and row.cells[k] not in columns[k]
    ]
    if not units:
        return False
    others = [cell for k, cell in enumerate(row.cells) if k not in numeric]
    if not any(_bare(cell) and cell[0] not in "([" for cell in others):
        return True
    raise LfdslError(
        f"{path}:{row.line}: this row has `{units[0]}` above a column of numbers. If it holds "
        "units, remove it; if the number is missing, leave its cell empty"
    )


class _Totals:
    def __init__(self, rows: Sequence[Record], separator: str) -> None:
        self._rows = rows
        columns = list(zip(*[row.cells for row in rows], strict=True))
        read = enumerate(read_numbers(columns, separator))
        self._numbers = {k: list(map(found.get, columns[k])) for k, found in read if found}
        self._labels: dict[int, str] = {}
        for cells in columns if self._numbers else ():
            if marked := set(filter(_is_label, set(cells))):
                self._labels |= {k: _bare(cell) for k, cell in enumerate(cells) if cell in marked}

    def find(self, path: str) -> set[int]:
        """The positions of the rows that sum up others."""
        if not self._numbers:
            return set()
        last, found, start = len(self._rows) - 1, set[int](), 0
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
                f"{path}:{self._rows[last].line}: this row looks like a total of the others. "
                "Remove it; or, if it is a row like any other, move it up"
            )
        return found

    def _has_only_numbers(self, k: int) -> bool:
        """Where the first row has words too."""
        own, first = self._rows[k].cells, self._rows[0].cells
        others = [column for column in range(len(own)) if column not in self._numbers]
        return any(first[c] for c in others) and not any(own[c] for c in others)

    def _sums(self, k: int, others: Sequence[int]) -> bool:
        """Whether row `k` holds the others' sums, or their means if it says so.

        Under a sure label one column is enough, since another may hold a mean or a share.
        """
        label, agree = self._labels.get(k), []
        for column, numbers in self._numbers.items():
            if stated := numbers[k]:
                values = [number for j in others if (number := numbers[j]) is not None]
                worked = math.fsum(values) / (len(values) or 1 if label in _words()["means"] else 1)
                places = len(self._rows[k].cells[column].replace(",", ".").partition(".")[2])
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
