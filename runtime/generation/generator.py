"""Sentences for a form, each checked by parsing it.

The first wording usually parses back. Where one does not, the search goes on by banning one of its
choices at a time (Lawler 1972), and first those that said what the parser then missed.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from lfdsl.compiler.lexicon import TURN, Lexicon, is_content
from lfdsl.logic.categories import Atom, Category
from lfdsl.logic.terms import Term, constants
from lfdsl.runtime.generation.phrasebook import Phrasebook
from lfdsl.runtime.generation.realiser import Alternative, PhraseUse, Realisation, Realiser

TurnReader = Callable[[str], tuple[Term | None, bool]]
"""The best guess at a sentence's form, and whether it is the sentence's accepted reading."""

_MOST_PARSED = 24
"""How many wordings in a row may fail to parse back."""
_MOST_PARSED_TO_RESTATE = 4


class Attempt(NamedTuple):
    wording: Realisation
    parses_back: bool


class Generator:
    """A pure cache, safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.phrasebook = Phrasebook(lexicon)
        self._books = [self.phrasebook]
        if lexicon.written:  # an author's entries make better sentences than learned ones
            self._books.insert(0, Phrasebook(lexicon.written.lexicon))

    def sentences(self, form: Term, parse: TurnReader) -> Iterator[str]:
        """The sentences whose reading is `form`, best first."""
        return (said.text for said, good in self._attempts(form, parse, _MOST_PARSED) if good)

    def restate(self, form: Term, parse: TurnReader) -> str | None:
        """Words for a form: a sentence that parses back if one is soon found, or else the first."""
        first = None
        for wording, parses_back in self._attempts(form, parse, _MOST_PARSED_TO_RESTATE):
            if parses_back:
                return wording.text
            first = first or (None if wording.lossy else wording.text)
        return first

    def _attempts(self, form: Term, parse: TurnReader, patience: int) -> Iterator[Attempt]:
        seen: set[str] = set()
        yield from self._search(
            Realiser(self.phrasebook), [Atom(TURN)], form, parse, patience, seen
        )
        for book in self._books:
            yield from self._search(
                Realiser(book), book.lexicon.starts, form, parse, patience, seen
            )

    def _search(
        self,
        realiser: Realiser,
        kinds: Sequence[Category],
        form: Term,
        parse: TurnReader,
        patience: int,
        seen: set[str],
    ) -> Iterator[Attempt]:
        order, none = count(), frozenset[Alternative]()
        heap: list[tuple[float, int, Category, frozenset[Alternative]]] = []
        for kind in kinds:
            if wording := realiser.realise(kind, form, none):
                heappush(heap, (len(wording.text) / 1000, next(order), kind, none))
        tried: set[tuple[Category, frozenset[Alternative]]] = set()
        failures = 0.0
        while heap and failures < patience and not realiser.exhausted:
            cost, _, kind, banned = heappop(heap)
            wording = realiser.realise(kind, form, banned)
            if not wording or not wording.text or wording.text in seen:
                failures += 0.125
                continue
            seen.add(wording.text)
            guess, accepted = parse(wording.text)
            good = accepted and guess == form
            yield Attempt(wording, good)
            failures = 0 if good else failures + 1
            for rank, choice in enumerate(_suspects(wording, form, guess)):
                if (key := (kind, banned | {choice})) not in tried:
                    tried.add(key)
                    heappush(heap, (cost + 1 + rank / 2, next(order), *key))


def _tally(form: Term | None) -> Counter[str]:
    return Counter(c.key for c in constants(form) if is_content(c)) if form else Counter()


def _suspects(wording: Realisation, form: Term, guess: Term | None) -> list[Alternative]:
    """A wording's choices: the smallest phrases that hold a lost constant, then the outermost."""
    lost = _tally(form) - _tally(guess) if guess else Counter[str]()

    def blame(use: PhraseUse) -> tuple[bool, int]:
        innocent = lost.keys().isdisjoint(_tally(use.form))
        return innocent, 0 if innocent else len(use.form.key)

    uses = sorted(wording.uses, key=blame)
    # Other words for a name seldom help.
    uses.sort(key=lambda use: isinstance(use.choice, tuple) or not _tally(use.form).total() > 1)
    return list(dict.fromkeys(use.choice for use in uses))
