"""One decoder serves every grammar, by the scorers and search settings that the grammar states."""

import pytest
from helpers import CASES

import lfdsl

WRITTEN = (CASES / "dialogue.lex").read_text("utf-8")
AMBIGUOUS = "start N\n" + "".join(f"bank :- N : λx.p{k}:<e,t>(x) @ {-k}\n" for k in range(5))


def test_a_weight_line_does_not_make_a_written_grammar_skip():
    grammar = lfdsl.loads(WRITTEN + 'weight "always": "x" 0\n')
    assert grammar.parse("list flights zzz").problem.kind == "unknown-word"


def test_a_trained_grammar_skips_only_by_the_rule_family():
    trained = lfdsl.load(CASES / "release-0.1" / "trained.lfc").with_min_confidence(0)
    strict = trained.with_rules(trained.lexicon.families - {"skipping"})
    assert trained.parse("flights zzz boston").readings[0].skipped == ["zzz"]
    assert strict.parse("flights zzz boston").problem.word == "zzz"
    assert strict.parse("flights boston").readings[0].skipped == []


@pytest.mark.parametrize(
    ("line", "count"),
    [("", 5), ("search margin 2.5", 3), ("search margin 9, entries 2", 2), ("search beam 1", 5)],
)
def test_search_settings_prune_any_grammar(line, count):
    assert len(lfdsl.loads(AMBIGUOUS + line).parse("bank", 9).readings) == count


@pytest.mark.parametrize(
    ("scorer", "weight"),
    [("supertagger", 'weight "word bank": "p3" 9'), ("forms", 'weight "bound by top": "p3/1" 9')],
)
def test_a_scorer_counts_only_where_the_grammar_names_it(scorer, weight):
    source = f"{AMBIGUOUS}search beam 5\n{weight}\n"
    assert str(lfdsl.loads(source).parse("bank").lf) == "λx.p0(x)"
    assert str(lfdsl.loads(f"{source}scorer {scorer}").parse("bank").lf) == "λx.p3(x)"


def test_settings_survive_saving_and_export(tmp_path):
    grammar = lfdsl.loads(AMBIGUOUS + "scorer cues, forms\nsearch beam 3, margin 0.5, silence")
    grammar.save(tmp_path / "g.lfc")
    for again in (lfdsl.load(tmp_path / "g.lfc"), lfdsl.loads(grammar.to_source())):
        assert again.lexicon.scorers == {"cues", "forms"}
        assert again.lexicon.search == (3, 0.5, 0, 0, True, False)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("scorer supertager", "did you mean `supertagger`"),
        ("search width 3", "there is no search setting `width`"),
        ("search beam", "`beam` takes a whole number"),
        ("search beam 2.5", "`beam` takes a whole number"),
        ("search margin -1", "`margin` takes a number from 0"),
        ("search silence 1", "`silence` takes no number"),
    ],
)
def test_a_wrong_setting_is_named(line, message):
    with pytest.raises(lfdsl.SourceError, match=message):
        lfdsl.loads(AMBIGUOUS + line)
