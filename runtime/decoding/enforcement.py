"""Makes a trained grammar heed a negation, an "or" or a comparison that it passed over.

The written entry for the phrase is applied to what stands beside it: a value, or the shortest
phrase that the model reads as a set. The result is one entry for all those words, and the turn is
decoded again with that entry pinned in place. So the model still chooses each role and each step
in context, and the written entry supplies the logic.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, product, takewhile

from lfdsl.compiler.combining.shifts import MODIFIER
from lfdsl.compiler.lexicon import Entry, Lexicon
from lfdsl.logic.categories import Atom, Slash
from lfdsl.logic.terms import (
    AND,
    TRUE,
    App,
    Const,
    Lam,
    Term,
    Var,
)
from lfdsl.logic.types import SET, Type, ground
from lfdsl.runtime.decoding.confidence import usual_skips
from lfdsl.runtime.decoding.measures import MEASURE, measures
from lfdsl.runtime.decoding.operands import Operand, Operands
from lfdsl.runtime.decoding.operators import (
    Operator,
    argument_sides,
    symbols_of,
    values_beside,
)
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.parsing.semantics import Semantics, Sense
from lfdsl.runtime.scoring.lexical import Cache, ScoredTurn

_NOUN = Atom("N")
_OPEN: Type = (MEASURE, SET)
"""The type of a comparison that waits for its measure."""
_SUPPORT = 12.0
"""By how much the best pinned entry beats skipping its words. It counts only toward confidence."""


class Enforcer:
    """Pins entries in one turn. `analysis` is its best with no regard to its operators."""

    def __init__(
        self,
        lexicon: Lexicon,
        semantics: Semantics,
        cache: Cache,
        turn: ScoredTurn,
        analysis: Analysis,
    ) -> None:
        self._lexicon = lexicon
        self._semantics = semantics
        self._turn = turn
        self._pool = cache.templates
        self._operands = Operands(turn, analysis, lexicon.search, semantics, cache)

    def pin(self, operators: Sequence[Operator]) -> bool:
        """Pin an entry for each operator, the tightest first. Says whether any could be."""
        for operator in sorted(operators, key=_looseness):
            if any(entry.template.connective for entry in operator.entries):
                phrases = list(self._operands.disjunctions(operator))
            else:
                phrases = [p for entry in operator.entries for p in self._applied(operator, entry)]
            if not phrases:
                continue
            start, end, _ = max(phrases, key=lambda phrase: phrase.end - phrase.start)
            meanings = [m for p in phrases if (p.start, p.end) == (start, end) for m in p.meanings]
            self._turn.pin(start, end, list(self._entries(start, end, meanings)))
            self._operands.merge(start, end)
        return self._turn.is_pinned

    def _entries(
        self, start: int, end: int, meanings: list[tuple[float, Term]]
    ) -> Iterator[tuple[float, Entry]]:
        """Each set as a noun and as a modifier, with the weight that gives it its score."""
        skipping = sum(usual_skips(self._turn)[start:end])
        shift = skipping + _SUPPORT - max(score for score, _ in meanings)
        for score, term in [(score + shift, term) for score, term in meanings]:
            modifier = (
                Slash(_NOUN, "\\", _NOUN),
                MODIFIER,
                self._normal(_intersective(term), MODIFIER),
            )
            for category, type_, meaning in ((_NOUN, SET, term), modifier):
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
        elif isinstance(type_, tuple) and type_[0] in (SET, MODIFIER):
            yield from self._negated(operator, entry, *type_)

    def _negated(
        self, operator: Operator, entry: Entry, taken: Type, given: Type
    ) -> Iterator[Operand]:
        right, _ = next(argument_sides(entry.template), (True, False))
        if operand := self._operands.beside(operator.end if right else operator.start, right):
            start, end, meanings = self._operands.with_others(operand) if right else operand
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
        if type_ == MODIFIER:
            return self._normal(App(term, (Lam("e", TRUE),)), SET)
        return self._normal(term, SET) if type_ == SET else None


def _looseness(operator: Operator) -> int:
    symbols = set(chain.from_iterable(operator.symbols()))
    return 0 if symbols & set("<>") else 1 if "∨" in symbols else 2


def _filled(entry: Entry, *arguments: Term) -> Term:
    given = (*entry.constants, *arguments)
    return App(entry.template.term, given) if given else entry.template.term


def _intersective(members: Term) -> Term:
    """The modifier λf.λx.f(x) ∧ members(x)."""
    return Lam(SET, Lam("e", App(AND, (App(Var(1), (Var(0),)), App(members, (Var(0),))))))
