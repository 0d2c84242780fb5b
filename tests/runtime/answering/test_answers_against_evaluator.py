"""Holds the SQL to a plain evaluation, on generated forms and tables with missing values."""

import operator
import random

import pytest
from databases import KINDS, fill, scratch

import lfdsl
from lfdsl import App, Const, Lam, Var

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
ORDER = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}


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

    def store(self, engine):
        fill(engine, "one", "id text, colour text, size integer", self.one)
        fill(engine, "two", "id text, part text, colour text, size integer, owner text", self.two)
        fill(engine, "link", "source text, target text, weight integer", self.link)

    def rows(self, term, env=()):
        if not isinstance(term, Lam):
            return {()} if self.holds(term, env) else set()
        return {(x, *row) for x in self.domain(term) for row in self.rows(term.body, (x, *env))}

    def domain(self, binder):
        return range(4) if binder.type == "i" else self.things

    def holds(self, term, env):
        name, args = term.head.name, term.args
        if name in ("∧", "∨"):
            return (all if name == "∧" else any)(self.holds(arg, env) for arg in args)
        if name == "¬":
            return not self.holds(args[0], env)
        if name == "→":
            return not self.holds(args[0], env) or self.holds(args[1], env)
        if name in ("∃", "∀"):
            cases = (self.holds(args[0].body, (x, *env)) for x in self.domain(args[0]))
            return (any if name == "∃" else all)(cases)
        values = [self.values(arg, env) for arg in args]
        if name == "round":
            return any(self.holds(ROUND.body, (x,)) for x in values[0])
        if name in ("=", "≠", "equals"):
            return bool(values[0] & values[1]) != (name == "≠")
        if name in ORDER:
            return any(ORDER[name](x, y) for x in values[0] for y in values[1])
        return any(all(map(operator.contains, values, row)) for row in self.facts[name])

    def values(self, term, env):
        if isinstance(term, Var):
            return {env[term.index]}
        if isinstance(term, Const):
            if term.kind == "literal":
                return {term.value}
            return {_a(term.name) if term.type == "a" else ("b", tuple(term.name))} & self.things
        assert isinstance(term, App)
        name, args = term.head.name, term.args
        if name in self.facts:
            given = self.values(args[0], env)
            return {value for key, value in self.facts[name] if key in given}
        members = {row[0] for row in self.rows(args[0], env)}
        if name in ("the", "count"):
            return members if name == "the" else {len(members)}
        extreme = min if name.endswith("min") else max
        if name in ("min", "max"):
            return {extreme(members)} if members else set()
        pairs = [(m, x) for x in members for m in self.values(args[1].body, (x, *env))]
        if name == "sum":
            return {sum(m for m, _ in pairs)}
        return {x for m, x in pairs if m == extreme(m for m, _ in pairs)}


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
    world.store(engine)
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
            if isinstance(term, Lam):
                expected = world.rows(term)
            elif isinstance(term, App) and term.head.result == "t":
                found, expected = answer.rows, {(world.holds(term, ()),)}
            else:
                expected = {(value,) for value in world.values(term, ())}
            if answer.problem:
                expected -= {(0,)}
            assert (set(found), len(found)) == (expected, len(expected)), (term, vars(world))
            filled += bool(expected)
    return filled


@pytest.mark.parametrize("kind", KINDS)
def test_sql_agrees_with_plain_evaluation(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        assert sum(compare(engine, seed, 15) for seed in range(10)) > 60
