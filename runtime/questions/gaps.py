"""Role hypothesis (Zettlemoyer and Collins 2007): the column that a question leaves unsaid.

"Customers in Brazil" names a value and no column, and "the oldest" names neither. Each such gap
takes the columns that its sort or its words fit, and features choose among them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lfdsl.logic.queries import AGGREGATES, query_built_in
from lfdsl.logic.terms import App, Const, Lam, Term, apply, reindex, subterms
from lfdsl.runtime.model.features import FeatureBlock
from lfdsl.runtime.model.weights import Model
from lfdsl.runtime.questions.clauses import Clause, Omission
from lfdsl.runtime.questions.schema_features import UNSAID
from lfdsl.runtime.questions.schema_graph import Attribute
from lfdsl.runtime.questions.schema_vocabulary import Vocabulary

_FAR = 3


class Filled(NamedTuple):
    score: float
    clauses: tuple[Clause, ...]
    notes: tuple[FeatureBlock, ...]


class _Choice(NamedTuple):
    table: str
    attribute: Attribute | None
    """None for the table's rows themselves."""
    fit: str
    field: Term | None = None
    """The whole of a field that another clause has, with any aggregate."""


class Gaps:
    """Fills the gaps in one turn's requests. `earlier` are the clauses of the last request."""

    def __init__(
        self, vocabulary: Vocabulary, model: Model, earlier: Sequence[Clause], strange: bool
    ) -> None:
        """A `strange` turn has a word that is not known, which could mean any table."""
        self._guesses = None if strange or len(vocabulary.graph.tables) == 1 else 0
        self._vocabulary = vocabulary
        self._graph = vocabulary.graph
        self._model = model
        self._earlier = earlier
        self._earlier_tables = list(dict.fromkeys(t for clause in earlier for t in clause.tables))

    def fill(self, clauses: tuple[Clause, ...], width: int) -> list[Filled]:
        """The best `width` ways to leave no gap."""
        beam, done = [Filled(0.0, clauses, ())], []
        while beam:
            following: list[Filled] = []
            for partial in beam:
                leaves = [leaf for clause in partial.clauses for leaf in clause.leaves()]
                if open_ := [leaf for leaf in leaves if leaf.gaps]:
                    # A value says which table it is in, and so helps to fill the other gaps.
                    leaf = min(open_, key=lambda leaf: leaf.gaps[0].constant.name != "some_column")
                    following += self._options(partial, leaf, leaves, width)
                else:
                    done.append(partial)
            beam = sorted(following, key=lambda filled: -filled.score)[:width]
        return done

    def _options(
        self, partial: Filled, leaf: Clause, leaves: Sequence[Clause], width: int
    ) -> Iterator[Filled]:
        gap = leaf.gaps[0]
        others = [other for other in leaves if other is not leaf]
        tables = list(dict.fromkeys(table for other in leaves for table in other.tables))
        rows = [UNSAID.name, UNSAID.row(gap.constant.name), UNSAID.row(f"in {leaf.shape}")]
        scored = []
        for choice in self._choices(gap, tables):
            block = rows, list(self._evidence(choice, leaf, others, tables)), 1
            scored.append((self._model.score([block]), block, choice))
        scored.sort(key=lambda option: -option[0])
        read = self._vocabulary.clauses.read
        for score, block, choice in scored[: 3 * width]:
            new = self._filled(leaf.term, gap.constant, choice)
            if read(new).sensible:
                terms = [_swapped(clause.term, leaf.term, new) for clause in partial.clauses]
                yield Filled(
                    partial.score + score, tuple(map(read, terms)), (*partial.notes, block)
                )
                if not (width := width - 1):
                    return

    def _choices(self, gap: Omission, tables: Sequence[str]) -> list[_Choice]:
        graph, name = self._graph, gap.constant.name
        known = [*tables, *self._earlier_tables] or list(graph.tables)[: self._guesses]
        if name == "some_field":
            return list({choice.field: choice for choice in self._fields()}.values())
        if name == "some_row":
            near = [t for t in graph.tables if graph.distance(t, known) in (0, 1)]
            return [_Choice(table, None, "any") for table in near]
        if name == "some_column":
            sort = str(gap.value.type) if gap.value else ""
            columns = self._vocabulary.value_columns.get(sort, ())
            found = [_Choice(sort, None, "its own")] if sort in graph.tables else []
            # A key that is the only way to its table says no more than the join does.
            keys = [a for a in columns if a.kind == "reference"]
            keys = [
                a for a in keys if a.table == sort or [k.table for k in keys].count(a.table) > 1
            ]
            plain = [a for a in columns if a.kind == "text" and not self._is_shadowed(a, tables)]
            return found + [_Choice(a.table, a, "any") for a in (*plain, *keys)]
        fillers = self._vocabulary.fillers.get(name, ())
        if gap.table:
            return [_Choice(a.table, a, fit) for a, fit in fillers if a.table == gap.table]
        return [
            _Choice(attribute.table, attribute, fit)
            for attribute, fit in fillers
            if (fit != "any" and not known) or graph.distance(attribute.table, known) is not None
        ]

    def _is_shadowed(self, column: Attribute, tables: Sequence[str]) -> bool:
        """Whether the tables spoken of have a like column of their own, which must be meant.

        If no customer is in Japan, "customers in Japan" are not those who bought from Japan.
        """
        tables = tables or self._earlier_tables
        if column.table in tables:
            return False
        words = self._vocabulary.matcher.words_of
        own = words.get(column.constant.name)
        theirs = [a for table in tables for a in self._graph.columns[table] if a.kind == "text"]
        return own is not None and any(
            words.get(other.constant.name) in (own, own[-1:]) for other in theirs
        )

    def _fields(self) -> Iterator[_Choice]:
        """What the last request showed, grouped or ranked by; and what it counted or summed."""
        for clause in self._earlier:
            field = clause.field
            if clause.aggregate and clause.kind == "where":
                field = Lam(
                    "e",
                    next(
                        t
                        for t in subterms(field)
                        if isinstance(t, App) and query_built_in(t) in AGGREGATES
                    ),
                )
            elif clause.kind == "where" or not clause.pattern:
                continue
            assert isinstance(field, Lam)
            attribute = clause.attributes[0] if clause.attributes else None
            table = attribute.table if attribute else clause.tables[0]
            if attribute or clause.aggregate:
                yield _Choice(table, attribute, f"an earlier {clause.subject}", field)
            if attribute and clause.aggregate and isinstance(field.body, App):
                inner = Lam("e", field.body.args[0])
                yield _Choice(table, attribute, f"what was in {clause.aggregate}", inner)

    def _evidence(
        self, choice: _Choice, leaf: Clause, others: Sequence[Clause], tables: Sequence[str]
    ) -> Iterator[str]:
        table, attribute, fit, _ = choice
        graph = self._graph
        yield f"by {fit}"
        distance = graph.distance(table, tables or self._earlier_tables)
        if tables or self._earlier_tables:
            yield "far" if distance is None or distance >= _FAR else f"{distance} away"
        for clauses, tense in ((others, ""), (self._earlier, "was ")):
            for clause in clauses:
                if attribute in clause.attributes or (not attribute and table in clause.tables):
                    yield f"{tense}in {clause.kind}{' total' * bool(clause.aggregate)}"
                    yield f"{tense}in {clause.shape}"
                    yield "was said" if tense else "shown" if clause.kind == "shows" else "said"
        if self._earlier_tables:
            yield "of an earlier table" if table in self._earlier_tables else "of a new table"
            yield from ["of the earlier subject"] * (table == self._earlier_tables[0])
        yield from ["of the first table"] * (tables[:1] == [table])
        if attribute is None:
            parents = {a.sort for a in graph.columns[table] if a.kind == "reference"}
            known = tables or self._earlier_tables
            yield f"a child of {min(len(parents.intersection(known)), 2)}, {distance} away"
            tree = graph.tree(table, tuple(known), frozenset())
            if tree and tree.determined(table) >= set(known):
                yield "the finest"
            return
        alike = [a for a in graph.columns[table] if a.kind == attribute.kind]
        place = "the only" if len(alike) == 1 else "the first" if alike[0] == attribute else "a"
        yield f"{place} {attribute.kind}"

    def _filled(self, term: Term, gap: Const, choice: _Choice) -> Term:
        if isinstance(term, Lam):
            return Lam(term.type, self._filled(term.body, gap, choice))
        if not isinstance(term, App):
            return term
        args = [self._filled(arg, gap, choice) for arg in term.args]
        if term.head != gap:
            return apply(term.head, args)
        if isinstance(choice.field, Lam):
            return reindex(choice.field.body, lambda _: args[0].free.bit_length() - 1)
        if choice.attribute is None:
            return self._vocabulary.clauses.each(choice.table, args[0])
        return App(choice.attribute.constant, (args[0],))


def _swapped(term: Term, old: Term, new: Term) -> Term:
    if term == old:
        return new
    if old.key not in term.key:
        return term
    if isinstance(term, Lam):
        return Lam(term.type, _swapped(term.body, old, new))
    assert isinstance(term, App)
    return apply(term.head, [_swapped(arg, old, new) for arg in term.args])
