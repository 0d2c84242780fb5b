"""Learning from labelled sentences: `lfc train`, `eval`, `weights` and `export`."""

import json
import signal
from itertools import product
from pathlib import Path

import pytest
from helpers import lfc
from small_corpora import PAIRS, SEED, flight, save, sentences, start, table

import lfdsl
from lfdsl.compiler.writing import write_entry

NEW = {
    "flights from oslo to lima": flight("oslo", "lima"),
    "show me nonstop flights to oslo from miami": flight("miami", "oslo", "nonstop(x)"),
    "the cheapest flight to lima": f"argmin({flight(None, 'lima')},fare)",
    "how many nonstop flights go to oslo": f"count({flight(None, 'oslo', 'nonstop(x)')})",
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    source, data = save(folder / "seed.lex", SEED), table(folder / "train.tsv", sentences())
    lfdsl.train(source, data=data, passes=4).save(folder / "model.lfc")
    return folder


@pytest.fixture(autouse=True)
def _at_home(home, monkeypatch):
    monkeypatch.chdir(home)


@pytest.fixture(scope="module")
def model(home):
    return lfdsl.load(home / "model.lfc")


def reads(grammar, text, form):
    assert grammar.parse(text).lf == grammar.term(form)


def ranking(grammar, text):
    return [(r.lf, round(r.score, 6)) for r in grammar.parse(text, 4).readings]


@pytest.mark.parametrize("text", NEW)
def test_new_sentences_with_names_that_only_the_source_lists(model, text):
    reads(model, text, NEW[text])


def test_a_strange_word_is_refused_and_a_best_guess_lists_it(model):
    assert model.parse("flights to sunny miami").problem.word == "sunny"
    guessing = model.with_min_confidence(0)
    assert "sunny" in guessing.parse("flights to sunny miami").skipped
    reads(guessing, "flights to sunny miami", flight(None, "miami"))
    assert guessing.parse("xyzzy").problem.kind == "unknown-word"


def test_no_source_and_a_new_domain(tmp_path):
    pairs = list(product(["austen", "tolstoy", "achebe", "woolf"], ["french", "polish", "tamil"]))
    rows = [
        (
            f"novels by {a} in {b}" if k % 2 else f"any {b} novels written by {a}",
            f"λx.novel(x) ∧ author(x,{a}:person) ∧ language(x,{b}:tongue)",
        )
        for k, (a, b) in enumerate(pairs)
    ]
    rows += [(f"poems by {a}", f"λx.poem(x) ∧ author(x,{a}:person)") for a, _ in pairs[::3]]
    grammar = lfdsl.train(data=table(tmp_path / "books.tsv", rows), passes=3)
    reads(grammar, "poems by woolf in tamil", "λx.poem(x) ∧ author(x,woolf) ∧ language(x,tamil)")
    assert "const author : <e,<person,t>>" in grammar.to_source()


def test_no_source_and_constants_without_types(tmp_path):
    def job(title, city):
        return f"(lambda $0 e (and (job $0) (title $0 {title}) (loc $0 {city})))"

    *seen, unseen = product(["Programmer", "Nurse", "Welder", "Clerk"], ["Austin", "Tulsa", "Reno"])
    rows = [(f"{title} jobs in {city}".lower(), job(title, city)) for title, city in seen]
    grammar = lfdsl.train(data=table(tmp_path / "jobs.tsv", rows), passes=3)
    reads(grammar, "clerk jobs in reno", job(*unseen))


def test_no_source_and_a_verb_final_language(tmp_path):
    names, verbs = ["taro", "hanako", "ken", "yuki"], {"mita": "see", "yonda": "call"}
    rows = [
        (f"{a} ga {b} o {verb}", f"{verbs[verb]}({a}:person,{b}:person)")
        for a, b, verb in product(names, names, verbs)
        if a != b
    ]
    held_out = rows[::5]
    data = table(tmp_path / "ja.tsv", [row for row in rows if row not in held_out])
    grammar = lfdsl.train(data=data, passes=3)
    for text, form in held_out:
        reads(grammar, text, form)


def test_a_source_may_use_a_sort_that_only_the_data_declares(tmp_path):
    names = save(tmp_path / "names.lex", "quito :- NP : quito:city")
    grammar = lfdsl.train(names, data="train.tsv", passes=3)
    reads(grammar, "flights to quito", flight(None, "quito"))


def test_a_fresh_process_ranks_and_scores_alike(tmp_path):
    source = save(
        tmp_path / "floods.lex",
        "const portland_or, portland_me : e\nconst flood : <e,t>\n"
        "portland :- NP : portland_or\nportland :- NP : portland_me\n"
        "floods :- S\\NP : λx.flood(x)",
    )
    rows = [("portland floods", "flood(portland_me)"), ("portland burns", "burn(portland_or)")]
    grammar = lfdsl.train(source, data=table(tmp_path / "floods.tsv", rows))
    grammar.save(tmp_path / "floods.lfc")
    for row in rows:
        reads(grammar, *row)
    texts = [text for text, _ in rows]
    output = start("parse", tmp_path / "floods.lfc", "--json", "--nbest=3", *texts).communicate()[0]
    assert list(map(json.loads, output.splitlines())) == [
        grammar.parse(text, 3).to_json() for text in texts
    ]


def test_the_same_seed_gives_the_same_bytes_in_any_process(tmp_path):
    outputs = [tmp_path / f"{k}.lfc" for k in range(3)]
    for k, (output, seed) in enumerate(zip(outputs, (0, 0, 1), strict=True)):
        arguments = (
            "train",
            "seed.lex",
            "--data=train.tsv",
            f"--seed={seed}",
            "--passes=4",
            "-o",
            output,
        )
        start(*arguments, hash_seed=k + 1).communicate()
    first, second, other = (output.read_bytes() for output in outputs)
    assert first == second == Path("model.lfc").read_bytes() != other


def test_ctrl_c_keeps_the_last_finished_pass(tmp_path):
    output = tmp_path / "stopped.lfc"
    process = start("train", "seed.lex", "--data=train.tsv", "--passes=99999", "-o", output)
    assert process.stderr.readline().startswith("pass 1/99999: ")
    process.send_signal(signal.SIGINT)
    last = process.communicate()[1].splitlines()[-1]
    assert process.returncode == 130
    assert last.startswith("stopped: wrote ")
    whole = lfdsl.train("seed.lex", data="train.tsv", passes=int(last.split()[-1]))
    assert lfdsl.load(output).to_source() == whole.to_source()


def test_training_goes_on_from_a_compiled_grammar(tmp_path):
    rows = [(f"flights leaving {a} bound for {b}", flight(a, b)) for a, b in PAIRS[::3]]
    rows += [(f"flights bound for {b} leaving {a}", flight(a, b)) for a, b in PAIRS[1::3]]
    more, output = table(tmp_path / "more.tsv", rows), tmp_path / "again.lfc"
    output.write_bytes(Path("model.lfc").read_bytes())
    lfc(f"train {output} --data {more} --passes 3 -o {output}")
    grammar = lfdsl.load(output)
    reads(grammar, "flights bound for oslo leaving lima", flight("lima", "oslo"))
    for text in NEW:
        reads(grammar, text, NEW[text])


def test_an_export_compiles_and_parses_alike(model):
    lfc("export model.lfc --to lex -o learned.lex")
    assert lfdsl.check("learned.lex") == []
    again = lfdsl.load("learned.lex")
    for text in [*NEW, *dict(sentences())]:
        assert ranking(again, text) == ranking(model, text)


def test_a_score_is_the_sum_of_its_features(model):
    entries = {write_entry(entry): entry.weight for entry in model.lexicon.entries}
    dialogue = model.dialogue()
    for text in [*NEW, "from sunny boston"]:
        for reading in dialogue.say(text, 4).readings:
            total = sum(
                times
                * (entries[column] if row == "entry" else model.decoder.model.weight(row, column))
                for (row, column), times in reading.features.items()
            )
            assert total == pytest.approx(reading.score)


def test_train_reports_each_pass_and_each_bad_row(tmp_path):
    data = table(tmp_path / "bad.tsv", [*sentences(), ("broken", "λx.flight(x"), ("?", "true")])
    result = lfc(f"train seed.lex --data {data} --dev train.tsv --passes 2 -o {tmp_path}/m.lfc")
    lines = result.stderr.splitlines()
    assert lines[0].startswith(f"{data}:21: warning: the form cannot be read at column ")
    assert lines[1].startswith(f"{data}:22: warning: empty input")
    assert [line[:9] for line in lines if "on dev" in line] == ["pass 1/2:", "pass 2/2:"]
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("train seed.lex -o m.lfc", 2, "give --data or --logs"),
        ("train --data train.tsv -o train.tsv", 2, "would replace an input"),
        ("train --data train.tsv -o m.lex", 2, "must end in .lfc"),
        ("train --data train.tsv -o missing/m.lfc", 1, "cannot write missing/m.lfc"),
        ("train --data missing.tsv -o m.lfc", 1, "cannot read missing.tsv"),
        ("train --data empty.tsv -o m.lfc", 1, "no turn to learn from"),
        ("train --data model.lfc -o m.lfc", 1, "not UTF-8"),
        ("eval --data train.tsv", 2, "give a GRAMMAR"),
        ("eval model.lfc --data empty.tsv", 1, "no labelled turn"),
        ("eval --folds 21 --data train.tsv", 1, "a row for each"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(words, status, message):
    Path("empty.tsv").touch()
    assert message in lfc(words, status=status).stderr
    assert not Path("m.lfc").exists()


def test_eval_counts_and_explains(tmp_path):
    rows = [
        ("flights to oslo", flight(None, "oslo")),
        ("flights from oslo to lima", flight("lima", "oslo")),
        ("flights to lima", flight(None, "lima", "cancelled(x)")),
        ("xyzzy", flight("oslo")),
        ("broken", "λx."),
    ]
    data = table(tmp_path / "test.tsv", rows)
    figures = json.loads(lfc(f"eval model.lfc --data {data} --json").stdout)
    assert (figures["turns"], figures["bad_rows"], figures["reachable"]) == (4, 1, 0.5)
    assert figures["causes"] == {"ranking": 1, "unreachable": 1, "unknown-word": 1}
    assert figures["exact"] == pytest.approx({"precision": 1 / 3, "recall": 1 / 4, "f1": 2 / 7})
    assert figures["partial"] == pytest.approx({"precision": 5 / 7, "recall": 0.5, "f1": 10 / 17})
    result = lfc(f"eval model.lfc --data {data}")
    assert f"{data}:3: flights to lima\n    - cancelled(x)\n" in result.stdout
    assert "exact match  25.0% (1 of 4)" in result.stdout
    assert result.stderr.startswith(f"{data}:5: warning: ")


def test_each_fold_is_held_out(tmp_path):
    rows = [*sentences(), ("cancelled flights", flight(None, None, "cancelled(x)"))]
    data = table(tmp_path / "all.tsv", rows)
    result = lfc(f"eval seed.lex --data {data} --folds 3 --passes 1")
    assert [line[:8] for line in result.stderr.splitlines()] == [f"fold {k}/3" for k in (1, 2, 3)]
    assert f"{data}:21: cancelled flights" in result.stdout
    files = [table(tmp_path / f"{k}.tsv", rows[k::3]) for k in range(3)]
    evaluation = lfdsl.cross_validate("seed.lex", data=files, folds=3, passes=2)
    assert evaluation.groups["all"].turns == 21
    assert evaluation.accuracy > 0.7


def test_weights_are_grouped_and_filtered():
    everything = lfc("weights model.lfc --top 1").stdout.splitlines()
    assert {"entries", "skipping", "neighbours", "forms"} <= {x.split(":")[0] for x in everything}
    heading, *lines = lfc("weights model.lfc --group entries --match argmin").stdout.splitlines()
    assert heading.startswith("entries: ")
    assert lines
    assert all("argmin" in line for line in lines)


def test_a_part_can_be_left_out(model):
    assert model.weights()["forms"][1:]
    plain = lfdsl.train("seed.lex", data="train.tsv", without=["forms"], passes=2)
    brief = lfdsl.train("seed.lex", data="train.tsv", without=["forms"], passes=1)
    assert plain.weights()["forms"] == brief.weights()["forms"]  # as they started
    assert all(name.startswith("form: ") for name, _ in plain.weights()["forms"])
    assert not all(name.startswith("form: ") for name, _ in model.weights()["forms"])
    with pytest.raises(lfdsl.LfdslError, match="no part `form`"):
        lfdsl.train("seed.lex", data="train.tsv", without=["form"])


def test_explain_and_chat_take_a_trained_grammar():
    text = "flights from oslo to sunny lima"
    lost = lfc(
        "explain model.lfc --min-confidence 0", text, "--expect", flight("lima", "oslo"), status=1
    ).stdout
    assert "The expected reading lost" in lost
    assert "behind" in lost
    assert "own weights" not in lost
    wanted = flight(None, "lima", "connecting(x)")
    lacking = lfc("explain model.lfc", "indirect flights to lima", "--expect", wanted, status=1)
    assert "try adding  indirect :- " in lacking.stdout
    text = "flights oslo to sunny lima"  # with no "from", the role of "oslo" is open
    chat = lfc(
        "chat model.lfc --min-confidence 0", stdin=f"{text}\n:why\n:readings 2\n:pick 2\n:undo\n"
    ).stdout
    assert "skipped" in chat
    assert "\n2. " in chat
    assert chat.endswith(f"took back: {text}\n")


def test_results_draw_themselves_in_a_notebook(model):
    result = model.with_min_confidence(0).parse("flights to <b> oslo")
    for shown in (result, result.readings[0], result.readings[0].derivation):
        assert "<svg" in shown._repr_html_()
        assert "<b>" not in shown._repr_html_()


def test_no_source_and_quantified_statements(tmp_path):
    forms = {"every": "∀x.{}(x) → {}(x)", "some": "∃x.{}(x) ∧ {}(x)", "no": "¬∃x.{}(x) ∧ {}(x)"}
    *seen, unseen = [
        (f"{word} {noun} {verb}s", forms[word].format(noun, verb))
        for noun, verb, word in product(["dog", "cat"], ["bark", "run"], forms)
    ]
    data = table(tmp_path / "pets.tsv", seen)
    grammar = lfdsl.train(data=data, passes=6)
    assert lfdsl.evaluate(grammar, data).reachable == len(seen)
    reads(grammar, *unseen)


def test_a_model_with_a_propositional_constant_loads(tmp_path):
    data = table(tmp_path / "weather.tsv", [("no snow", "¬snow"), ("no rain", "¬rain")])
    grammar = lfdsl.train(data=data, passes=2)
    grammar.save(tmp_path / "weather.lfc")
    assert ranking(lfdsl.load(tmp_path / "weather.lfc"), "no rain") == ranking(grammar, "no rain")


def test_an_export_with_a_word_of_two_arguments_compiles(tmp_path):
    rows = [(f"link {a} with {b} by oslo", f"link({a},{b},oslo)") for a, b in PAIRS[::4]]
    grammar = lfdsl.train(data=table(tmp_path / "links.tsv", rows), passes=1)
    assert ")/NP" in grammar.to_source()
    assert ranking(lfdsl.loads(grammar.to_source()), rows[0][0]) == ranking(grammar, rows[0][0])


def test_an_unknown_word_is_listed_and_not_taken_for_one_that_starts_like_it(model):
    assert model.parse("nonstoppable flights to oslo").problem.word == "nonstoppable"
    result = model.with_min_confidence(0).parse("nonstoppable flights to oslo")
    assert (result.lf, result.skipped[0]) == (model.term(flight(None, "oslo")), "nonstoppable")
