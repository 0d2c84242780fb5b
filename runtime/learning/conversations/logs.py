"""Learns from conversations in which no user's turn has a label.

The forms to choose among are the model's own best, and guesses built from the turn's names and the
system's forms. A loss says which are good, and a margin update moves those ahead of the rest.
"""

import math
from collections.abc import Iterator, Sequence

from lfdsl.logic.terms import Term
from lfdsl.runtime.discourse.antecedents import Offer
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.conversations.evidence import Loss
from lfdsl.runtime.learning.conversations.guesses import Guesser
from lfdsl.runtime.learning.conversations.hints import Log, Logged
from lfdsl.runtime.learning.trainer import WANTED_LEAD, Example, Trainer

_TIE = 0.3
"""Losses closer than this tell two forms apart too little to learn from."""


class LogLearner:
    def __init__(self, trainer: Trainer, logs: Sequence[Log], loss: Loss) -> None:
        self.trainer = trainer
        self.loss = loss
        self.logs = logs
        self._guesser = Guesser(trainer.decoder.lexicon, trainer.decoder.masks, loss)

    def _walk(self, log: Log) -> Iterator[tuple[Logged, Context, list[Term]]]:
        """Each turn in its context. The caller puts the form that it settles on in the list."""
        context, decoder = log.opening, self.trainer.decoder
        for turn in log.turns:
            for acts in turn.heard:
                context = context.hearing(acts)
            turn.evidence.previous = context.offers[0].term if context.offers else None
            settled: list[Term] = []
            yield turn, context, settled
            for form in settled:
                context = context.after(Offer(form, decoder.masks), decoder.lexicon.window)

    def first_examples(self) -> list[Example]:
        """The turns for which one guess is clearly the best, to start the lexicon from."""
        examples = []
        for log in self.logs:
            for turn, context, settled in self._walk(log):
                if guesses := self._guesser.guesses(turn):
                    best, *others = guesses
                    settled.append(best.form)
                    close = [other for other in others if other.loss < best.loss + _TIE]
                    if all(other.unexplained > best.unexplained for other in close):
                        target = self.trainer.target(turn.tokens, context, best.form)
                        examples.append(Example(turn.number, turn.tokens, context, target))
        return examples

    def learn(self, log: Log) -> Iterator[bool]:
        """Learn from each turn, and say whether the model's own best form had the least loss."""
        trainer = self.trainer
        for turn, context, settled in self._walk(log):
            lattice, matches, analyses = trainer.predict(turn.tokens, context)
            rated = [(self.loss(analysis.term, turn.evidence), analysis) for analysis in analyses]
            own = [loss for loss, _ in rated]
            guesses = self._guesser.guesses(turn)
            for guess in guesses[:2]:
                if guess.loss < min(guesses[0].loss + _TIE, min(own, default=math.inf) - _TIE):
                    target = trainer.target(turn.tokens, context, guess.form)
                    if found := trainer.steer(target, context, lattice, matches):
                        score = trainer.decoder.model.score(found.features(lattice))
                        score += sum(entry.weight for _, _, entry in found.leaves())
                        rated.append((guess.loss, found._replace(score=score)))
            least = min((loss for loss, _ in rated), default=0.0)
            if good := [analysis for loss, analysis in rated if loss < least + _TIE]:
                best = max(good, key=lambda analysis: analysis.score)
                trainer.adopt(turn.number, best, matches)
                settled.append(best.term)
                # The margin grows with the loss, and only those within it count.
                leads = [
                    (WANTED_LEAD * min(1.0, loss - least), a)
                    for loss, a in rated
                    if loss >= least + _TIE
                ]
                if close := [(lead, a) for lead, a in leads if best.score - a.score < lead]:
                    lead = sum(lead for lead, _ in close) / len(close)
                    trainer.update([best], [a for _, a in close], lattice, lead)
            yield bool(own) and own[0] < least + _TIE
