"""One grammar's generator and completer, tied to the decoder that checks what they say."""

import datetime
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from itertools import chain, islice
from random import Random

from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.antecedents import refers
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.generation.completer import Completer, Completion
from lfdsl.runtime.generation.generator import Generator

_PATIENCE = 200
"""Sampling ends when this many tries in a row give no new form."""


class Speaker:
    """A pure cache, safe to share between threads."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._generator = Generator(decoder.lexicon)
        self.examples = lru_cache(maxsize=8)(self._examples)
        self.restate = lru_cache(maxsize=1000)(self._restate)

    @cached_property
    def completer(self) -> Completer:
        reword = partial(self._restate, today=datetime.date.today())
        return Completer(self._decoder, self._generator.phrasebook, reword)

    def _parse(self, today: datetime.date, text: str) -> tuple[Term | None, bool]:
        result = self._decoder.analyse(text, Context(today), 1)
        return result.readings[0].lf if result.readings else None, result.lf is not None

    def sentences(self, form: Term, most: int, today: datetime.date) -> list[str]:
        if refers(form):
            return []
        return list(islice(self._generator.sentences(form, partial(self._parse, today)), most))

    def _restate(self, form: Term, today: datetime.date) -> str | None:
        return self._generator.restate(form, partial(self._parse, today))

    def _examples(self, most: int, today: datetime.date) -> list[str]:
        """Tests are taken from far apart, since neighbours tend to be alike."""
        firsts = [test[0] for test in self._decoder.lexicon.tests if test[0].expected]
        stride = max(1, len(firsts) // most)
        tests = (turn for start in range(stride) for turn in firsts[start::stride])
        passing = (t.text for t in tests if self._parse(today, t.text) == (t.expected, True))
        return list(islice(chain(passing, (text for text, _ in self.samples(0, today))), most))

    def samples(self, seed: int, today: datetime.date) -> Iterator[Completion]:
        """Random forms, none twice, each in the words that the generator has for it."""
        seen, misses = set[Term](), 0
        for sample in self.completer.samples(Random(seed), today):
            if sample and sample.lf not in seen:
                seen.add(sample.lf)
                if said := self.sentences(sample.lf, 1, today):
                    misses = 0
                    yield Completion(said[0], sample.lf)
            misses += 1
            if misses > _PATIENCE:
                return
