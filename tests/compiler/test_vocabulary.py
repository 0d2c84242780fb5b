"""The signature that is inferred from a corpus's forms."""

from itertools import permutations

import pytest

from lfdsl.compiler.vocabulary import infer_forms
from lfdsl.grammar.forms import read_expression
from lfdsl.logic.limits import DEFAULT_LIMITS
from lfdsl.logic.signature import Signature
from lfdsl.logic.types import show_type, simple

SET = "<e,t>"


@pytest.mark.parametrize(
    ("forms", "types"),
    [
        (
            ["ind(λx.cookie(x))", "ind(λx.cookie(x) ∧ def(x))"],
            {"cookie": SET, "ind": f"<{SET},t>"},
        ),
        (
            ["λy.eat(y) ∧ theme(y,ind(λx.cake(x)))", "λx.cake(x)", "ind(λx.pie(x))"],
            {"cake": SET, "pie": SET, "ind": f"<{SET},e>"},
        ),
        (
            ["λy.city(y) ∧ y = peak(λx.size(x))", "λy.city(y) ∧ size(y) > 3"],
            {"size": "<e,e>", "peak": "<<e,e>,e>"},
        ),
        (
            ["twice(walk)", "seq(twice(walk),jump)", "twice(seq(walk,jump))", "seq(walk,jump)"],
            {"twice": "<e,e>", "seq": "<e,<e,e>>"},
        ),
    ],
)
def test_a_name_gets_one_type_though_some_forms_leave_it_open(forms, types):
    for order in permutations(forms):
        signature = Signature()
        exprs = {text: read_expression(text, None, DEFAULT_LIMITS.depth) for text in order}
        infer_forms(exprs, signature, DEFAULT_LIMITS)
        for name, type_ in types.items():
            assert [show_type(simple(c.type)) for c in signature.lookup(name)] == [type_]
