"""The phrases of a turn that negate, disjoin, compare or rank, and whether a form heeds them.

A learned model may skip any word, and data seldom shows what "except" or "at least" would do. So
training lists the source's phrases of this kind in the row `logic`, each with its *force*: the
chance, going by the data, that a turn with the phrase has its operator.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.categories import Slash
from lfdsl.logic.queries import RANKS, query_built_in
from lfdsl.logic.terms import OR, App, Const, Term, subterms
from lfdsl.logic.types import Masks
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.parsing.lookup import Match, captures, is_name
from lfdsl.runtime.scoring.lexical import Utterance

BINDING = 0.5
"""A phrase of this force or more is never passed over."""

_SYMBOLS = {"¬": "¬", "∨": "∨", "<": "<", "≤": "<", ">": ">", "≥": ">"} | dict.fromkeys(RANKS, "#")
NEAR = 3
"""How many words may stand between a phrase and what it bears on."""
_BEFORE_A_NAME, _NEAR_A_NAME = "before a name", "near a name"


class Operator(NamedTuple):
    """A phrase of a turn whose entries have ¬, ∨, a comparison or a rank."""

    start: int
    end: int
    entries: Sequence[Entry]
    situations: tuple[str, ...]
    """Its columns in the row `logic`, the most particular first. The last is an entry's own."""

    def force(self, forces: Mapping[str, float]) -> float:
        return next(forces[column] for column in self.situations if column in forces)

    @property
    def evidence_for(self) -> set[str]:
        """The situations that this case tells about. One just before a name is also near it."""
        own = self.situations[:-1]
        return {*own, *[situation.replace(_BEFORE_A_NAME, _NEAR_A_NAME) for situation in own]}

    @property
    def practice(self) -> str:
        """The column that is listed if the data had enough of this phrase for a model to learn."""
        return f"{self.situations[-1]}, practised"

    @property
    def negates(self) -> bool:
        """Whether it only denies what stands beside it."""
        return not any(entry.constants for entry in self.entries) and "¬" in self.symbols()[0]

    def symbols(self) -> list[Counter[str]]:
        """The operators of each of its entries."""
        return [symbols_of(entry) for entry in self.entries]


def symbols_in(term: Term) -> Counter[str]:
    """How often a term has ¬, ∨, <, > and # for a rank. A comparison may be strict or not."""
    found: Counter[str] = Counter()
    for part in subterms(term):
        if type(part) is App and type(head := part.head) is Const and head.name in _SYMBOLS:
            if head.kind == "operator" or query_built_in(head):
                found[_SYMBOLS[head.name]] += len(part.args) - 1 if head is OR else 1
        elif part is OR is term:  # a coordinator's meaning
            found["∨"] += 1
    return found


_template_symbols = lru_cache(maxsize=1 << 12)(symbols_in)


def symbols_of(entry: Entry) -> Counter[str]:
    found = _template_symbols(entry.template.term)
    ranks = [constant for constant in entry.constants if query_built_in(constant) in RANKS]
    return found + Counter("#" * len(ranks)) if ranks else found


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


def column(entry: Entry) -> str:
    """An entry's own column in the row `logic`, such as `except: ¬`."""
    return f"{entry.words}: {''.join(sorted(symbols_of(entry)))}"


def phrases_in(forces: Iterable[str]) -> frozenset[str]:
    return frozenset(listed.rpartition(": ")[0] for listed in forces)


def operators(
    utterance: Utterance, forces: Container[str], phrases: Container[str], masks: Masks
) -> list[Operator]:
    """The longest phrases that `forces` lists. A comparison counts only beside its values."""
    matches, found = utterance.matches, []
    for start, end, entries in matches:
        # Entries that capture may share a span, though their words differ.
        if entries[0].words in phrases or captures(entries[0].words):
            listed = [
                entry for entry in entries if entry.words in phrases and column(entry) in forces
            ]
            if usable := [e for e in listed if _applies(e, matches, start, end, masks)]:
                situations = _situations(usable[0].words, end, utterance)
                found.append(Operator(start, end, usable, (*situations, column(usable[0]))))
    found.sort(key=lambda op: (op.start - op.end, not captures(op.entries[0].words)))
    # Within a longer name the words are no logic, whether or not that is read: "portland, or".
    names = [
        (start, end) for start, end, entries in matches if found and any(map(is_name, entries))
    ]
    found = [op for op in found if not any(is_inside(op, *name) for name in names)]
    longest: list[Operator] = []
    for operator in found:
        if all(operator.end <= other.start or other.end <= operator.start for other in longest):
            longest.append(operator)
    return longest


def _situations(phrase: str, end: int, utterance: Utterance) -> list[str]:
    """What follows a phrase: "not delta" negates far more surely than "not sure" does."""
    names = [
        start for start, _, found in utterance.matches if start >= end and any(map(is_name, found))
    ]
    gap = min(names, default=end + NEAR + 1) - end
    if gap <= NEAR:
        return [f"{phrase}, {_NEAR_A_NAME if gap else _BEFORE_A_NAME}"]
    return [
        f"{phrase}, before `{' '.join(utterance.tokens[end : end + 1])}`",
        f"{phrase}, near no name",
    ]


def _applies(entry: Entry, matches: Sequence[Match], start: int, end: int, masks: Masks) -> bool:
    symbols = symbols_of(entry)
    if "<" not in symbols and ">" not in symbols:
        return True
    sides = [right for right, entity in argument_sides(entry.template) if entity]
    if True not in sides and values_beside(matches, start, end, True, masks):
        return False  # "or after" closes "at 9 or after", and opens "or after 6"
    return all(values_beside(matches, start, end, right, masks) for right in sides)


def unheeded(found: Sequence[Operator], analysis: Analysis) -> list[Operator]:
    """The operators for which a parse has no symbols, and that are no part of a longer entry.

    So "non" is heeded in "non stop".
    """
    if not found:
        return []
    left, missing = symbols_in(analysis.parse.term), []
    leaves = [leaf[:2] for leaf in analysis.leaves()]
    for operator in found:
        wanted = next((symbols for symbols in operator.symbols() if symbols <= left), None)
        if wanted is not None:
            left -= wanted
        elif not any(is_inside(operator, *leaf) for leaf in leaves):
            missing.append(operator)
    return missing


def is_inside(operator: Operator, start: int, end: int) -> bool:
    return start <= operator.start and operator.end <= end and (start, end) != operator[:2]
