"""Proposes entries for a turn whose form is known, and finds the analysis to learn from."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from typing import TypeAlias

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.categories import unfold
from lfdsl.logic.terms import Const
from lfdsl.logic.types import SET
from lfdsl.runtime.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.alignment import Alignment
from lfdsl.runtime.learning.inventory import Inventory
from lfdsl.runtime.learning.pieces import Piece
from lfdsl.runtime.learning.steering import Option, Steering
from lfdsl.runtime.parsing.lookup import SILENCE, Match, is_name
from lfdsl.runtime.parsing.neighbours import Neighbourhood

Names: TypeAlias = dict[Const, list[tuple[int, int]]]

TRUST = 4.0
"""What a point of an entry's prior counts for, beside a point of the model's score."""

_PLACES = 3
"""At how many words a new piece is tried."""

# The prior of an entry, in the units of an alignment's score.
_NAMED = 3.0
_NAME_WITH_ROLE = 2.0
_IN_THE_SOURCE = 1.5
_ONLY_A_TEMPLATE = -2.0
_SILENT_FUNCTION = -1.5
_EACH_ENTRY = -1.0
_EACH_FURTHER_ARGUMENT = -0.5
_HABIT, _FASHION = 0.3, 0.1
"""Per log of the times that this word, and that any word, has had this shape."""


def name_spans(matches: Sequence[Match]) -> Names:
    """Where each entity is named."""
    spans: Names = {}
    for start, end, entries in matches:
        for entry in filter(is_name, entries):
            found = spans.setdefault(entry.constants[0], [])
            if (start, end) not in found:
                found.append((start, end))
    return spans


def heard(tokens: Sequence[str], context: Context) -> list[str]:
    """The words to align. What goes without saying in a first turn does not in a later one."""
    return [*tokens[:-1], SILENCE + " later" * bool(context.offers)]


class Inducer:
    def __init__(self, inventory: Inventory, alignment: Alignment) -> None:
        self.inventory = inventory
        self.alignment = alignment

    def reach(self, steering: Steering, matches: Sequence[Match]) -> Analysis | None:
        """The likeliest analysis with the goal's form. It may use entries that are not adopted."""
        lattice, pieces, goal = steering.lattice, self.inventory.pieces, steering.goal
        assert isinstance(lattice, Neighbourhood)
        names, words = name_spans(matches), heard(lattice.tokens, steering.context)
        offered: dict[tuple[int, int], dict[Piece, Entry]] = {}
        for start, end, entries in matches:
            for entry in entries:
                if steering.fits(piece := pieces.of(entry)):
                    offered.setdefault((start, end), {}).setdefault(piece, entry)
        induced = dict.fromkeys(pieces.induced(goal.said))
        new = induced | dict.fromkeys(filter(steering.fits, pieces.templated(goal.said)))
        for start, end, piece in self._places(new, goal.needed, names, words):
            here = offered.setdefault((start, end), {})
            if piece not in here:
                here[piece] = Entry(
                    " ".join(lattice.tokens[start:end]), piece.shape, piece.constants
                )
        score, options = lattice.scorer(), []
        for (start, end), here in offered.items():
            scored = score(start, end, list(here.values()))
            for piece, (total, entry) in zip(here, scored, strict=True):
                named = piece.name is not None and (start, end) in names.get(piece.name, ())
                prior = self._prior(entry, piece, named, words[start:end])
                if piece not in induced and entry not in self.inventory.given:
                    prior += _ONLY_A_TEMPLATE
                options.append(Option(start, end, total + TRUST * prior, entry, piece))
        return steering.cover(options, lattice.skip_scores())

    def adopt(self, analysis: Analysis, matches: Sequence[Match]) -> None:
        """Take the entries of a right analysis into the inventory."""
        names = name_spans(matches)
        for start, end, entry in analysis.leaves():
            name = self.inventory.pieces.of(entry).name
            self.inventory.learn(entry, name is not None and (start, end) in names.get(name, ()))

    def _places(
        self, pieces: Collection[Piece], needed: Counter[str], names: Names, words: Sequence[str]
    ) -> Iterator[tuple[int, int, Piece]]:
        """A piece with a name in it goes on that name, and any other on the likeliest words."""
        places: dict[tuple[tuple[str, int], ...], list[int]] = {(): [len(words) - 1]}
        for piece in pieces:
            if piece.name is not None and piece.name in names:
                yield from ((start, end, piece) for start, end in names[piece.name])
            elif not piece.counts or any(key in needed for key, _ in piece.counts):
                if piece.counts not in places:
                    scores = [self._aligned(piece, [word], None) for word in words]
                    most = _PLACES + max(needed[key] for key, _ in piece.counts) - 1
                    places[piece.counts] = nlargest(most, range(len(words)), scores.__getitem__)
                yield from ((start, start + 1, piece) for start in places[piece.counts])

    def _aligned(self, piece: Piece, words: Sequence[str], name: Const | None) -> float:
        score = self.alignment.score
        return sum(
            _NAMED if name and key == name.key else max([score(word, key) for word in words])
            for key, _ in piece.counts
        )

    def _prior(self, entry: Entry, piece: Piece, named: bool, words: Sequence[str]) -> float:
        if not piece.counts:
            return _IN_THE_SOURCE if "r'f:" in piece.shape.term.key else -0.1  # a rewrite's word
        uses, silent = self.inventory.uses, words[0].startswith(SILENCE)
        if named and piece.name:
            prior = self._aligned(piece, [f":{piece.name.type}"], piece.name)
            prior += 0.5 * len(words) + 0.5 + _NAME_WITH_ROLE * (len(piece.counts) > 1)
        else:
            prior = self._aligned(piece, words, None)
            prior += _HABIT * math.log1p(uses[entry.words, piece])
            prior += _SILENT_FUNCTION * (silent and piece.shape.type != SET)
            prior += _EACH_FURTHER_ARGUMENT * len(unfold(piece.shape.category)[1][1:])
            if entry in self.inventory.given and not silent:
                prior = max(prior, _IN_THE_SOURCE * len(piece.counts) + 0.5)
        return prior + _EACH_ENTRY + _FASHION * math.log1p(uses[piece.shape])
