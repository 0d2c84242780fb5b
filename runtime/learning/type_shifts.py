"""Unary rules for what forms have and a language does not say, such as its missing articles."""

from collections import Counter
from collections.abc import Sequence

from lfdsl.compiler.lexicon import UnaryRule
from lfdsl.logic.terms import App, Const, Lam, Term, Var, subterms
from lfdsl.logic.types import SET, simple
from lfdsl.runtime.learning.alignment import Alignment
from lfdsl.runtime.learning.fragments import NAME, NOUN
from lfdsl.runtime.learning.typology import Typology

_ARTICLE = (SET, "e")
_USUAL = 0.25
"""How often a form must have an article for a rule to be worth its ambiguity."""
_SPOKEN = 0.7
_COST = -1.0


def silent_articles(forms: Sequence[Term], typology: Typology, alignment: Alignment) -> list[Const]:
    """The common functions from a noun to an entity that no few words account for."""
    articles = Counter(
        part.head
        for form in forms
        for part in subterms(form)
        if isinstance(part, App)
        and isinstance(part.head, Const)
        and simple(part.head.type) == _ARTICLE
        and not (isinstance(noun := part.args[0], Lam) and typology.verb(noun.body))
    )
    return [
        article
        for article, times in articles.items()
        if times >= _USUAL * len(forms) and alignment.spoken.get(article.key, 1.0) < _SPOKEN
    ]


def bare_noun_rule(article: Const) -> UnaryRule:
    """`N => NP`, by way of an article."""
    term = Lam(SET, App(article, (Lam("e", App(Var(1), (Var(0),))),)))
    return UnaryRule(f"bare_{article.name}", NOUN, NAME, _ARTICLE, term, _COST)
