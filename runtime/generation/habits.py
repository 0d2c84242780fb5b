"""What a trained grammar's weights tell of how its entries are used."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from lfdsl.compiler.lexicon import Entry, Lexicon, Weights
from lfdsl.compiler.search_settings import SUPERTAGGER
from lfdsl.logic.terms import Const
from lfdsl.runtime.model.features import AFTER, NAMED, WORD
from lfdsl.runtime.scoring.supertagger import columns

_MOST_WORDINGS = 4
_CLEAR = 0.25
"""The least weight at which a word counts as an entry's cue."""


def _row(held: Sequence[Const]) -> str:
    return NAMED.row(" ".join(constant.name for constant in held))


def count_uses(lexemes: Iterable[tuple[str, Sequence[Const]]]) -> Weights:
    """Rows that say which words training's analyses used most for each set of constants."""
    counts: dict[str, Counter[str]] = {}
    for words, held in lexemes:
        if held:
            counts.setdefault(_row(held), Counter())[words] += 1
    return {
        row: {words: float(n) for words, n in sorted(found.most_common(_MOST_WORDINGS))}
        for row, found in sorted(counts.items())
    }


class Habits:
    def __init__(self, lexicon: Lexicon) -> None:
        self._weights = lexicon.weights if SUPERTAGGER in lexicon.scorers else {}

    def uses(self, entry: Entry) -> float:
        """How often training used these words for these constants, if it is among the most."""
        return self._weights.get(_row(entry.constants), {}).get(entry.words, 0.0)

    def strength(self, entry: Entry) -> float:
        """An entry's score wherever its words stand."""
        row = self._weights.get(WORD.row(entry.words))
        return entry.weight + (sum(row.get(column, 0.0) for column in columns(entry)) if row else 0)

    @cached_property
    def _cues(self) -> dict[str, dict[str, float]]:
        """For each of the supertagger's columns, the weight of each word just before."""
        cues: dict[str, dict[str, float]] = {}
        for row, weights in self._weights.items():
            name, _, word = row.partition(" ")
            if name == AFTER.name and word.isalpha():
                for column, weight in weights.items():
                    cues.setdefault(column, {})[word] = weight
        return cues

    def cue(self, entry: Entry) -> str:
        """For a name whose entry holds its role too, the word that usually tells that role."""
        kinds = {bool(constant.parameters) for constant in entry.constants}
        if len(kinds) < 2 or not self._weights:
            return ""
        weights: Counter[str] = Counter()
        for column in columns(entry)[1:]:  # the first is the template, which all roles share
            weights.update(self._cues.get(column, {}))
        return next((word for word, weight in weights.most_common(1) if weight >= _CLEAR), "")
