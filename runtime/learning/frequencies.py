"""First weights for entries, from how often each was right where its words occurred."""

import math
from collections import Counter
from collections.abc import Sequence

from lfdsl.compiler.lexicon import Entry
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.parsing.lookup import Match, captures

_DOUBT = 3
"""The power to which the doubt in a guessed name is raised."""


class Frequencies:
    """Names of one sort pool their counts for each role, so that a rare name acts like the rest."""

    def __init__(self, hyper: Hyperparameters) -> None:
        self._hyper = hyper
        self._seen: Counter[object] = Counter()
        self._used: Counter[object] = Counter()

    def count(
        self, tokens: Sequence[str], matches: Sequence[Match], analysis: Analysis, times: int
    ) -> None:
        seen: list[object] = [*tokens]
        for start, end, entries in matches:
            seen += {
                (entry.words,) for entry in entries if end - start > 1 or captures(entry.words)
            }
        used: list[object] = [tokens[position] for position in analysis.skipped()]
        for _, _, entry in analysis.leaves():
            used += [(entry.words, entry.template, entry.constants), *_pooled(entry)]
        self._seen.update(seen * times)
        self._used.update(used * times)

    def add(self, other: "Frequencies") -> None:
        self._seen.update(other._seen)
        self._used.update(other._used)

    def skip_weight(self, word: str) -> float:
        return math.log((self._used[word] + 0.3) / (self._seen[word] + 0.6))

    def weight(self, entry: Entry, named: bool, given: bool) -> float:
        """`named`: the entry's words are a name for its entity. `given`: from the source."""
        seen = self._seen[entry.words] + self._seen[entry.words,]
        used = self._used
        if named:
            mention, sort, role = _pooled(entry)
            usual = (used[role] + self._hyper.unseen_count) / (used[sort] + 1)
            if sort == (":", "e"):  # with no sort to go by, a name's own history says most
                own = used[entry.words, entry.template, entry.constants]
                usual = (own + usual / 2) / (used[mention] + 0.5)
            share = (used[mention] + 1) / (seen + 1) * usual
            if not given:  # a name that was guessed from one or two turns is often a wrong guess
                share *= (used[mention] / (used[mention] + 2) + 0.01) ** _DOUBT
            return math.log(min(1.0, share)) + entry.words.count(" ")
        smoothing = self._hyper.given_count if given else self._hyper.unseen_count
        share = (used[entry.words, entry.template, entry.constants] + smoothing) / (seen + 1)
        return math.log(min(1.0, share))


def _pooled(entry: Entry) -> list[object]:
    """For an entry with an entity: its words with the entity, the entity's sort, and its role."""
    for name in entry.constants:
        if not name.parameters:
            role = entry.template, *[c for c in entry.constants if c is not name]
            mention = entry.words, name.type if captures(entry.words) else name
            return [mention, (":", name.type), (name.type, role)]
    return []
