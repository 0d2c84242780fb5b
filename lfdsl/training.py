"""Training a grammar and measuring it."""

from collections.abc import Callable, Iterable, Sequence

from attrs import define

from lfdsl.api import Grammar
from lfdsl.batches import Shipped, unpack
from lfdsl.compiler import storage
from lfdsl.compiler.lexicon import Lexicon
from lfdsl.corpora import Paths, batches, raw_files, warn
from lfdsl.files import PathLike
from lfdsl.loading import load, loads
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, Limits
from lfdsl.runtime.learning.corpus import RawFile, RowProblem, read_files
from lfdsl.runtime.learning.evaluation import Evaluation, share
from lfdsl.runtime.learning.evidence import Loss
from lfdsl.runtime.learning.training import Progress, Run, Settings
from lfdsl.workers import ONE, Workers


@define
class Pass:
    """A finished pass over the data."""

    number: int
    passes: int
    grammar: Grammar
    accuracy: float
    """On the training turns, each as it was met. For logs, how often the loss was least."""
    dev_accuracy: float | None
    seconds: float


def train(
    *sources: PathLike,
    data: Paths = (),
    logs: Paths = (),
    dev: Paths = (),
    seed: int = 0,
    window: int | None = None,
    passes: int | None = None,
    loss: Loss | None = None,
    without: Iterable[str] = (),
    limits: Limits = DEFAULT_LIMITS,
    on_pass: Callable[[Pass], None] | None = None,
    on_progress: Callable[[Progress], None] | None = None,
    on_problem: Callable[[RowProblem], None] = warn,
) -> Grammar:
    """Learn entries and weights from labelled `data`, from unlabelled `logs`, or from both.

    `sources` are `.lex` files, one `.lfc` file to go on from, or nothing. A row that cannot be used
    goes to `on_problem`, or else is raised as a Python warning.
    """
    files = raw_files(data, labels=True) + raw_files(logs, labels=False)
    settings = Settings(seed, window, passes, loss, tuple(without))
    source = _source(sources, limits)
    run = _run(source, files, settings, limits, on_problem)
    held_out, problems = read_files(raw_files(dev, labels=True), source.signature.copy(), limits)
    for problem in problems:
        on_problem(problem)
    for progress in run:
        if on_progress:
            on_progress(progress)
        if progress.lexicon is not None:
            grammar, evaluation = Grammar(progress.lexicon, limits), Evaluation()
            for transcripts in held_out if on_pass else ():
                evaluation.add(grammar.engine, transcripts, grammar.lexicon.window, causes=False)
            if on_pass:
                accuracy = share(progress.right, progress.turns)
                on_dev = evaluation.accuracy if held_out else None
                on_pass(Pass(*progress[:2], grammar, accuracy, on_dev, progress.seconds))
    return grammar


def _source(sources: Sequence[PathLike], limits: Limits) -> Lexicon:
    """A lexicon of our own, since training adds to its signature."""
    return (load(*sources, limits=limits) if sources else loads("", limits=limits)).lexicon


def _run(
    source: Lexicon,
    files: Sequence[RawFile],
    settings: Settings,
    limits: Limits,
    report: Callable[[RowProblem], None],
) -> Run:
    if (settings.window or 0) < 0 or (settings.passes is not None and settings.passes < 1):
        raise LfdslError("`window` cannot be negative, and `passes` must be 1 or more")
    read, problems = read_files(files, source.signature, limits)
    for problem in problems:
        report(problem)
    labelled = [found for file, found in zip(files, read, strict=True) if file.labels]
    logs = [c for file, found in zip(files, read, strict=True) if not file.labels for c in found]
    run = Run(source, labelled, logs, settings, limits)
    for problem in run.problems:
        report(problem)
    return run


def evaluate(
    grammar: Grammar, data: Paths, window: int | None = None, workers: Workers = ONE
) -> Evaluation:
    """Read the labelled turns of `data`, each dialogue in the context of its own readings."""
    files, evaluation = raw_files(data, labels=True), Evaluation()
    if not workers.parallel:
        return _measure(grammar, files, window)
    tasks = (file._replace(rows=batch) for file in files for batch in batches(file.rows))
    for part in workers.map(_measure_shipped, (Shipped.of(grammar), window), tasks):
        evaluation.merge(part)
    return evaluation


def _measure_shipped(job: tuple[Shipped, int | None], file: RawFile) -> Evaluation:
    return _measure(unpack(job[0]), [file], job[1])


def _measure(grammar: Grammar, files: Sequence[RawFile], window: int | None) -> Evaluation:
    read, problems = read_files(files, grammar.lexicon.signature.copy(), grammar.limits)
    evaluation = Evaluation(problems=problems)
    for transcripts in read:
        turns = grammar.lexicon.window if window is None else window
        evaluation.add(grammar.engine, transcripts, turns, causes=True)
    return evaluation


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
    job = Shipped.of(Grammar(_source(sources, limits), limits)), parts, settings
    for k, part in enumerate(workers.map(_fold, job, range(folds)), start=1):
        evaluation.merge(part)
        if on_fold:
            on_fold(k, evaluation)
    return evaluation


def _fold(job: tuple[Shipped, list[list[RawFile]], Settings], k: int) -> Evaluation:
    (compiled, limits), parts, settings = job
    rest: dict[str, RawFile] = {}
    for file in (file for part in parts[:k] + parts[k + 1 :] for file in part):
        rows = [*rest[file.path].rows, *file.rows] if file.path in rest else file.rows
        rest[file.path] = file._replace(rows=rows)
    source = storage.loads(compiled, "the source")
    run = _run(source, list(rest.values()), settings, limits, lambda _: None)
    lexicon = [progress.lexicon for progress in run if progress.lexicon][-1]
    return _measure(Grammar(lexicon, limits), parts[k], None)
