"""A small shop with two tenants, an ambiguous word and hostile cells, for tests of applications."""

import sqlite3
from contextlib import closing

import lfdsl

SCRIPT = "<script>document.title='owned'</script>"
ITEMS = [
    (1, 1, "lamp", "red", "oak", 30),
    (2, 1, "desk", "orange", "oak", 120),
    (3, 1, "stool", "red", "orange", 15),
    (4, 1, SCRIPT, "red", "pine", 5),
    (5, 2, "samovar", "teal", "brass", 80),
    (6, 2, "lantern", "teal", "brass", 40),
]

GRAMMAR = """
import english
start S, N, NP
type item, colour, wood
const item, order : <item,t>
const colour : <item,colour>
const wood : <item,wood>
const price : <item,i>

table mine = "select * from item where tenant = :tenant" by id
bind item: id from mine show name, price named name as NP
bind colour: colour from mine as NP
bind wood: wood from mine as NP
bind item(id) from mine
bind colour(id, colour) from mine
bind wood(id, wood) from mine
bind price(id, price) from mine

item :- noun(item)
in :- preposition(λx.λv.colour(x) = v)
in :- preposition(λx.λv.wood(x) = v)
by colour :- postmodifier(λx.Per(colour(x)) ∧ Show(Count(x)))
price :- measure_noun(price)
order :- S/NP : λx.order(x)
rule priced: CompareP[number] => N\\N : λb.λf.λx.f(x) ∧ b(price,x)

test "items under 50" => λx.item(x) ∧ price(x) < 50
"""


def make(folder):
    """The paths of the shop's grammar and database."""
    grammar, database = folder / "shop.lex", folder / "shop.sqlite"
    grammar.write_text(GRAMMAR, "utf-8")
    with closing(sqlite3.connect(database)) as db, db:
        db.execute(
            "create table item (id integer primary key, tenant int, name text, colour text,"
            " wood text, price int)"
        )
        db.executemany("insert into item values (?,?,?,?,?,?)", ITEMS)
    return grammar, database


def connect(folder):
    return lfdsl.connect(*make(folder))
