"""A whole run of training, over labelled conversations and logs together."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, zip_longest
from time import perf_counter
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.lexicon import DEFAULT_WINDOW, Lexicon
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.terms import Lam
from lfdsl.runtime.corpus.replay import Replay
from lfdsl.runtime.corpus.transcripts import RawFile, RowProblem, Transcript, read_files
from lfdsl.runtime.discourse.variants import ANYTHING
from lfdsl.runtime.learning.calibration import Calibrator
from lfdsl.runtime.learning.conversations.evidence import Loss
from lfdsl.runtime.learning.conversations.hints import Log, read_logs
from lfdsl.runtime.learning.conversations.logs import LogLearner
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.learning.schedule import Schedule
from lfdsl.runtime.learning.trainer import PARTS, Example, Trainer
from lfdsl.runtime.model.results import Problem
from lfdsl.runtime.parsing.lookup import SILENCE

_NOTHING = "there is no turn to learn from"


class Settings(NamedTuple):
    seed: int = 0
    window: int | None = None
    passes: int | None = None
    loss: Loss | None = None
    without: tuple[str, ...] = ()
    hyper: Hyperparameters = Hyperparameters()

    def check(self) -> None:
        if (self.window or 0) < 0 or (self.passes is not None and self.passes < 1):
            raise LfdslError("`window` cannot be negative, and `passes` must be 1 or more")
        for name in self.without:
            if name not in PARTS:
                raise LfdslError(f"training has no part `{name}`; it has {', '.join(PARTS)}")


class Progress(NamedTuple):
    """How far training has come. Pass 0 finds the first lexicon, and has no accuracy."""

    number: int
    passes: int
    done: int
    turns: int
    right: int
    """How many turns of this pass were read rightly when met, or for logs with least loss."""
    seconds: float
    lexicon: Lexicon | None = None
    """The result so far, at the end of a pass."""


class Work(NamedTuple):
    """Some of a run's examples and logs, by their places in its list, in the order to take them."""

    initialising: bool
    """Whether this finds the first lexicon, from `Run.first`; else it is from `Run.items`."""
    places: Sequence[int]


Doer: TypeAlias = Callable[[Work], Iterator[bool]]
"""Does the work on a run's trainer, and says of each turn whether it came out right."""


class SourceTests(RawFile):
    """A source's tests as labelled dialogues. They are learned from, but are not the data."""


def _linked(examples: Iterable[Example]) -> list[Example]:
    """A dialogue's examples, each knowing the next."""
    turns = list(examples)
    pairs = zip_longest(turns, turns[1:])
    return [
        turn._replace(following=after if after and after.context.offers else None)
        for turn, after in pairs
    ]


def _enough(examples: Iterable[Example], hyper: Hyperparameters) -> Iterator[Example]:
    """The examples to find the first lexicon from. Of very many first turns, the later ones count
    only if they have a word that is still rare."""
    heard = Counter[str]()
    for example in examples:
        plenty = heard[SILENCE] >= hyper.first_sentences and not example.context.offers
        if not plenty or any(heard[token] < hyper.first_uses for token in example.tokens):
            heard.update(example.tokens)
            yield example


class Run:
    def __init__(
        self,
        source: Lexicon,
        raw: Sequence[RawFile],
        settings: Settings,
        limits: Limits,
        report: Callable[[RowProblem], None] = lambda _: None,
    ) -> None:
        """Read the files, and find their names. What their forms lack is added to `source`."""
        settings.check()
        self.settings = settings
        self._report = report
        read, problems = read_files(raw, source.signature, limits)
        for problem in problems:
            report(problem)
        files = [found for file, found in zip(raw, read, strict=True) if file.labels]
        logs = [c for file, found in zip(raw, read, strict=True) if not file.labels for c in found]
        window = source.window if source.window != DEFAULT_WINDOW else settings.hyper.window
        window = window if settings.window is None else settings.window
        forms = [t.lf for file in files for c in file for t in c.turns if t.lf is not None]
        forms += [ANYTHING] * bool(logs)
        if any(len(log.objects) > 1 for log in logs):  # a turn may speak of several at once
            forms.append(Lam("e", ANYTHING))
        self.trainer = Trainer(
            source, list(dict.fromkeys(forms)), window, limits, settings.hyper, settings.without
        )
        lone = [all(len(transcript.turns) == 1 for transcript in file) for file in files]
        own = [not isinstance(file, SourceTests) for file in raw if file.labels]
        if not logs and not any(t.lf for f in compress(files, own) for c in f for t in c.turns):
            raise LfdslError(_NOTHING)
        mixed = not all(compress(lone, own))
        dialogues = [
            (transcript, _linked(self._examples(transcript, window, auxiliary and mixed)))
            for file, auxiliary in zip(files, lone, strict=True)
            for transcript in file
        ]
        examples = [example for _, found in dialogues for example in found]
        loss = settings.loss or (lambda form, evidence: evidence.loss(form))
        self._learner = LogLearner(self.trainer, read_logs(self.trainer, logs, report), loss)
        self.items: list[Example | Log] = [*self._learner.logs, *examples]
        if not self.turns(range(len(self.items))):
            raise LfdslError(_NOTHING)
        known = examples + self._learner.first_examples()
        self.trainer.prime(sorted(known, key=lambda example: len(example.tokens)))
        self.first = sorted(_enough(known, settings.hyper), key=lambda example: len(example.tokens))
        self._calibrator = Calibrator(
            source, self.trainer, [t for file in read for t in file], settings.seed
        )
        self._calibrator.hold_out(
            [pair for pair in dialogues if not any(e.auxiliary for e in pair[1])]
        )
        self._calibrator.weigh_logic(known)
        # In the first weights, the dialogues count for twice as much as the lone sentences.
        auxiliaries = sum(example.auxiliary for example in examples)
        self._times = max(1, min(10, round(2 * auxiliaries / max(1, len(examples) - auxiliaries))))

    def _examples(self, transcript: Transcript, window: int, auxiliary: bool) -> Iterator[Example]:
        trainer = self.trainer
        replay = Replay(transcript, trainer.decoder.masks, window)
        for _, turn in replay:
            if turn.lf is None:
                continue
            context = replay.context
            replay.take(turn.lf)
            tokens = trainer.hear(turn.text, context, auxiliary)
            if isinstance(tokens, Problem):
                self._report(RowProblem(transcript.path, transcript.line, tokens.message))
            else:
                target = trainer.target(tokens, context, turn.lf)
                yield Example(next(trainer.numbers), tokens, context, target, auxiliary)

    def turns(self, places: Sequence[int]) -> int:
        items = map(self.items.__getitem__, places)
        return sum(len(item.turns) if isinstance(item, Log) else 1 for item in items)

    def do(self, work: Work) -> Iterator[bool]:
        """The `Doer` that works in this process."""
        for place in work.places:
            if work.initialising:
                example = self.first[place]
                yield self.trainer.initialise(example, 1 if example.auxiliary else self._times)
            elif isinstance(item := self.items[place], Log):
                yield from self._learner.learn(item)
            else:
                yield self.trainer.learn(item)

    def progress(self, do: Doer) -> Iterator[Progress]:
        """Train, and report after each turn."""
        trainer, start = self.trainer, perf_counter()
        schedule = self._schedule()
        passes = schedule.passes
        for done, _ in enumerate(do(Work(True, range(len(self.first)))), start=1):
            yield Progress(0, passes, done, len(self.first), 0, perf_counter() - start)
        trainer.end_initialising()
        for number, places in enumerate(schedule, start=1):
            if number <= passes // 2:
                places = [place for place in places if not self._is_held_out(self.items[place])]
            start, turns, right = perf_counter(), self.turns(places), 0
            for done, was_right in enumerate(do(Work(False, places)), start=1):
                right += was_right
                yield Progress(number, passes, done, turns, right, perf_counter() - start)
            lexicon = trainer.end_pass()
            if number == passes // 2:
                self._calibrator.calibrate(lexicon)
            lexicon = self._calibrator.finish(lexicon)
            if schedule.is_early(number):
                trainer.learner.restart()
            seconds = perf_counter() - start
            yield Progress(number, passes, turns, turns, right, seconds, lexicon)

    def _is_held_out(self, item: Example | Log) -> bool:
        return isinstance(item, Example) and item.number in self._calibrator.numbers

    def _schedule(self) -> Schedule:
        lone = [isinstance(item, Example) and item.auxiliary for item in self.items]
        auxiliary = [place for place, is_lone in enumerate(lone) if is_lone]
        main = [place for place, is_lone in enumerate(lone) if not is_lone]
        return Schedule(
            main,
            self.turns(main),
            auxiliary,
            self.settings.passes,
            self.settings.seed,
            self.settings.hyper,
        )
