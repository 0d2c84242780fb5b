"""Training a written grammar on a handful of examples only adds to what it can read."""

import pickle
import sqlite3
from contextlib import closing

import pytest
from helpers import lfc, write

import lfdsl
from lfdsl.runtime.answering.sources import name_entries

BOOKS = r"""
type person
const novel, poem, long, rare, old : <e,t>
const author, subject : <e,<person,t>>
start N
novels :- N : λx.novel(x)
poems :- N : λx.poem(x)
ones :- N : λx.!f(x)
long :- N/N : λf.λx.f(x) ∧ long(x)
scarce :- N/N : λf.λx.f(x) ∧ old(x)
by :- (N\N)/NP : λy.λf.λx.f(x) ∧ author(x,y)
on :- (N\N)/NP : λy.λf.λx.f(x) ∧ author(x,y)
austen :- NP : austen:person
keats :- NP : keats:person
woolf :- NP : woolf:person

test "novels by austen" => λx.novel(x) ∧ author(x,austen)
then "long ones" => λx.novel(x) ∧ author(x,austen) ∧ long(x)
test "austen by novels" => none
"""
EXAMPLES = {
    "verse by keats": "λx.poem(x) ∧ author(x,keats)",
    "novels about woolf": "λx.novel(x) ∧ subject(x,woolf)",
    "poems on austen": "λx.poem(x) ∧ subject(x,austen)",
    "scarce novels": "λx.novel(x) ∧ rare(x)",
    "scarce poems": "λx.poem(x) ∧ rare(x)",
    "scarce novels by woolf": "λx.novel(x) ∧ rare(x) ∧ author(x,woolf)",
}
DIALOGUES = [
    ["long poems by woolf", "by keats", "long ones"],
    ["novels on keats"],
    ["novels by keats", *["poems"] * 6, "by woolf"],
    ["long ones"],
]


def table(rows):
    write("data.tsv", "".join(f"{text}\t{form}\n" for text, form in rows.items()))
    return "data.tsv"


def forms(grammar, turns):
    dialogue = grammar.dialogue()
    return [dialogue.say(turn).lf for turn in turns]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("books.lex", BOOKS)


@pytest.fixture
def trained():
    return lfdsl.train("books.lex", data=table(EXAMPLES), on_failure=pytest.fail)


def test_what_the_source_read_stays_and_the_examples_become_right(trained):
    source = lfdsl.load("books.lex")
    copies = trained, pickle.loads(pickle.dumps(trained)), lfdsl.loads(trained.to_source())
    for grammar in copies:
        assert [forms(grammar, d) for d in DIALOGUES] == [forms(source, d) for d in DIALOGUES]
        for text, form in EXAMPLES.items():
            assert grammar.parse(text).lf == grammar.term(form)
        assert all(outcome.passed for outcome in grammar.test())


def test_a_correction_holds_for_other_names(trained):
    assert trained.parse("poems on keats").lf == trained.term("λx.poem(x) ∧ subject(x,keats)")


def test_only_an_entry_that_is_often_wrong_is_withdrawn(trained):
    kept = {entry.words for entry in trained.lexicon.written.lexicon.entries}
    assert "scarce" not in kept
    assert "on" in kept


def test_an_entry_that_a_test_needs_is_never_withdrawn():
    write("books.lex", BOOKS + 'test "scarce long poems" => λx.poem(x) ∧ long(x) ∧ old(x)')
    grammar = lfdsl.train("books.lex", data=table(EXAMPLES))
    assert all(outcome.passed for outcome in grammar.test())


def test_a_written_follow_up_builds_on_a_learned_reading(trained):
    expected = trained.term("λx.poem(x) ∧ author(x,keats) ∧ long(x)")
    assert forms(trained, ["verse by keats", "long ones"])[-1] == expected


def test_training_again_keeps_the_source(trained):
    trained.save("first.lfc")
    again = lfdsl.train("first.lfc", data=table(EXAMPLES | {"books": "λx.novel(x)"}))
    assert [forms(again, d) for d in DIALOGUES] == [forms(trained, d) for d in DIALOGUES]


def test_a_test_that_the_source_fails_is_trained_on():
    write("books.lex", BOOKS + 'test "antique poems" => λx.poem(x) ∧ old(x)')
    lfc("train books.lex -o out.lfc --data", table(EXAMPLES))
    lfc("test out.lfc")


def test_a_failed_test_is_reported():
    data = table(EXAMPLES | {"austen by novels": "λx.novel(x) ∧ author(x,austen)"})
    said = lfc("train books.lex -o out.lfc --data", data, status=1).stderr
    assert 'books.lex:19: failed: "austen by novels"' in said
    with pytest.warns(UserWarning, match="austen by novels"):
        lfdsl.train("books.lex", data=data)


def test_tests_do_not_hide_that_no_row_can_be_read():
    said = lfc("train books.lex -o out.lfc --data", table({"poems": "λx.("}), status=1).stderr
    assert "no turn to learn from" in said


def test_a_seed_is_not_kept():
    write("seed.lex", BOOKS.partition("test ")[0])
    rows = {f"verse by keats {'please ' * k}": EXAMPLES["verse by keats"] for k in range(5)}
    write("data.tsv", "".join(f"{text}\t{form}\n" for text, form in rows.items()) * 20)
    assert lfdsl.train("seed.lex", data="data.tsv", passes=1).lexicon.written is None


def test_a_mistake_in_a_written_line_is_placed(trained):
    text = trained.to_source() + 'written "tales :- Q : λx.novel(x)"\n'
    with pytest.raises(lfdsl.SourceError) as error:
        lfdsl.loads(text)
    assert [d.line for d in error.value.diagnostics] == [text.count("\n")]


SHOP = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, price REAL);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, total REAL);
INSERT INTO customers VALUES (1, 'Acme', 'Germany'), (2, 'Bolt', 'France'), (3, 'Crux', 'Germany'),
    (4, 'Dyna', 'Mexico'), (5, 'Echo', 'France'), (6, 'Flux', 'Mexico');
INSERT INTO products VALUES (1, 'Tea', 4), (2, 'Rum', 25), (3, 'Jam', 7);
INSERT INTO orders VALUES (1, 1, 50), (2, 1, 100), (3, 2, 75);
"""
PARAPHRASES = {
    "clients in Germany": "customers in Germany",
    "show me our clients": "customers",
    "how many clients are in France": "how many customers are in France",
    "goods with price over 20": "products with price over 20",
    "purchases of Bolt": "orders of Bolt",
    "every purchase": "orders",
}
QUESTIONS = [
    ["customers not in Germany"],
    ["products with price under 10"],
    ["how many customers are in Mexico"],
    ["orders of Acme", "the ones with total over 75"],
]


def test_a_starter_grammar_keeps_its_answers_after_six_examples():
    with closing(sqlite3.connect("shop.sqlite")) as connection:
        connection.executescript(SHOP)
    lfc("init --db shop.sqlite -o shop.lex")
    with lfdsl.connect("shop.lex", "shop.sqlite") as source:
        labels = {text: source.grammar.parse(said).lf for text, said in PARAPHRASES.items()}
        expected = [forms(source.grammar, turns) for turns in QUESTIONS]
    assert all(map(all, [*expected, labels.values()]))
    lfc("train shop.lex -o shop.lfc --data", table(labels))
    lfc("test shop.lfc --db shop.sqlite")
    with lfdsl.connect("shop.lfc", "shop.sqlite") as trained:
        assert [forms(trained.grammar, turns) for turns in QUESTIONS] == expected
        assert {text: trained.grammar.parse(text).lf for text in labels} == labels
        assert trained.ask("clients in Mexico").answer.rows == [("Dyna",), ("Flux",)]


@pytest.mark.parametrize("listed", [0, 1000])
def test_a_databases_names_get_the_roles_that_training_found(monkeypatch, listed):
    monkeypatch.setattr(name_entries, "_MOST_LISTED", listed)
    write("people.csv", "name\nausten\nkeats\nwoolf\nachebe\n")
    write("books.lex", BOOKS + "bind person: name from people as NP")
    grammar = lfdsl.train("books.lex", data=table(EXAMPLES))
    with lfdsl.connect(grammar, "people.csv") as database:
        named = database.grammar
    assert named.parse("poems by achebe").lf == named.term("λx.poem(x) ∧ author(x,achebe:person)")
    expected = named.term("λx.novel(x) ∧ subject(x,achebe:person)")
    assert named.parse("novels about achebe").lf == expected


def test_a_refusal_names_the_word_that_neither_grammar_knows(trained):
    assert trained.parse("novels by zorro").problem.word == "zorro"
    assert trained.parse("verse by zorro").problem.word == "zorro"
