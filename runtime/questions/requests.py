"""A request's clauses by what they do, with those that it implies: a column, a group, an order."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from lfdsl.logic.terms import AND, NOT, App, Const, Lam, Term, join
from lfdsl.runtime.discourse.antecedents import REQUEST
from lfdsl.runtime.questions.clauses import Clause, ClauseSet, Senseless

CONDITIONS = ("where", "also", "¬", "∨")
RANKS = ("highest", "lowest")
CUTS = ("takes", "takes_last", "takes_nth")
DIRECTIONS = ("ascending", "descending")

_UNORDERED = ("row", "label", "text", "reference")


class RequestSelection(NamedTuple):
    """A request in two stages: "how many students | are in the class with the most teachers"."""

    units: Sequence[Clause]
    """The fields whose values are chosen first."""
    chosen: Sequence[Clause]
    """The clauses that choose them."""
    rest: "Request"
    negated: bool
    """Whether the values wanted are those that are not chosen."""


def request_term(clauses: Iterable[Clause]) -> Term:
    return Lam(REQUEST, join(AND, [clause.term for clause in clauses]))


class Request:
    """Raises `Senseless` for clauses that cannot be answered together."""

    def __init__(self, clauses: Iterable[Clause], reader: ClauseSet) -> None:
        self.clauses = list(dict.fromkeys(clauses))
        """Those that were said, and then those that they imply."""
        self.traits: list[str] = []
        self._reader = reader
        self._kinds = {clause.kind for clause in self.clauses}
        self.shown = self._of("shows")
        self.groups = self._of("per")
        self.ranks = self._of(*RANKS)
        self.orders = self._of("sorts")
        self.having = [c for c in self._of("where") if c.aggregate]
        self.conditions = [c for c in self._of(*CONDITIONS) if not c.aggregate]
        self.cut = next(iter(self._of(*CUTS)), None)
        self.descending = self.says("descending")
        self.descending |= self.says("leading") and not self.says("ascending")
        self._check()
        self._imply_columns()
        self.plain = [clause for clause in self.shown if not clause.aggregate]
        self.totals = [clause for clause in self.shown if clause.aggregate]
        self._imply_order()
        self._imply_groups()
        if self.cut and self.totals and not (self.ranks or self.groups):
            raise Senseless  # there is one row to cut
        sources = (*self.plain, *self.groups, *self.totals, *self.clauses)
        self.subject = next(table for clause in sources for table in clause.tables)
        self.anchors = [self.subject, *[t for clause in self.shown for t in clause.tables]]
        """The tables from which a negation or an alternative may start."""

    def says(self, kind: str) -> bool:
        return kind in self._kinds

    def _of(self, *kinds: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.kind in kinds]

    def _imply(self, kind: str, field: Term) -> Clause:
        clause = self._reader.make(kind, field)
        self.clauses.append(clause)
        return clause

    def _check(self) -> None:
        cuts = self._of(*CUTS)
        if (
            not all(clause.sensible for clause in self.clauses)
            or not any(clause.tables for clause in self.clauses)
            or len(self.ranks) > 1
            or any(not clause.tables for clause in self._of("shows", "per", "sorts", *RANKS))
            or len(cuts) > 1
            or any(group.aggregate for group in self.groups)
            or any(not _is_count(cut.field) for cut in cuts)
            or (self.ranks and self.says("takes_last"))
            or (self.says("whether") and (self.shown or self.orders or self.groups or cuts))
        ):
            raise Senseless
        tests = [test for clause in self._of("where") for test in clause.tests]
        if any(_exclusive(one, other) for one, other in combinations(tests, 2)):
            raise Senseless

    def _imply_columns(self) -> None:
        everything = self.says("everything")
        if self.shown and not (everything and all(c.subject != "row" for c in self.shown)):
            return
        if self.groups and not everything:
            self.traits.append("shows its groups")
            self.shown = [self._imply("shows", group.field) for group in self.groups]
            return
        mentions = [clause for clause in self.conditions if clause.is_mention]
        sources = (*mentions, *self.shown, *self.clauses)
        table = next(table for clause in sources for table in clause.tables)
        self.traits.append("shows a table mentioned" if mentions else "shows a table unmentioned")
        self.traits += ["everything, and more"] * len(self.shown)
        self.shown = [self._imply("shows", self._reader.rows(table)), *self.shown]

    def _imply_order(self) -> None:
        if self._kinds.intersection((*DIRECTIONS, "leading")) and not (self.orders or self.ranks):
            ordered = [clause for clause in self.plain if clause.subject not in _UNORDERED]
            ordered = [clause for clause in ordered if clause.subject != "key"]
            key = [*self.totals, *ordered[::-1], *self.plain][0]
            if self.cut and key.subject in _UNORDERED and self.descending:
                raise Senseless  # "the top five", by no measure
            self.traits.append(f"sorts by the {key.subject} shown")
            self.orders = [self._imply("sorts", key.field)]
        ranked = [clause for clause in self.orders if clause.subject not in _UNORDERED]
        if (
            self.cut
            and self.cut.kind != "takes_last"
            and not self.ranks
            and ranked == self.orders
            and len(ranked) == 1
        ):
            end = "highest" if self.descending else "lowest"
            self.ranks, self.orders = [self._reader.make(end, ranked[0].field)], []

    def _imply_groups(self) -> None:
        judged = [c for c in (*self.having, *self.ranks, *self.orders) if c.aggregate]
        if self.groups and not (judged or self.totals):
            shown = [c for c in self.groups if c.subject != "row" or self.ranks]
            fields = [clause.field for clause in self.shown]
            self.traits.append("groups to rank" if self.ranks else "groups for nothing")
            self.shown += [
                self._reader.make("shows", c.field) for c in shown if c.field not in fields
            ]
            if not self.ranks:
                members = [self._reader.members(t) for c in self.groups for t in c.tables]
                self.conditions += [self._reader.make("where", member) for member in members]
                self.groups = []
        elif not self.groups and (judged or (self.totals and self.plain)):
            counted = [table for c in (*judged, *self.totals) for table in c.tables]
            tables = {table for clause in self.plain for table in clause.tables}
            if not self.plain:
                fields = [self._unit(judged)]
            elif len(tables) == 1 and any(
                c.subject in ("row", "key") or (c.subject == "label" and c.tables[0] not in counted)
                for c in self.plain
            ):
                fields = [self._reader.rows(*tables)]
            else:
                fields = [clause.field for clause in self.plain]
            self.traits.append("groups by what is shown" if self.plain else "groups unsaid")
            self.groups = [self._imply("per", field) for field in fields]
        for group in self.groups:
            for clause in (*judged, *self.totals[: 0 if judged else None]):
                if clause.subject.startswith("Count") and self._within(clause, group):
                    raise Senseless  # it would count one for each group

    def _unit(self, judged: Sequence[Clause]) -> Term:
        """What is grouped where only totals are shown: "how many cities have two airports"."""
        total = self.totals[0]
        assert isinstance(total.field, Lam)
        if total.aggregate == "Count" and isinstance(total.field.body, App):
            unit: Term = Lam("e", total.field.body.args[0])
        else:
            unit = self._reader.rows(total.tables[0])
        if any(self._within(c, self._reader.make("per", unit)) for c in judged):
            raise Senseless
        return unit

    def _within(self, clause: Clause, group: Clause) -> bool:
        """Whether a group has only one value for what a clause speaks of."""
        if clause.field == group.field:
            return True
        if group.subject not in ("row", "key") or len(group.tables) > 1:
            return bool(clause.attributes) and clause.attributes == group.attributes
        if group.subject == "key" and len(group.attributes) > 1:
            return clause.attributes == group.attributes
        tree = self._reader.graph.tree(group.tables[0], tuple(clause.tables), frozenset())
        return tree is not None and tree.determined(group.tables[0]) >= set(clause.tables)

    def selection(self) -> RequestSelection | None:
        """The two stages, if what is shown is not about the groups or rows that are chosen."""
        choosing = [*self.having, *[clause for clause in self.ranks if clause.aggregate]]
        cut = [self.cut] if self.cut and self.ranks else []
        if choosing:
            fixed = [c for c in self.shown if any(self._within(c, g) for g in self.groups)]
            if not self.totals and fixed == self.shown and not self.ranks and self._wants_none():
                return self._complement()
            if fixed == self.plain or (not self.says("per") and not set(fixed) & set(self.totals)):
                return None
            if len(self.shown) == 1 and self.shown[0].field in [g.field for g in self.groups]:
                return None
            units, first = self.groups, [*self.groups, *self.having, *self.ranks, *cut]
        elif self.ranks and not self.groups:
            rows = self._reader.make("per", self._reader.rows(self.ranks[0].tables[0]))
            if [c.field for c in self.shown] == [rows.field]:
                return None
            if not self.totals and (not cut or all(self._within(c, rows) for c in self.shown)):
                return None
            units, first = [rows], [*self.ranks, *cut]
        else:
            return None
        rest = [*self.shown, *self.conditions, *self._of("distinct", "everything")]
        rest += [c for c in self.orders if not c.aggregate]
        rest += self._of(*DIRECTIONS) if rest[-1].kind == "sorts" else []
        return RequestSelection(
            units, [*self.conditions, *first], Request(rest, self._reader), False
        )

    def _wants_none(self) -> bool:
        """Whether rows that are joined to nothing belong: "customers with under two orders"."""
        if len(self.having) != 1 or [group.subject for group in self.groups] != ["row"]:
            return False
        tests = self.having[0].tests
        if self.having[0].aggregate != "Count" or len(tests) != 1:
            return False
        return tests[0][1] in "<≤" or (tests[0][1] == "=" and tests[0][2].value == 0)

    def _complement(self) -> RequestSelection:
        test = self.having[0].field
        assert isinstance(test, Lam)
        failing = self._reader.make("where", Lam("e", App(NOT, (test.body,))))
        own = [c for c in self.conditions if self._within(c, self.groups[0])]
        rest = Request([*self.shown, *own], self._reader)
        return RequestSelection(self.groups, [*self.conditions, *self.groups, failing], rest, True)


def _is_count(term: Term) -> bool:
    return isinstance(term, Const) and isinstance(term.value, int) and 0 < term.value < 1000


def _exclusive(one: tuple[str, str, Const], other: tuple[str, str, Const]) -> bool:
    """Whether no value passes both of two tests of a field."""
    if one[0] != other[0] or one[2] == other[2]:
        return False
    if one[1] == other[1] == "=":
        return True
    if not (one[2].kind == other[2].kind == "literal" and one[2].type == other[2].type):
        return False
    low, high = (one, other) if one[2].value < other[2].value else (other, one)  # type: ignore[operator]
    return low[1] in "=<≤" and high[1] in "=>≥"
