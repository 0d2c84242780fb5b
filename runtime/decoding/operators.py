"""Finds the phrases of a turn that negate, disjoin or compare, and tells whether a form heeds them.

A learned model may skip any word, and data seldom shows what "except" or "at least" would do. So
training lists the source's phrases of this kind in the row `logic`, each with its *force*: the
chance, going by the data, that a turn with the phrase has its operator.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.categories import Slash
from lfdsl.logic.terms import OR, App, Const, Term, subterms
from lfdsl.logic.types import Masks
from lfdsl.runtime.parsing.lookup import Match, is_name
from lfdsl.runtime.scoring.lexical import Utterance

BINDING = 0.5
"""A phrase of this force or more is never passed over."""

_DIRECTIONS = {"¬": "¬", "∨": "∨", "<": "<", "≤": "<", ">": ">", "≥": ">"}
_NEAR = 2
"""How many words may stand between a phrase and a name that it bears on."""


class Operator(NamedTuple):
    """A phrase of a turn whose entries have ¬, ∨ or a comparison."""

    start: int
    end: int
    entries: Sequence[Entry]
    situations: tuple[str, ...]
    """Its columns in the row `logic`, the most particular first. The last is the phrase."""

    def force(self, forces: Mapping[str, float]) -> float:
        return next(forces[column] for column in self.situations if column in forces)

    def symbols(self) -> list[Counter[str]]:
        """The operators of each of its entries."""
        return [symbols_of(entry.template) for entry in self.entries]


def symbols_in(term: Term) -> Counter[str]:
    """How often a term has ¬, ∨, < and >. Whether a comparison is strict makes no difference."""
    found: Counter[str] = Counter()
    for part in subterms(term):
        if type(part) is App and type(head := part.head) is Const and head.name in _DIRECTIONS:
            found[_DIRECTIONS[head.name]] += len(part.args) - 1 if head is OR else 1
    return found


@lru_cache(maxsize=1 << 12)
def symbols_of(template: LexicalTemplate) -> Counter[str]:
    return Counter(["∨"]) if template.term is OR else symbols_in(template.term)


def argument_sides(template: LexicalTemplate) -> Iterator[tuple[bool, bool]]:
    """For each argument in turn: whether it lies to the right, and whether it is an entity."""
    category, type_ = template.category, template.type
    while isinstance(category, Slash) and isinstance(type_, tuple):
        yield category.direction[0] != "\\", type_[0] == "e"
        category, type_ = category.result, type_[1]


def values_beside(
    matches: Sequence[Match], start: int, end: int, right: bool, masks: Masks
) -> Match | None:
    """The longest number, date or time that touches a span on one side, with its readings."""
    found = [
        (i, j, values)
        for i, j, entries in matches
        if (i == end if right else j == start)
        if (
            values := [
                e for e in entries if is_name(e) and masks.is_below(e.constants[0].result, "i")
            ]
        )
    ]
    longest = max(found, key=lambda match: match[1] - match[0], default=None)
    return longest and (
        *longest[:2],
        [e for *span, es in found if (*span,) == longest[:2] for e in es],
    )


def operators(utterance: Utterance, forces: Mapping[str, float], masks: Masks) -> list[Operator]:
    """The longest phrases that `forces` lists. A comparison counts only beside its values."""
    tokens, _, matches = utterance[:3]
    found = []
    for start, end, entries in matches:
        phrase = entries[0].words
        if phrase not in forces:
            continue
        if usable := [e for e in entries if _applies(e.template, matches, start, end, masks)]:
            named = any(
                end <= i <= end + _NEAR and any(map(is_name, later)) for i, _, later in matches
            )
            following = "a name" if named else f"`{' '.join(tokens[end : end + 1])}`"
            general = () if named else (f"{phrase}, before no name",)
            found.append(
                Operator(start, end, usable, (f"{phrase}, before {following}", *general, phrase))
            )
    found.sort(key=lambda operator: operator.start - operator.end)
    longest: list[Operator] = []
    for operator in found:
        if all(operator.end <= other.start or other.end <= operator.start for other in longest):
            longest.append(operator)
    return longest


def _applies(
    template: LexicalTemplate, matches: Sequence[Match], start: int, end: int, masks: Masks
) -> bool:
    symbols = symbols_of(template)
    if "<" not in symbols and ">" not in symbols:
        return bool(symbols)
    sides = [right for right, entity in argument_sides(template) if entity]
    return all(values_beside(matches, start, end, right, masks) for right in sides)


def unheeded(
    found: Sequence[Operator], form: Term, leaves: Sequence[tuple[int, int]]
) -> list[Operator]:
    """The operators for which a form has no symbols, and that are no part of a longer entry.

    `leaves` are the spans of the entries that made the form: "non" is heeded in "non stop".
    """
    left, missing = symbols_in(form), []
    for operator in found:
        wanted = next((symbols for symbols in operator.symbols() if symbols <= left), None)
        if wanted is not None:
            left -= wanted
        elif not any(_is_inside(operator, *leaf) for leaf in leaves):
            missing.append(operator)
    return missing


def _is_inside(operator: Operator, start: int, end: int) -> bool:
    return start <= operator.start and operator.end <= end and (start, end) != operator[:2]
