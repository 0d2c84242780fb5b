"""Unary rules: an author's own, the relaxed type shifts, and the referential shifts."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lfdsl.compiler.combining.rules import State, Unifier, apart, is_phrase
from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.categories import Atom, Slash, match
from lfdsl.logic.evaluation import Evaluator, Meaning, reflect
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.terms import AND, SOME_SET, TRUE, Const
from lfdsl.logic.types import SET, simple

MODIFIER = (SET, SET)
LONGEST_CHAIN = 3

_NOUN = Atom("N")
_RELATION = ("e", SET)


class Shift(NamedTuple):
    name: str
    state: State
    function: Callable[[Meaning], Meaning]
    weight: float = 0.0


def headless(modifier: Meaning) -> Meaning:
    return modifier(lambda _: TRUE)


def _refer(function: Meaning) -> Meaning:
    return function(reflect(SOME_SET))


def _role(predicate: Const) -> Callable[[Meaning], Meaning]:
    return lambda value: lambda f: lambda x: (AND, f(x), (predicate, x, value))


class Shifts:
    def __init__(self, lexicon: Lexicon, evaluator: Evaluator) -> None:
        self._families = lexicon.families
        self._authored = [(rule, evaluator.evaluate(rule.term)) for rule in lexicon.unary_rules]
        self._roles: list[Const] = []
        if "relaxed" in lexicon.families:
            self._roles = [c for c in lexicon.signature.functions() if simple(c.type) == _RELATION]
            self._roles = [c for c in self._roles if c.name not in BUILT_INS]

    def chains(self, state: State, *, referential: bool) -> list[tuple[Shift, ...]]:
        """Every short sequence of shifts that applies to `state`. None uses a rule twice."""
        chains: list[tuple[Shift, ...]] = [()]
        for chain in chains:
            if len(chain) < LONGEST_CHAIN:
                used = [shift.name for shift in chain]
                shifts = self._shifts(chain[-1].state if chain else state, referential)
                chains += [(*chain, shift) for shift in shifts if shift.name not in used]
        return chains[1:]

    def _shifts(self, state: State, referential: bool) -> Iterator[Shift]:
        if not is_phrase(state):
            return
        category, type_ = state.category, state.type
        theirs = apart(state)
        for rule, function in self._authored:
            u = Unifier()
            if u.match(rule.input, theirs.category, rule.type, (theirs.type, -1)):
                yield Shift(rule.name, u.state(rule.output, -1), function, rule.weight)
        if isinstance(category, Atom) and category.name == "NP" and type_ == "e":
            modifier = State(Slash(_NOUN, "\\", _NOUN), MODIFIER)
            for predicate in self._roles:
                yield Shift(f"role {predicate.name}", modifier, _role(predicate))
        if isinstance(category, Slash) and isinstance(type_, tuple) and type_[0] == SET:
            result = Unifier().state(category.result, type_[1])
            nominal = match(category, Slash(_NOUN, "\\", _NOUN), {})
            if "relaxed" in self._families and type_ == MODIFIER and nominal:
                yield Shift("null head", result, headless)
            if referential and "ellipsis" in self._families:
                yield Shift("!<" if category.direction[0] == "\\" else "!>", result, _refer)
