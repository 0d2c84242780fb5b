"""Training a grammar, in this process or on several."""

import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from attrs import define, evolve

from lfdsl.api.datasets.corpus_files import Paths, raw_files, warn
from lfdsl.api.datasets.logged_choices import with_choices
from lfdsl.api.files import PathLike
from lfdsl.api.grammars.grammar import Grammar, TestOutcome
from lfdsl.api.grammars.loading import load, loads
from lfdsl.api.workers import ONE, Workers
from lfdsl.compiler import storage
from lfdsl.compiler.lexicon import Weights
from lfdsl.grammar.corpora import RawDialogue
from lfdsl.logic.limits import DEFAULT_LIMITS, Limits
from lfdsl.runtime.corpus.metrics import Evaluation, share
from lfdsl.runtime.corpus.transcripts import RawFile, RowProblem, Transcript, read_files
from lfdsl.runtime.generation.completer import count_turns
from lfdsl.runtime.generation.habits import count_uses
from lfdsl.runtime.generation.ngrams import added
from lfdsl.runtime.learning.answers.teaching import with_words_from
from lfdsl.runtime.learning.conversations.evidence import Loss
from lfdsl.runtime.learning.mixing import Mixer, Shard
from lfdsl.runtime.learning.preservation import Preservation, with_names_of
from lfdsl.runtime.learning.run import Progress, Run, Settings
from lfdsl.runtime.questions.seed import without_requests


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


def _warn_of(failure: TestOutcome) -> None:
    warnings.warn(str(failure), stacklevel=3)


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
    workers: Workers = ONE,
    on_failure: Callable[[TestOutcome], None] = _warn_of,
) -> Grammar:
    """Learn entries and weights from labelled `data`, from unlabelled `logs`, or from both.

    `sources` are `.lex` files, one `.lfc` file to go on from, or nothing. A row that cannot be used
    goes to `on_problem`. The source's tests are trained on and then run, and each that fails goes
    to `on_failure`. By default, both are raised as Python warnings.
    """
    files = raw_files(data, labels=True) + raw_files(logs, labels=False)
    settings = Settings(seed, window, passes, loss, tuple(without))
    dev_files = raw_files(dev, labels=True)
    source = starting_grammar(sources, limits)
    heard, files = list(_turns(files)), list(with_choices(files, source))
    preservation = Preservation(
        with_words_from(source.lexicon, files, limits), files, settings, limits
    )
    files, settings = preservation.files, preservation.settings
    seed_lexicon = without_requests(source.lexicon)
    job = _Job(storage.dumps(seed_lexicon), files, settings, limits) if workers.parallel else None
    run = Run(seed_lexicon, files, settings, limits, on_problem)
    held_out, problems = read_files(dev_files, source.lexicon.signature.copy(), limits)
    for problem in problems:
        on_problem(problem)
    wording: Weights | None = None
    for progress in job.progress(run, workers) if job else run.progress(run.do):
        if on_progress:
            on_progress(progress)
        if progress.lexicon is not None:
            lexicon = preservation.keep(progress.lexicon)
            if wording is None:
                counts = count_turns(Grammar(lexicon, limits).decoder, heard)
                wording = added(source.lexicon.weights, counts)
            used = (lexeme[:2] for uses in run.trainer.used.values() for lexeme, _ in uses)
            weights = lexicon.weights | wording | added(source.lexicon.weights, count_uses(used))
            grammar = Grammar(evolve(lexicon, weights=weights), limits)
            if on_pass:
                on_pass(_report(progress, grammar, held_out))
    for failure in _failures(grammar):
        on_failure(failure)
    return grammar


def _failures(grammar: Grammar) -> list[TestOutcome]:
    """Training has no database, so the names that one would give are taken from the tests."""
    forms = [turn.expected for test in grammar.lexicon.tests for turn in test]
    named = Grammar(with_names_of(grammar.lexicon, forms), grammar.limits)
    return [outcome for outcome in named.test() if not outcome.passed]


def _turns(files: Sequence[RawFile]) -> Iterator[tuple[bool, str]]:
    """The labelled turns, for completion. What a user typed into a log is offered to no other."""
    for row in (row for file in files if file.labels for row in file.rows):
        if isinstance(row, RawDialogue):
            texts = [turn.text for turn in row.turns if turn.speaker == "user"]
            yield from ((position == 0, text) for position, text in enumerate(texts))


def starting_grammar(sources: Sequence[PathLike], limits: Limits) -> Grammar:
    """A grammar of our own, since training adds to its signature."""
    return load(*sources, limits=limits) if sources else loads("", limits=limits)


def _report(progress: Progress, grammar: Grammar, held_out: list[list[Transcript]]) -> Pass:
    evaluation, guessing = Evaluation(), grammar.with_min_confidence(0)
    for transcripts in held_out:
        evaluation.add(guessing.decoder, transcripts, grammar.lexicon.window, causes=False)
    accuracy = share(progress.right, progress.turns)
    on_dev = evaluation.accuracy if held_out else None
    return Pass(progress.number, progress.passes, grammar, accuracy, on_dev, progress.seconds)


class _Job:
    """What a worker makes its copy of a run from. One that is forked inherits the copy."""

    def __init__(
        self, source: bytes, files: Sequence[RawFile], settings: Settings, limits: Limits
    ) -> None:
        self._recipe = source, files, settings, limits
        self._mixer: Mixer | None = None
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Job, self._recipe

    def progress(self, run: Run, workers: Workers) -> Iterator[Progress]:
        self._mixer = mixer = Mixer(run)
        with workers.start(self) as pool:
            share_out = partial(pool.map, _Job.learn)
            yield from run.progress(lambda work: mixer.do(work, pool.width, share_out))

    def learn(self, shard: Shard) -> bytes:
        with self._lock:  # the threads of a Dask worker share one job
            if self._mixer is None:
                source, files, settings, limits = self._recipe
                lexicon = storage.loads(source, "the source")
                self._mixer = Mixer(Run(lexicon, files, settings, limits))
            return self._mixer.learn(shard)
