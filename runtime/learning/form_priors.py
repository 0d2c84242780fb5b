"""First weights for the features of whole forms, from what the training forms never do.

A ranker hears only of the wrong forms that it happens to make in training, so with little data it
never learns that nothing is both a state and a city. Counting does: a pair that is much rarer than
chance would make it starts with a cost, from its pointwise mutual information.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement

from lfdsl.logic.terms import App, Term
from lfdsl.runtime.model.features import ARGUMENT, BESIDE, BOUND_BY, Feature
from lfdsl.runtime.model.outlines import outline, top
from lfdsl.runtime.scoring.form_features import filler

_COMMONEST = 100
"""How many places are paired up. Rarer ones are expected to meet too seldom to tell."""
_RARE = 3
_LEAST = -3.0
_CHANCE = 1.25
"""So much is forgiven, since a small corpus lacks many pairs that make good sense."""


def form_priors(forms: Iterable[Term]) -> Iterator[tuple[Feature, float]]:
    """The features that are surprisingly rare, each with a weight from -3 to 0."""
    for feature, observed, expected in _counts(forms):
        information = math.log((observed + 0.5) / (expected + 0.5)) + _CHANCE
        if observed < _RARE and information < 0:
            yield feature, max(information, _LEAST) / (1 + observed)


def _counts(forms: Iterable[Term]) -> Iterator[tuple[Feature, int, float]]:
    """Features, with how often the forms have them, and how often they would by chance."""
    places = Counter[str]()
    beside, filled, bound = (Counter[tuple[str, str]]() for _ in range(3))
    variables = 0
    outermost: dict[str, None] = {}
    for form in forms:
        found = outline(form)
        if isinstance(form, App):
            outermost[top(form)] = None
        filled.update((place, filler(constant)) for place, constant in found.arguments)
        for (binder, _), *uses in found.variables:
            own = sorted(place for place, under in uses if not under)
            variables += 1
            places.update(own)
            beside.update(combinations(own, 2))
            bound.update((binder, place) for place in own)
    common = sorted(place for place, _ in places.most_common(_COMMONEST))
    for a, b in combinations_with_replacement(common, 2):
        yield (BESIDE.row(a), b), beside[a, b], places[a] * places[b] / variables / (1 + (a == b))
    # Where only names have stood, a description is a surprise, however rare its function is.
    names_only = {p for p, _ in filled} - {p for p, what in filled if not what.startswith(":")}
    for template, counts in ((ARGUMENT, filled), (BOUND_BY, bound)):
        lefts, rights, total = Counter[str](), Counter[str](), counts.total()
        for (left, right), times in counts.items():
            lefts[left] += times
            rights[right] += times
        if template is ARGUMENT:
            rights.update(dict.fromkeys(outermost, 0))
        for left, n in lefts.most_common(_COMMONEST):
            for right, m in rights.most_common(_COMMONEST):
                expected = n * m / total
                if template is ARGUMENT and left in names_only and not right.startswith(":"):
                    expected = max(expected, n)
                yield (template.row(left), right), counts[left, right], expected
