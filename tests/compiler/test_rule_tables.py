"""The tables' short cuts change no result."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

import lfdsl
from lfdsl.compiler.combining import rule_index
from lfdsl.compiler.combining.rule_index import members
from lfdsl.compiler.lexicon import DEFAULT_FAMILIES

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


@pytest.mark.parametrize(
    "families", [{"application", "composition"}, DEFAULT_FAMILIES, {*DEFAULT_FAMILIES, "relaxed"}]
)
def test_keys_rule_out_no_pair_that_combines(lexicon, families):
    grammar = lfdsl.Grammar(lexicon).with_rules(families)
    grammar.parse(TURNS[0])
    tables = grammar.decoder.tables
    index, states = tables.index, (1 << min(len(tables.states), 90)) - 1
    tables.allow(10**9)
    tables.meet(states, index.sets[states])
    before = len(index.rules)
    found = {(rule.left, rule.right) for rule in index.rules}
    assert len(found) > 10
    for pair in product(members(states), repeat=2):
        if pair not in found:
            tables._pair(*pair)
    assert len(index.rules) == before


def test_threads_agree_while_the_memos_are_forgotten(lexicon, monkeypatch):
    expected = [readings(lfdsl.Grammar(lexicon), text) for text in TURNS]
    assert expected[0]
    monkeypatch.setattr(rule_index, "_LARGEST", 0)
    shared = lfdsl.Grammar(lexicon)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda text: readings(shared, text), TURNS * 2)) == expected * 2
