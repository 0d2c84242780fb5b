"""Makes a trained grammar heed a negation, an "or" or a comparison that it passed over.

The written entry for the phrase is applied to what stands beside it: a value, or the shortest
phrase that the model reads as a set. The result is one entry for all those words, and the turn is
decoded again with that entry pinned in place. So the model still chooses each role and each step
in context, and the written entry supplies the logic.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, product, takewhile
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.lexicon import Entry, Lexicon, TemplatePool
from lfdsl.logic.categories import Atom, Slash
from lfdsl.logic.terms import (
    AND,
    NOT,
    OR,
    TRUE,
    App,
    Const,
    Lam,
    Term,
    Var,
    constants,
    join,
    reindex,
    relabel,
    type_of,
)
from lfdsl.logic.types import SET, Type, ground, simple, spine
from lfdsl.runtime.decoding.confidence import usual_skips
from lfdsl.runtime.decoding.measures import MEASURE, measures
from lfdsl.runtime.decoding.operators import (
    NEAR,
    Operator,
    argument_sides,
    symbols_of,
    values_beside,
)
from lfdsl.runtime.decoding.targets import has_binder
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.parsing.kbest import Parse
from lfdsl.runtime.parsing.lookup import is_name
from lfdsl.runtime.parsing.semantics import Semantics, Sense
from lfdsl.runtime.scoring.lexical import ScoredTurn

Parser: TypeAlias = Callable[[int, int], Iterator[Parse]]
"""Gives the parses of some of the turn's words, best first."""

_NOUN = Atom("N")
_MODIFIER: Type = (SET, SET)
_OPEN: Type = (MEASURE, SET)
"""The type of a comparison that waits for its measure."""
_LONGEST_ARGUMENT = 8
_READINGS = 3
"""How many readings of an argument go on, so that confidence still has rivals to weigh."""
_SUPPORT = 12.0
"""By how much the best pinned entry beats skipping its words. It counts only toward confidence."""


class Operand(NamedTuple):
    """Some words, and the sets that they may mean, each with a score."""

    start: int
    end: int
    meanings: list[tuple[float, Term]]


class Enforcer:
    """Pins entries in one turn. `analysis` is the one that failed to heed the operators."""

    def __init__(
        self,
        lexicon: Lexicon,
        semantics: Semantics,
        turn: ScoredTurn,
        analysis: Analysis,
        parse: Parser,
    ) -> None:
        self._lexicon = lexicon
        self._semantics = semantics
        self._turn = turn
        self._parse = parse
        self._first = analysis
        self._pool = TemplatePool()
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

    def pin(self, operators: Sequence[Operator]) -> bool:
        """Pin an entry for each operator, the tightest first. Says whether any could be."""
        for operator in sorted(operators, key=_looseness):
            if any(entry.template.connective for entry in operator.entries):
                phrases = list(self._disjunctions(operator))
            else:
                phrases = [p for entry in operator.entries for p in self._applied(operator, entry)]
            if not phrases:
                continue
            start, end, _ = max(phrases, key=lambda phrase: phrase.end - phrase.start)
            meanings = [m for p in phrases if (p.start, p.end) == (start, end) for m in p.meanings]
            self._turn.pin(start, end, list(self._entries(start, end, meanings)))
            apart = [leaf for leaf in self._leaves if leaf[1] <= start or end <= leaf[0]]
            self._leaves = sorted([*apart, (start, end)])
        return self._turn.is_pinned

    def _entries(
        self, start: int, end: int, meanings: list[tuple[float, Term]]
    ) -> Iterator[tuple[float, Entry]]:
        """Each set as a noun and as a modifier, with the weight that gives it its score."""
        skipping = sum(usual_skips(self._turn)[start:end])
        shift = skipping + _SUPPORT - max(score for score, _ in meanings)
        for score, term in [(score + shift, term) for score, term in meanings]:
            for category, type_, meaning in (
                (_NOUN, SET, term),
                (
                    Slash(_NOUN, "\\", _NOUN),
                    _MODIFIER,
                    self._normal(_intersective(term), _MODIFIER),
                ),
            ):
                if meaning is not None:
                    entry = self._entry(start, end, category, type_, meaning)
                    entry.weight = score - self._turn.score_entries(start, end, [entry])[0][0]
                    yield score, entry

    def _entry(
        self, start: int, end: int, category: Atom | Slash, type_: Type, term: Term
    ) -> Entry:
        words = " ".join(self._turn.utterance.tokens[start:end])
        return Entry(words, *self._pool.factor(category, type_, term))

    def _normal(self, term: Term, type_: Type) -> Term | None:
        """A term in normal form; None if its sorts clash."""
        sense = self._semantics.normalise(term, type_)
        return sense.term if isinstance(sense, Sense) else None

    def _applied(self, operator: Operator, entry: Entry) -> Iterator[Operand]:
        """What a written entry makes of its arguments."""
        type_ = ground(entry.template.type)
        if not symbols_of(entry).keys().isdisjoint("<>"):
            yield from self._compared(operator, entry)
        elif entry.constants:  # it says all by itself: "three cheapest"
            if members := self._as_set(_filled(entry), type_):
                yield Operand(operator.start, operator.end, [(0.0, members)])
        elif isinstance(type_, tuple) and type_[0] in (SET, _MODIFIER):
            yield from self._negated(operator, entry, *type_)

    def _negated(
        self, operator: Operator, entry: Entry, taken: Type, given: Type
    ) -> Iterator[Operand]:
        right, _ = next(argument_sides(entry.template), (True, False))
        if operand := self._argument(operator.end if right else operator.start, right):
            start, end, meanings = self._with_others(operand) if right else operand
            denied = [
                (score, members)
                for score, term in meanings
                for argument in [term if taken == SET else _intersective(term)]
                if (members := self._as_set(_filled(entry, argument), given))
            ]
            if denied:
                yield Operand(min(start, operator.start), max(end, operator.end), denied)

    def _compared(self, operator: Operator, entry: Entry) -> Iterator[Operand]:
        start, end, type_ = operator.start, operator.end, ground(entry.template.type)
        choices, masks = [], self._semantics.masks
        for right, _ in takewhile(lambda side: side[1], argument_sides(entry.template)):
            beside = values_beside(self._turn.utterance.matches, start, end, right, masks)
            if beside is None or not isinstance(type_, tuple):
                return
            choices.append([value.constants[0] for value in beside[2]])
            start, end, type_ = min(start, beside[0]), max(end, beside[1]), type_[1]
        if type_ == _OPEN:  # "between" only passes its range on, and belongs with it
            start = min(
                [
                    i
                    for i, j, found in self._turn.utterance.matches
                    if j == start and any(ground(e.template.type) == (_OPEN, _OPEN) for e in found)
                ],
                default=start,
            )
        own = [constant for constant in entry.constants if not constant.parameters]
        by_sort: dict[str, list[tuple[Const, ...]]] = {}
        for values in product(*choices):
            if len(sorts := {str(value.result) for value in (*own, *values)}) == 1:
                by_sort.setdefault(sorts.pop(), []).append(values)
        options = [(0.0, sort, list[Term]()) for sort in by_sort]
        if type_ == _OPEN:
            found = measures(self._lexicon.signature, masks, self._turn, start, list(by_sort))
            options = [(m.score, m.sort, [Lam("e", App(m.function, (Var(0),)))]) for m in found]
            type_ = SET
        meanings = []
        for score, sort, measure in options:
            for values in by_sort[sort]:
                if members := self._as_set(_filled(entry, *values, *measure), type_):
                    # The words around may tell arriving from leaving, but know no plain number.
                    said = self._entry(start, end, _NOUN, SET, members)
                    around = (
                        self._turn.score_entries(start, end, [said])[0][0] if sort != "i" else 0
                    )
                    meanings.append((score + around, members))
        if meanings:
            yield Operand(start, end, meanings)

    def _as_set(self, term: Term, type_: Type) -> Term | None:
        """A set as it is, and a modifier with nothing to modify."""
        if type_ == _MODIFIER:
            return self._normal(App(term, (Lam("e", TRUE),)), SET)
        return self._normal(term, SET) if type_ == SET else None

    def _argument(self, edge: int, right: bool) -> Operand | None:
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
        parses = (parse for parse in self._parse(start, end) if _is_a_set(parse.term))
        return [(parse.score, parse.term) for parse in islice(parses, _READINGS)]

    def _runs_on(self, leaf: tuple[int, int], following: tuple[int, int]) -> bool:
        """Whether the next leaf belongs with this one: a name after it, or a preposition before."""
        if following[0] == leaf[1]:
            return any(start == leaf[1] for start, _ in self._names)
        return following[1] <= leaf[0] and following in self._prepositions

    def _with_others(self, operand: Operand) -> Operand:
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

    def _disjunctions(self, operator: Operator) -> Iterator[Operand]:
        """Names of one sort share the role of the first: "from boston, dallas or denver"."""
        names = self._listed(operator)
        if len(names) > 1 and (first := self._argument(names[0][0][1], right=False)):
            spans, entities = zip(*names, strict=True)
            meanings = [
                (score, _either([_with(term, entities[0], other) for other in entities]))
                for score, term in first.meanings
                if entities[0] in constants(term)
            ]
            if meanings:
                yield Operand(first.start, spans[-1][1], meanings)
                return
        left, right = self._argument(operator.start, False), self._argument(operator.end, True)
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


def _looseness(operator: Operator) -> int:
    symbols = set(chain.from_iterable(operator.symbols()))
    return 0 if symbols & set("<>") else 1 if "∨" in symbols else 2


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


def _filled(entry: Entry, *arguments: Term) -> Term:
    given = (*entry.constants, *arguments)
    return App(entry.template.term, given) if given else entry.template.term


def _intersective(members: Term) -> Term:
    """The modifier λf.λx.f(x) ∧ members(x)."""
    return Lam(SET, Lam("e", App(AND, (App(Var(1), (Var(0),)), App(members, (Var(0),))))))


def _either(sets: Sequence[Term]) -> Term:
    return Lam("e", join(OR, [members.body for members in sets if isinstance(members, Lam)]))


def _with(term: Term, old: Const, new: Const) -> Term:
    return relabel(term, lambda leaf, _: new if leaf == old else leaf)
