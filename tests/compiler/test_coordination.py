"""Argument clusters, features on a coordinated phrase, and entities that a turn lists."""

import pytest

import lfdsl

NAMES = "".join(f"const {name} : e\n{name} :- NP[sg] : {name}\n" for name in "xyzabwc")
VERBS = r"""
const give : <e,<e,<e,t>>>
const put : <e,<e,<e,<e,t>>>>
const run, walk : <e,t>
gave :- ((S\NP)/NP)/NP : λr.λg.λs.give(s,r,g)
bet :- (((S\NP)/NP)/NP)/NP : λp.λq.λr.λs.put(s,p,q,r)
runs :- S\NP[sg] : run
walks :- S\NP[sg] : walk
run :- S\NP[pl] : run
and :- (X\X)/X : ∧
or :- (X\X)/X : ∨
"""
GRAMMAR = lfdsl.loads(NAMES + VERBS + r"and :- (NP[pl]\NP)/NP : ∧")


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("x gave y a and z b", "give(x,y,a) ∧ give(x,z,b)"),
        ("x gave y a or z b", "give(x,y,a) ∨ give(x,z,b)"),
        ("x gave y a and z b and w c", "give(x,y,a) ∧ give(x,z,b) ∧ give(x,w,c)"),
        ("x gave y a, z b or w c", "give(x,y,a) ∨ give(x,z,b) ∨ give(x,w,c)"),
        ("x bet y a b and z b c", "put(x,y,a,b) ∧ put(x,z,b,c)"),
    ],
)
def test_argument_clusters_coordinate_under_the_default_rules(text, form):
    best, *others = GRAMMAR.parse(text, 2).readings
    assert str(best.lf) == form
    assert all(other.score < best.score for other in others)


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("x and y run", "run(x) ∧ run(y)"),
        ("x and y runs", "None"),
        ("x, y and z run", "run(x) ∧ run(y) ∧ run(z)"),
        ("x and y and z runs", "None"),
        ("x or y runs", "run(x) ∨ run(y)"),
        ("x runs and walks", "run(x) ∧ walk(x)"),
    ],
)
def test_conjoined_singular_names_take_only_the_plural_verb(text, form):
    for grammar in (GRAMMAR, lfdsl.loads(GRAMMAR.to_source())):
        assert str(grammar.parse(text).lf) == form


def test_a_feature_variable_passes_through_a_coordinator():
    grammar = lfdsl.loads(r"""
        const run : <e,t>
        he :- NP[case=nom,num=sg] : he:e
        him :- NP[case=acc,num=sg] : he:e
        ann :- NP[num=sg] : ann:e
        run :- S\NP[case=nom,num=pl] : run
        and :- (NP[case=?c,num=pl]\NP[case=?c])/NP[case=?c] : ∧
    """)
    texts = ["he and ann run", "ann and he run", "him and ann run", "ann and him run"]
    assert [bool(grammar.parse(text).lf) for text in texts] == [True, True, False, False]


def test_a_request_for_two_names_lists_both():
    grammar = lfdsl.loads("import english\nconst p, q : e\npat :- name(p)\nquin :- name(q)")
    for text in ("show pat and quin", "list pat or quin"):
        assert grammar.parse(text).lf == grammar.term("λx.x = p ∨ x = q")


def test_a_function_of_two_names_lists_both_values():
    source = "import english\ntype river\nconst length : <river,i>\n"
    source += "nile :- name(nile:river)\npo :- name(po:river)\nlength :- measure_noun(length)"
    grammar = lfdsl.loads(source)
    found = [reading.lf for reading in grammar.parse("show the length of nile and po", 9).readings]
    assert found == [grammar.term("λx.x = length(nile) ∨ x = length(po)")]
