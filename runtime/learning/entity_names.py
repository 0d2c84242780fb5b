"""Finds the words for entities that the source does not name."""

import math
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from lfdsl.logic.terms import Const
from lfdsl.logic.types import Type
from lfdsl.logic.words import fold, tokenise

_LONGEST = 3
_LEAST_PRECISION = 0.2
_FIRM = 3
_ALIKE = 0.62
_SOUNDS = str.maketrans("fpvcgqjzdlm", "bbbkkksstrn", "aeiouhwy")


class Mention(NamedTuple):
    """A turn's tokens, those that known names account for, and the entities that none does."""

    tokens: Sequence[str]
    taken: set[int]
    unnamed: list[Const]


def find_names(
    mentions: Sequence[Mention], known: Collection[Const]
) -> Iterator[tuple[str, Const, bool]]:
    """Words for each unnamed entity, and whether they are sure to name it.

    First come those that spell its name. Then, the best first, those that predict it and sound
    like it. An entity that has a name already, as the `known` do, gets another on firmer evidence.
    """
    named = set(known)
    for tokens, taken, unnamed in mentions:
        for entity in sorted(unnamed, key=lambda entity: -len(entity.name)):
            if span := _spelt(entity, tokens, taken):
                taken.update(span)
                unnamed.remove(entity)
                named.add(entity)
                yield " ".join(tokens[span.start : span.stop]), entity, True
    seen: Counter[str] = Counter()
    together: dict[tuple[str, Const], list[tuple[Mention, range]]] = {}
    for mention in mentions:
        phrases = _phrases(mention)
        seen.update(phrases.keys())
        for entity in mention.unnamed:
            for phrase, span in phrases.items():
                together.setdefault((phrase, entity), []).append((mention, span))

    def precision(phrase: str, entity: Const) -> float:
        return len(together[phrase, entity]) / (seen[phrase] + 1)

    options = []
    for phrase, entity in together:
        if (score := precision(phrase, entity)) >= _LEAST_PRECISION / 3:
            words, likeness = phrase.split(), _likeness(phrase, entity)
            strays = sum(
                precision(word, entity) < _LEAST_PRECISION
                and likeness <= _likeness(" ".join(w for w in words if w != word), entity)
                for word in words
            )
            score += 2 * max(0.0, likeness - 0.5) - 0.04 * len(words) - 0.2 * strays
            if score >= _LEAST_PRECISION:
                options.append(
                    (
                        score + 0.03 * math.log(len(together[phrase, entity])),
                        phrase,
                        entity,
                        likeness >= _ALIKE,
                    )
                )
    for _, phrase, entity, alike in sorted(options, key=lambda option: -option[0]):
        places = together[phrase, entity]
        free = [(m, span) for m, span in places if entity in m.unnamed and m.taken.isdisjoint(span)]
        if free and (alike or entity not in named or " " not in phrase or len(free) >= _FIRM):
            for mention, span in free:
                mention.taken.update(span)
                mention.unnamed.remove(entity)
            yield phrase, entity, alike or entity not in named
            named.add(entity)


def _likeness(phrase: str, entity: Const) -> float:
    """From 0 to 1, how like the start of an entity's name a phrase is: `tekisasu` and `texas`."""
    from rapidfuzz.distance.Indel import normalized_similarity as similarity

    said, words = phrase.replace(" ", ""), fold(entity.name).split("_")
    starts = ["".join(words[:size]) for size in range(len(words), 0, -1)]
    return max(
        (similarity(said, start) + similarity(_consonants(said), _consonants(start))) / 2
        - 0.02 * missing
        - 0.2 * (len(start) < 4)
        for missing, start in enumerate(starts)
    )


def _consonants(word: str) -> str:
    """A word's consonants by their classes, much as Soundex has them."""
    plain = unicodedata.normalize("NFD", word).replace("x", "ks").translate(_SOUNDS)
    return "".join(sound for sound, _ in groupby(filter(str.isalpha, plain)))


class Hint(NamedTuple):
    """A turn whose `unnamed` entities are only hinted at, by what the system says after it."""

    mention: Mention
    values: Collection[Const]
    """All the values that the system says there, named or not."""
    sorts: Collection[Type]
    """The sorts of which it could have hinted at something."""


def find_aliases(logs: Sequence[Sequence[Hint]], least: float) -> Iterator[tuple[str, Const]]:
    """Words that lead to one entity in `least` of the logs that have them, and not by chance.

    The surest go first, and later ones must stand on the turns that those leave unexplained.
    """
    sorts: Counter[Type] = Counter()
    entities: Counter[Const] = Counter()
    seen: dict[tuple[str, Type], set[int]] = {}
    together: dict[tuple[str, Const], set[int]] = {}
    turns = count()
    for log in logs:
        met: set[tuple[str, Type]] = set()  # a log that repeats itself counts once
        for (mention, values, present), turn in zip(log, turns, strict=False):
            sorts.update(present)
            entities.update(values)
            for phrase in _phrases(mention) if present else ():
                for sort in present:
                    if (phrase, sort) not in met:
                        met.add((phrase, sort))
                        seen.setdefault((phrase, sort), set()).add(turn)
                        for entity in mention.unnamed:
                            if entity.type == sort:
                                together.setdefault((phrase, entity), set()).add(turn)
    explained: dict[Type, set[int]] = {sort: set() for sort in sorts}

    def surprise(key: tuple[str, Const]) -> float:
        phrase, entity = key
        times = len(together[key] - explained[entity.type])
        precision = times / (len(seen[phrase, entity.type] - explained[entity.type]) + 1)
        chance = entities[entity] / (sorts[entity.type] + 1)
        sure = times > 1 and precision >= max(least, (1 + chance) / 2)
        return times * math.log(precision / chance) if sure else 0.0

    enough = 0.8 * math.log(sorts.total() + 1)
    candidates = [key for key in together if len(together[key]) > 1 and surprise(key) > enough]
    for key in sorted(candidates, key=lambda key: (-surprise(key), key[0].count(" "), key[0])):
        if surprise(key) > enough:
            explained[key[1].type] |= together[key]
            yield key


def _spelt(entity: Const, tokens: Sequence[str], taken: set[int]) -> range | None:
    """Where an entity's name, or its start, is written out: `austin` for `austin_tx`."""
    words = tokenise(entity.name.replace("_", " "))
    for size in range(len(words), 0, -1):
        for start in range(len(tokens) - size + 1):
            span = range(start, start + size)
            whole = size == len(words) or len("".join(words[:size])) > 3
            if (
                whole
                and list(tokens[start : start + size]) == words[:size]
                and taken.isdisjoint(span)
            ):
                return span
    return None


def _phrases(mention: Mention) -> dict[str, range]:
    tokens, taken, _ = mention
    spans = (range(k, k + n) for n in range(1, _LONGEST + 1) for k in range(len(tokens) - n + 1))
    return {" ".join(tokens[s.start : s.stop]): s for s in spans if taken.isdisjoint(s)}
