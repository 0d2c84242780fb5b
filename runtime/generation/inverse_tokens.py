"""Token rules run backwards: words for a number, a date or a time."""

import datetime
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from itertools import islice, product

from lfdsl.compiler.calculation import MARKS, REREAD, calculate
from lfdsl.compiler.lexicon import TokenRule
from lfdsl.logic.declared_symbols import NUMBER
from lfdsl.logic.terms import Const, Value, literal, number
from lfdsl.logic.words import Capture, tokenise

_DEEPEST = 4
_MOST_CAPTURES = 2
_MOST_TRIED = 100
"""How many choices of its captures' values a rule is tried with."""


def value_of(constant: Const) -> Value:
    """What a capture would have to be, to give this constant."""
    numeric = constant.kind == "name" and re.fullmatch(NUMBER, constant.name)
    return number(constant.name) if numeric else constant.value


class TokenWriter:
    """Rules can't be solved in general, so their captures are guessed from the value's parts."""

    def __init__(self, rules: list[TokenRule]) -> None:
        self._rules: dict[str, list[TokenRule]] = {}
        for rule in sorted(rules, key=lambda rule: len(rule.pattern)):
            captures = sum(isinstance(item, Capture) for item in rule.pattern)
            if rule.value[0] != REREAD and captures <= _MOST_CAPTURES:
                self._rules.setdefault(rule.name, []).append(rule)
        self.write = lru_cache(maxsize=4096, typed=True)(self._write)

    def _write(self, token_class: str, value: Value, depth: int = _DEEPEST) -> str | None:
        """Figures, if the class takes them; else the shortest rule that gives `value`."""
        if token_class in _PLAIN and _PLAIN[token_class](value):
            return literal(value).name
        for rule in self._rules.get(token_class, ()) if depth else ():
            captures = [item for item in rule.pattern if isinstance(item, Capture)]
            pools = [self._guesses(capture.token_class, value) for capture in captures]
            for chosen in islice(product(*pools), _MOST_TRIED):
                values = dict(zip((c.name for c in captures), chosen, strict=True))
                given: dict[str, object] = {**values, MARKS: {}}
                if calculate(rule.value, given) != value:
                    continue
                if rule.condition is None or calculate(rule.condition, given):
                    words = [
                        item
                        if isinstance(item, str)
                        else self.write(item.token_class, values[item.name], depth - 1)
                        for item in rule.pattern
                    ]
                    if None not in words:
                        return _joined([word for word in words if word])
        return None

    def _guesses(self, token_class: str, value: Value) -> list[Value]:
        rules = self._rules.get(token_class, ())
        fixed = [calculate(rule.value, {}) for rule in rules if rule.value[0] in ("number", "text")]
        return list(dict.fromkeys([*_parts(value), *fixed]))


def _is_number(value: Value) -> bool:
    return isinstance(value, int | Decimal) and not isinstance(value, bool)


_PLAIN: dict[str, Callable[[Value], bool]] = {
    "number": _is_number,
    "digits": lambda value: type(value) is int and value >= 0,
    "date": lambda value: isinstance(value, datetime.date),
    "time": lambda value: isinstance(value, datetime.time) and not value.second,
}


def _parts(value: Value) -> Iterator[Value]:
    yield value
    if isinstance(value, datetime.time):
        yield from (value.hour, value.minute)
    elif isinstance(value, datetime.date):
        yield from (value.year, value.month, value.day)
    elif type(value) is int:
        for unit in (100, 60):
            yield from divmod(value, unit)
            with suppress(ValueError, OverflowError):
                yield datetime.time(*divmod(value, unit))


def _joined(words: list[str]) -> str:
    """With no space between figures and a sign or a short ending: `$20`, `26th`."""
    text = words[0]
    for word in words[1:]:
        ending = text[-1].isdecimal() and len(word) <= 2
        close = (ending or not text[-1].isalnum()) and tokenise(text + word)[-1:] == [word]
        text += word if close else f" {word}"
    return text
