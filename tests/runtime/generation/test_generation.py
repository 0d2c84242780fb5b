"""Sentences from forms, by a grammar's entries and rules, and by its `say` lines."""

import json

import pytest
from helpers import ROOT, lfc

import lfdsl

BOOKS = """
import english
start S, N, NP
type person, work
const book, rare, human : <e,t>
const write : <person,<work,t>>
const pages : <e,i>

book :- noun(book)
person :- noun(human)
rare :- adjective(rare)
by :- inverse_preposition(write)
with :- existential_preposition(write)
write :- verb(write)
page count :- measure_noun(pages)
big :- more(pages)
austen :- name(austen:person)
eliot :- name(eliot:person)
emma :- name(emma:work)
rule long: CompareP[number, of=amount] => N\\N : λb.λf.λx.f(x) ∧ b(pages,x)
"""


@pytest.fixture(scope="module")
def books():
    return lfdsl.loads(BOOKS)


@pytest.mark.parametrize(
    ("form", "sentence"),
    [
        ("λx.book(x) ∧ rare(x) ∧ write(austen,x)", "rare books by austen"),
        ("λx.book(x) ∧ pages(x) > 300", "books over 300"),
        ("λx.book(x) ∧ ¬write(austen,x)", "books not by austen"),
        ("λx.book(x) ∧ (write(austen,x) ∨ write(eliot,x))", "books by austen or by eliot"),
        ("λx.human(x) ∧ ∃y.book(y) ∧ rare(y) ∧ write(x,y)", "people with rare books"),
        ("argmax(λx.book(x) ∧ rare(x), pages)", "biggest rare book"),
        ("count(book)", "how many books"),
        ("pages(emma)", "page count of emma"),
        ("λx.human(x) ∧ write(x,emma)", "people writing emma"),
    ],
)
def test_entries_and_rules_alone_say_a_form(books, form, sentence):
    assert books.generate(form) == [sentence]


def test_every_sentence_parses_back_and_none_comes_twice(books):
    form = books.term("λx.book(x) ∧ pages(x) > 300 ∧ write(austen,x)")
    sentences = books.generate(form, 6)
    assert len(set(sentences)) == 6
    assert {books.parse(text).lf for text in sentences} == {form}


@pytest.mark.parametrize("form", ["λx.book(x) ∧ write(x,emma) ∧ pages(x) ≠ 3", "λx.!f(x)"])
def test_a_form_that_cannot_be_said_gives_nothing(books, form):
    assert books.generate(form) == []


def test_a_say_line_is_preferred_only_if_it_parses_back():
    lines = """
say Turn "the shelf of {p:word}" => λx.book(x) ∧ write(p,x)
say Turn "what did {p:word} write" => λx.book(x) ∧ write(p,x)
say Turn "which {n:plural} did {p:word} write" => λx.n(x) ∧ write(p,x)
"""
    grammar = lfdsl.loads(BOOKS + lines)
    for copy in (grammar, lfdsl.loads(grammar.to_source())):
        assert copy.generate("λx.book(x) ∧ write(eliot,x)") == ["which books did eliot write"]


def test_say_lines_survive_compiling(tmp_path):
    lfdsl.loads(BOOKS + 'say Turn "the {n:plural}" => λx.n(x)').save(tmp_path / "books.lfc")
    assert lfdsl.load(tmp_path / "books.lfc").generate("λx.book(x)") == ["the books"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('say Turn "{a:Nothing}" => a', "`Nothing` is no kind of phrase"),
        ('say Turn "{a}" => 1', "a hole is written"),
        ('say Turn "{a:word}" => 1', "does not use the hole `a`"),
    ],
)
def test_mistakes_in_a_say_line(line, message):
    with pytest.raises(lfdsl.SourceError, match=message):
        lfdsl.loads(line)


def test_say_is_still_a_word():
    assert lfdsl.loads("start NP\nsay :- NP : SAY:word").generate("SAY") == ["say"]


def test_token_rules_run_backwards():
    grammar = lfdsl.loads("import travel_names\nstart NP[name]")
    forms = ["1830:ti", "22:dn", "13:dn", "300:do"]
    assert [grammar.generate(form)[0] for form in forms] == ["18:30", "22nd", "13th", "$300"]


@pytest.mark.parametrize("name", ["flights", "flights_by_hand"])
def test_the_flight_grammars_say_the_forms_of_their_dialogues(name):
    grammar = lfdsl.load(name)
    lines = (ROOT / "examples/flight-dialogues.jsonl").read_text("utf-8").splitlines()
    forms = {turn["lf"] for line in lines[::32] for turn in json.loads(line)["turns"]}
    said = [grammar.generate(form) for form in sorted(forms)]
    assert sum(map(bool, said)) >= 0.95 * len(forms) > 20
    form = "λx.flight(x) ∧ day(x,friday:da) ∧ to(x,seattle:ci) ∧ from(x,newark:ci)"
    assert grammar.generate(form) == ["flights from newark to seattle on friday"]


def test_samples_are_seeded_distinct_and_right(books):
    samples = books.sample(8, seed=1)
    assert samples == books.sample(8, seed=1) != books.sample(8, seed=2)
    assert len({lf for _, lf in samples}) == 8
    assert all(books.parse(text).lf == lf for text, lf in samples)


def test_sampling_a_small_grammar_ends():
    assert len(lfdsl.loads("start NP\na :- NP : A:e\nb :- NP : B:e").sample(10)) == 2


def test_the_command_prints_a_line_for_each_form(tmp_path):
    path = tmp_path / "books.lex"
    path.write_text(BOOKS, "utf-8")
    result = lfc("generate", str(path), stdin="count(book)\nbook(\n\n1 ≠ 2\nemma\n", status=1)
    assert result.stdout == "how many books\n\n\n\nemma\n"
    assert [line.split(" error")[0] for line in result.stderr.splitlines()] == [
        "<stdin>:2:",
        "<stdin>:4:",
    ]
    assert len(lfc("generate", str(path)).stdout.splitlines()) == 10


def test_the_search_gives_up_on_a_form_too_large_to_say(books):
    bounds = " ∧ ".join(f"pages(x) > {n}" for n in range(500))
    assert books.generate(f"λx.book(x) ∧ {bounds}") == []
