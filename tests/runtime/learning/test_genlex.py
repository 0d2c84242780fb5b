"""GENLEX suggests, for a form, the meanings that its words might have."""

import lfdsl
from lfdsl.compiler.lexicon import Entry
from lfdsl.compiler.writing import entry_term
from lfdsl.runtime.learning.genlex import Genlex

GRAMMAR = lfdsl.loads("""\
category N : <e,t>
category NP : e
const flight : <e,t>
const to : <e,<city,t>>
const fare : <e,i>
const boston : city
template role(p) :- (N\\N)/NP : λy.λf.λx.f(x) ∧ p(x,y)
""")
FORM = GRAMMAR.term("argmin(λx.flight(x) ∧ to(x,boston), fare)")


def meanings(supertags):
    return {entry_term(Entry("", found.template, found.constants)) for found in supertags}


def test_a_form_is_cut_into_parts_with_holes():
    parts = ["λx.flight(x)", "boston", "λy.λx.to(x,y)", "λf.argmin(f,fare)"]
    assert meanings(Genlex([]).induced(FORM)) >= set(map(GRAMMAR.term, parts))


def test_a_sources_template_takes_only_constants_of_its_type():
    genlex = Genlex([named.template for named in GRAMMAR.lexicon.templates])
    assert meanings(genlex.templated(FORM)) == {GRAMMAR.term("λy.λf.λx.f(x) ∧ to(x,y)")}


def test_two_forms_share_one_object_for_a_common_part():
    genlex = Genlex([])
    shared = set(genlex.induced(FORM)) & set(genlex.induced(GRAMMAR.term("count(flight)")))
    assert meanings(shared) == {GRAMMAR.term("λx.flight(x)")}
