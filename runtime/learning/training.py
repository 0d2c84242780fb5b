"""A whole run of training, over labelled conversations and logs together."""

import random
from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from lfdsl.compiler.lexicon import DEFAULT_WINDOW, Lexicon
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.terms import Lam
from lfdsl.runtime.learning.corpus import RowProblem, Transcript
from lfdsl.runtime.learning.evidence import Loss
from lfdsl.runtime.learning.hints import Log
from lfdsl.runtime.learning.logs import LogLearner
from lfdsl.runtime.learning.trainer import PARTS, Example, Trainer
from lfdsl.runtime.results import Problem
from lfdsl.runtime.variants import ANYTHING

TRAINED_WINDOW = 4
_TURNS_IN_ALL = 20_000
"""About how many turns to learn from, counting each pass. It sets the number of passes."""
_FEWEST_PASSES, _MOST_PASSES = 2, 10


class Settings(NamedTuple):
    seed: int = 0
    window: int | None = None
    passes: int | None = None
    loss: Loss | None = None
    without: tuple[str, ...] = ()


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


class Run:
    def __init__(
        self,
        source: Lexicon,
        files: Sequence[Sequence[Transcript]],
        logs: Sequence[Transcript],
        settings: Settings,
        limits: Limits,
    ) -> None:
        for name in set(settings.without) - set(PARTS):
            raise LfdslError(f"training has no part `{name}`; it has {', '.join(PARTS)}")
        self.settings = settings
        self.problems: list[RowProblem] = []
        window = source.window if source.window != DEFAULT_WINDOW else TRAINED_WINDOW
        window = window if settings.window is None else settings.window
        forms = [t.lf for file in files for c in file for t in c.turns if t.lf is not None]
        forms += [ANYTHING] * bool(logs)
        if any(len(log.objects) > 1 for log in logs):  # a turn may speak of several at once
            forms.append(Lam("e", ANYTHING))
        self.trainer = Trainer(source, list(dict.fromkeys(forms)), window, limits, settings.without)
        lone = [all(len(transcript.turns) == 1 for transcript in file) for file in files]
        self.examples = [
            example
            for file, aside in zip(files, lone, strict=True)
            for transcript in file
            for example in self._examples(transcript, window, aside and not all(lone))
        ]
        asides = sum(example.aside for example in self.examples)
        for example in self.examples if asides else ():
            if not example.aside:  # the dialogues count for twice as much as the sentences
                example.times = max(1, min(10, round(2 * asides / (len(self.examples) - asides))))
        loss = settings.loss or (lambda form, evidence: evidence.loss(form))
        self.learner = LogLearner(self.trainer, logs, loss)
        if not self.examples and not any(log.turns for log in self.learner.logs):
            raise LfdslError("there is no turn to learn from")

    def _examples(self, transcript: Transcript, window: int, aside: bool) -> Iterator[Example]:
        trainer = self.trainer
        for turn, context in transcript.labelled(trainer.engine.masks, window):
            tokens = trainer.engine.tokens(turn.text)
            if isinstance(tokens, Problem):
                self.problems.append(RowProblem(transcript.path, transcript.line, tokens.message))
            elif turn.lf is not None:
                example = trainer.example(trainer.hear(tokens, aside), context, turn.lf)
                example.aside = aside
                yield example

    def __iter__(self) -> Iterator[Progress]:
        trainer, start = self.trainer, perf_counter()
        examples = self.examples
        main: list[Example | Log] = [*self.learner.logs, *[e for e in examples if not e.aside]]
        # Lone sentences would drown what only a few dialogues show. So all are seen in the first
        # pass, then as many as there are turns of dialogue, then ever fewer, while those go twice.
        aside = [example for example in examples if example.aside]
        sampled = min(len(aside), _turns(main))
        if sampled < len(aside):
            main *= 2
        wanted = round(_TURNS_IN_ALL / (_turns(main) + sampled))
        passes = self.settings.passes or min(_MOST_PASSES, max(_FEWEST_PASSES, wanted))
        first = sorted(examples + self.learner.first_examples(), key=lambda e: len(e.tokens))
        trainer.prime(first)
        for done in trainer.settle(first):
            yield Progress(0, passes, done, len(first), 0, perf_counter() - start)
        chance = random.Random(self.settings.seed)
        for number in range(1, passes + 1):
            share = sampled >> 2 * max(0, number - 2) if sampled < len(aside) else sampled
            work = [*main, *(aside if number == 1 else chance.sample(aside, share))]
            chance.shuffle(work)
            start, done, turns, right = perf_counter(), 0, _turns(work), 0
            for item in work:
                outcomes = (
                    self.learner.learn(item) if isinstance(item, Log) else [trainer.learn(item)]
                )
                for was_right in outcomes:
                    done, right = done + 1, right + was_right
                    yield Progress(number, passes, done, turns, right, perf_counter() - start)
            lexicon = trainer.end_pass()
            if number <= 1 + (share < len(aside)) < passes - 1:  # early weights are mostly mistakes
                trainer.perceptron.restart()
            yield Progress(number, passes, done, turns, right, perf_counter() - start, lexicon)


def _turns(work: Sequence[Example | Log]) -> int:
    return sum(len(item.turns) if isinstance(item, Log) else 1 for item in work)
