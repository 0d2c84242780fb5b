"""Finds the numbers, dates and times in a turn, and the entries that capture them."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, TypeAlias, TypeVar

from lfdsl.compiler.calculation import calculate
from lfdsl.compiler.lexicon import Entry, Lexicon, TokenRule
from lfdsl.logic.limits import LimitError
from lfdsl.logic.terms import Const, Value, literal, number
from lfdsl.logic.words import Capture

Found: TypeAlias = dict[str, list[tuple[int, Value]]]
"""For each token class, where each token that starts at one position ends, and its value."""

P = TypeVar("P", Entry, TokenRule)

_MOST_AT_ONE_WORD = 200
_MATCH_WORK, _VALUE_WORK = 5, 30
_LONGEST_NUMERAL = 16
_NUMBER = re.compile(r"-?(?:\d{1,3}(?:,\d{3}){1,12}|\d{0,40})(?:\.\d{1,40})?")
_ORDINAL = re.compile(r"(\d+)[^\d\s]{1,4}")


class _Index(Generic[P]):
    """Patterns by their first item."""

    def __init__(self, patterns: Sequence[P]) -> None:
        self.words: dict[str, list[P]] = {}
        self.classes: dict[str, list[P]] = {}
        for item in patterns:
            self.add(item)

    def add(self, item: P) -> None:
        first = item.pattern[0]
        if isinstance(first, Capture):
            self.classes.setdefault(first.token_class, []).append(item)
        else:
            self.words.setdefault(first, []).append(item)


class _Turn:
    """The tokens of one turn, what has been found in them, and the work that is left."""

    def __init__(self, tokens: Sequence[str], work: int) -> None:
        self.tokens = tokens
        self.found: list[Found] = [{} for _ in range(len(tokens) + 1)]
        self.limit = self.work = work

    def matches(
        self, pattern: Sequence[str | Capture], start: int, given: dict[str, Any]
    ) -> list[tuple[int, dict[str, Any]]]:
        tokens, found, partial = self.tokens, self.found, [(start, given)]
        for item in pattern:
            if isinstance(item, str):
                partial = [(k + 1, v) for k, v in partial if k < len(tokens) and tokens[k] == item]
            else:
                longer = (
                    (end, {**values, item.name: value})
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


class TokenReader:
    def __init__(self, lexicon: Lexicon, work: int) -> None:
        self._work = work
        self._languages = lexicon.numerals
        self._rules = _Index(lexicon.token_rules)
        self._entries = _Index[Entry]([])
        self.add = self._entries.add
        self._may_start = lru_cache(maxsize=10_000)(self._starts_a_value)
        self._instance = lru_cache(maxsize=10_000)(_instance)

    def entries(
        self, tokens: Sequence[str], dates: Mapping[str, datetime.date]
    ) -> Iterator[tuple[int, int, Entry]]:
        """Each entry with a pattern that matches, with the captured values filled in."""
        turn = _Turn(tokens, self._work)
        for start in reversed(range(len(tokens))):
            if self._may_start(tokens[start]):
                self._find(turn, start, dates)
            entries = self._entries.words.get(tokens[start], [])
            for name in turn.found[start]:
                entries = entries + self._entries.classes.get(name, [])
            for entry in entries:
                for end, values in turn.matches(entry.pattern, start, {}):
                    yield start, end, self._instance(entry, tuple(values.items()), entry.weight)

    def _starts_a_value(self, token: str) -> bool:
        if token[-1].isdecimal() or token in self._rules.words:
            return True
        return any(_numeral(token, language) for language in self._languages)

    def _find(self, turn: _Turn, start: int, dates: Mapping[str, Any]) -> None:
        tokens = turn.tokens
        agenda: list[tuple[str, int, Value]] = []
        if tokens[start][-1].isdecimal():
            agenda += [(name, start + 1, value) for name, value in _digits(tokens[start])]
        else:
            for language in self._languages:
                agenda += _numerals(tokens, start, language)

        def run(rule: TokenRule, position: int, given: dict[str, Any]) -> None:
            if len(agenda) >= _MOST_AT_ONE_WORD:
                return
            for end, values in turn.matches(rule.pattern[1:], position, given):
                values = {**dates, **values}
                if rule.condition is None or calculate(rule.condition, values):
                    value = calculate(rule.value, values)
                    if value is not None and len(agenda) < _MOST_AT_ONE_WORD:
                        agenda.append((rule.name, end, value))

        for rule in self._rules.words.get(tokens[start], ()):
            run(rule, start + 1, {})
        for name, end, value in agenda:
            known = turn.found[start].setdefault(name, [])
            if (end, value) not in known:
                known.append((end, value))
                for rule in self._rules.classes.get(name, ()):
                    run(rule, end, {rule.pattern[0][0]: value})


@lru_cache(maxsize=10_000)
def _digits(token: str) -> list[tuple[str, Value]]:
    """What a token that is written in digits means, in any language."""
    if _NUMBER.fullmatch(token):
        value = number(token.replace(",", ""))
        return [("number", value), ("digits", value)] if token.isdecimal() else [("number", value)]
    try:
        if re.fullmatch(r"\d{1,2}:\d\d", token):
            hour, minute = token.split(":")
            return [("time", datetime.time(int(hour), int(minute)))]
        return [("date", datetime.date.fromisoformat(token))] if len(token) == 10 else []
    except ValueError:
        return []


def _numerals(tokens: Sequence[str], start: int, language: str) -> list[tuple[str, int, Value]]:
    found = []
    for end in range(start + 1, min(start + _LONGEST_NUMERAL, len(tokens)) + 1):
        if numeral := _numeral(" ".join(tokens[start:end]), language):
            found.append((numeral[0], end, numeral[1]))
        elif not found or found[-1][1] < end - 1:  # one word may be a link: "a hundred and two"
            break
    return found


@lru_cache(maxsize=50_000)
def _numeral(words: str, language: str) -> tuple[str, Value] | None:
    from text_to_num import alpha2digit

    try:
        digits = alpha2digit(words, language, 0).replace(",", ".")
    except ValueError:
        return None
    if " " not in words and words.endswith("s") and digits == alpha2digit(words[:-1], language, 0):
        return None  # a plural, such as "ones"
    if digits != words and _NUMBER.fullmatch(digits) and digits:
        return "number", number(digits)
    ordinal = _ORDINAL.fullmatch(digits)
    return ("ordinal", int(ordinal[1])) if ordinal and digits != words else None


def _instance(entry: Entry, values: tuple[tuple[str, Value], ...], weight: float) -> Entry:
    def fill(constant: Const) -> Const:
        if constant.kind != "capture":
            return constant
        value = literal(dict(values).get(constant.name, ""))
        if not constant.shown or constant.type == value.type:
            return value
        return Const(value.name, constant.type, shown=True)

    return Entry(entry.words, entry.template, tuple(map(fill, entry.constants)), weight)
