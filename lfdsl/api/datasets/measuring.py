"""Measuring a grammar on labelled turns, and cross-validation."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lfdsl.api.datasets.corpus_files import Paths, each_path, in_batches, raw_files, rows
from lfdsl.api.datasets.training import starting_grammar
from lfdsl.api.files import PathLike
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.api.workers import ONE, Workers
from lfdsl.compiler import storage
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, Limits
from lfdsl.runtime.corpus.metrics import Evaluation
from lfdsl.runtime.corpus.transcripts import RawFile, read_files
from lfdsl.runtime.learning.preservation import Preservation
from lfdsl.runtime.learning.run import Run, Settings


def evaluate(
    grammar: Grammar,
    data: Paths,
    window: int | None = None,
    workers: Workers = ONE,
    misses: int | None = None,
) -> Evaluation:
    """Read the labelled turns of `data`, each dialogue in the context of its own readings.

    The files are streamed. With `misses`, only the first so many of each cause are kept.
    """
    tasks = (
        RawFile(path, batch, True) for path in each_path(data) for batch in in_batches(rows(path))
    )
    evaluation = Evaluation()
    for part in workers.map(_measure, _Measuring.of(grammar, window), tasks):
        evaluation.merge(part, misses)
    return evaluation


class _Measuring(NamedTuple):
    guessing: Grammar
    min_confidence: float
    window: int

    @classmethod
    def of(cls, grammar: Grammar, window: int | None) -> "_Measuring":
        lexicon = grammar.lexicon
        window = lexicon.window if window is None else window
        return cls(grammar.with_min_confidence(0), lexicon.min_confidence or 0.0, window)


def _measure(job: _Measuring, file: RawFile) -> Evaluation:
    grammar, least, window = job
    [transcripts], problems = read_files([file], grammar.lexicon.signature.copy(), grammar.limits)
    evaluation = Evaluation(problems=problems, min_confidence=least)
    evaluation.add(grammar.decoder, transcripts, window, causes=True)
    return evaluation


class _Folds(NamedTuple):
    source: bytes
    parts: list[list[RawFile]]
    settings: Settings
    limits: Limits
    min_confidence: float | None


def cross_validate(
    *sources: PathLike,
    data: Paths,
    folds: int,
    seed: int = 0,
    window: int | None = None,
    passes: int | None = None,
    without: Iterable[str] = (),
    limits: Limits = DEFAULT_LIMITS,
    on_fold: Callable[[int, Evaluation], None] | None = None,
    workers: Workers = ONE,
    min_confidence: float | None = None,
) -> Evaluation:
    """Train on all folds but one and measure on that one, for each in turn.

    As many files as `folds` are the folds. Otherwise the dialogues are dealt out in order.
    """
    files = raw_files(data, labels=True)
    if not 2 <= folds <= sum(len(file.rows) for file in files):
        raise LfdslError("there must be at least two folds, and a row for each")
    if len(files) == folds:
        parts = [[file] for file in files]
    else:
        parts = [[f._replace(rows=f.rows[k::folds]) for f in files] for k in range(folds)]
    settings, evaluation = Settings(seed, window, passes, None, tuple(without)), Evaluation()
    job = _Folds(
        storage.dumps(starting_grammar(sources, limits).lexicon),
        parts,
        settings,
        limits,
        min_confidence,
    )
    for k, part in enumerate(workers.map(_fold, job, range(folds)), start=1):
        evaluation.merge(part)
        if on_fold:
            on_fold(k, evaluation)
    return evaluation


def _fold(job: _Folds, k: int) -> Evaluation:
    source, parts, settings, limits, least = job
    rest: dict[str, RawFile] = {}
    for file in (file for part in parts[:k] + parts[k + 1 :] for file in part):
        joined = [*rest[file.path].rows, *file.rows] if file.path in rest else file.rows
        rest[file.path] = file._replace(rows=joined)
    start = storage.loads(source, "the source")
    preservation = Preservation(start, list(rest.values()), settings, limits)
    run = Run(start, preservation.files, preservation.settings, limits)
    for progress in run.progress(run.do):
        lexicon = progress.lexicon
    assert lexicon
    trained = Grammar(preservation.keep(lexicon), limits)
    measuring, evaluation = _Measuring.of(trained, None), Evaluation()
    if least is not None:
        measuring = measuring._replace(min_confidence=least)
    for file in parts[k]:
        evaluation.merge(_measure(measuring, file))
    return evaluation
