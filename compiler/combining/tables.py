"""The rules compiled to tables over small integers, filled in as parsing meets new states."""

import threading
from collections.abc import Hashable, Mapping

from lfdsl.compiler.combining.families import binary_rules
from lfdsl.compiler.combining.rule_index import Rule, RuleIndex, StateSet, members
from lfdsl.compiler.combining.rules import State, apart, combinations, is_phrase
from lfdsl.compiler.combining.shifts import Shifts
from lfdsl.compiler.lexicon import LexicalTemplate, Lexicon
from lfdsl.logic.categories import match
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
        self._binary = binary_rules(lexicon)
        self._on_left: dict[Hashable, int] = {}
        """By key, the states that have it on the left of another."""
        self._indexed = 0
        """The states in `_on_left`. Many others are never on the left of anything."""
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
        theirs = apart(state)
        self._numbers[state] = len(self.states)
        self.states.append(state)
        self.index.add_state()
        self.names.append(repr((str(state.category), *state[1 : 5 if state.conjunct else 4])))
        starts = self.lexicon.starts
        self.starts.append(is_phrase(state) and any(match(s, theirs.category, {}) for s in starts))
        self._apart.append(theirs)
        self._tried.append(0)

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
        for left in members(lefts & ~self._indexed):
            for key in self._binary.left(self.states[left]):
                self._on_left[key] = self._on_left.get(key, 0) | 1 << left
            self._indexed |= 1 << left
        likely = 0
        for key in self._binary.right(self._apart[right]):
            likely |= self._on_left.get(key, 0)
        self._tried[right] |= self._indexed & ~likely
        for left in members(lefts & ~self._tried[right]):
            self._thread.work -= _PAIR_WORK
            if self._thread.work < 0:
                raise OutOfWork
            self._pair(left, right)
            self._tried[right] |= 1 << left

    def _pair(self, left: int, right: int) -> None:
        found = combinations(self._binary, self.states[left], self._apart[right])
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
    """The features of a rule. Every role hypothesis shares one beside its own, as joins do."""
    return (name, name.partition(" ")[0]) if name.startswith(("role ", "join ")) else (name,)


def _read_as(state: State) -> Type:
    return ((state.type, "t"), "t") if state.kind in ("group", "values") else state.type
