"""Learns a language's endings from its lexicon, and gives words the forms that the data lacks.

Where words of one meaning differ only in their endings, as "river" and "rivers" do, and other words
of that class differ in the same way, the two endings *alternate*. A class is a type of constant or
a sort of name. So names are inflected only where the data inflects names of their sort, and
"austria" is never taken for a form of "austin".
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import permutations, takewhile
from typing import TypeAlias

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Const
from lfdsl.logic.types import simple
from lfdsl.runtime.scoring.supertagger import LONGEST_ENDING

StemMeaning: TypeAlias = tuple[Const, ...]
Alternation: TypeAlias = tuple[str, str]

_SHORTEST_STEM = 3
_FEWEST_STEMS = 3
"""How many meanings must show an alternation."""
_MOST_FORMS = 12
"""How many words of one meaning are compared."""
_MOST_ALTERNATIONS = 30
_USUAL = -4.0
"""An entry's weight is about the log of how often it is right. Below this it is not passed on."""
_COST = -1.0


class Inflections:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._words: dict[StemMeaning, dict[str, list[Entry]]] = {}
        for entry in entries:
            if entry.constants and entry.words.isalpha():
                words = self._words.setdefault(_meaning(entry), {})
                words.setdefault(entry.words, []).append(entry)
        counts: dict[object, Counter[Alternation]] = {}
        for meaning, words in self._words.items():
            if len(words) > 1:
                pairs = permutations(list(words)[:_MOST_FORMS], 2)
                found = dict.fromkeys(filter(None, (_alternation(*pair) for pair in pairs)))
                counts.setdefault(_class(meaning), Counter()).update(found.keys())
        self._alternations = {
            class_: [
                pair for pair, n in found.most_common(_MOST_ALTERNATIONS) if n >= _FEWEST_STEMS
            ]
            for class_, found in counts.items()
        }

    def endings(self) -> set[str]:
        return {old for pairs in self._alternations.values() for old, _ in pairs if old}

    def entries(self, known: Container[str]) -> Iterator[Entry]:
        """Entries for the forms of each word that are not among the `known` words."""
        for meaning, words in self._words.items():
            made = set(words)
            for old, new in self._alternations.get(_class(meaning), ()):
                for word, entries in words.items():
                    stem = word.removesuffix(old)
                    form = stem + new
                    fits = word.endswith(old) and len(stem) >= _SHORTEST_STEM
                    bare = old or not any(word.startswith(w) for w in words if w != word)
                    if fits and bare and form not in made and form not in known:
                        made.add(form)
                        yield from _passed_on(form, entries, not meaning[0].parameters)


def _passed_on(form: str, entries: list[Entry], name: bool) -> Iterator[Entry]:
    """A name keeps all its roles, since its new ending may choose another of them."""
    if name or max(entry.weight for entry in entries) > _USUAL:
        for entry in entries:
            yield Entry(form, entry.template, entry.constants, round(entry.weight + _COST, 3))


def _meaning(entry: Entry) -> StemMeaning:
    """A name's entity, whatever its role; or else the entry's constants."""
    return tuple(c for c in entry.constants if not c.parameters)[:1] or entry.constants


def _class(meaning: StemMeaning) -> object:
    return tuple(simple(c.type) if c.parameters else c.type for c in meaning)


def _alternation(word: str, other: str) -> Alternation | None:
    stem = len(list(takewhile(bool, map(str.__eq__, word, other))))
    if stem >= _SHORTEST_STEM and max(len(word), len(other)) - stem <= LONGEST_ENDING:
        return word[stem:], other[stem:]
    return None
