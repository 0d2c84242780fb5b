"""Training on several copies of a run, by iterative parameter mixing (McDonald et al. 2010).

Work goes in rounds: a pass, or a part of a long one. Each copy starts from one snapshot of the
model and learns from its own shard, and what the copies learned is mixed into the model. A copy
keeps nothing but caches from one round to the next, so any copy can take or redo any shard.

Snapshots and lessons are pickles. They pass only between the processes of one run, and are never
stored.
"""

import io
import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from math import ceil
from typing import Any, NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.runtime.decoding.supertags import Supertag
from lfdsl.runtime.learning.factored_lexicon import LexemeUse
from lfdsl.runtime.learning.frequencies import Frequencies
from lfdsl.runtime.learning.genlex import Genlex
from lfdsl.runtime.learning.passive_aggressive import Steps
from lfdsl.runtime.learning.run import Run, Work

_LONGEST_ROUND = 5000
"""The most turns, of all copies together, between one mixing and the next."""
_FIRST_ROUND = 50
"""The first lexicon is found in rounds that double from this, so that copies agree on a style."""


class Shard(NamedTuple):
    snapshot: bytes
    work: Work


class _Lesson(NamedTuple):
    """What a copy learned from a shard."""

    outcomes: list[bool]
    learned: Counter[tuple[Entry, bool]]
    used: dict[int, list[LexemeUse]]
    failures: Counter[int]
    frequencies: Frequencies
    steps: Steps


class Mixer:
    """One copy of a run. The one that leads calls `do`, and the others `learn`."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._post = _Post(run.trainer.genlex)
        run.trainer.genlex.expect(example.target.said for example in run.first)

    def do(
        self, work: Work, width: int, share_out: Callable[[list[Shard]], Iterable[bytes]]
    ) -> Iterator[bool]:
        """Like `Run.do`. `share_out` has each of `width` shards learned by some other copy."""
        trainer = self.run.trainer
        for places in self._rounds(work):
            trainer.factored.learned.clear()
            state = trainer.factored, trainer.decoder.model.weights, trainer.failures
            snapshot = self._post.pack(state)
            parts = [Work(work.initialising, places[k::width]) for k in range(width)]
            shards = [Shard(snapshot, part) for part in parts if part.places]
            lessons: list[_Lesson] = list(map(self._post.unpack, share_out(shards)))
            self._mix(lessons)
            for lesson in lessons:
                yield from lesson.outcomes

    def _rounds(self, work: Work) -> Iterator[Sequence[int]]:
        places, done = work.places, 0
        turns = len(places) if work.initialising else self.run.turns(places)
        rounds = ceil(turns / _LONGEST_ROUND)
        while done < len(places):
            size = ceil(len(places) / max(1, rounds))
            if work.initialising:
                size = min(size, max(_FIRST_ROUND, done))
            yield places[done : done + size]
            done += size

    def _mix(self, lessons: Sequence[_Lesson]) -> None:
        trainer = self.run.trainer
        for lesson in lessons:
            for (entry, on_name), times in lesson.learned.items():
                trainer.factored.learn(trainer.genlex.copy(entry, 0.0), on_name, times)
            trainer.used |= lesson.used
            trainer.failures |= lesson.failures
            trainer.frequencies.add(lesson.frequencies)
        trainer.learner.mix([lesson.steps for lesson in lessons], trainer.factored.own)

    def learn(self, shard: Shard) -> bytes:
        trainer = self.run.trainer
        decoder = trainer.decoder
        trainer.factored, weights, trainer.failures = self._post.unpack(shard.snapshot)
        decoder.restart(weights)
        trainer.factored.fill(decoder.lookup)
        trainer.learner.restart()
        trainer.genlex.forget_unexpected()  # or the lesson would depend on earlier shards
        trainer.used, trainer.frequencies = {}, Frequencies(trainer.genlex, trainer.hyper)
        outcomes = list(self.run.do(shard.work))
        found = trainer.factored.learned, trainer.used, trainer.failures, trainer.frequencies
        return self._post.pack(_Lesson(outcomes, *found, trainer.learner.steps()))


class _Post:
    """Pickles what is learned. Templates and supertags arrive as the receiver's own objects."""

    def __init__(self, genlex: Genlex) -> None:
        self.genlex = genlex
        self._template_bytes = cache(pickle.dumps)
        self._templates: dict[bytes, LexicalTemplate] = {}

    def pack(self, value: object) -> bytes:
        pickler = pickle.Pickler(file := io.BytesIO())
        pickler.dispatch_table = {
            Entry: lambda e: (Entry, (e.words, e.template, e.constants, e.weight, e.pattern)),
            LexicalTemplate: lambda template: (
                _Post.template,
                (self, self._template_bytes(template)),
            ),
            Supertag: lambda supertag: (
                Genlex.get,
                (self.genlex, supertag.template, supertag.constants),
            ),
            Genlex: lambda _: (getattr, (self, "genlex")),
            _Post: lambda _: (_Post, ()),
        }
        pickler.dump(value)
        return file.getvalue()

    def unpack(self, packed: bytes) -> Any:
        post = self

        class Unpickler(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                """The sender's post stands for ours."""
                found = super().find_class(module, name)
                return (lambda: post) if found is _Post else found

        return Unpickler(io.BytesIO(packed)).load()

    def template(self, packed: bytes) -> LexicalTemplate:
        if packed not in self._templates:
            self._templates[packed] = self.genlex.template_pool.intern(pickle.loads(packed))
        return self._templates[packed]
