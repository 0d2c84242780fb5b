"""Makes a trained grammar heed a negation, an "or" or a comparison that it passed over.

The written entry for the phrase is applied to what stands beside it: a value, or the shortest
phrase that the model reads as a set. The result is one entry for all those words, and the turn is
decoded again with that entry pinned in place. So the model still chooses each role and each step
in context, and the written entry supplies the logic.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, product
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.lexicon import Entry, Lexicon, TemplatePool
from lfdsl.logic.categories import Atom, Slash
from lfdsl.logic.terms import (
    AND,
    OR,
    TRUE,
    App,
    Const,
    Lam,
    Term,
    Var,
    constants,
    join,
    relabel,
    type_of,
)
from lfdsl.logic.types import SET, Type, ground, simple
from lfdsl.runtime.decoding.operators import (
    NEAR,
    Operator,
    argument_sides,
    symbols_of,
    values_beside,
)
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.parsing.kbest import Parse
from lfdsl.runtime.parsing.lookup import is_name
from lfdsl.runtime.parsing.semantics import Semantics, Sense
from lfdsl.runtime.scoring.lexical import ScoredTurn

Parser: TypeAlias = Callable[[int, int], Iterator[Parse]]
"""Gives the parses of some of the turn's words, best first."""

_NOUN = Atom("N")
_MODIFIER: Type = (SET, SET)
_MEASURE: Type = ("e", "e")
_LONGEST_ARGUMENT = 8
_READINGS = 3
"""How many readings of an argument go on, so that confidence still has rivals to weigh."""
_MENTIONED = 6.0
"""What a measure gains if a word nearby means it, as in "a price over 100"."""
_MENTION_REACH = 4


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
        self._pool = TemplatePool()
        words = turn.utterance.words
        self._leaves = [(start, end) for start, end, _ in analysis.leaves() if end <= words]
        self._names: dict[tuple[int, int], list[Const]] = {}
        for start, end, entries in turn.utterance.matches:
            for entry in filter(is_name, entries):
                self._names.setdefault((start, end), []).append(entry.constants[0])

    def pin(self, operators: Sequence[Operator]) -> bool:
        """Pin an entry for each operator, the tightest first. Says whether all could be."""
        for operator in sorted(operators, key=_looseness):
            if any(entry.template.connective for entry in operator.entries):
                phrases = list(self._disjunctions(operator))
            else:
                phrases = [p for entry in operator.entries for p in self._applied(operator, entry)]
            if not phrases:
                return False
            start, end, _ = max(phrases, key=lambda phrase: phrase.end - phrase.start)
            meanings = [m for p in phrases if (p.start, p.end) == (start, end) for m in p.meanings]
            self._turn.pin(start, end, list(self._entries(start, end, meanings)))
            apart = [leaf for leaf in self._leaves if leaf[1] <= start or end <= leaf[0]]
            self._leaves = sorted([*apart, (start, end)])
        return True

    def _entries(
        self, start: int, end: int, meanings: list[tuple[float, Term]]
    ) -> Iterator[tuple[float, Entry]]:
        """Each set as a noun and as a modifier, with the weight that gives it its score."""
        for score, term in meanings:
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
        start, end, template = operator.start, operator.end, entry.template
        type_, choices = ground(template.type), list[list[tuple[float, Term]]]()
        comparing = not symbols_of(template).keys().isdisjoint("<>")
        values: list[Term] = [c for c in entry.constants if not c.parameters]
        for right, entity in argument_sides(template):
            assert isinstance(type_, tuple)
            if entity and comparing:
                found = values_beside(
                    self._turn.utterance.matches, start, end, right, self._semantics.masks
                )
                if found is None:
                    return
                argument = Operand(*found[:2], [(0.0, e.constants[0]) for e in found[2]])
            elif choices or comparing or type_[0] not in (SET, _MODIFIER) or entry.constants:
                break
            elif (operand := self._argument(end if right else start, right)) is None:
                return
            elif type_[0] == SET:
                argument = operand
            else:
                argument = operand._replace(
                    meanings=[(s, _intersective(t)) for s, t in operand.meanings]
                )
            choices.append(argument.meanings)
            start, end, type_ = min(start, argument.start), max(end, argument.end), type_[1]
        meanings = []
        for chosen in product(*choices):
            arguments = [term for _, term in chosen]
            whole = (*entry.constants, *arguments)
            applied = App(template.term, whole) if whole else template.term
            for gain, term in self._as_sets(applied, type_, values + arguments, start):
                if comparing or not chosen:
                    scored = self._turn.score_entries(
                        start, end, [self._entry(start, end, _NOUN, SET, term)]
                    )
                    gain += scored[0][0]
                meanings.append((gain + sum(score for score, _ in chosen), term))
        if meanings:
            yield Operand(start, end, meanings)

    def _as_sets(
        self, term: Term, type_: Type, values: Sequence[Term], start: int
    ) -> Iterator[tuple[float, Term]]:
        """A modifier stands alone. A comparison that waits for a measure takes each that fits."""
        options: list[tuple[float, Term]] = []
        if type_ == (_MEASURE, SET):
            options = [
                (gain, App(term, (Lam("e", App(m, (Var(0),))),)))
                for gain, m in self._measures(values, start)
            ]
        elif type_ in (SET, _MODIFIER):
            options = [(0.0, term if type_ == SET else App(term, (Lam("e", TRUE),)))]
        for gain, option in options:
            if normal := self._normal(option, SET):
                yield gain, normal

    def _measures(self, values: Sequence[Term], start: int) -> Iterator[tuple[float, Const]]:
        """The functions to the values' one sort. A plain number fits any but a date or a time."""
        sorts, masks = (
            {value.result for value in values if isinstance(value, Const)},
            self._semantics.masks,
        )
        mentioned = {
            constant.name
            for _, end, entries in self._turn.utterance.matches
            if start - _MENTION_REACH < end <= start
            for entry in entries
            for constant in entry.constants
        }
        for function in self._lexicon.signature.functions() if len(sorts) == 1 else ():
            result = function.result
            amount = masks.is_below(result, "i") and not any(
                masks.is_below(result, s) for s in ("date", "time")
            )
            if simple(function.type) == _MEASURE and (
                result in sorts or (sorts == {"i"} and amount)
            ):
                yield _MENTIONED * (function.name in mentioned), function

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
            parses = (p for p in self._parse(start, end) if _is_a_set(p.term))
            if meanings := [(p.score, p.term) for p in islice(parses, _READINGS)]:
                found = Operand(start, end, meanings)
            if found and not (right and following and self._runs_on(leaf, following)):
                break
        return found

    def _runs_on(self, leaf: tuple[int, int], following: tuple[int, int]) -> bool:
        """Whether a name comes right after another, or after a coordinator that does."""
        joins = [
            any(entry.template.term is OR for entry in entries)
            for *span, entries in self._turn.utterance.matches
            if (*span,) in (leaf, following)
        ]
        touching = leaf[1] == following[0]
        return any(joins) or (touching and leaf in self._names and following in self._names)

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


def _intersective(members: Term) -> Term:
    """The modifier λf.λx.f(x) ∧ members(x)."""
    return Lam(SET, Lam("e", App(AND, (App(Var(1), (Var(0),)), App(members, (Var(0),))))))


def _either(sets: Sequence[Term]) -> Term:
    return Lam("e", join(OR, [members.body for members in sets if isinstance(members, Lam)]))


def _with(term: Term, old: Const, new: Const) -> Term:
    return relabel(term, lambda leaf, _: new if leaf == old else leaf)
