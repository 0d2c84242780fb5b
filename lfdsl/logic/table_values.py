"""The plain meaning of the built-ins for tables, in Python lists. The tests hold the SQL to it."""

import datetime
import operator
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import product
from typing import Any, TypeAlias

from lfdsl.logic.queries import query_built_in
from lfdsl.logic.table_clauses import (
    Grouping,
    Rank,
    aggregates,
    owners,
    read_clauses,
    row_values,
)
from lfdsl.logic.terms import AND, IMPLIES, NOT, OR, App, Lam, Term, Var

_Row: TypeAlias = dict[Term, Any]
_Group: TypeAlias = list[_Row]
Values: TypeAlias = Callable[[Term, Sequence[Any]], Collection[Any]]
"""A term's values, given those of its variables, nearest first."""


def mean(numbers: Sequence[Any]) -> Any:
    return sum(numbers) / len(numbers)


def _difference(a: Any, b: Any) -> Any:
    return (a - b).days if isinstance(a, datetime.date) else a - b


def _quarter(day: datetime.date) -> int:
    return (day.month + 2) // 3


def _monday(day: datetime.date) -> datetime.date:
    return day - datetime.timedelta(day.weekday())


def _of_texts(test: Callable[[str, str], bool]) -> Callable[[Any, Any], bool]:
    return lambda a, b: test(str(a).casefold(), str(b).casefold())


def scalar_functions(today: datetime.date) -> dict[str, Callable[..., Any]]:
    """The built-ins that take plain values. None is no value."""
    return {
        "Plus": operator.add,
        "Minus": _difference,
        "Times": operator.mul,
        "Ratio": lambda a, b: a / b if b else None,
        "Known": lambda _: True,
        "Contains": _of_texts(operator.contains),
        "StartsWith": _of_texts(str.startswith),
        "EndsWith": _of_texts(str.endswith),
        "Named": _of_texts(operator.eq),
        **{name: operator.attrgetter(name.lower()) for name in ("Year", "Month", "Day", "Hour")},
        "Quarter": _quarter,
        "Weekday": datetime.date.isoweekday,
        "QuarterStart": lambda day: datetime.date(day.year, 3 * _quarter(day) - 2, 1),
        "MonthStart": lambda day: day.replace(day=1),
        "WeekStart": _monday,
        "YearsAgo": lambda day: today.year - day.year,
        "QuartersAgo": lambda day: 4 * (today.year - day.year) + _quarter(today) - _quarter(day),
        "MonthsAgo": lambda day: 12 * (today.year - day.year) + today.month - day.month,
        "WeeksAgo": lambda day: (_monday(today) - _monday(day)).days // 7,
        "DaysAgo": lambda day: (today - day).days,
    }


_TOTALS: dict[str, Callable[[Any], Any]] = {"Sum": sum, "Mean": mean, "Min": min, "Max": max}


class PlainTable:
    """A closed set with clauses. Each row of the answer is a group of one or more plain rows."""

    def __init__(self, set_: Lam, values: Values, range_: Callable[[Lam], Iterable[Any]]) -> None:
        self._values = values
        self._clauses = clauses = read_clauses(set_)
        self._grouping = grouping = Grouping(clauses)
        self._variables = [v for term in clauses.terms for v in owners(term) if isinstance(v, Var)]
        self._whole = False
        """Whether all rows are one group, which is there even if they are none."""
        rows = self._chosen_rows(self._rows(range_))
        groups = [[row] for row in rows]
        if grouping.by_subject_first:
            chosen = self._chosen_groups(self._split(rows, clauses.subjects))
            groups, self._whole = [[row for group in chosen for row in group]], True
        elif grouping.grouped:
            groups = self._split(rows, grouping.keys) if grouping.keys else [rows]
            self._whole = not grouping.keys
            groups = self._chosen_groups(groups)
        groups = self._sorted(groups)
        self._listed = [(self._cells(group), group) for group in groups]
        if clauses.distinct:
            merged: dict[tuple[Any, ...], _Group] = {}
            for cells, group in self._listed:
                merged.setdefault(cells, []).extend(group)
            self._listed = list(merged.items())
        places = set(every := range(len(self._listed)))
        for name, n in clauses.positions:
            first = {"First": 0, "Nth": max(n - 1, 0), "Last": max(len(every) - n, 0)}[name]
            places &= set(every[first : len(every) if name == "Last" else n])
        self._listed = [self._listed[place] for place in sorted(places)]

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        return [cells for cells, _ in self._listed]

    @property
    def members(self) -> set[Any]:
        return {row[self._clauses.subjects[0]] for _, group in self._listed for row in group}

    @property
    def first_column(self) -> set[Any]:
        first = (self._clauses.shown or self._grouping.columns)[0]
        return {self._value(first, group) for _, group in self._listed} - {None}

    def _rows(self, range_: Callable[[Lam], Iterable[Any]]) -> _Group:
        clauses = self._clauses
        needed = [value for term in clauses.terms for value in row_values(term)]
        needed += [total.args[0] for term in clauses.terms for total in aggregates(term)]
        found: dict[tuple[Any, ...], _Row] = {}
        for scope in product(*map(range_, reversed(clauses.binders))):
            if all(True in self._values(condition, scope) for condition in clauses.conditions):
                rows: _Group = [{variable: scope[variable.index] for variable in self._variables}]
                for term in needed:
                    rows = [way for row in rows for way in self._with(term, row, scope)]
                found |= {tuple(row.values()): row for row in rows}
        return list(found.values())

    def _with(self, term: Term, row: _Row, scope: Sequence[Any]) -> _Group:
        """The row with each value that a term has in it, or with None if it has none."""
        if term in row:
            return [row]
        if not isinstance(term, App) or any(isinstance(arg, Lam) for arg in term.args):
            return [row | {term: value} for value in self._values(term, scope) or [None]]
        rows = [row]
        for arg in term.args:
            rows = [way for before in rows for way in self._with(arg, before, scope)]
        return [
            way | {term: value}
            for way in rows
            for value in self._applied(term, [way[arg] for arg in term.args]) or [None]
        ]

    def _applied(self, term: App, args: Sequence[Any]) -> Collection[Any]:
        if term.head in (AND, OR, NOT, IMPLIES):
            first = bool(args[0]) == (term.head in (AND, OR))
            return [(all if term.head is AND else any)([first, *args[1:]])]
        if None in args:
            return [getattr(term.head, "name", "") == "≠"] if _is_test(term) else []
        return self._values(App(term.head, tuple(map(Var, range(len(args))))), args)

    def _value(self, term: Term, group: _Group, row: _Row | None = None) -> Any:
        """For a group; or for one `row` of it, beside the group's aggregates."""
        row = row or (group[0] if group else {})
        if term in row:
            return row[term]
        if not isinstance(term, App):
            return next(iter(self._values(term, ())), None)
        if aggregates(term) != [term]:
            args = [self._value(arg, group, row) for arg in term.args]
            return next(iter(self._applied(term, args)), None)
        name, arg = query_built_in(term), term.args[0]
        found = [unit[-1] for unit in self._units(arg, group) if unit[-1] is not None]
        if name == "Count":
            return len(set(found))
        return _TOTALS[name](found) if found or (name == "Sum" and self._whole) else None

    def _units(self, term: Term, rows: _Group) -> list[tuple[Any, ...]]:
        """Each occurrence of a term's value, which stands last, after whose it is."""
        whose = list(owners(term)) if owners(term) - {term} else self._variables
        return list({(*[row[owner] for owner in whose], row[term]): None for row in rows})

    def _split(self, rows: _Group, keys: Sequence[Term]) -> list[_Group]:
        groups: dict[tuple[Any, ...], _Group] = {}
        for row in rows:
            groups.setdefault(tuple(self._value(key, [row]) for key in keys), []).append(row)
        return list(groups.values())

    def _chosen_rows(self, rows: _Group) -> _Group:
        grouping, chosen = self._grouping, []
        mixed = [t for t in self._clauses.terms if aggregates(t) and not grouping.of_groups(t)]
        for group in self._split(rows, self._clauses.groups):
            worked = [row | {t: self._value(t, group, row) for t in mixed} for row in group]
            kept = passed = [row for row in worked if all(row[t] for t in grouping.row_tests)]
            for rank in grouping.row_ranks:
                rivals = [unit[-1] for unit in self._units(rank.term, passed)]
                kept = [row for row in kept if _reaches(row[rank.term], rivals, rank)]
            chosen += kept
        return chosen

    def _chosen_groups(self, groups: list[_Group]) -> list[_Group]:
        tests = self._grouping.group_tests
        kept = groups = [group for group in groups if all(self._value(t, group) for t in tests)]
        for rank in self._grouping.group_ranks:
            rivals = [self._value(rank.term, group) for group in groups]
            kept = [
                group for group in kept if _reaches(self._value(rank.term, group), rivals, rank)
            ]
        return kept

    def _cells(self, group: _Group) -> tuple[Any, ...]:
        return tuple(self._value(term, group) for term in dict.fromkeys(self._grouping.columns))

    def _sorted(self, groups: list[_Group]) -> list[_Group]:
        if self._whole:
            return groups
        keys = [*self._grouping.orders, *[(term, False) for term in self._grouping.columns]]
        for term, descending in reversed(keys):
            keyed = [(self._first(term, group, descending), group) for group in groups]
            present = [pair for pair in keyed if pair[0] is not None]
            present.sort(key=operator.itemgetter(0), reverse=descending)
            groups = [group for _, group in present] + [g for key, g in keyed if key is None]
        return groups

    def _first(self, term: Term, group: _Group, descending: bool) -> Any:
        """A group is sorted by the first of its rows' values."""
        found = {self._value(term, group, row) for row in group} - {None}
        return (max if descending else min)(found, default=None)


def _is_test(term: App) -> bool:
    return getattr(term.head, "result", "") == "t"


def _reaches(value: Any, rivals: Sequence[Any], rank: Rank) -> bool:
    if value is None:
        return False
    beats = operator.gt if rank.descending else operator.lt
    better = [rival for rival in rivals if rival is not None and beats(rival, value)]
    return len(set(better)) + 1 == rank.number if rank.exact else len(better) < rank.number
