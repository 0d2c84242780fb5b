"""Fuzzes one of our readers with atheris.

    python benchmarks/fuzz.py lex|forms|corpora|lfc|spf|nltk|dialogue [-max_total_time=600]

A finding is an exception other than `LfdslError`, an input that takes a minute, or something
that we wrote and cannot read back. Further arguments go to libFuzzer, which writes the input of a
finding to the current folder; give that file as an argument to run it again.
"""

import contextlib
import re
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from unittest import mock

import atheris
import fuzz_seeds
from fuzz_mutations import TextMutator, mutate_json
from measure import ROOT

with atheris.instrument_imports(include=["lfdsl"], enable_loader_override=False):
    import lfdsl
    from lfdsl.compiler import pipeline, storage
    from lfdsl.compiler.lexicon import Lexicon
    from lfdsl.compiler.peers import from_nltk, from_spf, to_spf  # noqa: F401
    from lfdsl.grammar.copies import Models
    from lfdsl.grammar.corpora import read_rows
    from lfdsl.grammar.forms import READABLE
    from lfdsl.grammar.source import Source
    from lfdsl.logic.signature import Signature
    from lfdsl.runtime.corpus.transcripts import RawFile, read_files

LIMITS = lfdsl.Limits(work=20_000)
TURNS = ("list flights from boston and newark at 6 sharp", "flights", "to boston")
FLIGHTS = lfdsl.load(ROOT / "tests" / "cases" / "dialogue.lex", limits=LIMITS)
HEADER = b"%s%d\n" % (storage.MAGIC, storage.VERSION)


@contextlib.contextmanager
def reading_back(written: object) -> Iterator[None]:
    try:
        yield
    except lfdsl.LfdslError as error:
        if "the limit of" not in str(error):  # a normal form may be larger than its source
            raise AssertionError(f"cannot read back:\n{written}\n{error}") from None


def use(grammar: lfdsl.Grammar) -> None:
    grammar.test()
    dialogue = grammar.dialogue()
    for text in TURNS:
        dialogue.say(text, nbest=3).to_json()
    grammar.weights()
    to_spf.write_spf(grammar.lexicon)


def no_file(path: str) -> Source:
    raise lfdsl.LfdslError(f"cannot read {path}")


def compiled(text: str) -> tuple[Lexicon, str]:
    lexicon, problems = pipeline.compile_sources([Source("fuzzed", text)], no_file, LIMITS)
    return lexicon, str(lfdsl.SourceError(problems))


def behaviour(grammar: lfdsl.Grammar) -> list[object]:
    readings = [grammar.parse(text).lf for text in TURNS]
    return [*readings, *[outcome.expected for outcome in grammar.test()]]


def lex(text: str) -> None:
    lexicon, report = compiled(text)
    with mock.patch.object(Models, "find", lambda *_: None):
        in_full, full_report = compiled(text)
    assert report == full_report, "copies change the diagnostics"
    if ": error: " in report:
        return
    grammar = lfdsl.Grammar(lexicon, LIMITS)
    use(grammar)
    stored, source = storage.dumps(lexicon), grammar.to_source()
    assert stored == storage.dumps(in_full), "copies change the grammar"
    with reading_back(source):
        assert storage.dumps(storage.loads(stored, "fuzzed")) == stored, "the .lfc changes"
        again = lfdsl.loads(source, limits=LIMITS)
        assert behaviour(again) == behaviour(grammar), f"the source behaves otherwise:\n{source}"


def forms(text: str) -> None:
    for notation in (None, "unicode", "nltk", "spf", "atis"):
        try:
            term = lfdsl.term(text, notation)
        except lfdsl.LfdslError as error:
            str(error)
            continue
        term.show("latex")
        for other in READABLE:
            with reading_back(shown := term.show(other)):
                assert lfdsl.term(shown, other) == term, f"{other} reads back unequal: {shown}"


def corpora(text: str) -> None:
    rows = list(read_rows(re.split(r"\r\n?|\n", text)))
    read_files([RawFile("fuzzed", rows, True)], Signature(), LIMITS)


def lfc(text: str) -> None:
    """The checksum would stop every change, so it is the JSON under it that is fuzzed."""
    lexicon = storage.loads(HEADER + zlib.compress(text.encode(), 0), "fuzzed", LIMITS)
    grammar = lfdsl.Grammar(lexicon, LIMITS)
    use(grammar)
    grammar.to_source().encode()
    storage.dumps(lexicon)


def imported(toolkit: str, text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for number, part in enumerate(text.split("\n---\n")):
            paths.append(Path(folder) / str(number))
            paths[-1].write_bytes(part.encode())
        source, problems = lfdsl.convert(toolkit, *paths)
    str(lfdsl.SourceError(problems))
    with reading_back(source):
        lfdsl.loads(source)


def spf(text: str) -> None:
    imported("spf", text)


def nltk(text: str) -> None:
    imported("nltk", text)


def dialogue(text: str) -> None:
    restored = FLIGHTS.restore(text)
    for turn in ("how much is it", "on friday", "boston"):
        restored.say(turn).to_json()
    restored.confirm()
    with reading_back(saved := restored.to_json()):
        FLIGHTS.restore(saved)


def saved_dialogue() -> str:
    held = FLIGHTS.dialogue(log=True)
    for text in ("list flights from boston", "show me the cheapest"):
        held.say(text)
    held.confirm("Is that right?")
    held.ask("to")
    return held.to_json()


def stored_json(source: str) -> str:
    return zlib.decompress(storage.dumps(lfdsl.loads(source).lexicon)[len(HEADER) :]).decode()


MISTAKES = (ROOT / "tests" / "cases" / "diagnostics.txt").read_text(encoding="utf-8")
SEEDS: dict[Callable[[str], None], list[str]] = {
    lex: fuzz_seeds.SOURCES + re.findall(r"^=== \w+\n(.*?)^---$", MISTAKES, re.S | re.M),
    forms: [lfdsl.term(form).show(notation) for notation in READABLE for form in fuzz_seeds.FORMS],
    corpora: fuzz_seeds.CORPORA,
    lfc: list(map(stored_json, fuzz_seeds.SOURCES)),
    spf: fuzz_seeds.SPF,
    nltk: fuzz_seeds.NLTK,
    dialogue: [saved_dialogue()],
}


def fuzz(reader: Callable[[str], None], seeds: list[str], arguments: list[str]) -> None:
    mutate_text = TextMutator(seeds)

    def mutate(content: bytes, most: int, seed: int) -> bytes:
        chance, text = Random(seed), content.decode(errors="replace")
        if chance.random() < 0.15:
            return atheris.Mutate(content, most)
        with contextlib.suppress(ValueError):
            if chance.random() < 0.9:
                return mutate_json(text, chance).encode()[:most]
        return mutate_text(text, chance).encode()[:most]

    def try_one(content: bytes) -> None:
        with contextlib.suppress(lfdsl.LfdslError):
            reader(content.decode(errors="replace"))

    with tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(seeds):
            (Path(folder) / str(number)).write_bytes(seed.encode())
        corpus = [] if any(Path(argument).is_file() for argument in arguments) else [folder]
        # Few changes at a time leave more inputs well formed.
        options = ["-timeout=60", "-mutate_depth=3", "-max_len=8192"]
        atheris.Setup([sys.argv[0], *corpus, *options, *arguments], try_one, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    chosen = [reader for reader in SEEDS if [reader.__name__] == sys.argv[1:2]]
    if not chosen:
        sys.exit(__doc__)
    fuzz(chosen[0], SEEDS[chosen[0]], sys.argv[2:])
