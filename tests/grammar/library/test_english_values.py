"""Numbers, money, times, dates and their ranges, as people type them."""

import datetime
import re
from functools import cache

import pytest
from helpers import CASES

import lfdsl

TODAY = datetime.date(2027, 3, 10)
CLASSES = {
    "percent": "in_percent",
    "money": "amount_of_money",
    "duration": "in_minutes",
    "relative date": "date",
    **{name: name for name in ("ordinal", "time", "date")},
}


def sample():
    kinds = {}
    for line in (CASES / "english-values.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            cases = kinds[line[1:-1]] = {}
        elif not line.startswith("#"):
            text, value = line.split(" = ")
            cases[text] = value
    return kinds


@cache
def reader(token_class, source="import english"):
    sort = token_class if token_class in ("date", "time") else "i"
    entry = f"{{v:{token_class}}} :- Value : {{v}}:{sort}"
    return lfdsl.loads(f"{source}\ncategory Value\nstart Value\nrules application\n{entry}")


@cache
def comparisons(library="english"):
    return lfdsl.loads(f"import {library}\nstart CompareP")


def best(grammar, text, today=TODAY):
    readings = grammar.parse(text, 5, today).readings
    return [str(reading.lf) for reading in readings if reading.score == readings[0].score]


def value(grammar, text, today=TODAY):
    found = " or ".join(best(grammar, text, today)) or "none"
    return re.sub(r"λf\.λx\.f\(x\) ≥ (\S+) ∧ f\(x\) ≤ (\S+)", r"\1 .. \2", found)


@pytest.mark.parametrize(("kind", "cases"), sample().items(), ids=sample())
def test_sample(kind, cases):
    grammar = comparisons() if "range" in kind else reader(CLASSES.get(kind, "number"))
    assert {text: value(grammar, text) for text in cases} == cases


def test_scales_signs_and_money_are_plain_numbers():
    grammar = lfdsl.loads("import english\nstart NP")
    cases = {"2 million": "2000000", "2.4 million": "2400000", "a million": "1000000"}
    cases |= {"a hundred and two": "102", "minus five": "-5", "$15": "15", "-$5": "-5"}
    assert {text: value(grammar, text) for text in cases} == cases


@pytest.mark.parametrize(
    ("language", "cases"),
    [
        ("de", {"1.200": "1200", "2,500": "2.5", "2,5": "2.5", "-1.234.567,89": "-1234567.89"}),
        ("de", {"2.5": "2.5", "0.125": "0.125", "1,2,3": "none", "2, 5": "none"}),
        ("fr", {"1 200,50": "1200.5", "1\u202f200": "1200", "12 34": "none"}),
        ("en", {"1.200": "1.2", "2,500": "2500", "2,5": "none", "1 200": "none"}),
        ("en\nnumerals de", {"1.200": "1200 or 1.2"}),
    ],
)
def test_each_language_has_its_own_separators(language, cases):
    grammar = reader("number", f"numerals {language}")
    assert {text: value(grammar, text) for text in cases} == cases


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "eins", "1"),
        ("es", "doscientos", "200"),
        ("es", "trescientas", "300"),
        ("en", "hundreds", "none"),
    ],
)
def test_number_words_that_look_like_english_plurals(language, text, expected):
    assert value(reader("number", f"numerals {language}"), text) == expected


@pytest.mark.parametrize(
    ("today", "text", "expected"),
    [
        ("2027-02-01", "february 29", "2028-02-29"),
        ("2027-02-01", "the 30th", "2027-03-30"),
        ("2096-03-01", "february 29", "2104-02-29"),
        ("2027-01-31", "in a month", "2027-02-28"),
    ],
)
def test_a_day_that_this_month_or_year_lacks(today, text, expected):
    assert value(reader("date"), text, datetime.date.fromisoformat(today)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("after march 4", "λf.λx.f(x) > 2027-03-04"),
        ("before april 4", "λf.λx.f(x) < 2026-04-04"),
        ("after april 4 2030", "λf.λx.f(x) > 2030-04-04"),
        ("after the 25th", "λf.λx.f(x) > 2027-02-25"),
        ("after next friday", "λf.λx.f(x) > 2027-03-26"),
        ("between monday and friday", "2027-03-15 .. 2027-03-19"),
        ("between december 28 and january 3", "2026-12-28 .. 2027-01-03"),
        ("between july 4 and 10", "2026-07-04 .. 2026-07-10"),
    ],
)
def test_dates_of_the_past(text, expected):
    assert value(comparisons("past_dates"), text, datetime.date(2027, 3, 20)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("between 7am and 9pm", "07:00 .. 21:00"),
        ("between 06:30 and 9pm", "06:30 .. 21:00"),
        ("between 6:30 and 21:00", "06:30 .. 21:00"),
        ("between 9pm and 12", "21:00 .. 23:59:59"),
        ("between 9am and 12", "09:00 .. 12:00"),
        ("6-10pm", "18:00 .. 22:00"),
        ("between 10pm and 2", "λf.λx.f(x) ≥ 22:00 ∨ f(x) ≤ 02:00"),
        ("between 1pm and 7:30 am", "λf.λx.f(x) ≥ 13:00 ∨ f(x) ≤ 07:30"),
        ("after midnight", "λf.λx.f(x) > 00:00"),
        ("before quarter to midnight", "λf.λx.f(x) < 23:45"),
        ("between march 4 and march 20", "2027-03-04 .. 2027-03-20"),
        ("between 2 and 3 million dollars", "2000000 .. 3000000"),
        ("between $400 and $180", "180 .. 400"),
    ],
)
def test_the_ends_of_a_range_are_read_together(text, expected):
    assert value(comparisons(), text) == expected


def test_a_grammar_that_skips_words_never_takes_part_of_a_number():
    source = 'import english\nstart NP\nrules application, skipping\nweight "skip": "any word" 1'
    assert [str(r.lf) for r in lfdsl.loads(source).parse("1.2 thousand", 5).readings] == ["1200"]


def test_a_grammar_that_reads_scales_itself_still_does():
    source = "import english\nstart S\nconst millions : <i,t>\nmillion :- S\\NP : λn.millions(n)"
    assert best(lfdsl.loads(source), "2 million") == ["millions(2)"]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("1 + whole(n)", "`whole` must hold the whole value of its rule"),
        ("reread(today, n)", "`reread` takes the name of a capture first"),
        ("time(n)", "`time` takes 2 or 3 arguments"),
    ],
)
def test_misused_functions(value, message):
    with pytest.raises(lfdsl.LfdslError, match=message):
        lfdsl.loads(f"token x = {{n:number}} => {value}")
