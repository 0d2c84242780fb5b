"""Compiles and loads large lexicons that are written in different ways.

    python benchmarks/lexicons.py [--entries 100000] [KIND...]

Compiling is a whole `lfc compile` process, and loading is `lfdsl.load` in a new one.
"""

import argparse
import re
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from inputs import SIGNATURE, WORDS, word
from measure import data, loop_seconds, process

import lfdsl

Lines = Iterator[str]
_LOAD = (
    "import lfdsl, time; t = time.process_time(); lfdsl.load('a.lfc'); "
    "print(time.process_time() - t)"
)


def names() -> Lines:
    for k in count():
        yield f"{word(k)} city :- NP : place{k}:city"


def own_predicates() -> Lines:
    for k in count():
        yield f"{word(k)}s :- N : λx.{word(k)}:<e,t>(x)"


def declared_predicates() -> Lines:
    for k in count():
        yield f"const {word(k)} : <e,t>\n{word(k)}s :- N : λx.{word(k)}(x)"


def overloaded() -> Lines:
    for k in count():
        yield f"{word(k)} city :- NP : {word(k)}:city"
        yield f"{word(k)} day :- NP : {word(k)}:day"
        yield f"const p{k} : <e,t>\n{word(k)}s :- N : λx.p{k}(x)"
        yield f"const p{k} : <e,<e,t>>\n{word(k)}s of :- N/NP : λy.λx.p{k}(x,y)"


def spellings() -> Lines:
    for k in count():
        yield f'"{word(k)} #{k}" :- NP : `{word(k)} no. {k}`:city'
        yield f"São {word(k)}-östra :- NP : são_{word(k)}:city"
        yield f"gate {k} :- NP : {k}:city"
        yield f"model {k}s :- NP : {k}s:city"


def literals() -> Lines:
    for k in count():
        yield f'{word(k)}s :- N : λx.called:<e,<string,t>>(x,"{word(k)} {k}")'
        yield f"{word(k)} class :- N : λx.flight(x) ∧ seats:<e,i>(x) < {k}"


def decorated() -> Lines:
    """Alternatives, features, ASCII, weights, comments, aligned columns and CRLF."""
    chance = Random(0)
    for k in count():
        form = rf"\x.flight(x) & {chance.choice(['to', 'from'])}(x, place{k}:city)"
        category = f"N[num={chance.choice(['sg', 'pl'])}]"
        weight = chance.gauss(0, 1) * chance.choice([1, 1e-5])
        yield f"{word(k)}er | {word(k)} flight :- {category:12} : {form:50} @ {weight}  # {k}\r"
        yield ""  # the line above made two entries


def own_shapes() -> Lines:
    """No entry is written like another."""
    for k in count():
        yield f"{word(k)}s :- N[lemma={word(k)}] : λx.flight(x)"


def geo() -> Lines:
    """The import of a learned SPF lexicon, again and again with fresh words and constants."""
    source = lfdsl.convert("spf", data("geo-parsing/weighted.lex"))[0].split("\n")
    declared = [line[6:].partition(" : ")[0] for line in source if line.startswith("const ")]
    constants = re.compile(rf"(?<![\w:<])(?:{'|'.join(', '.join(declared).split(', '))})\b")
    yield "\n".join(line for line in source if line.startswith(("type ", "category ")))
    for k in count():
        own = [constants.sub(rf"\g<0>_{k}", line) for line in source]
        yield "\n".join(line for line in own if line.startswith("const "))
        for line, renamed in zip(source, own, strict=True):
            if " :- " in line:
                yield f"{word(k)} {line.partition(' :- ')[0]} :- {renamed.partition(' :- ')[2]}"


KINDS: dict[str, Callable[[], Lines]] = {
    kind.__name__: kind
    for kind in (
        *(names, own_predicates, declared_predicates, overloaded),
        *(spellings, literals, decorated, geo, own_shapes),
    )
}


def source(kind: str, entries: int) -> str:
    opening = "" if kind == "geo" else SIGNATURE + WORDS
    return opening + "\n".join(islice(KINDS[kind](), entries)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(KINDS))
    arguments = parser.parse_args()
    print("| kind | compile, loops | peak MB | load, loops |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder, command = Path(name), ["-m", "lfdsl", "compile", "a.lex", "-o", "a.lfc"]
        (folder / "a.lex").write_bytes(source("names", 1).encode())
        process(command, folder)  # so that Python has compiled its modules
        for kind in arguments.kinds or KINDS:
            (folder / "a.lex").write_bytes(source(kind, arguments.entries).encode())
            before = loop_seconds()
            compiled = process(command, folder)
            loaded = float(process(["-c", _LOAD], folder, keep=True).output)
            loop = (before + loop_seconds()) / 2
            cells = f"{compiled.seconds / loop:.1f} | {compiled.peak_mb:.0f} | {loaded / loop:.2f}"
            print(f"| {kind} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
