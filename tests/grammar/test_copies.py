"""An entry that is written like an earlier one compiles as if it had been read in full."""

from random import Random

import pytest

import lfdsl
from lfdsl.compiler.pipeline import compile_sources
from lfdsl.compiler.storage import dumps
from lfdsl.grammar.copies import Copy, Models
from lfdsl.grammar.source import Source
from lfdsl.grammar.statements import read_statements

HEAD = """
type city, day
category N : <e,t>
start N, NP
const flight, big, red, x : <e,t>
const from, to : <e,<city,t>>
const on : <e,<day,t>>
const fare : <e,t>
const fare : <e,<e,t>>
const rome, oslo : city
const monday, friday : day
const may, june : city
const may, june : day
const at, by : <e,<city,t>>
const at, by : <e,<day,t>>
template in(c) :- N : λy.fare(y,c) ∧ fare(y,rome) ∧ fare(y,3)
template kind(p) :- N/N : λf.λy.f(y) ∧ p(y) ∧ big(y) @ 2
"""
BODIES = ["NP : {c}", "NP : {c}:city", "kind({p})", "N : λx.{p}(x) ∧ {p}(x) ∧ `red`(x)"]
BODIES += ["N : λx.{r}(x,{c}) ∧ {r}(x,{c})", "N : λx.{r}(x,{c}:city) ∨ {r}(x,{c})"]
BODIES += ["N : λx.fare(x,{c}) ∧ fare(x,3) ∧ fare(x,{c}:i)", "N : λ7a.fare(7a,{c}:day)", "in({c})"]
NAMES = {
    "{c}": [
        *("rome", "oslo", "monday", "friday", "paris", "true", "x", "may", "june", "`rome`", "7a"),
        *("`a b`", r"`\u0072ome`", "``", "3", "3.0", "-4", "10:30", "2019-03-10", '"rome"', '"3"'),
    ],
    "{p}": ["flight", "big", "red", "fare", "x", "exists", "lost"],
    "{r}": ["from", "to", "on", "fare", "at", "by"],
}


def generated(random):
    lines = [HEAD]
    for _ in range(300):
        body = random.choice(BODIES)
        for hole, names in NAMES.items():
            while hole in body:
                body = body.replace(hole, random.choice(names), 1)
        weight = random.choice(["", "", " @ 1", " @ -0.5", " @ 1e2", " @ 2e-5"])
        lines.append(f"{random.choice(['a', 'b c', 'a | d', ''])} :- {body}{weight}")
    return "\n".join(lines)


def compiled(text):
    lexicon, problems = compile_sources([Source("x.lex", text)], lambda path: Source(path, ""))
    return dumps(lexicon), list(map(str, problems))


@pytest.mark.parametrize("seed", range(3))
def test_copies_change_neither_the_grammar_nor_its_diagnostics(seed, monkeypatch):
    text = generated(Random(seed))
    statements, _ = read_statements(Source("x.lex", text), copies=True)
    assert sum(isinstance(statement, Copy) for statement in statements) > 20
    quick = compiled(text)
    monkeypatch.setattr(Models, "find", lambda *_: None)
    assert quick == compiled(text)


def test_each_copy_of_a_clash_is_reported():
    entries = "".join(f"w{k} :- N : λy.from(y,monday)\n" for k in range(4))
    with pytest.raises(lfdsl.SourceError) as caught:
        lfdsl.loads(HEAD + entries)
    assert str(caught.value).count("sorts clash") == 4
