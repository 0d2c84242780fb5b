"""Every job of lfdsl, through `lfc` and the API, at a usual size and at ten times that.

    python benchmarks/speed.py [WORD...]     # only the rows whose names hold one of the words

Each run is a fresh process. `lfc` is timed whole. The API is timed after imports and loading.
"""

import json
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import inputs
from measure import Process, cpu_time, loop_seconds, peak_mb, process

import lfdsl

ALL = 1_000_000
STREAMED = 1_000_000
Work = Callable[[], object]


def lines(source: Callable[[Random], Iterable[str]]) -> Callable[[int], str]:
    return lambda size: "".join(f"{line}\n" for line in islice(source(Random(size)), size))


def turns(chance: Random) -> Iterable[str]:
    for dialogue in inputs.dialogues(chance):
        yield from (turn["text"] for turn in dialogue)


def interactions(chance: Random) -> Iterable[str]:
    return (json.dumps({"turns": dialogue}) for dialogue in inputs.dialogues(chance))


def spf(entries: int) -> str:
    meaning = "(lambda $0:e (and:<t*,t> (kind{0}:<e,t> $0) (to:<e,<e,t>> $0 town{1}:e)))"
    return "".join(
        f"{inputs.word(k)} :- N : {meaning.format(k % 200, k)}\n" for k in range(entries)
    )


def each_line(path: str, call: Callable[[str], Any]) -> Work:
    """Work that fails if any line has a problem."""

    def work() -> None:
        for text in Path(path).read_text("utf-8").splitlines():
            if problem := call(text).problem:
                sys.exit(f"{text}: {problem}")

    return work


def parsing(nbest: int, grammar: str = "usual.lfc") -> Callable[[str], Work]:
    return lambda path: each_line(path, partial(lfdsl.load(grammar).parse, nbest=nbest))


def training(kind: str) -> Callable[[str], Work]:
    return lambda path: partial(lfdsl.train, "names.lex", passes=2, **{kind: path})


def formatting(path: str) -> Work:
    from lfdsl.workbench.formatting import format_source

    return lambda: format_source(Path(path).read_text("utf-8"))


def querying(path: str) -> Work:
    return each_line(path, lfdsl.connect(lfdsl.load("flights"), "flights").answer)


class Job(NamedTuple):
    size: int
    unit: str
    file: str
    make: Callable[[int], str]
    """The text of the input, which is also standard input."""
    command: str
    prepare: Callable[[str], Work]


LEXICON = 10_000, "entries", "in.lex", inputs.lexicon
SENTENCES = "sentences", "in.txt", lines(inputs.sentences)
LABELLED = "sentences", "in.tsv", lines(inputs.labelled)
TRAIN = "train names.lex --passes 2 -o out.lfc"
JOBS = {
    "check": Job(*LEXICON, "check in.lex", lambda path: partial(lfdsl.check, path)),
    "compile": Job(
        *LEXICON, "compile in.lex -o out.lfc", lambda p: lambda: lfdsl.load(p).save("out.lfc")
    ),
    "load, and one parse": Job(
        *LEXICON, "parse in.lfc flights", lambda _: lambda: lfdsl.load("in.lfc").parse("flights")
    ),
    "import": Job(
        *(1000, "entries", "spf.lex", spf, "import --from spf spf.lex -o out.lex"),
        lambda path: partial(lfdsl.convert, "spf", path),
    ),
    "fmt": Job(1000, "entries", "in.lex", inputs.lexicon, "fmt -", formatting),
    "parse, best": Job(500, *SENTENCES, "parse usual.lfc", parsing(1)),
    "parse, 5 best": Job(200, *SENTENCES, "parse usual.lfc --nbest 5", parsing(5)),
    "parse, all readings": Job(100, *SENTENCES, f"parse usual.lfc --nbest {ALL}", parsing(ALL)),
    "parse, in dialogue": Job(
        *(500, "turns", "in.txt", lines(turns), "parse usual.lfc --dialogue"),
        lambda path: each_line(path, lfdsl.load("usual.lfc").dialogue().say),
    ),
    "train, sentences": Job(100, *LABELLED, f"{TRAIN} --data in.tsv", training("data")),
    "train, interactions": Job(
        25,
        "dialogues",
        "in.jsonl",
        lines(interactions),
        f"{TRAIN} --data in.jsonl",
        training("data"),
    ),
    "train, logs": Job(
        50,
        "dialogues",
        "in.jsonl",
        lines(inputs.logs),
        f"{TRAIN} --logs in.jsonl",
        training("logs"),
    ),
    "eval": Job(
        *(300, *LABELLED, "eval usual.lfc --data in.tsv"),
        lambda path: partial(lfdsl.evaluate, lfdsl.load("usual.lfc"), path),
    ),
    "query": Job(100, "forms", "in.txt", lines(inputs.questions), "query flights", querying),
}


def memory(child: Process) -> str:
    """A child's peak counts from its parent's size, so a small one is known only by a bound."""
    return f"{'≤' * (child.peak_mb <= peak_mb())}{child.peak_mb:.0f}"


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.write("names.lex", inputs.names())
        self.write("usual.lex", inputs.lexicon(1000))
        self.lfc("compile usual.lex -o usual.lfc", "usual.lex")

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, "utf-8")

    def lfc(self, command: str, file: str) -> Process:
        return process(["-m", "lfdsl", *command.split()], self.folder, self.folder / file)

    def api(self, name: str, file: str) -> float:
        return float(process([__file__, "--api", name, file], self.folder, keep=True).output)

    def row(self, name: str, job: Job) -> str:
        loops, before = [], loop_seconds()
        for size in (job.size, 10 * job.size):
            self.write(job.file, job.make(size))
            if "in.lfc" in job.command:
                self.lfc("compile in.lex -o in.lfc", job.file)
            if size == job.size:
                self.lfc(job.command, job.file)  # so that Python has compiled its modules
            whole = self.lfc(job.command, job.file)
            loops.append((whole.seconds, self.api(name, job.file)))
        loop = (before + loop_seconds()) / 2
        cells = [name, f"{job.size:,} {job.unit}"]
        for usual, large in zip(*loops, strict=True):
            cells += [f"{usual / loop:.2f}", f"{large / loop:.2f}"]
        return f"| {' | '.join(cells)} | {loops[1][1] / loops[0][1]:.1f} | {memory(whole)} |"

    def start(self) -> str:
        def loops(*command: str) -> str:
            runs = [process([*command], self.folder).seconds / loop_seconds() for _ in range(7)]
            return f"{sorted(runs)[3]:.2f} loops"

        ours = loops("-m", "lfdsl", "parse", "flights", "show me flights from boston to denver")
        # NLTK would also import these where they are installed, and take much longer.
        alone = "import sys; sys.modules.update(numpy=None, scipy=None, sklearn=None)"
        nltk = loops("-c", f"{alone}; import nltk.ccg") if find_spec("nltk") else "not installed"
        return f"medians of 7: `lfc parse flights TEXT` {ours}; `import nltk.ccg` {nltk}"

    def ambiguity(self) -> str:
        self.write("in.txt", inputs.ambiguous(60))
        return f"60 ambiguous words: {1000 * self.api('parse, best', 'in.txt'):.0f} ms"

    def vocabulary(self) -> str:
        self.write("in.lex", inputs.lexicon(100_000))
        self.lfc("compile in.lex -o in.lfc", "in.lex")
        self.write("in.txt", lines(inputs.sentences)(5000))
        runs = [(self.api("parse, best", "in.txt"), self.api("large", "in.txt")) for _ in range(3)]
        small, large = map(min, zip(*runs, strict=True))
        return f"5,000 sentences with 100,000 entries and with 1,000: {large / small:.2f} to 1"

    def stream(self) -> str:
        peaks = []
        for size in (STREAMED // 100, STREAMED):
            with open(self.folder / "in.txt", "w", encoding="utf-8") as file:
                file.writelines(f"{text}\n" for text in islice(inputs.sentences(Random(0)), size))
            peaks.append(f"{memory(self.lfc('parse usual.lfc', 'in.txt'))} MB for {size:,}")
        return f"lines through `lfc parse`: {', '.join(peaks)}"


def in_process(name: str, file: str) -> None:
    for module in ("compiler.pipeline", "compiler.peers.from_spf", "measuring"):
        if not name.startswith(("parse", "load", "large")):
            import_module(f"lfdsl.{module}")
    prepare = parsing(1, "in.lfc") if name == "large" else JOBS[name].prepare
    print(cpu_time(prepare(file))[1])


def main(words: list[str]) -> None:
    def chosen(name: str) -> bool:
        return not words or any(word in name for word in words)

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        print(f"CPU time in loops; a loop takes {loop_seconds():.2f} s")
        print("| job | usual size | `lfc` | at 10x | API | at 10x | growth | peak MB |")
        print("|---" * 8 + "|")
        for name in filter(chosen, JOBS):
            print(bench.row(name, JOBS[name]), flush=True)
        for extra in (bench.start, bench.ambiguity, bench.vocabulary, bench.stream):
            if chosen(extra.__name__):
                print(extra(), flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--api"]:
        in_process(*sys.argv[2:])
    else:
        main(sys.argv[1:])
