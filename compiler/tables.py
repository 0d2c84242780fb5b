"""The rules compiled to tables over small integers, filled in as parsing meets new states."""

import threading
from collections.abc import Callable, Mapping
from itertools import chain
from typing import TypeAlias

from attrs import define

from lfdsl.compiler.joining import joins
from lfdsl.compiler.lexicon import Lexicon, Shape
from lfdsl.compiler.rules import State, apart, combinations, is_phrase
from lfdsl.compiler.shifts import Shifts
from lfdsl.logic.categories import Atom, Category, Slash, atoms, match
from lfdsl.logic.evaluation import Evaluator, Meaning
from lfdsl.logic.types import Type, renumber

_MOST_STATES = 20_000
_PAIR_WORK = 30
_MOST_PLANS = 200_000


class OutOfWork(Exception):
    """The turn has used its budget."""


@define(eq=False)
class Rule:
    """A rule as used on the states `left` and `right`, or on `left` alone."""

    name: str
    function: Callable[..., Meaning]
    left: int
    right: int
    result: int
    type: Type
    """The type at which the result is read back."""
    order: str
    """Breaks ties, in a way that does not depend on which states were met first."""
    functor: int | None = None
    before: "Rule | None" = None
    """The unary rule that comes before this one in a chain."""
    base: float = 0.0
    """The weight that the rule's author gave it."""
    weight: float = 0.0
    """The score of using the rule, and those before it."""


Plan: TypeAlias = tuple[tuple[int, int, Rule], ...]
"""For one state on the left: each state on the right that it takes, the result, and the rule."""


class Plans(dict[int, Plan]):
    """The plan of each left state, for a cell on the right that holds the states in `mask`."""

    __slots__ = ("mask", "tables")
    mask: int
    tables: "Tables"

    def __missing__(self, left: int) -> Plan:
        plan = self[left] = self.tables.plan(left, self.mask)
        return plan


class Tables:
    """A pure cache, safe to share between threads. Replace it when it is `full`."""

    def __init__(
        self, lexicon: Lexicon, evaluator: Evaluator, weights: Mapping[str, float]
    ) -> None:
        self.states: list[State] = []
        self.bits: list[int] = []
        self.names: list[str] = []
        """A name for each state that, unlike its number, does not depend on what came first."""
        self.producers: list[dict[int, list[Rule]]] = []
        """By result and left state, the binary rules that have been seen to give it."""
        self.starts: list[bool] = []
        self._lexicon = lexicon
        self._weights = weights
        self._shifts = Shifts(lexicon, evaluator)
        self._lock = threading.RLock()
        self._numbers: dict[State, int] = {}
        self._shapes: dict[Shape, int] = {}
        self._apart: list[State] = []
        self._offers: dict[str, int] = {}
        self._seeks: dict[str, int] = {}
        self._keys: list[tuple[set[str], set[str]]] = []
        self._wild = 0
        self._tried: list[int] = []
        self._partners: list[int] = []
        self._pairs: list[dict[int, Plan]] = []
        self._by_partners: list[dict[int, Plan]] = []
        self._plans: dict[int, Plans] = {}
        self._unary: tuple[dict[int, list[Rule]], dict[int, list[Rule]]] = ({}, {})
        self._rules: dict[str, list[Rule]] = {}
        self._chained: list[Rule] = []
        self._planned = 0
        self._thread = threading.local()

    @property
    def full(self) -> bool:
        return len(self.states) > _MOST_STATES or self._planned > _MOST_PLANS

    def number(self, state: State) -> int:
        with self._lock:
            if state not in self._numbers:
                self._add(state)
            return self._numbers[state]

    def _add(self, state: State) -> None:
        bit = 1 << len(self.states)
        theirs = apart(state)
        self._numbers[state] = len(self.states)
        self.states.append(state)
        self.bits.append(bit)
        self.names.append(repr((str(state.category), *state[1:])))
        self.producers.append({})
        starts = self._lexicon.starts
        self.starts.append(is_phrase(state) and any(match(s, theirs.category, {}) for s in starts))
        self._apart.append(theirs)
        self._tried.append(0)
        self._partners.append(0)
        self._pairs.append({})
        self._by_partners.append({})
        offers, seeks = _offers_and_seeks(state.category)
        self._keys.append((offers, seeks))
        for index, keys in ((self._offers, offers), (self._seeks, seeks)):
            for key in keys:
                index[key] = index.get(key, 0) | bit
        if not is_phrase(state) or any(isinstance(atom, str) for atom in atoms(state.category)):
            self._wild |= bit

    def lexical(self, shape: Shape) -> int:
        """The state of an entry of this shape."""
        number = self._shapes.get(shape)
        if number is None:
            state = State(shape.category, renumber(shape.type))
            if shape.connective:
                state = state._replace(kind="coordinator", connective=shape.connective)
            number = self._shapes[shape] = self.number(state)
        return number

    def plans(self, mask: int) -> Plans:
        plans = self._plans.get(mask)
        if plans is None:
            plans = Plans()
            plans.mask, plans.tables = mask, self
            self._plans[mask] = plans
        return plans

    def allow(self, work: int) -> None:
        """Set how much work this thread may spend on states that have not met before."""
        self._thread.work = work

    def plan(self, left: int, mask: int) -> Plan:
        self._planned += 1
        if mask & ~self._tried[left]:
            self._meet(left, mask)
        mask &= self._partners[left]
        plan = self._by_partners[left].get(mask)
        if plan is None:
            pairs = list(self._pairs[left].items())
            plan = tuple([step for right, steps in pairs if mask >> right & 1 for step in steps])
            self._by_partners[left][mask] = plan
        return plan

    def _meet(self, left: int, mask: int) -> None:
        """Find the rules between `left` and those states in `mask` that it has not met."""
        with self._lock:
            likely = -1 if self._wild >> left & 1 else self._wild
            offers, seeks = self._keys[left]
            for index, keys in ((self._seeks, offers), (self._offers, seeks)):
                for key in keys:
                    likely |= index.get(key, 0)
            untried = mask & likely & ~self._tried[left]
            while untried:
                right = untried.bit_length() - 1
                untried ^= 1 << right
                self._thread.work -= _PAIR_WORK
                if self._thread.work < 0:
                    raise OutOfWork
                self._pair(left, right)
                self._tried[left] |= 1 << right
            self._tried[left] |= mask

    def _pair(self, left: int, right: int) -> None:
        found = combinations(self.states[left], self._apart[right], self._lexicon.families)
        if "join" in self._weights:
            found = chain(found, joins(self.states[left], self._apart[right]))
        steps: list[tuple[int, int, Rule]] = []
        for name, state, function, functor in found:
            result, order = self.number(state), f"{self.names[left]}{self.names[right]}{len(steps)}"
            rule = Rule(name, function, left, right, result, _read_as(state), order, functor)
            self.producers[result].setdefault(left, []).append(self._keep(rule))
            steps.append((right, result, rule))
        if steps:
            self._pairs[left][right] = tuple(steps)
            self._partners[left] |= 1 << right

    def shifts(self, referential: bool) -> bool:
        """Whether there are any unary rules."""
        families = self._lexicon.families
        authored = bool(self._lexicon.unary_rules)
        return authored or "relaxed" in families or (referential and "ellipsis" in families)

    def authored(self, state: int) -> bool:
        """Whether one of the author's unary rules could give this state."""
        category = self._apart[state].category
        return any(match(rule.output, category, {}) for rule in self._lexicon.unary_rules)

    def unary(self, state: int, referential: bool) -> list[Rule]:
        """The chains of unary rules that apply to a state, each as its last rule."""
        rules = self._unary[referential].get(state)
        if rules is None:
            with self._lock:
                rules = []
                for shifts in self._shifts.chains(self.states[state], referential=referential):
                    before, order = None, f"{len(shifts)}{self.names[state]}{len(rules):06}"
                    for name, shifted, function, base in shifts:
                        result = self.number(shifted)
                        rule = Rule(name, function, state, -1, result, shifted.type, order)
                        rule.before, rule.base = before, base
                        before = self._keep(rule)
                    rules.append(rule)
                rules = self._unary[referential].setdefault(state, rules)
        return rules

    def _keep(self, rule: Rule) -> Rule:
        if rule.before or rule.base:
            self._chained.append(rule)
        else:
            self._rules.setdefault(rule.name, []).append(rule)
        self._weigh(rule)
        return rule

    def _weigh(self, rule: Rule) -> None:
        own = rule.base + sum(self._weights.get(column, 0.0) for column in rule_columns(rule.name))
        rule.weight = own + (rule.before.weight if rule.before else 0.0)

    def reweigh(self) -> None:
        """Take up changes to the weights, which only training makes."""
        for first, *others in self._rules.values():
            weight = first.weight
            self._weigh(first)
            if first.weight != weight:
                for rule in others:
                    rule.weight = first.weight
        for rule in self._chained:
            self._weigh(rule)


def rule_columns(name: str) -> tuple[str, ...]:
    """The features of a rule. Every role hypothesis shares one, beside its own."""
    return (name, "role") if name.startswith("role ") else (name,)


def _read_as(state: State) -> Type:
    return ((state.type, "t"), "t") if state.kind == "group" else state.type


def _outline(category: Category) -> str:
    if isinstance(category, Slash):
        return f"({_outline(category.result)} {_outline(category.argument)})"
    return category.name if isinstance(category, Atom) else ""


def _offers_and_seeks(category: Category) -> tuple[set[str], set[str]]:
    """Two plain phrases combine only if one offers an outline that the other seeks."""
    if not isinstance(category, Slash):
        return {_outline(category)}, {"N"} & {_outline(category)}
    seeks = [category.argument]
    if isinstance(category.result, Slash):
        seeks.append(category.result.argument)
    if isinstance(category.argument, Slash) and isinstance(category.argument.argument, Slash):
        seeks.append(category.argument.argument.argument)
    return {_outline(category), _outline(category.result)}, set(map(_outline, seeks))
