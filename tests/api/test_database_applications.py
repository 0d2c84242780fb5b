"""What an application needs of a database: tenants, pages and logs."""

import json

import pytest
from click.testing import CliRunner
from databases import KINDS, fill, run, scratch

import lfdsl
from lfdsl.cli import lfc

SOURCE = """
import english
type client, town
const client : <client,t>
const in : <client,<town,t>>
const debt : <client,i>
start S, N, NP
table clients = "select * from clients where tenant = :tenant" by id
bind client: id from clients show name named name as NP
bind town: town from clients as NP
bind client(id) from clients
bind in(id, town) from clients
bind debt(id, debt) from clients
client :- noun(client)
in :- preposition(in)
"""
ROWS = [
    (1, "north", "Abbott", "Leeds", "10"),
    (2, "north", "Baker", "Leeds", "20"),
    (3, "north", "Cooper", "Durham", "30"),
    (4, "south", "Zimmerman", "Plymouth", "7777"),
    (5, "south", "Abbott", "Leeds", "undisclosed"),
]


@pytest.fixture(scope="module", params=KINDS)
def engine(request, tmp_path_factory):
    rows = [(*row[:4], int(row[4]) if row[4].isdigit() else None) for row in ROWS]
    with scratch(request.param, tmp_path_factory.mktemp("db")) as engine:
        fill(engine, "clients", "id integer, tenant text, name text, town text, debt integer", rows)
        yield engine


@pytest.fixture
def database(engine):
    with lfdsl.connect(lfdsl.loads(SOURCE), engine.url) as database:
        yield database


def test_one_tenant_sees_nothing_of_another(database):
    south = database.dialogue(parameters={"tenant": "south"})
    assert south.say("clients in plymouth").rows == [("Zimmerman",)]
    north = database.given(tenant="north")
    assert north.answer("λx.client(x) ∧ Show(Count(x)) ∧ Show(Sum(debt(x)))").rows == [(3, 60)]
    assert len(north.ask("abbott").rows) == 1
    assert north.answer("debt(4:client)").rows == north.answer("zimmerman:client").rows == []
    for typed in ("zimmermann", "clients in plymoth", "zimmer", "clients"):
        shown = json.dumps(north.ask(typed).to_json()).lower().replace(typed.split()[-1], "")
        assert not any(secret in shown for secret in ("zimmerman", "plymouth", "7777")), shown
    assert north.ask("zimmerman").problem.kind == "unknown-word"
    assert north.grammar.lexicon.names.starting("z") == []
    assert "zimmerman" not in north.grammar.to_source() + database.grammar.to_source()
    restored = database.restore(south.to_json(), parameters={"tenant": "north"})
    assert restored.page(0).rows == []


def test_nothing_is_answered_until_the_parameters_are_given(database):
    assert "`:tenant`" in database.answer("client").problem.message
    for call in (database.dialogue, lambda: database.given(tenant=None)):
        with pytest.raises(lfdsl.LfdslError, match="`:tenant`"):
            call()
    with pytest.raises(lfdsl.LfdslError, match="did you mean `tenant`"):
        database.given(tennant="north")
    with pytest.raises(lfdsl.LfdslError, match="already"):
        database.given(tenant="north").dialogue(parameters={"tenant": "south"})
    assert database.given(tenant="north' or '1' = '1").answer("client").rows == []


def test_a_tenant_learns_new_names_on_refresh(tmp_path):
    with scratch("sqlite", tmp_path) as engine:
        fill(engine, "clients", "id integer, tenant text, name text, town text, debt text", ROWS)
        with lfdsl.connect(lfdsl.loads(SOURCE), engine.url) as database:
            dialogue = database.dialogue(parameters={"tenant": "north"})
            answer = dialogue.add("sum(client, debt)")
            assert (answer.rows, answer.notes) == ([(60,)], [])
            run(engine, "insert into clients values (6, 'north', 'Dyer', 'York', 0)")
            database.refresh()
            assert dialogue.say("clients in york").rows == [("Dyer",)]


def test_the_command_line_takes_parameters(engine, tmp_path):
    (tmp_path / "g.lex").write_text(SOURCE, encoding="utf-8")
    url = engine.url.render_as_string(hide_password=False)
    args = ["query", str(tmp_path / "g.lex"), "--db", url, "--json", "count(client)"]
    assert "[[2]]" in CliRunner().invoke(lfc, [*args, "--param", "tenant=south"]).stdout
    assert CliRunner().invoke(lfc, args).exit_code == 1


def test_pages_follow_one_another(database):
    dialogue = database.dialogue(parameters={"tenant": "north"}, rows=2)
    first, second = dialogue.say("clients").answer, dialogue.page(2)
    assert (first.rows, first.cut) == ([("Abbott",), ("Baker",)], True)
    assert second.to_json() == {"rows": [["Cooper"]], "problem": None, "offset": 2}
    ranked = "λx.client(x) ∧ Descending(debt(x)) ∧ First(x,2)"
    assert database.given(tenant="north").answer(ranked, offset=1, rows=5).rows == [("Baker",)]


def test_a_dialogue_keeps_a_log(database, tmp_path):
    dialogue = database.dialogue(log=True, parameters={"tenant": "north"})
    for text in ("clients", "gibberish"):
        dialogue.say(text)
    dialogue.append_log(tmp_path / "log.jsonl")
    turns = json.loads((tmp_path / "log.jsonl").read_text())["turns"]
    assert [turn["text"] for turn in turns] == ["clients", "gibberish"]


def test_the_sql_of_a_form_needs_no_answer(database):
    north = database.given(tenant="north")
    assert "count(" in north.sql("count(client)")
    assert "'north'" in north.sql(north.ask("clients"))
