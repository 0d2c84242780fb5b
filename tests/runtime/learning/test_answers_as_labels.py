"""`lfc train --db`, and the weights that the library ships."""

import json
import re

import pytest
from helpers import lfc, write

import lfdsl

EXAMPLES = [
    {"text": "how many patrons are there", "sql": "select count(*) from customers"},
    {"text": "the tab of each customer", "sql": "select balance from customers"},
    {
        "turns": [
            {"text": "customers in Chile", "rows": ["Luis", "Mia"]},
            {
                "text": "their mean age",
                "sql": "select avg(age) from customers where country = 'Chile'",
            },
        ]
    },
]


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(
        "customers.csv",
        "name,country,age,balance\nAda,Peru,41,7\nLuis,Chile,29,90\nMia,Chile,35,3\n",
    )
    lfc("init --db customers.csv --no-synonyms")


def test_examples_teach_words_that_serve_in_other_questions(shop):
    write("examples.jsonl", "\n".join(map(json.dumps, EXAMPLES)))
    question = "patrons with a tab over 50"
    with lfdsl.connect("grammar.lex", "customers.csv") as before:
        assert before.ask(question).problem
    lfc("train grammar.lex --db customers.csv --data examples.jsonl -o shop.lfc")
    lfc("test shop.lfc --db customers.csv")
    with lfdsl.connect("shop.lfc", "customers.csv") as after:
        assert after.ask(question).rows == [("Luis",)]


def test_lines_that_teach_nothing_are_named_and_nothing_is_written_to(shop):
    lines = [
        "{",
        "a\tselect nope",
        "b\tselect 1 where 0",
        "c\tdelete from customers",
        '{"text": "d"}',
    ]
    write("bad.tsv", "\n".join(lines))
    told = lfc("train grammar.lex --db customers.csv --data bad.tsv -o shop.lfc", status=1).stderr
    assert re.findall(r"bad.tsv:(\d): warning", told) == list("12345")
    assert "no turn with usable `sql` or `rows`" in told


def test_the_librarys_weights_hold_only_its_own_words():
    grammar = lfdsl.loads("import questions")
    lexicon = grammar.lexicon
    words = {word for entry in lexicon.entries for word in entry.words.split()} | {*lexicon.filler}
    quoted = {w for row in lexicon.weights.values() for c in row for w in re.findall("“(.*)”", c)}
    cues = ("after ", "before ", "request when ", "step when ", "drop when ")
    rows = [row.split() for row in lexicon.weights if row.startswith(cues)]
    heard = {row[-1] for row in rows if row[-1][0] not in ":∅"}
    assert quoted and heard
    assert quoted | heard <= words
    assert not any(row.startswith("naming") for row in lexicon.weights)


def test_a_logged_choice_teaches_with_the_database_and_is_refused_without_it(shop):
    with lfdsl.connect("grammar.lex", "customers.csv") as before:
        meant = before.ask("how many customers are there").result.lf
        assert before.ask("patrons in Peru").problem
    turns = [{"text": "how many patrons are there", "chosen": str(meant)}, {"text": "thanks"}]
    write("log.jsonl", json.dumps({"turns": [{"speaker": "user"} | turn for turn in turns]}))
    assert "give --db" in lfc("train grammar.lex --logs log.jsonl -o shop.lfc", status=1).stderr
    told = lfc("train grammar.lex --db customers.csv --logs log.jsonl -o shop.lfc").stderr
    assert "warning" not in told
    with lfdsl.connect("shop.lfc", "customers.csv") as after:
        assert after.ask("patrons in Peru").rows == [("Ada",)]
