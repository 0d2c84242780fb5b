"""Ways in which a database once gave a believable wrong answer, or a wrong action."""

import datetime

import pytest
from databases import KINDS, fill, run, scratch

import lfdsl
from lfdsl.runtime.answering.sources import name_entries, names

SHOP = """
import english
type item, room
const item, remove : <item,t>
const price : <item,i>
const bought : <item,date>
const kept, made : <item,<room,t>>
start S, N, NP
bind item: id from items show name named name as NP
bind room: kept from items as NP
bind item(id) from items
bind price(id, price) from items
bind bought(id, bought) from items
bind kept(id, kept) from items
bind made(id, made) from items
item :- noun(item)
in :- preposition(kept)
from :- preposition(kept)
from :- preposition(made)
remove :- S/NP : λx.remove(x)
them :- NP : the(!f)
those :- NP/(N\\N) : λm.the(m(λx.item(x)))
"""
COLUMNS = "id integer primary key, name text, kept text, made text, price real, bought date"
ITEMS = [
    (1, "Desk Lamp", "study", "study"),
    (2, "Kettle", "hall", "shed"),
    (3, "Fan", "shed", "hall"),
]


@pytest.fixture
def engine(tmp_path):
    with scratch("sqlite", tmp_path) as engine:
        fill(engine, "items", COLUMNS, [(*item, None, None) for item in ITEMS])
        yield engine


def shop(engine):
    database, removed = lfdsl.connect(lfdsl.loads(SHOP), engine.url), []
    database.action("remove")(lambda item: removed.append(item))
    return database, removed


@pytest.fixture(params=["few names", "many names"])
def any_number_of_names(request, monkeypatch):
    if request.param == "many names":
        monkeypatch.setattr(name_entries, "_MOST_LISTED", 0)
        monkeypatch.setattr(names, "_SHORT_LIST", 0)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("table", ["spending", "seen"])
def test_rows_with_no_key_are_never_merged(kind, table, tmp_path):
    source = f"""type row\nconst row : <row,t>\nconst amount : <row,i>
bind row: rowid from {table} show what
bind row(rowid) from {table}
bind amount(rowid, amount) from {table}"""
    with scratch(kind, tmp_path) as engine:
        rows = [("coffee", 3), ("coffee", 3), ("lunch", 12), (None, None)]
        fill(engine, "spending", "what text, amount integer", rows)
        run(engine, "create view seen as select * from spending")
        with lfdsl.connect(lfdsl.loads(source), engine.url) as database:
            assert database.answer("count(row)").rows == [(4,)]
            assert database.answer("sum(row, amount)").rows == [(18,)]
            assert database.answer("λx.amount(x) < 5").rows == [("coffee",), ("coffee",)]


def test_odd_cells_among_numbers_are_missing_and_are_named(engine):
    run(engine, "update items set price = case id when 1 then 150 when 2 then 'n/a' else '' end")
    database, _ = shop(engine)
    answer = database.answer("λx.price(x) > 100")
    assert (answer.rows, "`n/a`" in answer.notes[0]) == ([("Desk Lamp",)], True)
    assert database.answer("λx.item(x) ∧ Show(Mean(price(x)))").rows == [(150,)]
    assert database.answer("item").notes == []


def test_a_cell_that_may_be_a_number_stops_only_the_questions_that_read_it(engine):
    run(engine, "update items set price = case id when 1 then '12 kg' else 3 end")
    database, _ = shop(engine)
    assert "`12 kg`" in database.answer("sum(item, price)").problem.message
    assert database.answer("count(item)").rows == [(3,)]


@pytest.mark.parametrize("cells", [(19800930, 20011231, 0), ("9/30/1980", "12/31/2001", "n/a")])
def test_dates_are_read_as_they_were_saved(engine, cells):
    for k, cell in enumerate(cells, start=1):
        run(engine, f"update items set bought = {cell!r} where id = {k}")
    answer = shop(engine)[0].answer("λx.λd.bought(x) = d ∧ d < 2000-01-01")
    assert answer.rows == [("Desk Lamp", datetime.date(1980, 9, 30))]
    assert f"`{cells[2]}`" in answer.notes[0]


@pytest.mark.parametrize("kind", KINDS)
def test_numbers_and_dates_kept_as_text(kind, tmp_path):
    columns = "id integer, name text, kept text, made text, price text, bought text"
    cells = [("9", "1980-09-30"), ("$1,200.50", "2001-12-31 10:00:00"), ("none", "")]
    with scratch(kind, tmp_path) as engine:
        fill(engine, "items", columns, [(*a, *b) for a, b in zip(ITEMS, cells, strict=True)])
        with shop(engine)[0] as database:
            assert database.answer("λx.price(x) > 10").rows == [("Kettle",)]
            assert database.answer("sum(item, price)").rows == [(1209.5,)]
            assert database.answer("λx.bought(x) = 2001-12-31").rows == [("Kettle",)]


@pytest.mark.usefixtures("any_number_of_names")
def test_long_names_hide_no_others(engine):
    long = "The Lamp " + "that goes on and on " * 8
    run(engine, f"insert into items (id, name) values (4, '{long}')")
    database, _ = shop(engine)
    assert (database.ask("kettle").rows, database.ask(long).rows) == ([("Kettle",)], [(long,)])


@pytest.mark.usefixtures("any_number_of_names")
def test_two_things_of_one_name_stay_two(engine):
    run(engine, "insert into items (id, name, kept, price) values (4, 'desk lamp', 'hall', 7)")
    database, removed = shop(engine)
    assert len(database.ask("desk lamp").rows) == 2
    assert database.answer("price(the(λx.x = desk_lamp:item ∧ kept(x,hall:room)))").rows == [(7,)]
    assert (database.ask("remove desk lamp").problem.kind, removed) == ("ambiguous", [])


@pytest.mark.usefixtures("any_number_of_names")
def test_a_name_does_not_pass_to_the_row_that_takes_its_id(engine):
    database, removed = shop(engine)
    dialogue = database.dialogue()
    assert dialogue.say("fan").rows == [("Fan",)]
    run(engine, "update items set name = 'Safe' where id = 3")
    assert "the database has no `fan:item`" in dialogue.say("remove fan").problem.message
    assert (dialogue.say("fan").rows, removed) == ([], [])
    assert database.answer("safe:item").rows == [("Safe",)]


@pytest.mark.usefixtures("any_number_of_names")
def test_a_second_name_does_not_pass_on_either(engine):
    run(engine, "update items set kept = 'study'")
    grammar = lfdsl.loads(SHOP.replace("named name", "named kept, name"))
    with lfdsl.connect(grammar, engine.url) as database:
        run(engine, "update items set name = 'Safe' where id = 3")
        assert database.ask("fan").rows == []


@pytest.mark.usefixtures("any_number_of_names")
def test_an_open_dialogue_learns_new_names_on_refresh(engine):
    database, _ = shop(engine)
    dialogue = database.dialogue()
    dialogue.say("items in study")
    run(engine, "insert into items (id, name, kept) values (4, 'Rake', 'garage')")
    database.refresh()
    assert dialogue.say("in garage").rows == [("Rake",)]


def test_an_action_after_a_refused_narrowing_asks_first(engine):
    database, removed = shop(engine)
    dialogue = database.dialogue()
    dialogue.say("items")
    assert dialogue.say("the rusty ones").problem
    dialogue = database.restore(dialogue.to_json())
    reply = dialogue.say("remove them")
    assert (reply.problem.kind, reply.lf, removed) == ("unsure", None, [])
    assert database.restore(dialogue.to_json()).say("remove them").problem is None
    assert sorted(removed) == [1, 2, 3]


def test_tied_readings_are_put_to_the_user_only_if_their_rows_differ(engine):
    dialogue = shop(engine)[0].dialogue()
    reply = dialogue.say("items from hall")
    assert (reply.problem.kind, reply.lf, dialogue.forms) == ("ambiguous", None, [])
    made = next(reading for reading in reply.result.readings if "made" in str(reading.lf))
    assert (dialogue.choose(made).rows, dialogue.forms) == ([("Fan",)], [made.lf])
    assert dialogue.say("show me items from study").rows == [("Desk Lamp",)]


def test_an_action_with_tied_readings_is_not_done(engine):
    database, removed = shop(engine)
    assert (database.ask("remove those from hall").problem.kind, removed) == ("ambiguous", [])


@pytest.mark.usefixtures("any_number_of_names")
def test_names_are_found_by_their_parts_and_in_spite_of_slips(engine):
    database, _ = shop(engine)
    index = database.grammar.lexicon.names
    (lamp,) = index.holding(["lamp"])
    assert (lamp.words, index.holding(["lam"])) == ("desk lamp", [])
    assert [entry.words for entry in index.starting("s")] == ["shed", "study"]
    assert [entry.words for entry in index.naming(lamp.constants[0])] == ["desk lamp"]
