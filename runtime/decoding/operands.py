"""Finds the words that a negation or an "or" applies to, and the sets that they may mean."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from lfdsl.compiler.combining.shifts import MODIFIER
from lfdsl.compiler.combining.tables import OutOfWork
from lfdsl.compiler.search_settings import SearchSettings
from lfdsl.logic.terms import (
    AND,
    NOT,
    OR,
    App,
    Const,
    Lam,
    Term,
    constants,
    join,
    reindex,
    relabel,
    type_of,
)
from lfdsl.logic.types import SET, simple, spine
from lfdsl.runtime.decoding.operators import (
    NEAR,
    Operator,
)
from lfdsl.runtime.decoding.targets import has_binder
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.parsing.chart import Chart
from lfdsl.runtime.parsing.kbest import Forest, Parse
from lfdsl.runtime.parsing.lookup import is_name
from lfdsl.runtime.parsing.semantics import Semantics
from lfdsl.runtime.scoring.lexical import Cache, ScoredTurn

_LONGEST_ARGUMENT = 8
_READINGS = 3
"""How many readings of an argument go on, so that confidence still has rivals to weigh."""
_WORK, _PARSES = 50_000, 12
"""The work and the parses allowed for the few words of an operand."""


class Operand(NamedTuple):
    """Some words, and the sets that they may mean, each with a score."""

    start: int
    end: int
    meanings: list[tuple[float, Term]]


class Operands:
    """`analysis` is the turn's best with no regard to its operators."""

    def __init__(
        self,
        turn: ScoredTurn,
        analysis: Analysis,
        settings: SearchSettings,
        semantics: Semantics,
        cache: Cache,
    ) -> None:
        self._turn = turn
        self._first = analysis
        self._settings = settings
        self._semantics = semantics
        self._cache = cache
        words = turn.utterance.words
        self._leaves = [(start, end) for start, end, _ in analysis.leaves() if end <= words]
        self._prepositions = {
            (start, end)
            for start, end, entry in analysis.leaves()
            if spine(entry.template.type)[0][:1] == ("e",) and entry.template.type != SET
        }
        """The leaves that take a name."""
        self._names: dict[tuple[int, int], list[Const]] = {}
        for start, end, entries in turn.utterance.matches:
            for entry in filter(is_name, entries):
                self._names.setdefault((start, end), []).append(entry.constants[0])

    def merge(self, start: int, end: int) -> None:
        """From now on these words are one leaf, since an entry is pinned on them."""
        apart = [leaf for leaf in self._leaves if leaf[1] <= start or end <= leaf[0]]
        self._leaves = sorted([*apart, (start, end)])

    def _parses(self, start: int, end: int) -> Iterator[Parse]:
        lattice = self._turn.part(start, end, self._settings, self._cache)
        chart = Chart(lattice, self._cache.tables, False, _WORK)
        with suppress(OutOfWork):
            chart.fill()
            yield from islice(Forest(chart, self._semantics, (SET, MODIFIER)).parses(), _PARSES)

    def beside(self, edge: int, right: bool) -> Operand | None:
        """The shortest phrase from `edge` that is a set, and cuts no run of names: "on july 4"."""
        beyond = [leaf for leaf in self._leaves if (leaf[0] >= edge if right else leaf[1] <= edge)]
        leaves, found = beyond if right else beyond[::-1], None
        if not leaves or (leaves[0][0] - edge if right else edge - leaves[0][1]) > NEAR:
            return None
        for leaf, following in zip(leaves, [*leaves[1:], None], strict=False):
            start, end = (edge, leaf[1]) if right else (leaf[0], edge)
            if end - start > _LONGEST_ARGUMENT:
                break
            if meanings := self._meanings(start, end):
                found = Operand(start, end, meanings)
            if found and not (following and self._runs_on(leaf, following)):
                break
        return found

    def _meanings(self, start: int, end: int) -> list[tuple[float, Term]]:
        """The sets that some words may mean.

        The first analysis chose its roles with the whole form in view, so it is asked first.
        """
        if not self._turn.is_pinned_within(start, end) and (
            said := _said_by(self._first, start, end)
        ):
            return [(0.0, said)]
        parses = (parse for parse in self._parses(start, end) if _is_a_set(parse.term))
        return [(parse.score, parse.term) for parse in islice(parses, _READINGS)]

    def _runs_on(self, leaf: tuple[int, int], following: tuple[int, int]) -> bool:
        """Whether the next leaf belongs with this one: a name after it, or a preposition before."""
        if following[0] == leaf[1]:
            return any(start == leaf[1] for start, _ in self._names)
        return following[1] <= leaf[0] and following in self._prepositions

    def with_others(self, operand: Operand) -> Operand:
        """A negation takes in names that are listed after its own: "except united and delta"."""
        joiners = {
            end: start
            for start, end, found in self._turn.utterance.matches
            if any(e.template.connective for e in found)
        }
        end, meanings = operand.end, operand.meanings
        last = {c for (_, stop), found in self._names.items() if stop == end for c in found}
        for (start, stop), found in sorted(self._names.items(), key=lambda n: (n[0][0], -n[0][1])):
            if start == end or joiners.get(start) == end:
                pairs = [(old, new) for old in last for new in found if old.type == new.type]
                wider = [
                    (score, _either([term, _with(term, old, new)]))
                    for score, term in meanings
                    for old, new in sorted(pairs, key=str)
                    if old in constants(term)
                ]
                if wider:
                    end, meanings = stop, wider
        return Operand(operand.start, end, meanings)

    def disjunctions(self, operator: Operator) -> Iterator[Operand]:
        """Names of one sort share the role of the first: "from boston, dallas or denver"."""
        names = self._listed(operator)
        if len(names) > 1 and (first := self.beside(names[0][0][1], right=False)):
            spans, entities = zip(*names, strict=True)
            meanings = [
                (score, _either([_with(term, entities[0], other) for other in entities]))
                for score, term in first.meanings
                if entities[0] in constants(term)
            ]
            if meanings:
                yield Operand(first.start, spans[-1][1], meanings)
                return
        left, right = self.beside(operator.start, False), self.beside(operator.end, True)
        if left and right:
            pairs = product(left.meanings, right.meanings)
            yield Operand(
                left.start, right.end, [(a + b, _either([p, q])) for (a, p), (b, q) in pairs]
            )

    def _listed(self, operator: Operator) -> list[tuple[tuple[int, int], Const]]:
        """The name after a coordinator, and the run of names of its sort before that."""
        by_length = sorted(self._names, key=lambda span: span[0] - span[1])
        for after in (span for span in by_length if span[0] == operator.end):
            for last in self._names[after]:
                found, edge = [(after, last)], operator.start
                while earlier := next(
                    (
                        (span, c)
                        for span in by_length
                        if span[1] == edge
                        for c in self._names[span]
                        if c.type == last.type
                    ),
                    None,
                ):
                    found.insert(0, earlier)
                    edge = earlier[0][0]
                if len(found) > 1 and found[0][0] in self._leaves:
                    return found
        return []


def _is_a_set(term: Term) -> bool:
    """Whether a term is a set of which something is said, with nothing left to refer to."""
    used = constants(term)
    complete = any(c.kind == "name" for c in used) and all(c.kind != "reference" for c in used)
    return complete and simple(type_of(term)) == SET


def _said_by(analysis: Analysis, start: int, end: int) -> Term | None:
    """What an analysis says of one variable with just these words' constants, if that is clear."""
    inside, outside = set[Const](), set[Const]()
    for i, j, entry in analysis.leaves():
        (inside if start <= i and j <= end else outside).update(entry.constants)
    keys = {constant for constant in inside if not constant.parameters} or inside
    if not keys or keys & outside:
        return None
    atoms, stack = [], [analysis.parse.term]
    while stack:
        term = stack.pop()
        if isinstance(term, Lam):
            stack.append(term.body)
        elif isinstance(term, App) and not keys.isdisjoint(constants(term)):
            states = isinstance(term.head, Const) and term.head.result == "t"
            if states and term.head not in (AND, OR, NOT) and not has_binder(term):
                atoms.append(term)
            else:
                stack += reversed(term.args)
    whole = join(AND, atoms)
    complete = whole.free.bit_count() == 1 and inside.issubset(constants(whole))
    return Lam("e", reindex(whole, lambda _: 0)) if complete else None


def _either(sets: Sequence[Term]) -> Term:
    return Lam("e", join(OR, [members.body for members in sets if isinstance(members, Lam)]))


def _with(term: Term, old: Const, new: Const) -> Term:
    return relabel(term, lambda leaf, _: new if leaf == old else leaf)
