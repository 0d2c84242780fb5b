"""Fits a grammar to one database's examples, without undoing the tests of its source."""

import datetime
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from lfdsl.compiler.lexicon import Entry, Lexicon
from lfdsl.compiler.search_settings import SCHEMA
from lfdsl.logic.limits import Limits
from lfdsl.logic.terms import Term
from lfdsl.runtime.corpus.transcripts import RawFile, read_files
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.answers.fitting import fit
from lfdsl.runtime.learning.answers.new_words import new_words
from lfdsl.runtime.learning.answers.rankings import (
    AnsweredTurn,
    Ranking,
    rankings,
    searching_widely,
)
from lfdsl.runtime.learning.preservation import with_names_of

_ROUNDS, _PASSES = 3, 4


class AnsweredDialogue(NamedTuple):
    turns: Sequence[AnsweredTurn]
    today: datetime.date


class Teacher:
    """`entries` and `weights` are what has been learned so far."""

    def __init__(
        self,
        lexicon: Lexicon,
        limits: Limits,
        dialogues: Sequence[AnsweredDialogue],
        seed: int,
        passes: int | None,
    ) -> None:
        self._lexicon, self._limits, self._dialogues = lexicon, limits, dialogues
        self._seed, self._passes = seed, passes or _PASSES
        self.turns = sum(turn.loss is not None for d in dialogues for turn in d.turns)
        self.entries: list[Entry] = []
        self.weights = lexicon.weights
        self._tests = [
            AnsweredDialogue(
                [
                    AnsweredTurn(text, partial(_differs, lf) if lf else None)
                    for text, lf, _ in turns
                ],
                datetime.date.today(),
            )
            for turns in lexicon.tests
        ]

    def _decoder(self) -> Decoder:
        source = self._lexicon
        lexicon = evolve(source, entries=[*source.entries, *self.entries], weights=self.weights)
        return Decoder(searching_widely(lexicon), self._limits)

    def rounds(self) -> Iterator[int]:
        """Learn, giving the number of turns that are right at the start and after each round."""
        start = self._decoder().model.weights
        lessons: list[Ranking] = []
        for number in range(_ROUNDS + 1):
            found = self._rankings(self._dialogues)
            yield sum(ranking.solved for ranking in found)
            if number == _ROUNDS:
                return
            if not number:
                self.learn_words()
                found = self._rankings(self._dialogues)
            lessons += [*found, *self._rankings(self._tests)]
            self.weights = fit(start, lessons, self._passes, self._seed)

    def _rankings(self, dialogues: Sequence[AnsweredDialogue]) -> list[Ranking]:
        decoder = self._decoder()
        return [
            found for turns, day in dialogues for found, _ in rankings(decoder, turns, Context(day))
        ]

    def learn_words(self) -> None:
        decoder = self._decoder()
        for turns, today in self._dialogues:
            labelled = [turn for turn in turns if turn.loss]
            found = list(rankings(decoder, turns, Context(today)))
            for (text, loss), (_, context) in zip(labelled, found, strict=True):
                assert loss
                if entries := new_words(decoder, text, loss, context):
                    self.entries += entries
                    decoder = self._decoder()


def _differs(expected: Term, form: Term) -> float:
    return float(form != expected)


def with_words_from(source: Lexicon, files: Sequence[RawFile], limits: Limits) -> Lexicon:
    """A grammar for questions, with the synonyms that turns labelled with forms show it to lack."""
    if SCHEMA not in source.scorers:
        return source
    read, _ = read_files([file for file in files if file.labels], source.signature.copy(), limits)
    dialogues = [
        AnsweredDialogue(
            [AnsweredTurn(t.text, partial(_differs, t.lf)) for t in transcript.turns if t.lf],
            transcript.opening().today,
        )
        for file in read
        for transcript in file
    ]
    labels = [turn.lf for file in read for transcript in file for turn in transcript.turns]
    teacher = Teacher(with_names_of(source, labels), limits, dialogues, 0, None)
    teacher.learn_words()
    return evolve(source, entries=[*source.entries, *teacher.entries])
