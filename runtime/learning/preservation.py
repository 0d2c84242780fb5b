"""Keeps what a written grammar could do when it is trained.

Its tests join the data. It is also tried on the data: unless that shows it to be a mere seed, the
trained grammar keeps it whole, to read each turn first (see `decoding/precedence`).
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from lfdsl.compiler.lexicon import Entry, Lexicon, TemplatePool, Written
from lfdsl.compiler.search_settings import SUPERTAGGER
from lfdsl.grammar.corpora import RawDialogue, RawTurn
from lfdsl.logic.categories import rename
from lfdsl.logic.limits import Limits
from lfdsl.logic.terms import Term, constants
from lfdsl.runtime.corpus.replay import Replay
from lfdsl.runtime.corpus.transcripts import RawFile, Transcript, read_files
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.precedence import is_final, refused_in_tests, spelt, wording
from lfdsl.runtime.learning.run import Settings, SourceTests
from lfdsl.runtime.model.results import Result
from lfdsl.runtime.parsing.lookup import is_name

_HANDFUL = 100
"""Fewer turns than this cannot stand in for a grammar. More are judged by a sample of this size."""
_LEAST_SHARE = 0.5
"""The share of ample data that a source without passing tests must read rightly, to be kept."""
_MANY_ERRORS, _RIGHT_FOR_EACH = 10, 4
"""With so many errors a source is unreliable, unless it has so many right readings for each."""
_WORDINGS_TO_WITHDRAW = 3
"""An entry that misleads in so many wordings, and is right in none, is wrong in itself."""


class _Trial(NamedTuple):
    """A labelled turn, and what the source made of it after the labels of the turns before."""

    label: Term
    result: Result
    first: bool
    """Whether nothing was said before it."""

    @property
    def right(self) -> bool:
        return self.result.lf == self.label

    @property
    def wrong(self) -> bool:
        return self.result.lf is not None and not self.right


class Preservation:
    """`files` and `settings` are what to train with, and `keep` completes the trained lexicon."""

    def __init__(
        self, source: Lexicon, files: Sequence[RawFile], settings: Settings, limits: Limits
    ) -> None:
        self._source, self._limits = source, limits
        self._tests = _test_files(source)
        self.files = [*files, *self._tests]
        self._written = self._judge(files)
        if self._written and settings.window is None:  # a follow-up must see as far back as it did
            settings = settings._replace(window=self._written.lexicon.window)
        self.settings = settings

    def keep(self, trained: Lexicon) -> Lexicon:
        return evolve(trained, written=self._written)

    def _judge(self, files: Sequence[RawFile]) -> Written | None:
        """The source as the trained grammar should keep it, if it should."""
        source = self._source
        written = source.written if SUPERTAGGER in source.scorers else Written(source)
        if written is None or not _reads_sentences(written.lexicon):
            return None
        lexicon = evolve(written.lexicon, tests=[])
        tested = self._trials(lexicon, self._read(self._tests))
        turns = sum(map(_user_turns, files))
        if turns >= _HANDFUL and 2 * sum(trial.right for trial in tested) <= len(tested):
            sample = [f._replace(rows=f.rows[:: turns // _HANDFUL]) for f in files]
            tried = self._trials(lexicon, self._read(sample))
            if sum(trial.right for trial in tried) <= _LEAST_SHARE * len(tried):
                return None
        examples = self._read(files)
        tried = self._trials(lexicon, examples)
        right, wrong = sum(t.right for t in tried + tested), sum(t.wrong for t in tried)
        if wrong >= _MANY_ERRORS and right < _RIGHT_FOR_EACH * wrong:
            return None
        if withdrawn := _misleading(tried + tested):
            entries = [entry for entry in lexicon.entries if entry not in withdrawn]
            lexicon = evolve(lexicon, entries=entries)
            tried = self._trials(lexicon, examples)
        refusals = refused_in_tests(source)
        misread = [
            t for t in tried + tested if not t.right and is_final(t.result, refusals, t.first)
        ]
        needed = _wordings(trial for trial in tested if trial.right)
        lessons = [t for t in (tried if turns < _HANDFUL else []) + tested if not t.right]
        taught = {wording(trial.result.text, trial.label) for trial in lessons}
        deferred = _wordings(misread) - needed
        return Written(lexicon, written.deferred | deferred, written.taught | taught)

    def _read(self, files: Sequence[RawFile]) -> list[Transcript]:
        labelled = [file for file in files if file.labels]
        read, _ = read_files(labelled, self._source.signature.copy(), self._limits)
        return [transcript for file in read for transcript in file]

    def _trials(self, lexicon: Lexicon, transcripts: Sequence[Transcript]) -> list[_Trial]:
        if not transcripts:
            return []
        labels = [turn.lf for transcript in transcripts for turn in transcript.turns]
        decoder, trials = Decoder(with_names_of(lexicon, labels), self._limits), []
        for transcript in transcripts:
            replay = Replay(transcript, decoder.masks, lexicon.window)
            for _, turn in replay:
                if turn.lf is not None:
                    result = decoder.analyse(turn.text, replay.context, 1)
                    trials.append(trial := _Trial(turn.lf, result, not replay.context.offers))
                    replay.take(turn.lf, *result.readings[0].trace.extras() if trial.right else ())
        return trials


def with_names_of(lexicon: Lexicon, forms: Iterable[Term | None]) -> Lexicon:
    """A lexicon with the names that its database would give it, as far as `forms` spell them."""
    spoken = {b.slots[0].sort: b.category for b in lexicon.schema.sorts if b.category}
    if not spoken:
        return lexicon
    known = {(entry.words, entry.constants) for entry in lexicon.entries}
    templates, names = TemplatePool(), []
    for constant in dict.fromkeys(c for form in forms if form for c in constants(form)):
        category, words = spoken.get(str(constant.type)), spelt(constant.name)
        if category and words and (words, (constant,)) not in known:
            names.append(Entry(words, *templates.factor(rename(category), "e", constant)))
    return lexicon.in_both(lambda each: evolve(each, entries=[*each.entries, *names]))


def _reads_sentences(lexicon: Lexicon) -> bool:
    return not all(map(is_name, lexicon.entries))


def _user_turns(file: RawFile) -> int:
    dialogues = (row for row in file.rows if isinstance(row, RawDialogue))
    return sum(turn.speaker == "user" for row in dialogues for turn in row.turns)


def _test_files(source: Lexicon) -> list[RawFile]:
    """The source's tests as labelled dialogues, less the turns that should have no reading."""
    rows: dict[str, list[RawDialogue]] = defaultdict(list)
    for test in source.tests:
        turns = []
        for text, expected, place in test:
            path, _, line = place.rpartition(":")
            if expected is not None:
                turns.append(RawTurn(int(line) if line.isdecimal() else 0, text, str(expected)))
        if turns:
            rows[path].append(RawDialogue(turns))
    return [SourceTests(path, found, labels=True) for path, found in rows.items()]


def _wordings(trials: Iterable[_Trial]) -> set[str]:
    return {wording(trial.result.text, trial.result.lf) for trial in trials}


def _misleading(trials: Sequence[_Trial]) -> set[Entry]:
    used = {e for t in trials if t.right for e in t.result.readings[0].trace.entries()}
    blamed: dict[Entry, list[_Trial]] = defaultdict(list)
    for trial in trials:
        for entry in _blamed(trial):
            blamed[entry].append(trial)
    often = {e for e, found in blamed.items() if len(_wordings(found)) >= _WORDINGS_TO_WITHDRAW}
    return often - used


def _blamed(trial: _Trial) -> Iterator[Entry]:
    """The entries of a wrong reading that brought a constant which its label lacks."""
    if trial.wrong:
        reading = trial.result.readings[0]
        extra = set(constants(reading.lf)).difference(constants(trial.label))
        yield from (e for e in reading.trace.entries() if extra.intersection(e.constants))
