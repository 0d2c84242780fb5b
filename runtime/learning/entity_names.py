"""Finds the words for entities that the source does not name."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from lfdsl.logic.terms import Const
from lfdsl.logic.types import Type
from lfdsl.logic.words import tokenise

_LONGEST = 3
_LEAST_PRECISION = 0.2
_FIRM = 3


class Mention(NamedTuple):
    """A turn's tokens, those that known names account for, and the entities that none does."""

    tokens: Sequence[str]
    taken: set[int]
    unnamed: list[Const]


def find_names(
    mentions: Sequence[Mention], known: Collection[Const]
) -> Iterator[tuple[str, Const]]:
    """Words for each unnamed entity: its own spelling, or else what predicts it best.

    An entity that has a name already, as the `known` do, gets another only on firmer evidence.
    """
    named = set(known)
    for tokens, taken, unnamed in mentions:
        for entity in sorted(unnamed, key=lambda entity: -len(entity.name)):
            if span := _spelt(entity, tokens, taken):
                taken.update(span)
                unnamed.remove(entity)
                named.add(entity)
                yield " ".join(tokens[span.start : span.stop]), entity
    seen: Counter[str] = Counter()
    together: Counter[tuple[str, Const]] = Counter()
    for mention in mentions:
        phrases = _phrases(mention)
        seen.update(phrases.keys())
        together.update((phrase, entity) for entity in mention.unnamed for phrase in phrases)
    for mention in mentions:
        options = [
            (together[phrase, entity] / (seen[phrase] + 1) - 0.04 * len(span), phrase, span, entity)
            for phrase, span in (_phrases(mention).items() if mention.unnamed else ())
            for entity in mention.unnamed
        ]
        for score, phrase, span, entity in sorted(options, key=lambda option: -option[0]):
            free = entity in mention.unnamed and mention.taken.isdisjoint(span)
            firm = entity not in named or len(span) == 1 or together[phrase, entity] >= _FIRM
            if free and firm and score >= _LEAST_PRECISION:
                mention.taken.update(span)
                mention.unnamed.remove(entity)
                yield phrase, entity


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
