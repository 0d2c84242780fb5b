"""Fuzzes one of our readers with atheris. Anything but an `LfdslError` is a finding.

    python benchmarks/fuzz.py lex|forms|corpora|lfc [-max_total_time=600]

Further arguments go to libFuzzer, which writes the input of a finding to the current folder.
"""

import contextlib
import sys
import tempfile
import zlib
from pathlib import Path

import atheris
from measure import ROOT

with atheris.instrument_imports(include=["lfdsl"], enable_loader_override=False):
    import lfdsl
    from lfdsl.compiler import pipeline, storage  # noqa: F401
    from lfdsl.grammar.corpora import read_rows
    from lfdsl.grammar.forms import READABLE
    from lfdsl.logic.signature import Signature
    from lfdsl.runtime.learning.corpus import RawFile, read_files

LIMITS = lfdsl.Limits(work=20_000)
SOURCE = (ROOT / "tests" / "cases" / "dialogue.lex").read_text(encoding="utf-8")
COMPILED = storage.dumps(lfdsl.loads(SOURCE).lexicon)
HEADER = COMPILED[: COMPILED.index(b"\n") + 1]
FORMS = [
    "λx.flight(x) ∧ ¬(from(x,boston:ci) ∨ fare(x) ≤ 3.5) → ∃y:city.p(y,`c++`,17:35,2019-03-10)",
    'argmin(λx.!f(x) ∧ named(x,"a b"),λx.cost(x))',
    "(λf:<e,t>.λx.f(x))(big)",
]
STATEMENTS = """
numerals en
form plural: * => *s, *y => *ies
token hour = {n:digits} [o'clock] => time(n % 24, 0) if 1 <= n < 25
template noun(p) as plural :- N[num=?n] : λx.p(x) @ 0.5
{h:hour} sharp :- NP : {h}:ti
and :- (X\\X)/X : ∧
rule bare: N => NP : λf.the(f)
rewrite back: from => to, to => from
forbid λx.λy.from(x,y) ∧ to(x,y)
weight "rule": ">" 1
"""


def use(grammar: lfdsl.Grammar) -> None:
    grammar.test()
    grammar.parse("list flights from boston and newark at 6 sharp", nbest=3).to_json()


def lex(content: bytes) -> None:
    text = content.decode(errors="replace")
    if "import" not in text:  # no reading of files that the fuzzer names
        grammar = lfdsl.loads(text, limits=LIMITS)
        use(grammar)
        storage.dumps(grammar.lexicon)
        grammar.to_source()


def forms(content: bytes) -> None:
    notation = READABLE[content[0] % len(READABLE)] if content else None
    term = lfdsl.term(content[1:].decode(errors="replace"), notation)
    assert lfdsl.term(str(term), "unicode") == term


def corpora(content: bytes) -> None:
    rows = list(read_rows(content.decode(errors="replace").splitlines(keepends=True)))
    read_files([RawFile("fuzzed", rows, True)], Signature(), LIMITS)


def lfc(content: bytes) -> None:
    """The checksum would stop every change, so it is the JSON under it that is fuzzed."""
    use(lfdsl.Grammar(storage.loads(HEADER + zlib.compress(content), "fuzzed"), LIMITS))


SEEDS = {
    lex: [SOURCE.encode(), (SOURCE + STATEMENTS).encode()],
    forms: [
        bytes([k]) + lfdsl.term(form).show(notation).encode()
        for k, notation in enumerate(READABLE)
        for form in FORMS
    ],
    corpora: [
        f"flights\t{FORMS[0]}\nbig\t( _lambda $0 e ( _big $0 ) )\n".encode(),
        b"what is big\n(lambda $0:e (big:<s,t> $0))\n\ntexas\ntexas:s\n",
        b'{"today": "2019-03-01", "objects": ["t"], "turns": [{"speaker": "system", "text": "", '
        b'"acts": [{"act": "ask", "lf": "\\\\v.to(t,v)"}]}, {"text": "a", "lf": "p(a)"}]}\n',
    ],
    lfc: [zlib.decompress(COMPILED[len(HEADER) :])],
}


def main() -> None:
    readers = {reader.__name__: reader for reader in SEEDS}
    if len(sys.argv) < 2 or sys.argv[1] not in readers:
        sys.exit(__doc__)
    reader = readers[sys.argv[1]]

    def try_one(content: bytes) -> None:
        with contextlib.suppress(lfdsl.LfdslError):
            reader(content)

    with tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(SEEDS[reader]):
            (Path(folder) / str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], folder, "-timeout=30", *sys.argv[2:]], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
