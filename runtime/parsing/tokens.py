"""Finds the numbers, dates and times in a turn, and the entries that capture them.

Token rules run from the last word to the first, so that whatever a pattern needs to its right is
known. Rules that `reread` a capture run afterwards. Where one applies, the turn is gone through
again with the new value in place, so that the classes built on it follow.
"""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias

from lfdsl.compiler.calculation import MARKS, REREAD, WHOLE, calculate
from lfdsl.compiler.lexicon import Entry, Lexicon, TokenRule
from lfdsl.logic.limits import LimitError
from lfdsl.logic.terms import Const, Value, literal
from lfdsl.logic.words import Capture, mark
from lfdsl.runtime.parsing.numerals import numerals, starts_a_numeral

Found: TypeAlias = dict[str, list[tuple[int, Value]]]
"""For each token class, where each token that starts at one position ends, and its value."""

Rereadings: TypeAlias = dict[int, dict[tuple[str, int], list[Value]]]
"""By start, and then by class and end: the values that some words have in their context."""

Captured: TypeAlias = tuple[tuple[str, Value, int, int], ...]
"""Each capture's name, value, start and end."""

_MOST_AT_ONE_WORD = 200
_MOST_ROUNDS = 3
_MATCH_WORK, _VALUE_WORK = 5, 30


class _Sequels:
    """Token rules that start alike, by their second item. Few of them ever get past it."""

    __slots__ = ("alone", "classes", "words")

    def __init__(self) -> None:
        self.alone: list[tuple[int, TokenRule]] = []
        self.words: dict[str, list[tuple[int, TokenRule]]] = {}
        self.classes: dict[str, list[tuple[int, TokenRule]]] = {}

    def add(self, number: int, rule: TokenRule) -> None:
        if len(rule.pattern) == 1:
            self.alone.append((number, rule))
        elif isinstance(second := rule.pattern[1], Capture):
            self.classes.setdefault(second.token_class, []).append((number, rule))
        else:
            self.words.setdefault(second, []).append((number, rule))

    def before(self, turn: "_Turn", position: int) -> list[tuple[int, TokenRule]]:
        """The rules that may go on at `position`, in the order of the source."""
        if position == len(turn.tokens):
            return self.alone
        rules = self.words.get(turn.tokens[position], [])
        for name in turn.found[position]:
            if name in self.classes:
                rules = rules + self.classes[name]
        return sorted(self.alone + rules) if rules else self.alone


class _Rules:
    """Token rules by their first item."""

    def __init__(self, rules: Iterable[TokenRule]) -> None:
        self.words: dict[str, _Sequels] = {}
        self.classes: dict[str, _Sequels] = {}
        for number, rule in enumerate(rules):
            if isinstance(first := rule.pattern[0], Capture):
                self.classes.setdefault(first.token_class, _Sequels()).add(number, rule)
            else:
                self.words.setdefault(first, _Sequels()).add(number, rule)

    def at(self, turn: "_Turn", start: int) -> dict[int, TokenRule]:
        """The rules whose first two items match at `start`."""
        rules: dict[int, TokenRule] = {}
        if sequels := self.words.get(turn.tokens[start]):
            rules.update(sequels.before(turn, start + 1))
        for name, tokens in turn.found[start].items():
            if sequels := self.classes.get(name):
                for end, _ in tokens:
                    rules.update(sequels.before(turn, end))
        return rules


class _Turn:
    """The tokens of one turn, what has been found in them, and the work that is left."""

    def __init__(self, tokens: Sequence[str], dates: Mapping[str, Any], work: int) -> None:
        self.tokens = tokens
        self.dates = dates
        self.found: list[Found] = [{}] * (len(tokens) + 1)
        self.rereadings: Rereadings = {}
        self.added: set[tuple[int, str, int]] = set()
        """The rereadings that took the place of no token."""
        self.unbroken: set[int] = set()
        """The positions inside a token that is `whole`."""
        self.limit = self.work = work

    def matches(
        self, pattern: Sequence[str | Capture], start: int, given: Captured = ()
    ) -> list[tuple[int, Captured]]:
        tokens, found, partial = self.tokens, self.found, [(start, given)]
        for item in pattern:
            if isinstance(item, str):
                partial = [(k + 1, v) for k, v in partial if k < len(tokens) and tokens[k] == item]
            else:
                longer = (
                    (end, (*values, (item.name, value, at, end)))
                    for at, values in partial
                    for end, value in found[at].get(item.token_class, ())
                )
                partial = list(islice(longer, _MOST_AT_ONE_WORD))
            if not partial:
                return partial
            self.work -= _MATCH_WORK * len(partial)
        self.work -= _VALUE_WORK * len(partial)
        if self.work < 0:
            raise LimitError(
                f"the token rules take more than the limit of {self.limit:,} steps of work"
            )
        return partial

    def value(self, rule: TokenRule, captured: Captured) -> Value | None:
        values = {**self.dates, MARKS: {}}
        for name, value, start, _ in captured:
            values[name] = value
            if type(self.tokens[start]) is not str:
                values[MARKS][name] = mark(self.tokens[start])
        if rule.condition is None or calculate(rule.condition, values):
            result: Value | None = calculate(rule.value, values)
            return result
        return None

    def rereadings_by(self, rule: TokenRule, start: int) -> Iterator[tuple[int, int, int, Value]]:
        """For a rule's longest matches: the length, the span that is reread, and its new value."""
        matches = self.matches(rule.pattern, start)
        longest = max([end for end, _ in matches], default=0)
        for end, captured in matches:
            if end == longest and (value := self.value(rule, captured)) is not None:
                for name, _, at, stop in captured:
                    if name == rule.value[1][1] and not self._is_inside(rule.name, at, stop):
                        yield end - start, at, stop, value

    def _is_inside(self, name: str, start: int, end: int) -> bool:
        """Whether these words are part of a longer token of a class."""
        return any(
            stop >= end and (at, stop) != (start, end)
            for at in range(start + 1)
            for stop, _ in self.found[at].get(name, ())
        )


class TokenReader:
    def __init__(self, lexicon: Lexicon, work: int) -> None:
        self._work = work
        self._languages = lexicon.numerals
        self._skips = "skipping" in lexicon.families
        self._rules = _Rules(rule for rule in lexicon.token_rules if rule.value[0] != REREAD)
        self._rereading = _Rules(rule for rule in lexicon.token_rules if rule.value[0] == REREAD)
        self._by_word: dict[str, list[Entry]] = {}
        self._by_class: dict[str, list[Entry]] = {}
        self._may_start = lru_cache(maxsize=10_000)(self._starts_a_value)
        self._instance = lru_cache(maxsize=10_000)(_instance)

    def add(self, entry: Entry) -> None:
        if isinstance(first := entry.pattern[0], Capture):
            self._by_class.setdefault(first.token_class, []).append(entry)
        else:
            self._by_word.setdefault(first, []).append(entry)

    def entries(
        self, tokens: Sequence[str], dates: Mapping[str, datetime.date]
    ) -> Iterator[tuple[int, int, Entry]]:
        """Each entry with a pattern that matches, with the captured values filled in."""
        turn = _Turn(tokens, dates, self._work)
        self._find_all(turn, len(tokens) - 1)
        for _ in range(_MOST_ROUNDS):
            changed = self._reread(turn) if any(turn.found) else []
            if not changed:
                break
            self._find_all(turn, max(changed))
        for start in reversed(range(len(tokens))):
            entries = self._by_word.get(tokens[start], [])
            for name in turn.found[start]:
                if name in self._by_class:
                    entries = entries + self._by_class[name]
            for entry in entries:
                for end, captured in turn.matches(entry.pattern, start):
                    if start not in turn.unbroken and end not in turn.unbroken:
                        values = tuple([capture[:2] for capture in captured])
                        yield start, end, self._instance(entry, values, entry.weight)

    def _starts_a_value(self, token: str) -> bool:
        return token in self._rules.words or starts_a_numeral(token, self._languages)

    def _find_all(self, turn: _Turn, last: int) -> None:
        for start in range(last, -1, -1):
            if self._may_start(turn.tokens[start]) or start in turn.rereadings:
                self._find(turn, start)

    def _find(self, turn: _Turn, start: int) -> None:
        found: Found = {}
        turn.found[start] = found
        agenda = numerals(turn.tokens, start, self._languages)
        reread = turn.rereadings.get(start, {})
        for (name, end), values in reread.items():
            agenda += [(name, end, value) for value in values]

        def run(rule: TokenRule, position: int, given: Captured) -> None:
            if len(agenda) >= _MOST_AT_ONE_WORD:
                return
            for end, captured in turn.matches(rule.pattern[1:], position, given):
                value = turn.value(rule, captured)
                if value is not None and len(agenda) < _MOST_AT_ONE_WORD:
                    agenda.append((rule.name, end, value))
                    if self._skips and rule.value[0] == WHOLE:
                        turn.unbroken.update(range(start + 1, end))

        if sequels := self._rules.words.get(turn.tokens[start]):
            for _, rule in sequels.before(turn, start + 1):
                run(rule, start + 1, ())
        for name, end, value in agenda:
            if reread and value not in reread.get((name, end), (value,)):
                continue
            known = found.setdefault(name, [])
            if (end, value) not in known:
                known.append((end, value))
                if sequels := self._rules.classes.get(name):
                    for _, rule in sequels.before(turn, end):
                        run(rule, end, ((rule.pattern[0][0], value, start, end),))

    def _reread(self, turn: _Turn) -> list[int]:
        """Run the rules that read a capture anew, and return where a value has changed.

        Of the rules that reread the same words, those that saw most words win.
        """
        new: dict[tuple[int, str, int], tuple[int, list[Value]]] = {}
        for start, token in enumerate(turn.tokens):
            if not turn.found[start] and token not in self._rereading.words:
                continue
            for rule in self._rereading.at(turn, start).values():
                for length, at, stop, value in turn.rereadings_by(rule, start):
                    key = at, rule.name, stop
                    if key not in new or length > new[key][0]:
                        new[key] = length, []
                    if length == new[key][0]:
                        new[key][1].append(value)
        # What was replaced stays replaced. What was only added lasts as long as its rule applies.
        changed = []
        for at, name, stop in turn.added - new.keys():
            turn.added.remove((at, name, stop))
            del turn.rereadings[at][name, stop]
            changed.append(at)
        for (at, name, stop), (_, values) in new.items():
            turn.rereadings.setdefault(at, {})[name, stop] = values
            old = {value for end, value in turn.found[at].get(name, ()) if end == stop}
            if not old:
                turn.added.add((at, name, stop))
            if old != set(values):
                changed.append(at)
        return changed


def _instance(entry: Entry, values: tuple[tuple[str, Value], ...], weight: float) -> Entry:
    def fill(constant: Const) -> Const:
        if constant.kind != "capture":
            return constant
        value = literal(dict(values).get(constant.name, ""))
        if not constant.shown or constant.type == value.type:
            return value
        return Const(value.name, constant.type, shown=True)

    return Entry(entry.words, entry.template, tuple(map(fill, entry.constants)), weight)
