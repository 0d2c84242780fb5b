"""The first stage of the Miller baseline: a probabilistic transition network over semantic labels.

A tree is a row of phrases. Each is either plain words, or a slot's value with the words that lead
up to it and follow it. So a tree can be written as one state for each word.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from heapq import nlargest
from math import log
from typing import NamedTuple, TypeAlias

State: TypeAlias = tuple[str, str]
"""A part of a phrase (lead, value or tail), and the slot that labels the phrase."""
Labels: TypeAlias = tuple[tuple[int, str], ...]
"""The position and slot of each value in a tree."""

PLAIN, START, END = ("plain", ""), ("start", ""), ("end", "")
_UNSEEN = 1e-4


class Word(NamedTuple):
    """A name, number, date or time is one word, which has a `value` and its class as `symbol`."""

    symbol: str
    text: str
    value: str | None = None


class _Counts:
    """P(outcome | contexts), by Witten-Bell smoothing from the vaguest context to the fullest."""

    def __init__(self, smoothing: float) -> None:
        self._smoothing = smoothing
        self._seen: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        self._totals: Counter[Hashable] = Counter()

    def add(self, outcome: Hashable, *contexts: Hashable) -> None:
        for key in enumerate(contexts):
            self._seen[key][outcome] += 1
            self._totals[key] += 1

    def score(self, outcome: Hashable, *contexts: Hashable) -> float:
        chance = _UNSEEN
        for key in enumerate(contexts):
            if seen := self._seen.get(key):
                reserve = self._smoothing * len(seen)
                chance = (seen[outcome] + reserve * chance) / (self._totals[key] + reserve)
        return log(chance)


def tree(words: Sequence[Word], labels: Labels, lead: int, tail: int) -> list[State]:
    """The corpus marks only values, so a phrase takes in a fixed number of words around each."""
    states = [PLAIN] * len(words)
    for at, slot in labels:
        states[at] = "value", slot
    for part, step, size in ("lead", -1, lead), ("tail", 1, tail):
        for at, slot in labels:
            for near in range(at + step, at + step * (size + 1), step):
                if not 0 <= near < len(words) or states[near] != PLAIN:
                    break
                states[near] = part, slot
    return states


class Parser:
    """Multiplies P(state | previous state, slots asked for) and P(word | previous word, state)."""

    def __init__(
        self,
        trees: Iterable[tuple[Sequence[Word], Sequence[State], frozenset[str]]],
        smoothing: float,
    ) -> None:
        self._moves, self._words, self._members = (_Counts(smoothing) for _ in range(3))
        self._classes: set[tuple[str, str]] = set()
        for words, states, asked in trees:
            for before, state in zip([START, *states], [*states, END], strict=True):
                self._moves.add(state, (), before, (before, asked))
            for at, (word, state) in enumerate(zip(words, states, strict=True)):
                self._words.add(word.symbol, *_word_contexts(words, at, state))
                if word.value:
                    self._members.add(word.text, *_member_contexts(word, state))
                if state[0] == "value":
                    self._classes.add((state[1], word.symbol))
        self.slots = sorted({slot for slot, _ in self._classes})
        self._arcs: dict[tuple[State, frozenset[str]], list[tuple[State, float]]] = {}

    def parse(
        self, words: Sequence[Word], asked: frozenset[str], beam: int
    ) -> list[tuple[Labels, float]]:
        """The best labellings, each with the log probability of its best tree."""
        paths: dict[tuple[State, Labels], float] = {(START, ()): 0.0}
        for at in range(len(words) + 1):
            emitted = self._emissions(words, at) if at < len(words) else {END: 0.0}
            grown: dict[tuple[State, Labels], float] = {}
            for (before, labels), score in paths.items():
                for state, move in self._arcs_from(before, asked):
                    if state in emitted:
                        key = state, (*labels, (at, state[1])) if state[0] == "value" else labels
                        total = score + move + emitted[state]
                        if key not in grown or total > grown[key]:
                            grown[key] = total
            # The tree without values always stays, so that every turn has a parse.
            kept = [*nlargest(beam, grown, key=grown.__getitem__), (PLAIN, ()), (END, ())]
            paths = {key: grown[key] for key in kept if key in grown}
        return [(labels, score) for (_, labels), score in paths.items()]

    def _emissions(self, words: Sequence[Word], at: int) -> dict[State, float]:
        word, ahead = words[at], {later.symbol for later in words[at + 1 :]}
        states = [PLAIN, *[("tail", slot) for slot in self.slots]]
        states += [("lead", slot) for slot, symbol in self._classes if symbol in ahead]
        states += [("value", slot) for slot, symbol in self._classes if symbol == word.symbol]
        return {
            state: self._words.score(word.symbol, *_word_contexts(words, at, state))
            + (self._members.score(word.text, *_member_contexts(word, state)) if word.value else 0)
            for state in states
        }

    def _arcs_from(self, before: State, asked: frozenset[str]) -> list[tuple[State, float]]:
        if (before, asked) not in self._arcs:
            part, slot = before
            if part == "lead":
                states = [before, ("value", slot)]
            else:
                states = [PLAIN, END, *[(p, s) for s in self.slots for p in ("lead", "value")]]
                states += [("tail", slot)] if slot else []
            self._arcs[before, asked] = [
                (state, self._moves.score(state, (), before, (before, asked))) for state in states
            ]
        return self._arcs[before, asked]


def _word_contexts(words: Sequence[Word], at: int, state: State) -> tuple[Hashable, ...]:
    previous = words[at - 1].symbol if at else ""
    return (), state[0], state, (state, previous)


def _member_contexts(word: Word, state: State) -> tuple[Hashable, ...]:
    return word.symbol, (word.symbol, state[0] == "value")
