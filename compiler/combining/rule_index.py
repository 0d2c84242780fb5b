"""Sets of states and sets of rules as bit masks, so that a chart treats a whole cell at a time.

The rules that combine two cells are `left.as_left & right.as_right`.
"""

import threading
from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from attrs import define

from lfdsl.logic.evaluation import Meaning
from lfdsl.logic.types import Type

T = TypeVar("T")

_LARGEST = 4_000_000


@define(eq=False, repr=False)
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


Plan: TypeAlias = tuple[int, int, list[Rule], int]
"""The states that some rules take on the left and on the right, the rules, and their work."""


def members(mask: int) -> list[int]:
    """The positions of the bits that are set, highest first."""
    found = []
    while mask:
        found.append(position := mask.bit_length() - 1)
        mask ^= 1 << position
    return found


class StateSet:
    """Some states, and the rules in which they play each part, of the first `version` rules."""

    __slots__ = ("as_left", "as_right", "mask", "met", "shifts", "states", "version")

    def __init__(self, mask: int, lefts: list[int], rights: list[int], version: int) -> None:
        """`lefts` and `rights` hold each state's rules."""
        self.mask, self.version = mask, version
        states, as_left, as_right = [], 0, 0
        while mask:
            states.append(state := mask.bit_length() - 1)
            mask ^= 1 << state
            as_left |= lefts[state]
            as_right |= rights[state]
        self.states, self.as_left, self.as_right = states, as_left, as_right
        self.met = 0
        """The states that have been tried on the left of all of these."""
        self.shifts: list[tuple[int, StateSet] | None] = [None, None]
        """Without and with references: the unary rules that apply, and the set that they leave."""


class _Memo(dict[int, T], Generic[T]):
    __slots__ = ("compute",)

    def __init__(self, compute: Callable[[int], T]) -> None:
        self.compute = compute

    def __missing__(self, key: int) -> T:
        return self.setdefault(key, self.compute(key))


class RuleIndex:
    """The rules found so far. Hold `lock` to add to it."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.rules: list[Rule] = []
        self.producers: list[int] = []
        """For each state, the rules that give it."""
        self._as_left: list[int] = []
        self._as_right: list[int] = []
        self._outcomes = [(0, 0)]
        """By the length in bits of a rule's mask: its result's bit, and the earlier rules that
        give something else."""
        self._forget()

    def _forget(self) -> None:
        self.sets = _Memo(self._set)
        """By a mask of states."""
        self.results = _Memo(self._results)
        """By a mask of rules, the mask of the states that they give."""
        self.producing = _Memo(self._producing)
        """By a mask of states, the rules that give them. A new rule replaces this memo."""
        self.plans = _Memo(self._plan)
        """By a mask of rules."""
        self.size = 0
        """Roughly how many machine words the memos hold."""

    def trim(self) -> None:
        """Start the memos afresh if they have grown large. What they gave out stays good."""
        if self.size > _LARGEST:
            with self.lock:
                self._forget()

    def add_state(self) -> None:
        for column in (self.producers, self._as_left, self._as_right):
            column.append(0)

    def add(self, rule: Rule) -> int:
        """Number a rule, and return its bit."""
        bit = 1 << len(self.rules)
        self.producers[rule.result] |= bit
        if rule.right >= 0:
            self._as_left[rule.left] |= bit
            self._as_right[rule.right] |= bit
        self._outcomes.append((1 << rule.result, bit - 1 & ~self.producers[rule.result]))
        self.rules.append(rule)
        self.producing = _Memo(self._producing)
        return bit

    def update(self, states: StateSet) -> None:
        """Take in the rules that have been found since the set's `version`."""
        lefts, rights = self._as_left, self._as_right
        with self.lock:
            as_left = as_right = 0
            for state in states.states:
                as_left |= lefts[state]
                as_right |= rights[state]
            states.as_left, states.as_right = as_left, as_right
            states.version = len(self.rules)

    def _set(self, mask: int) -> StateSet:
        self.size += 50 + mask.bit_count() + (len(self.rules) >> 4)
        return StateSet(mask, self._as_left, self._as_right, len(self.rules))

    def _results(self, rules: int) -> int:
        self.size += 15 + (rules.bit_length() >> 6)
        mask, outcomes = 0, self._outcomes
        while rules:
            result, others = outcomes[rules.bit_length()]
            mask |= result
            rules &= others
        return mask

    def _producing(self, states: int) -> int:
        self.size += 15 + (len(self.rules) >> 6)
        rules, producers = 0, self.producers
        while states:
            state = states.bit_length() - 1
            states ^= 1 << state
            rules |= producers[state]
        return rules

    def _plan(self, mask: int) -> Plan:
        self.size += 30 + mask.bit_count() + (mask.bit_length() >> 6)
        rules = [self.rules[number] for number in members(mask)]
        lefts = rights = 0
        for rule in rules:
            lefts |= 1 << rule.left
            if rule.right >= 0:
                rights |= 1 << rule.right
        return lefts, rights, rules, len(rules) // 2 + 2
