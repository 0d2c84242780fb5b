"""What of a grammar for questions can seed the learner that induces entries from forms."""

from attrs import evolve

from lfdsl.compiler.lexicon import DEFAULT_FAMILIES, Lexicon
from lfdsl.compiler.search_settings import EXACT, SCHEMA
from lfdsl.logic.categories import Atom
from lfdsl.runtime.questions.schema_vocabulary import is_of_questions


def without_requests(lexicon: Lexicon) -> Lexicon:
    """That learner builds forms outright, so it has no use for requests, or for their weights."""
    if SCHEMA not in lexicon.scorers:
        return lexicon
    return evolve(
        lexicon,
        starts=[Atom("S"), Atom("N")],
        families=DEFAULT_FAMILIES,
        entries=[e for e in lexicon.entries if not is_of_questions(e.template.category)],
        templates=[t for t in lexicon.templates if not is_of_questions(t.template.category)],
        unary_rules=[rule for rule in lexicon.unary_rules if not is_of_questions(rule.output)],
        weights={},
        scorers=frozenset(),
        search=EXACT,
        min_confidence=None,
    )
