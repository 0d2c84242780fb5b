"""The tables' short cuts change no result."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

import lfdsl
from lfdsl.compiler.combining import rule_index, schemata
from lfdsl.compiler.combining.rules import apart
from lfdsl.compiler.lexicon import FAMILIES
from lfdsl.logic.categories import Atom

TURNS = [
    "show me flights from boston to denver or dallas",
    "the cheapest nonstop flight on monday and tuesday",
    "which airlines fly from boston to denver after 6pm",
    "flights that leave before noon and arrive in seattle",
]


@pytest.fixture(scope="module")
def lexicon():
    return lfdsl.load("flights_by_hand").lexicon


def readings(grammar, text):
    return [(str(reading.lf), reading.score) for reading in grammar.parse(text, 5).readings]


@pytest.mark.parametrize("families", [{"application", "composition"}, set(FAMILIES) - {"ellipsis"}])
def test_keys_rule_out_no_pair_that_a_schema_combines(lexicon, families):
    grammar = lfdsl.Grammar(lexicon).with_rules(families)
    grammar.parse(TURNS[0])
    states = [state for state in grammar.decoder.tables.states if not state.kind][:25]
    combined = 0
    for schema in schemata.schemata(frozenset(families)):
        rule = schemata.combinator(schema)
        sides = [schema.primary, schema.secondary][:: 1 if schema.name[0] == ">" else -1]
        lefts, rights = ([s for s in states if fits(side, s.category)] for side in sides)
        for left, right in product(lefts, map(apart, rights)):
            if rule.combine(left, right):
                combined += 1
                assert set(rule.left(left)) & set(rule.right(right))
    assert combined > 10


def fits(pattern, category):
    return isinstance(category, Atom) if pattern == "A" else schemata.bind(pattern, category, [])


def test_a_new_rule_fires_once_it_is_stated(monkeypatch):
    over = schemata.Over("X", frozenset("/"), "Y")
    swap = schemata.RuleSchema("<swap", over, "Y", "Y", "", lambda f, a: f(a))
    monkeypatch.setattr(schemata, "combinators", lambda _: [schemata.combinator(swap)])
    grammar = lfdsl.loads("const p : <e,t>\nconst a : e\np :- S/NP : p\na :- NP : a")
    assert str(grammar.parse("a p").lf) == "p(a)"


def test_threads_agree_while_the_memos_are_forgotten(lexicon, monkeypatch):
    expected = [readings(lfdsl.Grammar(lexicon), text) for text in TURNS]
    assert expected[0]
    monkeypatch.setattr(rule_index, "_LARGEST", 0)
    shared = lfdsl.Grammar(lexicon)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda text: readings(shared, text), TURNS * 2)) == expected * 2
