"""Features that choose among the scopes of "or" and "not".

"Flights to denver on united or delta" can be bracketed in several ways with the same words and
rules. People mean the one whose sides say the same kind of thing.
"""

from lfdsl.logic.terms import NOT, OR, App, Const, Term, conjuncts, constants, subterms
from lfdsl.runtime.model.features import SCOPE, FeatureBlock

UNEVEN_OR = "uneven or"
"""Once for each predicate that some side of a disjunction states, or denies, and another lacks."""
OR_OF_DENIALS = "or of denials"
"""`¬a ∨ ¬b`, which is seldom what "not a or b" means."""
WIDE_DENIAL = "wide denial"
"""Once for each conjunct past the first under a negation, and twice for each negation under it."""


def scope_features(term: Term) -> tuple[FeatureBlock, ...]:
    if not any(constant is OR or constant is NOT for constant in constants(term)):
        return ()
    found = []
    for part in subterms(term):
        if _is_denial(part):
            assert isinstance(part, App)
            wide = len(conjuncts(part.args[0])) - 1
            found += [WIDE_DENIAL] * (wide + 2 * sum(map(_is_denial, subterms(part.args[0]))))
        elif isinstance(part, App) and part.head is OR:
            sides = [_stated(side) for side in part.args]
            found += [UNEVEN_OR] * len(set.union(*sides) - set.intersection(*sides))
            found += [OR_OF_DENIALS] * all(map(_is_denial, part.args))
    return (SCOPE.block(found),) if found else ()


def _is_denial(term: Term) -> bool:
    return isinstance(term, App) and term.head is NOT


def _stated(side: Term) -> set[tuple[str, bool]]:
    """The predicates of a side, each with whether it is denied."""
    return {
        (part.head.name, _is_denial(conjunct))
        for conjunct in conjuncts(side)
        for part in subterms(conjunct)
        if isinstance(part, App) and isinstance(part.head, Const) and part.head.kind == "name"
    }
