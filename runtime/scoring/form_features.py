"""Features of a whole form (Kwiatkowski et al. 2011): what each argument is, and which predicates
share a variable."""

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import Const, Term, conjuncts
from lfdsl.runtime.model.constraints import violations
from lfdsl.runtime.model.features import ARGUMENT, BESIDE, BOUND_BY, FORM, FeatureBlock
from lfdsl.runtime.model.outlines import outline, top

BREAKS_A_CONSTRAINT = "breaks a constraint"
REPEATS = "repeats"
WIDE_NEGATION = "¬ over several things"


def filler(constant: Const) -> str:
    """How a feature knows what fills an argument: a function by its name, an entity by its sort."""
    return constant.name if constant.parameters else f":{constant.type}"


def _named(constant: Const) -> tuple[str, ...]:
    """An entity with no sort to be known by is known by its name."""
    return (
        (f"the name {constant.name}",) if constant.type == "e" and constant.kind == "name" else ()
    )


def form_features(term: Term, lexicon: Lexicon) -> list[FeatureBlock]:
    arguments, variables, negated = outline(term)
    blocks = [FORM.block((top(term),))]
    for place, constant in arguments:
        blocks.append(((ARGUMENT.row(place),), (filler(constant), *_named(constant)), 1))
    values = [constant.key for _, constant in arguments if not constant.parameters]
    if len(set(values)) < len(values):
        blocks.append(FORM.block(("a value twice",)))
    if wide := sum(len(conjuncts(part)) > 1 for part in negated):
        blocks.append(FORM.block((WIDE_NEGATION,), wide))
    for (binder, _), *uses in variables:
        places = sorted([under + place for place, under in uses])
        blocks.append(((BOUND_BY.row(binder),), places, 1))
        if not places:
            blocks.append(FORM.block(("an unused variable",)))
        for position in range(1, len(places)):
            blocks.append(((BESIDE.row(places[position - 1]),), places[position:], 1))
            if places[position - 1] == places[position]:
                blocks.append(FORM.block(("∨ repeats" if "∨" in places[position] else REPEATS,)))
    if broken := violations(term, lexicon):
        blocks.append(FORM.block((BREAKS_A_CONSTRAINT,), broken))
    return blocks
