"""The teaching grammars: all their readings, and that their modalities do the ruling out."""

import re
from functools import cache
from itertools import permutations

import pytest
from helpers import ROOT

import lfdsl

load = cache(lfdsl.load)


def readings(grammar, text):
    return [str(reading.lf) for reading in grammar.parse(text, 50).readings]


@pytest.mark.parametrize("name", ["textbook", "dutch", "japanese"])
def test_their_own_tests_pass(name):
    assert load(name).warnings == ()
    assert [outcome.place for outcome in load(name).test() if not outcome.passed] == []


def test_two_quantifiers_have_both_scopes():
    assert readings(load("textbook"), "every student read a book") == [
        "∀x.student(x) → ∃y.book(y) ∧ read(x,y)",
        "∃x.book(x) ∧ ∀y.student(y) → read(y,x)",
    ]


def test_an_intensional_verb_is_read_de_dicto_and_de_re():
    assert readings(load("textbook"), "ann seeks a unicorn") == [
        "seek(ann,λw.∃x.unicorn(x,w) ∧ found(ann,x,w))",
        "∃x.unicorn(x) ∧ seek(ann,λw.found(ann,x,w))",
    ]


@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("substitution", "the paper which ann filed without reading sleeps"),
        ("generalised", "ann offered and may give bob the flower"),
        ("crossing", "ann read yesterday the long paper"),
        ("raising", "ann gave bob the book and cy the flower"),
    ],
)
def test_a_construction_needs_its_family(family, text):
    grammar = load("textbook")
    assert readings(grammar, text)
    assert not readings(grammar.with_rules(grammar.lexicon.families - {family}), text)


def test_what_the_modalities_rule_out_parses_without_them():
    source = (ROOT / "grammar/library/textbook.lex").read_text("utf-8")
    section = source.partition("# What the modalities rule out")[2].partition("\n\n")[0]
    texts = re.findall(r'test "(.*)" => none', section)
    unmarked = lfdsl.loads(re.sub("[⋆⋄×]", "", source))
    assert len(texts) >= 3
    assert [text for text in texts if not readings(unmarked, text)] == []


@pytest.mark.parametrize("more", [set(), {"raising"}])
def test_dutch_verbs_take_their_nouns_in_cross_serial_order_only(more):
    grammar = load("dutch").with_rules(load("dutch").lexicon.families | more)
    for a, b, c in permutations(["jan", "piet", "marie"]):
        text = f"dat {a} {b} {c} cecilia zag helpen voeren"
        assert readings(grammar, text) == [f"see({a},help({b},{c},feed({c},cecilia)))"]


def test_japanese_arguments_keep_their_roles_in_every_order():
    for order in permutations(["太郎が", "花子に", "健を"]):
        text = "".join(order) + "紹介した"
        assert readings(load("japanese"), text) == ["introduce(taro,ken,hanako)"]
