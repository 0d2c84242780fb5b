"""What training first adds to a source: categories, rules, settings and weights."""

from collections.abc import Sequence

from attrs import evolve

from lfdsl.compiler.lexicon import CONFIRMED, Lexicon, Weights
from lfdsl.compiler.search_settings import CUES, EXACT, FORMS, SUPERTAGGER
from lfdsl.logic.terms import Term
from lfdsl.runtime.learning import fragments
from lfdsl.runtime.learning.form_priors import form_priors
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.learning.typology import Typology
from lfdsl.runtime.model.features import FORM, RULE, SKIP, STEP, STEP_TO
from lfdsl.runtime.model.outlines import top
from lfdsl.runtime.model.weights import ANY_WORD
from lfdsl.runtime.scoring.form_features import BREAKS_A_CONSTRAINT, WIDE_NEGATION

_FAMILIES = {"application", "composition", "coordination", "skipping", "joining", "reordering"}
_FIRST_WEIGHTS: Weights = {
    SKIP.name: {ANY_WORD: 0.0},
    # Plain application comes first, so that equal meanings get the same directed entries.
    RULE.name: {"absorb": -0.25, ">r": -6.0, "<r": -6.0}
    | dict.fromkeys((">B", "<B", ">TB", "<TB"), -4.0),
    FORM.name: {BREAKS_A_CONSTRAINT: -8.0, WIDE_NEGATION: -1.0},
    STEP.name: {"inherit": -1.0, "elaborate": -1.0, CONFIRMED: -2.0},
}


def starting_lexicon(
    source: Lexicon,
    forms: Sequence[Term],
    window: int,
    typology: Typology,
    hyper: Hyperparameters,
    *,
    priors: bool,
) -> Lexicon:
    """A copy of a lexicon, without its entries, with all that a learned one needs."""
    weights = {row: dict(columns) for row, columns in source.weights.items()}
    for row, columns in _FIRST_WEIGHTS.items():
        weights[row] = columns | weights.get(row, {})
    for name in source.rewrites:
        weights[STEP.name].setdefault(name, weights[STEP.name][CONFIRMED])
    wholes = [fragments.category_of(form, typology) for form in forms]
    for form, whole in zip(forms, wholes, strict=True):
        # A kind of form that the data never has must lose to any that it has.
        weights[FORM.name].setdefault(top(form), 2 * hyper.margin)
        if whole == fragments.VALUES:  # "the fares" says nothing more of an earlier form's flights
            weights.setdefault(STEP_TO.row(top(form)), {}).setdefault("elaborate", -hyper.margin)
    # Where verbs and quantifiers structure a form, words combine freely, seen together or not.
    free = typology.verbs or typology.statements or not any("λ" in form.key for form in forms)
    if priors and not free and SUPERTAGGER not in source.scorers:
        for (row, column), prior in form_priors(forms):
            weights.setdefault(row, {}).setdefault(column, hyper.form_scale * prior)
    categories = fragments.CATEGORIES | source.categories
    if fragments.CLAUSE in wholes or typology.verbs:
        categories |= {fragments.CLAUSE.name: None, fragments.MARKED: None}
    search = hyper.search._replace(entries=hyper.frames) if typology.verbs else hyper.search
    return evolve(
        source,
        entries=[],
        categories=categories,
        starts=list(dict.fromkeys([*source.starts, fragments.NOUN, *wholes])),
        families=source.families | _FAMILIES,
        weights=weights,
        scorers=frozenset((SUPERTAGGER, FORMS, CUES)),
        search=(search if source.search == EXACT else source.search)._replace(silence=True),
        window=window,
    )
