"""Mends a turn that has strange words: drops those that are filler, and corrects misspellings.

A word is strange if no entry covers it and training never heard it. No other word is touched.
"""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from typing import NamedTuple

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.runtime.parsing.lookup import Match, captures, is_name
from lfdsl.runtime.parsing.near_words import NearWords
from lfdsl.runtime.scoring.lexical import Utterance

# A short word is one edit from many others, and is likelier to be one of them than a slip.
_SHORTEST_NAME, _SHORTEST_WORD = 5, 6
"""The least length of a name that is corrected to, and of any other word."""
_ANY_INITIAL = 7
"""People seldom mistype a first letter, so only a word this long may differ in it."""
_TWO_EDITS = 10
"""A word this long may have two slips."""
_MOST_CORRECTED = 8
_MOST_TRIED = 20


class Repair(NamedTuple):
    """How the words that were read differ from those that were typed."""

    places: Sequence[int]
    """For each word read, its position among those typed."""
    dropped: Sequence[int] = ()
    corrected: Sequence[tuple[int, str]] = ()
    """The position of each misspelt word, and what it was read as."""


def strange(utterance: Utterance, heard: Container[str]) -> list[int]:
    """The positions of the words that no entry covers and that are not among those `heard`."""
    tokens, words, matches = utterance[:3]
    unheard = {k for k in range(words) if tokens[k] not in heard}
    for start, end, _ in matches if unheard else ():
        unheard.difference_update(range(start, end))
    return sorted(unheard)


class Repairer:
    def __init__(self, lexicon: Lexicon, heard: Collection[str]) -> None:
        self._heard = heard
        self._filler = frozenset(lexicon.filler)
        self._longest = max((phrase.count(" ") + 1 for phrase in self._filler), default=0)
        self._correcting = lexicon.search.repairs
        self._near = NearWords(_vocabulary(lexicon, heard))
        if self._correcting and lexicon.names and lexicon.names.longest:
            self._near.within("", 0)  # with so many names, no later turn should wait for the index

    def repair(
        self, utterance: Utterance, look_up: Callable[[Sequence[str]], Utterance]
    ) -> tuple[Utterance, Repair]:
        """The turn as it is to be read. `look_up` finds the entries for other words."""
        words = utterance.tokens[: utterance.words]
        unchanged = utterance, Repair(range(len(words)))
        if not (self._filler or self._correcting) or not (odd := strange(utterance, self._heard)):
            return unchanged
        dropped = {k for span in self.filler_spans(words) if set(span) & set(odd) for k in span}
        misspelt = [k for k in odd if k not in dropped] if self._correcting else []
        read, corrected = list(words), []
        for position in misspelt if len(misspelt) <= _MOST_CORRECTED else ():
            if correction := self._correction(read, position, look_up):
                read[position] = type(read[position])(correction)  # keeps its punctuation
                corrected.append((position, correction))
        places = [k for k in range(len(words)) if k not in dropped]
        if not places or not (dropped or corrected):
            return unchanged
        return look_up([read[k] for k in places]), Repair(places, sorted(dropped), corrected)

    def filler_spans(self, words: Sequence[str]) -> Iterator[range]:
        for start in range(len(words)):
            for end in range(start + 1, min(start + self._longest, len(words)) + 1):
                if " ".join(words[start:end]) in self._filler:
                    yield range(start, end)

    def _correction(
        self, words: list[str], position: int, look_up: Callable[[Sequence[str]], Utterance]
    ) -> str | None:
        """The one clear correction: the nearest word of those that make the longest phrase.

        Of words as near, a name wins, since those are misspelt most.
        """
        typed = words[position]
        if not typed.isalpha() or typed in self._near.words:
            return None
        rated = []
        for word, edits in self._near.within(typed, 1 + (len(typed) >= _TWO_EDITS))[:_MOST_TRIED]:
            tried = look_up([*words[:position], word, *words[position + 1 :]])
            covering = [match for match in tried.matches if match[0] <= position < match[1]]
            if (covering or word in self._heard) and _is_plausible(typed, word, covering):
                width = max((end - start for start, end, _ in covering), default=1)
                named = any(is_name(entry) for _, _, found in covering for entry in found)
                rated.append((-width, edits, not named, word))
        best = [word for *rank, word in rated if rank == list(min(rated)[:3])]
        # Forms of one word, "flight" and "flights", are no rivals.
        longest = max(best, key=len, default=None)
        return longest if longest and all(map(longest.startswith, best)) else None


def _is_plausible(typed: str, word: str, covering: Sequence[Match]) -> bool:
    """Whether `typed` is likelier a slip for `word` than a word of its own."""
    phrases = [entries for start, end, entries in covering if end - start > 1]
    if any(is_name(entry) and not captures(entry.words) for found in phrases for entry in found):
        return len(typed) > 2  # the rest of the name vouches for it
    if typed[0] != word[0] and len(typed) < _ANY_INITIAL:
        return False
    named = any(is_name(entry) for _, _, entries in covering for entry in entries)
    return len(word) >= (_SHORTEST_NAME if named else _SHORTEST_WORD)


def _vocabulary(lexicon: Lexicon, heard: Collection[str]) -> Iterator[str]:
    """Every word of the entries and token rules, and those heard in training."""
    phrases = (entry.words for entry in lexicon.entries)
    patterns = (item for rule in lexicon.token_rules for item in rule.pattern)
    yield from (word for phrase in phrases for word in phrase.split(" ") if word.isalpha())
    yield from (item for item in patterns if isinstance(item, str) and item.isalpha())
    yield from filter(str.isalpha, heard)
    if lexicon.names:
        yield from lexicon.names.vocabulary()
