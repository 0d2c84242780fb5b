"""Fits what a trained grammar needs in order to know when it is wrong.

The confidence model is a logistic regression (Platt 1999), fitted on turns that the weights have
not been trained on, and on spoilt copies of them that stand in for requests on other subjects.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from attrs import evolve

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import Term
from lfdsl.runtime.corpus.replay import Replay
from lfdsl.runtime.corpus.transcripts import Transcript
from lfdsl.runtime.decoding.confidence import NEVER_SOFTENED, PRIOR, Grounds
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.forces import forces
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.learning.trainer import Example, Trainer
from lfdsl.runtime.model.features import CONFIDENCE, LOGIC, RARITY, SKIP
from lfdsl.runtime.model.results import Problem
from lfdsl.runtime.parsing.lookup import is_name

Trial: TypeAlias = tuple[Grounds, bool, float]
"""The evidence for a reading, whether it was right, and how much this case counts."""

_NEWTON_STEPS = 12


def fit(trials: Sequence[Trial], prior: Mapping[str, float], stiffness: float) -> dict[str, float]:
    """The likeliest weights of a logistic model, under a Gaussian prior around `prior`.

    Each weight is measured in units of its feature's spread, so that `stiffness` is about the
    number of doubtful trials that it takes to move one.
    """
    import numpy as np  # slow to import

    if not trials:
        return dict(prior)
    names = list(dict.fromkeys([*prior, *(name for grounds, _, _ in trials for name in grounds)]))
    x = np.array([[grounds.get(name, 0.0) for name in names] for grounds, _, _ in trials])
    right, counts = np.array([t[1] for t in trials], float), np.array([t[2] for t in trials])
    start = weights = np.array([prior.get(name, 0.0) for name in names])
    precision = stiffness * np.maximum(x.var(axis=0), 0.25)

    def loss(w: "np.ndarray") -> float:
        z = x @ w
        return float(counts @ (np.logaddexp(0, z) - right * z) + precision @ (w - start) ** 2 / 2)

    for _ in range(_NEWTON_STEPS):
        chance = (1 + np.tanh(x @ weights / 2)) / 2
        gradient = x.T @ (counts * (chance - right)) + precision * (weights - start)
        hessian = (x.T * (counts * chance * (1 - chance))) @ x + np.diag(precision)
        step = np.linalg.solve(hessian, gradient)
        weights = min((weights - step / 2**k for k in range(6)), key=loss)
    return {name: round(float(w), 3) + 0.0 for name, w in zip(names, weights, strict=True)}


class Calibrator:
    """Keeps some dialogues out of the first half of a run's passes, and then fits on them."""

    def __init__(
        self, source: Lexicon, trainer: Trainer, transcripts: Sequence[Transcript], seed: int
    ) -> None:
        self._source, self._trainer, self._seed = source, trainer, seed
        self._hyper = trainer.hyper
        self._heard: Counter[str] = Counter()
        for transcript in transcripts:
            self._heard.update(self._words(transcript))
        self._held_out: list[Transcript] = []
        self.numbers: set[int] = set()
        """The numbers of the examples that are held out."""
        self._rows = {CONFIDENCE.name: PRIOR | source.weights.get(CONFIDENCE.name, {})}

    def _words(self, transcript: Transcript) -> Iterator[str]:
        split = self._source.tokeniser.split
        return (word for turn in transcript.turns if turn.acts is None for word in split(turn.text))

    def hold_out(self, dialogues: Sequence[tuple[Transcript, Sequence[Example]]]) -> None:
        """Choose among these dialogues, each given with its examples."""
        hyper, turns = self._hyper, sum(len(examples) for _, examples in dialogues)
        room = min(hyper.most_held_out, int(turns * hyper.held_out_share))
        for transcript, examples in random.Random(self._seed).sample(dialogues, len(dialogues)):
            if turns >= hyper.fewest_to_calibrate and 0 < len(examples) <= room:
                self._held_out.append(transcript)
                self.numbers.update(example.number for example in examples)
                room -= len(examples)

    def weigh_logic(self, examples: Iterable[Example]) -> None:
        turns = ((e.tokens[:-1], e.context, e.target.form) for e in examples)
        known = self._source.weights.get(LOGIC.name)
        self._rows[LOGIC.name] = known or forces(
            self._source.entries, self._trainer.decoder, turns, self._hyper
        )

    def calibrate(self, lexicon: Lexicon) -> None:
        """Fit the confidence of a grammar whose weights have not met the held-out dialogues."""
        if self._held_out:
            decoder = Decoder(self._as_if_unseen(lexicon), self._trainer.decoder.limits)
            found = list(trials(decoder, self._held_out, self._seed, self._hyper))
            prior = self._rows[CONFIDENCE.name]
            fitted = fit(found, prior, self._hyper.stiffness)
            harsh = {name: min(fitted[name], prior[name]) for name in NEVER_SOFTENED}
            self._rows[CONFIDENCE.name] = fitted | harsh

    def _as_if_unseen(self, lexicon: Lexicon) -> Lexicon:
        """The grammar less the words and lexemes that it has from held-out dialogues alone."""
        heard = self._heard - Counter(w for each in self._held_out for w in self._words(each))
        used = {n: [lexeme for lexeme, _ in uses] for n, uses in self._trainer.used.items()}
        factor = self._trainer.genlex.factor
        private = {lexeme for number in self.numbers for lexeme in used.get(number, ())}
        private.difference_update(*[used[number] for number in used if number not in self.numbers])
        private.difference_update(factor(entry)[0] for entry in self._source.entries)
        names = {(e.words, c) for e in self._source.entries if is_name(e) for c in e.constants}
        entries = [
            entry
            for entry in lexicon.entries
            if factor(entry)[0] not in private
            or any((entry.words, constant) in names for constant in entry.constants)
        ]
        skips = lexicon.weights[SKIP.name].items()
        known = {word: weight for word, weight in skips if word in heard or word not in self._heard}
        rows = {**self._rows, SKIP.name: known, RARITY.name: self._rarities(heard)}
        return evolve(lexicon, entries=entries, weights=lexicon.weights | rows)

    def _rarities(self, heard: Counter[str]) -> dict[str, float]:
        # In a small corpus every word is rare, and that says nothing against it.
        scale = min(1.0, heard.total() / self._hyper.words_for_rarity)
        return {w: round(scale / n, 3) for w, n in sorted(heard.items()) if n <= self._hyper.rare}

    def finish(self, lexicon: Lexicon) -> Lexicon:
        """A trained grammar with all that it needs for weighing its readings."""
        rows = {**self._rows, RARITY.name: self._rarities(self._heard)}
        least = (
            self._hyper.min_confidence if lexicon.min_confidence is None else lexicon.min_confidence
        )
        weights = lexicon.weights | {row: columns for row, columns in rows.items() if columns}
        return evolve(lexicon, weights=weights, min_confidence=least)


def trials(
    decoder: Decoder, held_out: Sequence[Transcript], seed: int, hyper: Hyperparameters
) -> Iterator[Trial]:
    """Each turn is read in the context of the labels before it, and so are its spoilt copies."""
    turns = list(_labelled(decoder, held_out))
    chance, vocabulary = random.Random(seed), sorted({w for words, _, _ in turns for w in words})
    for words, context, label in turns:
        if found := decoder.grounds(words, context):
            yield found[0], found[1] == label, 1.0
    for words, context, _ in chance.sample(turns, min(len(turns), hyper.most_spoilt)):
        spoilt = _spoilt(decoder, words, context, vocabulary, chance)
        # Words that leave a dialogue's meaning as it was mislead nobody.
        found = decoder.grounds(spoilt, context) if spoilt else None
        if found and all(found[1] != offer.term for offer in context.offers[:1]):
            yield found[0], False, hyper.spoilt_count


def _spoilt(
    decoder: Decoder,
    words: list[str],
    context: Context,
    vocabulary: list[str],
    chance: random.Random,
) -> list[str]:
    """A turn on no subject: its words that mean nothing, with others of the data among them."""
    meant = {
        position
        for start, end, entries in decoder.look_up(words, context).matches
        if any(entry.constants for entry in entries)
        for position in range(start, end)
    }
    kept = [word for position, word in enumerate(words) if position not in meant][:6]
    for word in chance.sample(vocabulary, min(len(vocabulary), chance.randint(2, 4))):
        kept.insert(chance.randint(0, len(kept)), word)
    return kept


def _labelled(
    decoder: Decoder, transcripts: Iterable[Transcript]
) -> Iterator[tuple[list[str], Context, Term]]:
    for transcript in transcripts:
        replay = Replay(transcript, decoder.masks, decoder.lexicon.window)
        for _, turn in replay:
            words = decoder.tokens(turn.text)
            if turn.lf is not None and not isinstance(words, Problem):
                yield words, replay.context, turn.lf
            replay.take(turn.lf)
