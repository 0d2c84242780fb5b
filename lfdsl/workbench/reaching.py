"""Looks for a given form among a turn's readings, and for a new entry that would put it there."""

from collections import Counter
from itertools import islice, permutations

from attrs import evolve

from lfdsl.compiler.lexicon import Entry, is_content
from lfdsl.logic.terms import Term, constants
from lfdsl.logic.types import simple
from lfdsl.logic.words import tokenise
from lfdsl.runtime.context import Context
from lfdsl.runtime.engine import Engine
from lfdsl.runtime.results import Reading

_READINGS = 500
_TRIAL_READINGS = 20
_TRIAL_WORK = 50_000
_MOST_TRIALS = 300
_LONGEST_PHRASE = 3


def reach(
    engine: Engine, text: str, context: Context, target: Term, readings: int = _READINGS
) -> Reading | None:
    """The reading whose form is `target`, if it is among the best `readings`."""
    found = engine.analyse(text, context, readings).readings
    return next((reading for reading in found if reading.lf == target), None)


def propose(engine: Engine, text: str, context: Context, target: Term) -> list[Entry]:
    """One new entry, of a shape that the grammar has, that gives `target`; or none."""
    lexicon, tokens = engine.lexicon, tokenise(text)
    if len(tokens) > engine.limits.tokens:
        return []
    matches = engine.lookup.words(tokens) + engine.lookup.patterns(tokens, context.dates())
    present = [entry for _, _, entries in matches for entry in entries]
    supplied = {c for entry in present for c in entry.constants}
    supplied.update(c for offer in context.offers for c in constants(offer.term))
    wanted = list(dict.fromkeys(filter(is_content, constants(target))))
    absent = tuple(constant for constant in wanted if constant not in supplied)
    shapes = Counter(entry.shape for entry in lexicon.entries if not entry.pattern)
    meanings = [
        (shape, order)
        for group in ([absent] if absent else [(), *[(constant,) for constant in wanted]])
        for shape, _ in shapes.most_common()
        if shape.holes == len(group) <= 4
        for order in permutations(group)
        if [simple(c.type) for c in order] == list(map(simple, shape.hole_types))
    ]
    unknown = set(range(len(tokens))).difference(*[range(start, end) for start, end, _ in matches])
    if unknown:
        phrases = [tokens[min(unknown) : max(unknown) + 1]]
    else:
        sizes = range(1, _LONGEST_PHRASE + 1)
        phrases = [tokens[k : k + size] for size in sizes for k in range(len(tokens) - size + 1)]
    kept = [e for e in lexicon.entries if e.pattern] + [e for e in present if not e.pattern]
    limits = engine.limits._replace(work=_TRIAL_WORK)
    trials = (Entry(" ".join(words), *meaning) for meaning in meanings for words in phrases)
    for entry in islice(trials, _MOST_TRIALS):
        trial = Engine(evolve(lexicon, entries=[*kept, entry]), limits)
        found = reach(trial, text, context, target, _TRIAL_READINGS)
        if found and not found.skipped:
            return [entry]
    return []
