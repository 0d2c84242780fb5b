"""Holds the SQL to a plain evaluation, on generated forms and tables with missing values."""

import random

import pytest
from databases import KINDS, fill, run, scratch

import lfdsl
from lfdsl.logic.structures import Structure
from lfdsl.logic.terms import type_of

# Keys overlap between the sorts, and `b` has two columns.
GRAMMAR = lfdsl.loads("""
type a, b
const thing, red, round : <e,t>
const near : <e,<e,t>>
const size, weight : <e,i>
const owner : <e,e>

table one by id
bind a: id from one
bind b: [id, part] from two named "id || part"
bind thing(a: id) from one
bind thing(b: [id, part]) from two
bind red(a: id) from one where "colour = 'red'"
bind red(b: [id, part]) from two where "colour <> 'blue'"
bind size(a: id, size) from one
bind size(b: [id, part], size) from two
bind owner(b: [id, part], a: owner) from two
bind near(a: source, a: target) from link
bind near(a: owner, b: [id, part]) from two
bind weight(a: source, weight) from link
bind round = λx.∃y.near(x,y) ∧ ¬red(y)
""")
ROUND = GRAMMAR.lexicon.schema.definitions[0][1]


class World:
    def __init__(self, rng):
        def maybe(*values):
            return rng.choice([None, *values])

        ids = rng.sample("pqrs", rng.randint(1, 4))
        pairs = rng.sample([(i, p) for i in "pq" for p in "uv"], rng.randint(0, 3))
        self.one = [(i, maybe("red", "blue"), maybe(1, 2, 3)) for i in ids]
        self.two = [(*k, maybe("red", "blue"), maybe(1, 2, 3), maybe(*ids)) for k in pairs]
        self.link = [(maybe(*ids), maybe(*ids), maybe(0, 1, 2)) for _ in range(rng.randint(0, 7))]
        one = [(_a(i), colour, size) for i, colour, size in self.one]
        two = [(("b", (i, p)), colour, size, _a(o)) for i, p, colour, size, o in self.two]
        self.things = {row[0] for row in one + two}
        facts = {
            "thing": [(thing,) for thing in self.things],
            "red": [row[:1] for row in one + two if row[1] == "red"],
            "size": [(row[0], row[2]) for row in one + two],
            "owner": [(row[0], row[3]) for row in two],
            "near": [(_a(s), _a(t)) for s, t, _ in self.link] + [(r[3], r[0]) for r in two],
            "weight": [(_a(s), weight) for s, _, weight in self.link],
        }
        self.facts = {name: {r for r in rows if None not in r} for name, rows in facts.items()}

    def store(self, engine, keyed):
        run(engine, "drop table if exists one")
        id_ = "id varchar(1) primary key" if keyed else "id text"
        fill(engine, "one", f"{id_}, colour text, size integer", self.one)
        fill(engine, "two", "id text, part text, colour text, size integer, owner text", self.two)
        fill(engine, "link", "source text, target text, weight integer", self.link)

    def structure(self):
        """A name that no row has denotes nothing, and `round` is what its binding defines."""
        names = {"p": _a("p"), "q": _a("q"), "pu": ("b", ("p", "u"))}
        names = {name: thing if thing in self.things else None for name, thing in names.items()}
        structure = Structure({"e": self.things, "i": range(4)}, self.facts | names)
        structure.valuation["round"] = structure.rows(ROUND)
        return structure


def _a(key):
    return key and ("a", key)


class Forms:
    """Each method takes the depth left and the variables in reach."""

    def __init__(self, rng):
        self.rng = rng

    def pick(self, depth, names, leaves, branches):
        new = f"v{len(names)}"
        parts = {
            "E": lambda: self.entity(depth - 1, names),
            "N": lambda: self.number(depth - 1, names),
            "T": lambda: self.truth(depth - 1, names),
            "B": lambda: self.truth(depth - 1, [*names, new]),
            "M": lambda: self.rng.choice(["size(X)", "weight(X)", "count(λw.near(X,w))"]),
            "C": lambda: self.rng.choice("<>≤≥=≠"),
        }
        shape = self.rng.choice(branches if depth > 0 and self.rng.random() < 0.75 else leaves)
        return "".join(parts[c]() if c in parts else c for c in shape).replace("X", new)

    def entity(self, depth, names):
        leaves = [*names[-2:] * 4, *names[-1:] * 4, "p:a", "q:a", "pu:b"]
        if names and self.rng.random() < 0.5:
            depth = 0
        branches = ["owner(E)", "the(λX.B)", "argmin(λX.B,λX.M)", "argmax(λX.B,λX.M)"]
        return self.pick(depth, names, leaves, branches)

    def number(self, depth, names):
        measures = "(λn:i.∃X.size(X) = n ∧ B)"
        branches = ["count(λX.B)", "sum(λX.B,λX.M)", f"min{measures}", f"max{measures}"]
        return self.pick(depth, names, ["1", "2", "size(E)", "size(E)", "weight(E)"], branches)

    def truth(self, depth, names):
        leaves = ["thing(E)", "red(E)", "round(E)", "near(E,E)", "near(E,E)", "N C N", "N C N"]
        leaves += ["E = E", "E ≠ E", "equals(E,E)"]
        branches = [
            "(T ∧ T)",
            "(T ∧ T)",
            "(T ∨ T)",
            "(T → T)",
            "¬(T)",
            "(∃X.B)",
            "(∀X.B)",
            *leaves[3:7],
        ]
        return self.pick(depth, names, leaves, branches)

    def whole(self):
        shapes = ["λX.B", "λX.B", "λX.thing(X) ∧ B", "E", "N", "T", "λX.λn:i.size(X) = n ∧ B"]
        return self.pick(4, [], shapes, shapes)


def compare(engine, seed, count):
    rng = random.Random(seed)
    world, forms, filled = World(rng), Forms(rng), 0
    world.store(engine, keyed=seed % 2)
    structure = world.structure()
    with lfdsl.connect(GRAMMAR, engine.url, seconds=60) as database:
        for _ in range(count):
            term = GRAMMAR.term(forms.whole())
            answer = database.answer(term)
            # A form that no binding could ever satisfy is refused, where it would give nothing.
            assert not answer.problem or "for the sorts" in answer.problem.message, (term, answer)
            found = [
                tuple(e.key if e.sort == "i" else (e.sort, e.key) for e in row)
                for row in answer.entities
            ]
            expected = structure.rows(term)
            if type_of(term) == "t":
                found = answer.rows
            if answer.problem:
                expected -= {(0,)}
            assert (set(found), len(found)) == (expected, len(expected)), (term, vars(world))
            filled += bool(expected)
    return filled


@pytest.mark.parametrize("kind", KINDS)
def test_sql_agrees_with_plain_evaluation(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        seeds = 10 if kind in ("sqlite", "postgresql") else 3
        assert sum(compare(engine, seed, 15) for seed in range(seeds)) > 6 * seeds
