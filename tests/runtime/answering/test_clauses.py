"""What the built-ins for tables mean, by example."""

import datetime

import pytest
from databases import KINDS, fill, scratch
from records import GRAMMAR, store

import lfdsl

ARTISTS = [
    (1, "Led Zeppelin", "uk", 50),
    (2, "Édith", "fr", 40),
    (3, "100% Pure_Pop", "uk", None),
    (4, "Édith", "fr", 30),
]
ALBUMS = [
    (1, 1, 10, "One", datetime.date(2026, 12, 5), datetime.time(9, 30)),
    (2, 1, 30, "Two", datetime.date(2026, 12, 25), None),
    (3, 2, 30, "Trois", None, None),
    (4, 4, 20, "Quatre", None, None),
    (5, 4, 2_000_000_000, "Cinq", None, None),
]
MADE = "the(λy.by(y,x))"
CASES = {
    "λx.artist(x) ∧ Top(age(x),1)": [("Led Zeppelin",)],
    "λx.artist(x) ∧ Nth(x,1)": [("100% Pure_Pop",)],
    "λx.artist(x) ∧ age(x) = 50 ∧ ShowAll(x)": [("Led Zeppelin", "uk", 50)],
    "λx.artist(x) ∧ ∃y.by(y,x) ∧ Top(Count(y),1) ∧ Show(age(x))": [(30,), (50,)],
    "λx.artist(x) ∧ ∃y.by(y,x) ∧ Count(y) > 1 ∧ Show(Count(x))": [(2,)],
    "λx.country(x) = fr:country ∧ ∃y.by(y,x) ∧ Show(x) ∧ Show(Count(y))": [
        ("Édith", 1),
        ("Édith", 2),
    ],
    "λx.artist(x) ∧ Show(country(x)) ∧ Count(x) > 1 ∧ Max(age(x)) < 45": [("fr",)],
    "λx.artist(x) ∧ Per(country(x)) ∧ Bottom(age(x),1)": [("fr", "Édith"), ("uk", "Led Zeppelin")],
    "λx.album(x) ∧ Per(maker(x)) ∧ Top(age(maker(x)),1) ∧ Show(Sum(price(x)))": [
        ("Led Zeppelin", 40)
    ],
    "λx.price(x) < 40 ∧ Show(price(x)) ∧ Distinct(x) ∧ Descending(title(x))": [(30,), (20,), (10,)],
    f"λx.country(x) = uk:country ∧ Show(title({MADE})) ∧ Show(price({MADE}))": [
        ("One", 10),
        ("Two", 30),
        (None, None),
    ],
    "λx.by(x,1:artist) ∧ Show(Ratio(price(x),Sum(price(x))))": [(0.25,), (0.75,)],
    "λx.x = the(λy.album(y) ∧ Bottom(price(y),2)) ∧ by(x,4:artist)": [(4,)],
    "λx.artist(x) ∧ age(x) > Cell(λy.artist(y) ∧ Show(Mean(age(y))))": [("Led Zeppelin",)],
    "λx.age(x) < MeanOf(λy.country(y) = country(x), age)": [("Édith",)],
    "count(λx.artist(x) ∧ Show(age(x)) ∧ Ascending(age(x)))": [(4,)],
    "λx.price(x) > 99 ∧ Show(Times(price(x),price(x)))": [(4 * 10**18,)],
    "λx.price(x) > 2000000000 ∧ Show(Count(x)) ∧ Show(Sum(price(x)))": [(0, 0)],
    "∃x.artist(x) ∧ Per(country(x)) ∧ Count(x) > 2": [(False,)],
    'λx:artist.Contains(x,"ZEPP")': [("Led Zeppelin",)],
    'count(λx:artist.StartsWith(x,"éd"))': [(2,)],
    'λx:artist.Contains(x,"% p") ∧ ¬EndsWith(x,"_p_p")': [("100% Pure_Pop",)],
    "λx.artist(x) ∧ ¬Known(age(x))": [("100% Pure_Pop",)],
    "λx.MonthsAgo(released(x)) = 1 ∧ Hour(opens(x)) = 9": [(1,)],
    "Minus(released(2:album),released(1:album))": [(20,)],
}


@pytest.fixture(scope="module", params=KINDS)
def database(request, tmp_path_factory):
    with scratch(request.param, tmp_path_factory.mktemp("db")) as engine:
        store(engine, ARTISTS, ALBUMS, [])
        with lfdsl.connect(GRAMMAR, engine.url) as database:
            yield database


def test_examples(database):
    for form, rows in CASES.items():
        answer = database.answer(form, today=datetime.date(2027, 1, 4))
        assert (answer.problem, answer.rows) == (None, rows), form


def test_what_makes_no_sense_is_refused(database):
    for form, message in {
        "λx.album(x) ∧ Year(price(x)) = 2020": "`Year` cannot take the sorts (i)",
        "λx.album(x) ∧ Show(Sum(released(x)))": "`Sum` cannot take the sort `date`",
        "λx.album(x) ∧ ¬Top(price(x),1)": "`Top` can only stand",
        "λx.artist(x) ∧ count(λy.by(y,x) ∧ Top(price(y),1)) > 0": "no outer variable",
        "λx.album(x) ∧ Show(Max(Count(x)))": "cannot hold another",
        "λx.album(x) ∧ First(x,1.5)": "whole number",
    }.items():
        assert message in database.answer(form).problem.message


@pytest.mark.parametrize("kind", KINDS)
def test_a_date_is_listed_with_its_time_and_compared_by_its_day(kind, tmp_path):
    grammar = lfdsl.loads("const at : <e,date>\nbind at(id, seen) from visits")
    moments = [datetime.datetime(2027, 1, 4, hour) for hour in (9, 17)]
    with scratch(kind, tmp_path) as engine:
        fill(engine, "visits", "id integer, seen timestamp", enumerate(moments))
        with lfdsl.connect(grammar, engine.url) as database:
            that_day = "λx.at(x) = 2027-01-04 ∧ "
            assert database.answer(that_day + "Show(at(x)) ∧ Top(at(x),1)").rows == [(moments[1],)]
            per_day = database.answer(that_day + "Per(at(x)) ∧ Show(Count(x))")
            assert per_day.rows == [(moments[0].date(), 2)]


def test_a_grammar_keeps_its_own_meaning_for_a_built_ins_name(tmp_path):
    (tmp_path / "t.csv").write_text("name,n\na,1\nb,2\n")
    source = "const Top : <e,t>\nconst Max : e\nconst Year : <e,i>\nstart NP\nmax :- NP : Max\n"
    grammar = lfdsl.loads(source + 'bind Top(name) from t where "n > 1"\nbind Year(name, n) from t')
    with lfdsl.connect(grammar, tmp_path / "t.csv") as database:
        assert database.answer("λx.Top(x) ∧ Year(x) = 2").rows == [("b",)]
    assert grammar.parse("max").lf == lfdsl.term("likes(j,Max)").args[1]


def test_a_follow_up_replaces_a_clause_and_keeps_the_rest():
    dialogue = lfdsl.loads("""
const city : <e,t>
const area, age : <e,i>
category N : <e,t>
start N
conflict Ascending, Descending
big cities :- N : λx.city(x) ∧ area(x) > 9 ∧ Descending(age(x))
by area :- N\\N : λf.λx.f(x) ∧ Ascending(area(x))
""").dialogue()
    dialogue.say("big cities")
    assert str(dialogue.say("by area").lf) == "λx.city(x) ∧ area(x) > 9 ∧ Ascending(area(x))"
