"""Entries as columns of JSON values, which load without a step of Python for each constant.

Entries of one *kind* differ only in their words, their weights and the names of their constants.
"""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, repeat
from typing import Any, NamedTuple

from lfdsl.compiler.codec import decode_constant, decode_pattern, encode_constant, expect_all
from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import NUMBER, Const
from lfdsl.logic.types import simple
from lfdsl.logic.words import Capture

_NUMBER = "literal", "i"
_OWN_LITERALS = _NUMBER, ("literal", "string")
"""Like a name, these are spelt by each entry."""


class _Kind(NamedTuple):
    template: LexicalTemplate
    constants: list[Any]
    """Each is encoded, with None for its name if the entry supplies that."""
    pattern: tuple[str | Capture, ...]
    names: list[str]
    """The names that all entries supply, end to end."""
    signature: Signature

    def fill(self, names: Callable[[], str]) -> tuple[Const, ...]:
        named = [[c[0], names(), *c[2:]] if c[1] is None else c for c in self.constants]
        return tuple([decode_constant(constant, self.signature) for constant in named])


class _Stored(Entry):
    """An entry that makes its constants when they are first wanted."""

    __slots__ = ("_first", "_kind")

    def __init__(self, words: str, kind: _Kind, first: int, weight: float) -> None:
        self.words, self.template, self.pattern, self.weight = (
            words,
            kind.template,
            kind.pattern,
            weight,
        )
        self._kind, self._first = kind, first

    def __getattr__(self, name: str) -> tuple[Const, ...]:
        if name != "constants":
            raise AttributeError(name)
        kind, first = self._kind, self._first
        self.constants = kind.fill(iter(kind.names[first : first + kind.template.holes]).__next__)
        return self.constants


def encode_entries(
    entries: Sequence[Entry], number: Callable[[LexicalTemplate], int]
) -> dict[str, Any]:
    kinds: dict[tuple[object, ...], int] = {}
    numbers, names = [], []
    for entry in entries:
        constants = []
        for constant in entry.constants:
            encoded = encode_constant(constant)
            if constant.kind == "name" or (constant.kind, constant.type) in _OWN_LITERALS:
                names.append(encoded[1])
                encoded[1] = None
            constants.append(tuple(encoded))
        kind = number(entry.template), tuple(constants), entry.pattern
        numbers.append(kinds.setdefault(kind, len(kinds)))
    return {
        "kinds": list(kinds),
        "words": [entry.words for entry in entries],
        "numbers": numbers,
        "names": names,
        "weights": [entry.weight for entry in entries],
    }


def decode_entries(
    data: Any, templates: Sequence[LexicalTemplate], signature: Signature
) -> list[Entry]:
    """All that could be wrong is checked here, so making constants later cannot fail."""
    words, names = expect_all(data["words"], str), expect_all(data["names"], str)
    numbers, weights = data["numbers"], list(map(float, data["weights"]))
    kinds, sizes, numeric = [], [], []
    for template, constants, pattern in data["kinds"]:
        kind = _Kind(templates[template], constants, decode_pattern(pattern), names, signature)
        supplied = [(constant[0], constant[2]) for constant in constants if constant[1] is None]
        types = [simple(constant.type) for constant in kind.fill(repeat("0").__next__)]
        allowed = all(c[0] in ("name", "shown") or c in _OWN_LITERALS for c in supplied)
        if types != kind.template.hole_types or not allowed:
            raise TypeError("ill-typed entry")
        numeric.append([place for place, constant in enumerate(supplied) if constant == _NUMBER])
        kinds.append(kind)
        sizes.append(len(supplied))
    firsts = [0, *accumulate(map(sizes.__getitem__, numbers))]
    if not (len(words) == len(numbers) == len(weights) and firsts[-1] == len(names)):
        raise ValueError("columns of different lengths")
    for number, first in zip(numbers, firsts, strict=False) if any(numeric) else ():
        for place in numeric[number]:
            if not NUMBER.fullmatch(names[first + place]):
                raise ValueError("not a number")
    if words and "  " in f" {' '.join(words)} ":
        raise ValueError("an empty word")
    if not all(map(math.isfinite, weights)):
        raise ValueError("not a weight")
    return list(map(_Stored, words, map(kinds.__getitem__, numbers), firsts, weights))
