"""Learns from conversations in which no user's turn has a label.

The forms to choose among are the model's own best, and guesses built from the turn's names and the
system's forms. A loss says which are good, and a margin update moves those ahead of the rest.
"""

import math
from collections.abc import Iterator, Sequence

from lfdsl.runtime.corpus.replay import Replay
from lfdsl.runtime.learning.conversations.evidence import Loss
from lfdsl.runtime.learning.conversations.guesses import Guesser
from lfdsl.runtime.learning.conversations.hints import Log, Logged
from lfdsl.runtime.learning.trainer import Example, Trainer


class LogLearner:
    def __init__(self, trainer: Trainer, logs: Sequence[Log], loss: Loss) -> None:
        self.trainer = trainer
        self.loss = loss
        self._tie = trainer.hyper.loss_tie
        self.logs = logs
        self._guesser = Guesser(trainer.decoder.lexicon, trainer.decoder.masks, loss)

    def _replayed(self, log: Log) -> Iterator[tuple[Logged, Replay]]:
        """Each turn that can be learned from. The caller tells the replay what it meant."""
        decoder, logged = self.trainer.decoder, {turn.place: turn for turn in log.turns}
        replay = Replay(log.transcript, decoder.masks, decoder.lexicon.window)
        for place, _ in replay:
            if turn := logged.get(place):
                offers = replay.context.offers
                turn.evidence.previous = offers[0].term if offers else None
                yield turn, replay

    def first_examples(self) -> list[Example]:
        """The turns for which one guess is clearly the best, to start the lexicon from."""
        examples = []
        for log in self.logs:
            for turn, replay in self._replayed(log):
                context = replay.context
                if guesses := self._guesser.guesses(turn):
                    best, *others = guesses
                    replay.take(best.form)
                    close = [other for other in others if other.loss < best.loss + self._tie]
                    if all(other.unexplained > best.unexplained for other in close):
                        target = self.trainer.target(turn.tokens, context, best.form)
                        examples.append(Example(turn.number, turn.tokens, context, target))
        return examples

    def learn(self, log: Log) -> Iterator[bool]:
        """Learn from each turn, and say whether the model's own best form had the least loss."""
        trainer = self.trainer
        for turn, replay in self._replayed(log):
            context = replay.context
            scored, analyses = trainer.predict(turn.tokens, context)
            rated = [(self.loss(analysis.term, turn.evidence), analysis) for analysis in analyses]
            own = [loss for loss, _ in rated]
            guesses = self._guesser.guesses(turn)
            for guess in guesses[:2]:
                if guess.loss < min(
                    guesses[0].loss + self._tie, min(own, default=math.inf) - self._tie
                ):
                    target = trainer.target(turn.tokens, context, guess.form)
                    if found := trainer.force(target, scored):
                        score = trainer.decoder.model.score(scored.features(found))
                        score += sum(entry.weight for _, _, entry in found.leaves())
                        rated.append((guess.loss, found._replace(score=score)))
            least = min((loss for loss, _ in rated), default=0.0)
            if good := [analysis for loss, analysis in rated if loss < least + self._tie]:
                best = max(good, key=lambda analysis: analysis.score)
                trainer.adopt(turn.number, best, scored.utterance)
                replay.take(best.term)
                # The margin grows with the loss, and only those within it count.
                leads = [
                    (trainer.hyper.margin * min(1.0, loss - least), a)
                    for loss, a in rated
                    if loss >= least + self._tie
                ]
                if close := [(lead, a) for lead, a in leads if best.score - a.score < lead]:
                    lead = sum(lead for lead, _ in close) / len(close)
                    trainer.update([best], [a for _, a in close], scored, lead)
            yield bool(own) and own[0] < least + self._tie
