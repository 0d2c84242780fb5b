"""`table` and `bind` lines, before there is a database."""

import pytest

import lfdsl

VOCABULARY = """
type city, state
const city, major, town : <city,t>
const from : <city,<state,t>>
const population : <e,i>
"""
BINDINGS = """
table big = "select * from city"
    "where population > 150000 -- # :-" by [name, `state name`]
bind city: [name, `state name`] from city where "1 = 1" show name named name, "name || 'x'" as NP
bind city([name, `state name`]) from city
bind from(city: [name, `state name`], state: ?`state name`) from city
bind population(state: show, i: "people * 1000") from `from`
bind town = λx.city(x) ∧ ¬major(x)
"""


def test_bindings_survive_saving_and_writing(tmp_path):
    grammar = lfdsl.loads(VOCABULARY + BINDINGS)
    schema = grammar.lexicon.schema
    assert [len(part) for part in (schema.tables, schema.sorts, schema.relations)] == [1, 1, 3]
    assert schema.relations[0].slots[0].sort == "city"
    grammar.save(tmp_path / "g.lfc")
    assert lfdsl.load(tmp_path / "g.lfc").lexicon.schema == schema
    assert lfdsl.loads(grammar.to_source()).lexicon.schema == schema


@pytest.mark.parametrize(
    ("lines", "column", "message"),
    [
        ("bind cty: name from city", 6, "there is no sort `cty`"),
        ("bind mayor(name) from city", 6, "`mayor` is not a declared constant"),
        ("bind major(name, size) from city", 6, "fit none of the types of `major`"),
        ("bind major(state: name) from city", 6, "fit none of the types of `major`"),
        ("bind count(name) from city", 6, "`count` is built in"),
        ("bind city: [a, b] from city\nbind major(a) from city", 12, "has 2 columns, not 1"),
        ("bind city: a from city as NP/NP", 27, "a name means an entity"),
        ("bind town = λx.population(x)", 13, "not declared at this form's type"),
        ("bind town = λx.town(x)", 6, "in terms of itself: town → town"),
        ("bind town(a) from b\nbind town = city", 6, "already has a binding"),
        ("bind town(a)", 13, "expected `from`"),
    ],
)
def test_a_mistake_is_placed(lines, column, message):
    with pytest.raises(lfdsl.SourceError) as raised:
        lfdsl.loads(VOCABULARY + lines)
    (found,) = raised.value.diagnostics
    assert (found.line, found.column) == (6 + lines.count("\n"), column)
    assert message in found.message
