"""Confidence, filler, spelling and written logic, in a grammar trained on no example of them."""

import json

import pytest
from helpers import lfc
from small_corpora import SEED, flight, save, sentences, table

import lfdsl

NAMES = "salt lake city :- NP : slc:city\nperis :- NP : peris:city\nparos :- NP : paros:city\n"
NAMES += "salem | salem or :- NP : salem:city\n"
TO_OSLO = flight(None, "oslo")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("trust")
    source = save(home / "seed.lex", f"import english\n{SEED}{NAMES}")
    lfdsl.train(source, data=table(home / "data.tsv", sentences())).save(home / "model.lfc")
    return home


@pytest.fixture(scope="module")
def model(home):
    return lfdsl.load(home / "model.lfc")


def test_confidences_fall_with_rank_and_sum_to_at_most_one(model):
    confidences = [r.confidence for r in model.parse("flights oslo", 5).readings]
    assert confidences == sorted(confidences, reverse=True)
    assert confidences[0] >= confidences[1] > 0
    assert sum(confidences) <= 1 + 1e-9


def test_an_unsure_turn_keeps_its_candidates_and_leaves_the_context(model):
    dialogue = model.with_min_confidence(1).dialogue()
    result = dialogue.say("flights to oslo")
    assert (result.lf, result.problem.kind, dialogue.forms) == (None, "unsure", [])
    assert result.readings[0].lf == model.term(TO_OSLO)
    assert result.to_json()["lf"] is None


def test_known_words_that_ask_for_nothing_are_refused(model):
    assert model.parse("show me how the").lf is None


@pytest.mark.parametrize("least", [-0.1, 1.5, float("nan")])
def test_a_threshold_is_a_chance(model, least):
    with pytest.raises(lfdsl.LfdslError, match="from 0 to 1"):
        model.with_min_confidence(least)


def test_filler_is_passed_over_and_listed(model):
    result = model.parse("um, you know, flights to oslo, thanks a lot")
    assert result.lf == model.term(TO_OSLO)
    assert {"um", "know", "lot"} <= set(result.skipped)


def test_filler_serves_a_written_grammar_but_never_hides_its_entries():
    source = "start N\nfiller well | you know\nwell :- N : λx.well:<e,t>(x)"
    grammar = lfdsl.loads(lfdsl.loads(source).to_source())
    result = grammar.parse("you know well")
    assert (str(result.lf), result.skipped) == ("λx.well(x)", ["you", "know"])
    assert grammar.parse("you know zzz well").problem.position == 3


@pytest.mark.parametrize(
    ("text", "city", "corrected"),
    [
        ("flights to dnever", "denver", [("dnever", "denver")]),
        ("flights to salt lak city", "slc", [("lak", "lake")]),
        ("fligths to oslo", "oslo", [("fligths", "flights")]),
    ],
)
def test_one_clear_correction_is_made_and_listed(model, text, city, corrected):
    result = model.parse(text)
    assert (result.lf, result.corrected) == (model.term(flight(None, city)), corrected)


@pytest.mark.parametrize(
    ("word", "why"),
    [("paris", "two names are as near"), ("lime", "too short"), ("penver", "the first letter")],
)
def test_a_doubtful_correction_is_not_made(model, word, why):
    problem = model.parse(f"flights to {word}").problem
    assert (problem.kind, problem.word) == ("unknown-word", word), why


@pytest.mark.parametrize(
    ("words", "form"),
    [
        ("not from lima", "¬from(x,lima)"),
        ("except nonstop", "¬nonstop(x)"),
        ("from lima or miami", "(from(x,lima) ∨ from(x,miami))"),
        ("not from lima or miami", "¬(from(x,lima) ∨ from(x,miami))"),
        ("over 200", "fare(x) > 200"),
        ("at most 1.2 thousand", "fare(x) ≤ 1200"),
        ("between 5 and 10", "fare(x) ≥ 5 ∧ fare(x) ≤ 10"),
    ],
)
def test_written_logic_holds_though_the_data_has_none(model, words, form):
    expected = model.term(f"{TO_OSLO} ∧ {form}")
    assert model.parse(f"flights to oslo {words}").lf == expected


def test_a_word_of_logic_within_a_name_is_none(model):
    result = model.with_min_confidence(0).parse("flights from salem, OR to oslo")
    assert result.lf == model.term(flight("salem", "oslo"))


def test_a_negation_with_nothing_to_deny_is_refused_by_name(model):
    problem = model.parse("flights to oslo not").problem
    assert (problem.kind, problem.word) == ("unsure", "not")


def test_parse_prints_no_candidate_as_a_result(home):
    refused = lfc(f"parse {home}/model.lfc --min-confidence 1", "flights to oslo", status=1)
    assert refused.stdout == ""
    assert "perhaps (0." in refused.stderr
    assert (
        "corrected: dnever → denver" in lfc(f"parse {home}/model.lfc", "flights to dnever").stderr
    )


def test_eval_counts_right_refused_and_wrong_and_plots_them(home, tmp_path):
    rows = [("flights to oslo", TO_OSLO)] * 2 + [("flights to lima", TO_OSLO)]
    data = table(tmp_path / "test.tsv", [*rows, ("zany flights to oslo", TO_OSLO)])
    words = f"eval {home}/model.lfc --data {data} --json"
    figures = json.loads(lfc(f"{words} --plot {tmp_path}/curve.svg").stdout)
    assert [figures[k] for k in ("accuracy", "right", "refused", "wrong")] == [
        0.75,
        0.5,
        0.25,
        0.25,
    ]
    assert "coverage" in (tmp_path / "curve.svg").read_text("utf-8")
    assert json.loads(lfc(f"{words} --min-confidence 0").stdout)["right"] == 0.75
    assert "must end in" in lfc(f"{words} --plot {tmp_path}/curve.txt", status=1).stderr
