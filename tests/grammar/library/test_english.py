"""The `english` library: its templates and closed-class words on a toy domain, and its tokens."""

import datetime
import json
import re

import pytest

import lfdsl

MONDAY = datetime.date(2027, 3, 1)

BOOKS = """
import english
start S, N, NP
type person, work
const book, novel, rare, win, in_stock, human : <e,t>
const write : <person,<work,t>>
const author : <work,<person,t>>
const language : <e,<e,t>>
const pages, year : <e,i>

book :- noun(book)
story :- noun(novel)
person :- noun(human)
rare :- adjective(rare)
in stock :- postmodifier(in_stock)
french :- attribute(language, french:e)
in :- preposition(language)
by :- inverse_preposition(write)
with :- existential_preposition(write)
author :- relational_noun(author)
page count :- measure_noun(pages)
win :- intransitive(win)
write :- verb(write)
over :- above(pages)
under :- below(pages)
most recent :- most(year)
least recent :- least(year)
big :- more(pages)
early :- less(year)
austen :- name(austen:person)
emma :- name(emma:work)
french :- name(french:e)
"""

SENTENCES = {
    "show me the rare books please": "λx.book(x) ∧ rare(x)",
    "french stories in stock": "λx.novel(x) ∧ language(x,french) ∧ in_stock(x)",
    "a book in french by austen": "λx.book(x) ∧ language(x,french) ∧ write(austen,x)",
    "people with rare books": "λx.human(x) ∧ ∃y.book(y) ∧ rare(y) ∧ write(x,y)",
    "who is the author of emma": "λx.author(emma,x)",
    "what is the page count of emma": "pages(emma)",
    "the page counts of rare books": "λv.∃x.book(x) ∧ rare(x) ∧ pages(x) = v",
    "which books won": "λx.book(x) ∧ win(x)",
    "who wrote emma": "λx.write(x,emma)",
    "austen writes emma": "write(austen,emma)",
    "people writing emma": "λx.human(x) ∧ write(x,emma)",
    "books that austen wrote": "λx.book(x) ∧ write(austen,x)",
    "which books did austen write": "λx.book(x) ∧ write(austen,x)",
    "books that don't win": "λx.book(x) ∧ ¬win(x)",
    "books that are not rare": "λx.book(x) ∧ ¬rare(x)",
    "which books aren't in stock": "λx.book(x) ∧ ¬in_stock(x)",
    "books that are rare or french": "λx.book(x) ∧ (rare(x) ∨ language(x,french))",
    "books over 100 and under two hundred": "λx.book(x) ∧ pages(x) > 100 ∧ pages(x) < 200",
    "how many books are there": "count(λx.book(x))",
    "how many books are rare": "count(λx.book(x) ∧ rare(x))",
    "the most recent book": "argmax(book, year)",
    "the least recent book": "argmin(book, year)",
    "the biggest book": "argmax(book, pages)",
    "the earliest book": "argmin(book, year)",
    "books bigger than emma": "λx.book(x) ∧ pages(x) > pages(emma)",
    "books earlier than emma": "λx.book(x) ∧ year(x) < year(emma)",
}

TOKENS = {
    "number": {"42": "42", "twenty six": "26", "a hundred": "100", "1,200": "1200", "2.5": "2.5"},
    "ordinal": {"twenty sixth": "26", "26th": "26", "first": "1", "second": "2", "3rd": "3"},
    "time": {
        "6pm": "18:00",
        "6 p.m.": "18:00",
        "830am": "08:30",
        "12am": "00:00",
        "12:30 pm": "12:30",
        "17:35": "17:35",
        "six thirty pm": "18:30",
        "six oh five am": "06:05",
        "quarter to 6 in the evening": "17:45",
        "quarter to 12 in the morning": "11:45",
        "quarter to 1 in the afternoon": "12:45",
        "half past 3 in the afternoon": "15:30",
        "ten past noon": "12:10",
        "morning 4:30": "04:30",
        "6 o'clock": "06:00",
        '6 o"clock in the evening': "18:00",
        "11 at night": "23:00",
        "2 at night": "02:00",
        "1800 hours": "18:00",
        "noon": "12:00",
        "midnight": "00:00",
        "25pm": None,
        "18:00 am": None,
        "875am": None,
    },
    "date": {
        "friday": "2027-03-05",
        "this sunday": "2027-03-07",
        "next friday": "2027-03-12",
        "friday next week": "2027-03-12",
        "last friday": "2027-02-26",
        "last monday": "2027-02-22",
        "3rd of march": "2027-03-03",
        "march 3rd": "2027-03-03",
        "the twenty sixth of may": "2027-05-26",
        "february 2": "2028-02-02",
        "July 4, 2030": "2030-07-04",
        "friday march 5th": "2027-03-05",
        "the 9th": "2027-03-09",
        "9th of this month": "2027-03-09",
        "the 2nd of next month": "2027-04-02",
        "day after tomorrow": "2027-03-03",
        "later today": "2027-03-01",
        "in three days": "2027-03-04",
        "february 30th": None,
        "monday march 5th": None,
    },
}


def reader(token_class):
    sort = token_class if token_class in ("date", "time") else "i"
    entry = f"{{v:{token_class}}} :- Value : {{v}}:{sort}"
    return lfdsl.loads(f"import english\ncategory Value\nstart Value\nrules application\n{entry}")


def values(grammar, text, today):
    return [str(reading.lf) for reading in grammar.parse(text, 5, today).readings]


@pytest.fixture(scope="module")
def books():
    return lfdsl.loads(BOOKS)


@pytest.mark.parametrize(("text", "form"), SENTENCES.items())
def test_sentence(books, text, form):
    assert books.parse(text).lf == books.term(form)


def test_anaphors(books):
    dialogue = books.dialogue()
    dialogue.say("list books by austen")
    rare = "λx.book(x) ∧ write(austen,x) ∧ rare(x)"
    assert dialogue.say("which of those are rare").lf == books.term(rare)
    assert dialogue.say("the biggest one").lf == books.term(f"argmax({rare}, pages)")
    assert dialogue.say("the page count of it").lf == books.term(f"pages(argmax({rare}, pages))")


def test_it_brings_no_constant_and_no_warning(books):
    assert not books.warnings
    assert list(lfdsl.load("english").lexicon.signature) == list(lfdsl.loads("").lexicon.signature)


@pytest.mark.parametrize("token_class", TOKENS)
def test_tokens(token_class):
    grammar, cases = reader(token_class), TOKENS[token_class]
    found = {text: values(grammar, text, MONDAY) for text in cases}
    assert found == {text: [value] if value else [] for text, value in cases.items()}


def test_a_day_that_has_passed_is_next_month():
    assert values(reader("date"), "the 9th", datetime.date(2027, 12, 20)) == ["2028-01-09"]


def test_the_day_after_counts_from_the_last_date():
    dialogue = reader("date").dialogue(MONDAY)
    dialogue.say("march 20th")
    assert str(dialogue.say("the day after").lf) == "2027-03-21"


def test_every_date_and_time_mentioned_in_sgd(shared):
    readers = {"-": reader("date"), ":": reader("time")}
    cases = set()
    for line in (shared / "data/sgd-flights/train.jsonl").read_text("utf-8").splitlines():
        dialogue = json.loads(line)
        for turn in dialogue["turns"]:
            for slot, words in turn.get("mentions", ()):
                if found := re.search(rf"\b{slot}\(x,(\d+([-:])[-\d]+)\)", turn["lf"]):
                    cases.add((found[2], words, dialogue["today"], found[1]))
    assert len(cases) > 100
    for kind, words, today, value in sorted(cases):
        assert values(readers[kind], words, datetime.date.fromisoformat(today)) == [value], words


def test_it_survives_compiling(books, tmp_path):
    books.save(tmp_path / "books.lfc")
    compiled = lfdsl.load(tmp_path / "books.lfc")
    assert [compiled.parse(text).lf for text in SENTENCES] == [*map(books.term, SENTENCES.values())]


def test_a_template_that_quantifies_over_any_type_survives_compiling(tmp_path):
    source = "template each(m) :- S/PP : λf.λv:e.∃x.f(x) ∧ m(x) = v"
    lfdsl.loads(source).save(tmp_path / "each.lfc")
    assert len(lfdsl.load(tmp_path / "each.lfc").lexicon.templates) == 1
