"""Goes through a recorded dialogue, keeping its context as a live one would."""

from collections.abc import Iterator

from lfdsl.logic.terms import Term
from lfdsl.logic.types import Masks
from lfdsl.runtime.corpus.transcripts import Transcript, Turn
from lfdsl.runtime.discourse.antecedents import Offer
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.results import Result


class Replay:
    """Iterating gives each user's turn, with its place among all turns, and `context` is then its
    context. The caller says what the turn meant with `take`: its label, say, or its best reading.
    """

    def __init__(self, transcript: Transcript, masks: Masks, window: int) -> None:
        self.context: Context = transcript.opening()
        self._turns = transcript.turns
        self._masks = masks
        self._window = window

    def __iter__(self) -> Iterator[tuple[int, Turn]]:
        for place, turn in enumerate(self._turns):
            if turn.acts is None:
                yield place, turn
            else:
                self.context = self.context.hearing(turn.acts)

    def take(self, form: Term | None, *extras: Term) -> None:
        """Add a meaning to the context. A turn with none leaves the context as it was."""
        if form is not None:
            self.context = self.context.after(Offer(form, self._masks, extras), self._window)

    def follow(self, result: Result) -> None:
        """Take a turn's own reading, with all that a later turn needs of it."""
        if result.lf is not None:
            self.take(result.lf, *result.readings[0].trace.extras())
