"""The binary rules that a lexicon's rule families turn on."""

from lfdsl.compiler.combining import clusters, coordination, joining, schemata
from lfdsl.compiler.combining.rules import Combinator, RuleSet
from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.categories import Atom
from lfdsl.logic.types import SET, simple


def binary_rules(lexicon: Lexicon) -> RuleSet:
    families = lexicon.families
    phrasal = RuleSet(schemata.combinators(families), typed=False)
    found = [Combinator(phrasal.left, phrasal.right, phrasal.combine)]
    if "coordination" in families:
        templates = dict.fromkeys([entry.template for entry in lexicon.entries])
        listing = [
            start
            for start in lexicon.starts
            if isinstance(start, Atom) and simple(lexicon.categories.get(start.name) or SET) == SET
        ]
        found += coordination.combinators(phrasal, "raising" in families, templates, listing)
        if families >= {"raising", "composition"} and any(t.connective for t in templates):
            found += clusters.combinators(templates)
    if "joining" in families:
        found.append(joining.combinator("reordering" in families))
    return RuleSet(found)
