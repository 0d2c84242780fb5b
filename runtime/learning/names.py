"""Finds the words for entities that the source does not name."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lfdsl.logic.terms import Const
from lfdsl.logic.types import Type
from lfdsl.logic.words import tokenise

_LONGEST = 3
_LEAST_PRECISION = 0.2
_SURE = 0.5


class Mention(NamedTuple):
    """A turn's tokens, those that known names account for, and the entities that none does."""

    tokens: Sequence[str]
    taken: set[int]
    unnamed: list[Const]


def find_names(mentions: Sequence[Mention]) -> Iterator[tuple[str, Const]]:
    """Words for each unnamed entity: its own spelling, or else what predicts it best."""
    for tokens, taken, unnamed in mentions:
        for entity in sorted(unnamed, key=lambda entity: -len(entity.name)):
            if span := _spelt(entity, tokens, taken):
                taken.update(span)
                unnamed.remove(entity)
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
            if free and score >= _LEAST_PRECISION:
                mention.taken.update(span)
                mention.unnamed.remove(entity)
                yield phrase, entity


class Hint(NamedTuple):
    """A turn whose `unnamed` entities are only hinted at, by what the system says after it."""

    mention: Mention
    sorts: set[Type]
    """The sorts of all the values that the system says there, named or not."""


def find_aliases(logs: Sequence[Sequence[Hint]]) -> Iterator[tuple[str, Const]]:
    """Words that lead to one entity in most of the logs that have them, far more than by chance."""
    sorts: Counter[Type] = Counter()
    entities: Counter[Const] = Counter()
    seen: Counter[tuple[str, Type]] = Counter()
    together: Counter[tuple[str, Const]] = Counter()
    hinted = []
    for log in logs:
        met: set[tuple[str, Type]] = set()  # a log that repeats itself counts once
        for mention, present in log:
            phrases = _phrases(mention) if present else {}
            fresh = {(phrase, sort) for phrase in phrases for sort in present} - met
            met |= fresh
            sorts.update(present)
            entities.update(mention.unnamed)
            seen.update(fresh)
            for entity in mention.unnamed:
                hinted.append([(p, entity) for p in phrases if (p, entity.type) in fresh])
                together.update(hinted[-1])
    scores = {}
    for (phrase, entity), times in together.items():
        precision = times / (seen[phrase, entity.type] + 1)
        chance = entities[entity] / (sorts[entity.type] + 1)
        surprise = times * math.log(precision / chance)
        if precision >= max(_SURE, (1 + chance) / 2) and surprise >= math.log(sorts.total()):
            scores[phrase, entity] = surprise
    chosen = Counter(
        max(found, key=lambda key: (scores[key], -len(key[0])))
        for candidates in hinted
        if (found := [key for key in candidates if key in scores])
    )
    yield from (key for key, times in chosen.items() if times > 1)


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
