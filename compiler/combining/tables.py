"""The rules compiled to tables over small integers, filled in as parsing meets new states."""

import threading
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import chain

from lfdsl.compiler.combining.joining import joins
from lfdsl.compiler.combining.rule_index import Rule, RuleIndex, StateSet, members
from lfdsl.compiler.combining.rules import (
    BACKWARD,
    FORWARD,
    SLASHES,
    State,
    apart,
    combinations,
    is_open,
    is_phrase,
)
from lfdsl.compiler.combining.shifts import Shifts
from lfdsl.compiler.lexicon import LexicalTemplate, Lexicon
from lfdsl.logic.categories import Atom, Category, Slash, match
from lfdsl.logic.evaluation import Evaluator
from lfdsl.logic.types import Type, renumber

_MOST_STATES = 20_000
_MOST_RULES = 30_000
_PAIR_WORK = 30


class OutOfWork(Exception):
    """The turn has used its budget."""


class Tables:
    """A pure cache, safe to share between threads. Replace it when it is `full`."""

    def __init__(
        self, lexicon: Lexicon, evaluator: Evaluator, weights: Mapping[str, float]
    ) -> None:
        self.states: list[State] = []
        self.index = RuleIndex()
        self.names: list[str] = []
        """A name for each state that, unlike its number, does not depend on what came first."""
        self.starts: list[bool] = []
        self.lexicon = lexicon
        self._weights = weights
        self._shifts = Shifts(lexicon, evaluator)
        self._lock = self.index.lock
        self._numbers: dict[State, int] = {}
        self._templates: dict[LexicalTemplate, int] = {}
        self._apart: list[State] = []
        self._keys: list[set[str] | None] = []
        """For each state, the keys that it has on the right of another; None for all of them."""
        self._on_left: dict[str, int] = {}
        """By key, the states that have it on the left of another."""
        self._wild = 0
        """The states that have every key on the left."""
        self._tried: list[int] = []
        """For each state, those that need no more trying on its left."""
        self._unary: tuple[dict[int, int], dict[int, int]] = ({}, {})
        self._rules: dict[str, list[Rule]] = {}
        self._chained: list[Rule] = []
        self._thread = threading.local()

    @property
    def full(self) -> bool:
        return len(self.states) > _MOST_STATES or len(self.index.rules) > _MOST_RULES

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
        self.index.add_state()
        self.names.append(repr((str(state.category), *state[1:])))
        starts = self.lexicon.starts
        self.starts.append(is_phrase(state) and any(match(s, theirs.category, {}) for s in starts))
        self._apart.append(theirs)
        self._tried.append(0)
        on_left, on_right = _keys(state, self.lexicon.families)
        self._keys.append(on_right)
        if on_left is None:
            self._wild |= bit
        for key in on_left or ():
            self._on_left[key] = self._on_left.get(key, 0) | bit

    def lexical(self, template: LexicalTemplate) -> int:
        """The state of an entry of this shape."""
        number = self._templates.get(template)
        if number is None:
            state = State(template.category, renumber(template.type))
            if template.connective:
                state = state._replace(kind="coordinator", connective=template.connective)
            number = self._templates[template] = self.number(state)
        return number

    def allow(self, work: int) -> None:
        """Set how much work this thread may spend on states that have not met before."""
        self._thread.work = work

    def meet(self, lefts: int, rights: StateSet) -> None:
        """Find the rules between the states in `lefts` and those of `rights`."""
        with self._lock:
            met, tried = -1, self._tried
            for right in rights.states:
                if lefts | tried[right] != tried[right]:
                    self._meet(lefts, right)
                met &= tried[right]
            rights.met = met

    def _meet(self, lefts: int, right: int) -> None:
        keys = self._keys[right]
        likely = -1 if keys is None else self._wild if keys else 0
        for key in keys or ():
            likely |= self._on_left.get(key, 0)
        self._tried[right] |= (1 << len(self.states)) - 1 & ~likely
        for left in members(lefts & ~self._tried[right]):
            self._thread.work -= _PAIR_WORK
            if self._thread.work < 0:
                raise OutOfWork
            self._pair(left, right)
            self._tried[right] |= 1 << left

    def _pair(self, left: int, right: int) -> None:
        found = combinations(self.states[left], self._apart[right], self.lexicon.families)
        if "joining" in self.lexicon.families:
            found = chain(found, joins(self.states[left], self._apart[right]))
        for rank, (name, state, function, functor) in enumerate(found):
            result, order = self.number(state), f"{self.names[left]}{self.names[right]}{rank}"
            rule = Rule(name, function, left, right, result, _read_as(state), order, functor)
            self.index.add(self._keep(rule))

    def shifts(self, referential: bool) -> bool:
        """Whether there are any unary rules."""
        families = self.lexicon.families
        authored = bool(self.lexicon.unary_rules)
        return authored or "relaxed" in families or (referential and "ellipsis" in families)

    def authored(self, state: int) -> bool:
        """Whether one of the author's unary rules could give this state."""
        category = self._apart[state].category
        return any(match(rule.output, category, {}) for rule in self.lexicon.unary_rules)

    def shifted(self, states: StateSet, referential: bool) -> tuple[int, StateSet]:
        """The unary rules that apply to some states, and those states with the rules' results."""
        found = states.shifts[referential]
        if found is None:
            rules, known, index = 0, self._unary[referential], self.index
            with self._lock:
                for state in states.states:
                    if state not in known:
                        known[state] = self._chains(state, referential)
                    rules |= known[state]
            found = rules, index.sets[states.mask | index.results[rules]]
            states.shifts[referential] = found
        return found

    def _chains(self, state: int, referential: bool) -> int:
        """The chains of unary rules that apply to a state, each as the bit of its last rule."""
        rules = 0
        chains = self._shifts.chains(self.states[state], referential=referential)
        for rank, shifts in enumerate(chains):
            before, order = None, f"{len(shifts)}{self.names[state]}{rank:06}"
            for name, shifted, function, base in shifts:
                rule = Rule(name, function, state, -1, self.number(shifted), shifted.type, order)
                rule.before, rule.base = before, base
                before = self._keep(rule)
            rules |= self.index.add(rule)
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


@lru_cache(maxsize=4096)
def _outline(category: Category) -> str:
    if isinstance(category, Slash):
        return f"({_outline(category.result)} {_outline(category.argument)})"
    return category.name if isinstance(category, Atom) else ""


def _keys(state: State, families: Collection[str]) -> tuple[set[str] | None, set[str] | None]:
    """A state's keys on the left of another, and on the right. None stands for every key.

    Two states combine only if they share a key: an outline that one offers and the other seeks
    on that side, or one at which they could be coordinated.
    """
    category = state.category
    if state.kind == "coordinator":
        return None, set()
    if state.kind == "group" or is_open(state):
        return set() if state.kind == "half" else None, None
    alike = {f"={_outline(part)}" for part in (category, _unraised(category)) if part}
    if state.kind == "half":
        return set(), alike
    on_left = _offers(state, BACKWARD, families) | _seeks(state, FORWARD, families)
    return on_left | alike, _offers(state, FORWARD, families) | _seeks(state, BACKWARD, families)


def _unraised(category: Category) -> Category | None:
    """The X of a category that could be T/(T\\X)."""
    inner = category.argument if isinstance(category, Slash) else None
    return inner.argument if isinstance(inner, Slash) else None


def _offers(state: State, way: str, families: Collection[str]) -> set[str]:
    """What a functor that looks in the direction `way` can take of a phrase."""
    offers = [category := state.category]
    if isinstance(category, Slash) and _points(category, way, families):
        offers.append(category.result)
    return {way + _outline(offer) for offer in offers}


def _seeks(state: State, way: str, families: Collection[str]) -> set[str]:
    category, seeks = state.category, []
    if not isinstance(category, Slash):
        return {f"{FORWARD}N"} & {way + _outline(category)}  # for the joining rules
    if _points(category, way, families) and (state.kind != way or "relaxed" in families):
        seeks.append(category.argument)
        if "raising" in families and (plain := _unraised(category.argument)):
            seeks.append(plain)
    if "raising" in families and isinstance(category.result, Slash):
        seeks.append(category.result.argument)
    return {way + _outline(sought) for sought in seeks}


def _points(category: Slash, way: str, families: Collection[str]) -> bool:
    return category.direction in (SLASHES[way], "|") or "relaxed" in families
