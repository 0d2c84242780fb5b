"""First weights for entries, from how often each was right where its words occurred."""

import math
from collections import Counter
from collections.abc import Sequence

from lfdsl.compiler.lexicon import Entry
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.learning.genlex import Frame, Genlex, Lexeme
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.parsing.lookup import Match, captures

_DOUBT = 3
"""The power to which the doubt in a guessed name is raised."""


class Frequencies:
    """Names of one sort pool their counts for each role, so that a rare name acts like the rest.

    Any other lexeme borrows from the lexemes that it resembles: those that share a frame with it.
    """

    def __init__(self, genlex: Genlex, hyper: Hyperparameters) -> None:
        self._genlex = genlex
        self._hyper = hyper
        self._seen: Counter[object] = Counter()
        self._used: Counter[object] = Counter()
        self._frames: dict[Lexeme, Counter[Frame]] = {}
        self._companions: dict[Frame, dict[Frame, float]] = {}
        """For each frame, the share of each frame among the lexemes that have the first."""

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
            used += _pooled(entry)
            lexeme, frame = self._genlex.factor(entry)
            self._frames.setdefault(lexeme, Counter())[frame] += times
        self._seen.update(seen * times)
        self._used.update(used * times)

    def add(self, other: "Frequencies") -> None:
        self._seen.update(other._seen)
        self._used.update(other._used)
        for lexeme, frames in other._frames.items():
            self._frames.setdefault(lexeme, Counter()).update(frames)

    def finish(self) -> None:
        """Work out which frames go together, now that all is counted."""
        for frames in self._frames.values():
            total = frames.total()
            for known in frames:
                row = self._companions.setdefault(known, {})
                for other, times in frames.items():
                    row[other] = row.get(other, 0.0) + times / total
        for row in self._companions.values():
            lexemes = sum(row.values())
            row.update({frame: share / lexemes for frame, share in row.items()})

    def skip_weight(self, word: str) -> float:
        share = (self._used[word] + 0.3) / (self._seen[word] + 0.6)
        return self._hyper.skip_scale * math.log(share)

    def weight(self, entry: Entry, given: bool) -> float:
        """The log chance of an entry's lexeme where its words are, and of its frame given that."""
        hyper, (lexeme, frame) = self._hyper, self._genlex.factor(entry)
        own = self._frames.get(lexeme, Counter())
        uses, verb = own.total(), bool(frame.roles)
        usual = sum(n * self._companions[known].get(frame, 0.0) for known, n in own.items())
        usual = max(usual / (uses or 1), hyper.any_frame * verb)
        borrowed = 1 + hyper.new_frames * uses * verb
        share = (own[frame] + borrowed * usual) / (uses + borrowed)
        smoothing = hyper.given_count if given else hyper.unseen_count
        return math.log(min(1.0, (uses * share + smoothing) / (self._heard(entry) + 1)))

    def name_weight(self, entry: Entry, sure: bool) -> float:
        """The weight of an entry whose words are a name for its entity, `sure` or guessed."""
        used, (mention, sort, role) = self._used, _pooled(entry)
        usual = (used[role] + self._hyper.unseen_count) / (used[sort] + 1)
        if sort == (":", "e"):  # with no sort to go by, a name's own history says most
            lexeme, frame = self._genlex.factor(entry)
            own = self._frames.get(lexeme, Counter())[frame]
            usual = (own + usual / 2) / (used[mention] + 0.5)
        share = (used[mention] + 1) / (self._heard(entry) + 1) * usual
        if not sure:  # a name that was guessed from one or two turns is often a wrong guess
            share *= (used[mention] / (used[mention] + 2) + 0.01) ** _DOUBT
        return math.log(min(1.0, share)) + entry.words.count(" ")

    def _heard(self, entry: Entry) -> int:
        return self._seen[entry.words] + self._seen[entry.words,]


def _pooled(entry: Entry) -> list[object]:
    """For an entry with an entity: its words with the entity, the entity's sort, and its role."""
    for name in entry.constants:
        if not name.parameters:
            role = entry.template, *[c for c in entry.constants if c is not name]
            mention = entry.words, name.type if captures(entry.words) else name
            return [mention, (":", name.type), (name.type, role)]
    return []
