"""Forms and dialogues against a database."""

import datetime
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from databases import KINDS, fill, run, scratch
from helpers import CASES

import lfdsl

SOURCE = (CASES / "timetable.lex").read_text("utf-8")
GRAMMAR = lfdsl.loads(SOURCE)
ODD = ["O'Hare", 'x"; drop table flights; --', "100% :today %(a)s", "100 a", "Zürich", "?"]
MORNING, EVENING = datetime.time(9, 5), datetime.time(17, 35)
FLIGHTS = [
    ("fl1", "New York", "Seattle", "Friday", 320, MORNING, datetime.date(2019, 3, 10)),
    ("fl2", "New York", "Seattle", "Monday", 150, EVENING, datetime.date(2021, 1, 1)),
    ("fl3", "Newark", "Seattle", "Friday", 280, None, None),
    ("fl4", "Newark", "Seattle", "Friday", 240, None, None),
    ("fl5", "Newark", "Seattle", "Monday", 120, None, None),
    ("fl6", "Newark", "Denver", "Friday", 90, None, None),
    ("fl7", "Denver", None, None, None, None, None),
    *[(f"odd{k}", name, "Denver", None, 500.5, None, None) for k, name in enumerate(ODD)],
]
COLUMNS = (
    "id text, origin text, destination text, day text, fare numeric(6,2), departs time, "
    "first_flown date"
)


@pytest.fixture(scope="module", params=KINDS)
def engine(request, tmp_path_factory):
    with scratch(request.param, tmp_path_factory.mktemp("db")) as engine:
        fill(engine, "flights", COLUMNS, FLIGHTS)
        cities = ["New York", "Newark", "Seattle", "Denver", *ODD]
        fill(engine, "cities", "name text", [(name,) for name in cities])
        yield engine


@pytest.fixture
def database(engine):
    with lfdsl.connect(GRAMMAR, engine.url) as database:
        yield database


@pytest.fixture
def booked(database):
    calls = []
    database.action("book")(lambda flight: calls.append(flight))
    database.action("show")(lambda flight: flight)
    return calls


def first(answer):
    assert answer.problem is None, answer.problem
    return [row[0] for row in answer.rows]


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("λx.from(x,new_york:city)", ["fl1", "fl2"]),
        ("λx.from(x,newark:city) ∧ (to(x,denver:city) ∨ fare(x) < 200)", ["fl5", "fl6"]),
        ("λx.from(x,denver:city) ∧ ¬to(x,seattle:city) ∧ ¬(fare(x) > 100)", ["fl7"]),
        ("λx.from(x,denver:city) ∧ fare(x) ≠ 100", ["fl7"]),
        ("λx.from(x,denver:city) ∧ fare(x) ≤ 100", []),
        ("λc.from(fl1:flight,c) ∧ ¬∃x.to(x,c)", ["New York"]),
        ("λx.to(x,seattle:city) ∧ ∀y.to(y,seattle:city) → fare(x) ≤ fare(y)", ["fl5"]),
        ("argmax(flight, fare)", [f"odd{k}" for k in range(len(ODD))]),
        ("fare(argmin(flight, fare))", [90]),
        ("count(λc.∃x.to(x,c))", [2]),
        ("sum(λx.to(x,denver:city), fare)", [3093]),
        ("sum(λx.from(x,seattle:city), fare)", [0]),
        ("min(λv.∃x.from(x,seattle:city) ∧ fare(x) = v)", []),
        ("the(λc.to(fl6:flight,c))", ["Denver"]),
        ("∃x.day(x,monday:weekday)", [True]),
        ("∀x.flight(x) → ∃c.to(x,c)", [False]),
        ("λx.departs(x) = 17:35", ["fl2"]),
        ("departs(fl1:flight)", [MORNING]),
        ("λx.first_flown(x) < 2020-01-01", ["fl1"]),
        ("λx.fare(x) > 500.25 ∧ from(x,zürich:city)", ["odd4"]),
        ("λx.fare(x) > 100000000000000000000000", []),
        ("λx.fare(x) < 100 ∧ " + " ∧ ".join(f"fare(x) < {n}" for n in range(101, 400)), ["fl6"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_forms(database, form, expected):
    assert first(database.answer(form)) == expected


def test_several_columns(database):
    answer = database.answer("λx.λv.from(x,new_york:city) ∧ fare(x) = v")
    assert (answer.columns, answer.rows) == (("id", "fare"), [("fl1", 320), ("fl2", 150)])
    assert str(answer) == "id   fare\n---  ----\nfl1   320\nfl2   150"
    assert answer.to_json() == {"rows": [["fl1", 320], ["fl2", 150]], "problem": None}


@pytest.mark.parametrize(
    ("form", "kind", "message"),
    [
        ("λx.flight(x) ∧ ¬full(x)", "unbound", "`full`"),
        ("λx.flight(x) ∧ unheard_of(x)", "unbound", "`unheard_of`"),
        ("fare(denver:city)", "unbound", "`fare` has no binding for the sorts (city)"),
        ("λx.!f(x)", "unbound", "refers to a dialogue"),
        ("λf:<e,t>.f(fl1:flight)", "unbound", "entities and values only"),
        ("λx.flight(x", "unreadable", "expected `)`"),
    ],
)
def test_a_form_that_cannot_run_says_why(database, form, kind, message):
    problem = database.answer(form).problem
    assert problem.kind == kind
    assert message in problem.message


@pytest.mark.parametrize("k", range(len(ODD)))
def test_names_stay_text(database, k):
    answer = database.answer(f"λx.from(x,`{ODD[k]}`:city)")
    assert first(answer) == [f"odd{k}"]
    assert ODD[k] == "?" or ODD[k] not in str(answer.statement)
    assert first(database.answer(f"λc.from(odd{k}:flight,c)")) == [ODD[k]]
    if ODD[k] != "?":
        assert first(database.ask(f"flights from {ODD[k]}")) == [f"odd{k}"]
    assert first(database.answer(f"λx.day(x,`{ODD[k]}`:weekday)")) == []


def test_fragments_keep_their_colons_and_percent_signs(engine):
    line = """bind full(id) from flights where "origin like '100% :today %' and :weekday = 1" """
    with lfdsl.connect(lfdsl.loads(SOURCE + line), engine.url) as database:
        assert first(database.answer("full", today=datetime.date(2027, 3, 1))) == ["odd2"]
        assert first(database.answer("full", today=datetime.date(2027, 3, 2))) == []


def test_a_notebook_shows_cells_as_text():
    assert "<td>&lt;b&gt;</td>" in lfdsl.Answer(("a",), [("<b>",)])._repr_html_()


def test_a_new_name_is_found_and_an_unknown_one_is_noted(engine, database):
    if engine.name == "duckdb":
        pytest.skip("DuckDB lets nothing write to a file that is being read")
    assert database.answer("city(oslo:city)").to_json()["unknown"] == ["oslo:city"]
    run(engine, "insert into cities values ('Oslo')")
    try:
        assert first(database.answer("city(oslo:city)")) == [True]
        assert database.ask("flights to oslo").problem.kind == "unknown-word"
        database.refresh()
        assert first(database.ask("flights to oslo")) == []
    finally:
        run(engine, "delete from cities where name = 'Oslo'")


def test_the_row_limit_says_so(engine):
    with lfdsl.connect(GRAMMAR, engine.url, rows=2) as database:
        assert not database.answer("λx.from(x,new_york:city)").cut
        answer = database.answer("flight")
    assert (first(answer), answer.to_json()["cut"]) == (["fl1", "fl2"], True)
    assert "cut off at the limit of 2 rows" in str(answer)


def test_the_time_limit_stops_an_endless_query(engine):
    endless = "with recursive n(k) as (select 1 union all select k + 1 from n) select k from n"
    if engine.name == "mariadb":  # which limits recursion
        endless = "select sin(seq) + 2 as k from seq_1_to_1000000000000"
    line = f'bind seats(flight: "\'fl1\'", k) from "{endless}" where "k < 0"'
    with lfdsl.connect(lfdsl.loads(SOURCE + line), engine.url, seconds=0.05) as database:
        assert database.answer("seats(fl1:flight)").problem.kind == "time-limit"
        database._answerer.seconds = 60
        assert first(database.answer("fare(fl1:flight)")) == [320]


def test_a_connection_cannot_write(database):
    import sqlalchemy as sa

    from lfdsl.runtime.answering.sources.connections import session

    with session(database._answerer.engine, 60) as opened:
        for _ in range(2):  # also after a failed statement
            with pytest.raises(lfdsl.LfdslError, match=r"(?i)read.?only"):
                opened.rows(sa.text("delete from flights"))


def test_bindings_are_checked_against_the_schema(engine):
    lines = [
        "bind full(idd) from flights",
        "bind full(id) from flihts",
        'bind full(id) from flights where "nope > 1"',
        "bind seats(id, day) from flights",
        'table loop = "select * from {loop}"',
        "bind book(ID) from FLIGHTS",
    ]
    with pytest.raises(lfdsl.SourceError) as raised:
        lfdsl.connect(lfdsl.loads("\n".join([*lines, SOURCE])), engine.url)
    found = raised.value.diagnostics
    assert [(d.line, d.column) for d in found] == [(1, 11), (2, 20), (3, 34), (4, 16), (5, 14)]
    assert [d.hint for d in found[:2]] == ["did you mean `id`?", "did you mean `flights`?"]
    assert "nope" in found[2].message


def test_a_shared_row_holds_a_whole_conjunction(engine):
    source = """
        type city, weekday
        const day : <city,<weekday,t>>
        const fare : <city,i>
        bind day(origin, day) from flights
        bind fare(origin, fare) from flights
    """.replace("    ", "")
    cheap_friday = "λc.day(c,friday:weekday) ∧ fare(c) < 200"
    both_days = "λc.day(c,friday:weekday) ∧ day(c,monday:weekday)"
    with lfdsl.connect(lfdsl.loads(source), engine.url) as database:
        assert first(database.answer(cheap_friday)) == ["New York", "Newark"]
    with lfdsl.connect(lfdsl.loads(source + "table flights by origin"), engine.url) as database:
        assert first(database.answer(cheap_friday)) == ["Newark"]
        assert first(database.answer(both_days)) == ["New York", "Newark"]


TURNS = [
    "show me flights from new york to seattle",
    "list ones from newark on friday",
    "the cheapest",
]


def test_the_flight_dialogue_survives_saving(database):
    saved, answers = database.dialogue().to_json(), []
    for turn in TURNS:
        dialogue = database.restore(saved)
        answers.append(first(dialogue.say(turn)))
        saved = dialogue.to_json()
    assert answers == [["fl1", "fl2"], ["fl3", "fl4"], ["fl4"]]


def test_eight_threads_get_the_results_of_one(database):
    def converse(_):
        dialogue = database.dialogue()
        return [dialogue.say(turn).to_json() for turn in [*TURNS, "how much is it"]]

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(converse, range(24)))
    assert results == [converse(0)] * 24
    assert results[0][-1]["rows"] == [[240]]


def test_it_is_ambiguous_among_several_and_them_is_all(database, booked):
    dialogue = database.dialogue()
    assert dialogue.say("book it").problem.kind == "no-antecedent"
    dialogue.say("flights from newark to seattle on friday")
    before = dialogue.to_json()
    dialogue = database.restore(before)
    reply = dialogue.say("book it")
    assert (reply.problem.kind, reply.lf) == ("ambiguous", None)
    assert [entity.key for entity in reply.answer.candidates] == ["fl3", "fl4"]
    assert json.dumps(reply.to_json()["candidates"]) == '[["fl3"], ["fl4"]]'
    assert (booked, dialogue.to_json()) == ([], before)
    assert dialogue.say("book them").problem is None
    assert booked == ["fl3", "fl4"]
    assert dialogue.say("how much is it").problem.kind == "ambiguous"
    assert booked == ["fl3", "fl4"]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["flights from newark to denver", "book it"], ["fl6"]),
        (["show fl1 and fl4", "book them"], ["fl1", "fl4"]),
        (["flights to seattle", "the cheapest", "book it"], ["fl5"]),
        (["flights to seattle", "the cheapest", "book them"], ["fl5"]),
        (["flights from seattle", "book them"], []),
    ],
)
def test_a_reference_means_what_was_returned(database, booked, turns, expected):
    dialogue = database.dialogue()
    for turn in turns:
        dialogue.say(turn)
    assert booked == expected


def test_an_action_on_a_tie_asks_which(database):
    calls = []

    @database.action("book")
    def book(flights: list[str]) -> str:
        calls.append(flights)
        return "done"

    dialogue = database.dialogue()
    dialogue.add(database.grammar.term("argmax(flight, fare)"))
    assert len(dialogue.say("book it").answer.candidates) == len(ODD)
    assert first(dialogue.say("book them")) == ["done"]
    assert calls == [[f"odd{k}" for k in range(len(ODD))]]


def test_host_functions_see_only_what_the_tables_allow(database):
    asked = []

    @database.function("seats")
    def seats(flight: str) -> int | None:
        asked.append(flight)
        return {"fl1": 0, "fl2": 7, "fl3": 9}.get(flight)

    database.function("full")(lambda flight: flight in ("fl1", "fl6"))
    assert first(database.answer("λx.seats(x) > 0 ∧ from(x,new_york:city)")) == ["fl2"]
    assert sorted(asked) == ["fl1", "fl2"]
    assert first(database.answer("argmax(flight, seats)")) == ["fl3"]
    assert first(database.answer("sum(flight, seats)")) == [16]
    assert first(database.answer("λx.¬full(x) ∧ from(x,new_york:city)")) == ["fl2"]
    assert first(database.answer("λc.city(c) ∧ ∃x.to(x,c) ∧ full(x)")) == ["Denver", "Seattle"]
    assert first(database.answer("λc.∃x.to(x,c) ∧ ∀y.to(y,c) ∧ full(y) → fare(y) < 99")) == [
        "Denver"
    ]


def test_host_functions_need_no_database():
    database = lfdsl.connect(lfdsl.loads("const a, b : room\nconst free : <room,t>"))
    database.function("free")(lambda room: room == "b")
    assert first(database.answer("free")) == ["b"]


def _text(flight: str) -> str: ...
def _lying(flight: str) -> bool: ...
async def _awaited(flight: str) -> bool: ...
def _numbered(flight: int) -> bool: ...


@pytest.mark.parametrize(
    ("name", "function", "message"),
    [
        ("ful", _lying, "did you mean `full`?"),
        ("full", lambda a, b: True, "takes 1 argument"),
        ("full", _text, "the callable returns str"),
        ("seats", _lying, "the callable returns bool"),
        ("full", _awaited, "plain callable"),
    ],
)
def test_a_callable_is_checked_when_it_is_bound(name, function, message):
    vocabulary = lfdsl.loads("const full : <e,t>\nconst seats : <e,i>")
    with pytest.raises(lfdsl.HostError, match=message):
        lfdsl.connect(vocabulary).function(name)(function)


@pytest.mark.parametrize(
    ("name", "function", "message"),
    [
        ("full", _lying, "returned None, which is no bool"),
        ("full", lambda flight: 1, "not True or False"),
        ("full", _numbered, "takes int, but the database has 'fl1'"),
        ("seats", lambda flight: "3", "not of the sort `i`"),
    ],
)
def test_a_callable_is_checked_when_it_is_called(database, name, function, message):
    database.function(name)(function)
    with pytest.raises(lfdsl.HostError, match=message):
        database.answer(f"{name}(fl1:flight)")


def test_a_form_whose_sql_would_explode_is_refused(engine):
    form = "fl1:flight"
    for _ in range(30):
        form = f"argmax(λx.flight(x) ∧ fare(x) < fare({form}), fare)"
    with lfdsl.connect(GRAMMAR, engine.url, seconds=60) as database:
        assert database.answer(form).problem.kind == "too-long"
