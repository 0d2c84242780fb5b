"""Databases as users bring them: files, `lfc query`, `lfc init` and the examples."""

import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner
from databases import fill, only, scratch
from helpers import ROOT

import lfdsl
from lfdsl.cli import lfc

PRICES = """
type item
const price : <item,i>
bind item: name from stock as NP
bind price(name, price) from stock
"""


def command(*args, stdin=None):
    return CliRunner().invoke(lfc, list(map(str, args)), stdin, catch_exceptions=False)


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"name,price\n", "stock.xlsx", "is not a SQLite database"),
        (b"SQLite format 3\0" + b"?" * 200, "stock.db", "cannot read the database"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, content, name, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(lfdsl.LfdslError, match=message):
        lfdsl.connect(lfdsl.loads(PRICES), tmp_path / name)


def test_a_missing_file_is_not_created(tmp_path):
    for source in (tmp_path / "no.db", f"sqlite:///{tmp_path}/no.db"):
        with pytest.raises(lfdsl.LfdslError, match="no such file"):
            lfdsl.connect(lfdsl.loads(PRICES), source)
    assert not list(tmp_path.iterdir())


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "stock.csv").write_text("name,price\ntea,3\njam,4\n")
    (tmp_path / "shop.lex").write_text(PRICES)
    return tmp_path / "shop.lex", "--db", tmp_path / "stock.csv"


def test_query_answers_each_line_in_its_own_notation(shop):
    lines = "price(tea:item)\n\n(price:<item,i> jam:item)\r\n( _cost jam:_item )\n"
    result = command("query", *shop, "--json", stdin=lines)
    *good, bad = map(json.loads, result.stdout.splitlines())
    assert good == [{"rows": [[3]], "problem": None}, {"rows": [[4]], "problem": None}]
    assert (result.exit_code, bad["rows"], bad["problem"]["kind"]) == (1, [], "unbound")


def test_query_prints_a_table_and_its_notes(shop):
    result = command("query", *shop, "--max-rows", 1, "--sql", "price")
    assert (result.exit_code, result.stdout) == (0, "name  price\n----  -----\njam       4\n")
    assert "SELECT" in result.stderr
    assert "note: cut off" in result.stderr
    assert command("query", shop[0]).exit_code == 2
    assert "did you mean `price`?" in command("query", *shop, "λx.prise(x) > 1").stderr


def test_test_and_explain_take_names_from_the_database(shop):
    entries = 'start NP\nbest :- NP/NP : λx.x\ntest "best tea" => tea:item'
    shop[0].write_text(PRICES + entries, encoding="utf-8")
    for name, *texts in (["test"], ["explain", "best tea"]):
        without = command(name, shop[0], *texts)
        assert (without.exit_code, "give it with --db" in without.stderr) == (1, True)
        given = command(name, *shop, *texts)
        assert (given.exit_code, given.stderr) == (0, "")


def test_check_compares_bindings_with_the_database(shop):
    assert command("check", *shop).exit_code == 0
    shop[0].write_text(PRICES.replace("name, price", "name, prize"))
    assert command("check", shop[0]).exit_code == 0
    result = command("check", *shop)
    assert result.exit_code == 1
    assert "shop.lex:5:18: error: `stock` has no column `prize`" in result.stderr


@pytest.mark.parametrize("kind", only("sqlite", "postgresql", "duckdb"))
def test_a_starter_grammar_answers_as_it_is(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        fill(engine, "customers", "id integer primary key, name text", [(1, "Acme"), (2, "O'Neil")])
        columns = (
            'id integer primary key, buyer integer references customers (id), "unitPrice" numeric, '
            'status text, "sum" integer, paid boolean'
        )
        orders = [(7, 1, 20, "open", 1, True), (8, 2, 30, "sent", 2, False)]
        fill(engine, "orders", columns, [*orders, (9, 2, None, "open", 3, None)])
        grammar = lfdsl.loads(lfdsl.starter(engine.url))
        assert not grammar.warnings
        assert [outcome.passed for outcome in grammar.test()] == [True] * 3
        with lfdsl.connect(grammar, engine.url) as database:
            dialogue = database.dialogue()
            for turn, expected in [
                ("orders from o'neil", [8, 9]),
                ("the ones with unit price over 25", [8]),
                ("orders with status open", [7, 9]),
                ("the total sum of the orders", [6]),
            ]:
                assert [row[0] for row in dialogue.say(turn).rows] == expected, turn


def test_a_starter_grammar_puts_values_and_flags_before_nouns(tmp_path):
    path, output = tmp_path / "recipes.csv", tmp_path / "recipes.lex"
    path.write_text("title,cuisine,vegan\nLarb,Thai,No\nSom Tam,Thai,Yes\nPisto,Spanish,Yes\n")
    assert command("init", "--db", path, "-o", output).exit_code == 0
    assert "give it with --db" in command("chat", output).stderr
    with lfdsl.connect(output, path) as database:
        dialogue = database.dialogue()
        for turn, expected in [
            ("thai recipes", ["Larb", "Som Tam"]),
            ("the vegan ones", ["Som Tam"]),
            ("what is its cuisine", ["Thai"]),
            ("recipes that are not vegan", ["Larb"]),
            ("what are their cuisines", ["Thai"]),
        ]:
            assert [row[0] for row in dialogue.say(turn).rows] == expected, turn


def test_init_on_the_geo_database(shared, tmp_path):
    path, output = shared / "data/geo/geo.sqlite", tmp_path / "geo.lex"
    assert command("init", "--db", path, "-o", output).exit_code == 0
    assert "already exists" in command("init", "--db", path, "-o", output).stderr
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        sql = "select city_name from city where state_name = 'texas' order by 1"
        texan = connection.execute(sql).fetchall()
    with lfdsl.connect(output, path) as database:
        dialogue = database.dialogue()
        assert dialogue.say("cities in texas").rows == texan
        large = dialogue.say("the ones with population over 500000").rows
        assert large == [("dallas",), ("houston",), ("san antonio",)]
        assert dialogue.say("the total population of the states").rows == [(225195124,)]


@pytest.mark.parametrize(("name", "step"), [("geo", 14), ("atis", 9)])
def test_the_example_bindings(shared, name, step):
    lines = (shared / f"data/{name}/answers.jsonl").read_text("utf-8").splitlines()
    cases = list(map(json.loads, lines[::step]))
    source = shared / f"data/{name}/{name}.sqlite"
    with lfdsl.connect(ROOT / f"examples/{name}-db.lex", source, seconds=60) as database:
        right = [set(database.answer(c["lf"]).rows) == set(map(tuple, c["rows"])) for c in cases]
        assert sum(right) >= 0.88 * len(cases)
        if name == "atis":
            first = "argmin(λx.from(x,denver:ci) ∧ to(x,boston:ci), departure_time)"
            assert database.answer(f"airline({first})").columns == ("airline_code",)
