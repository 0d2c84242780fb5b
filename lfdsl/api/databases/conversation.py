"""A dialogue whose turns are answered, and whose references can mean what was returned."""

from attrs import evolve

from lfdsl.api.grammars.dialogue import Dialogue
from lfdsl.logic.terms import Term
from lfdsl.runtime.answering import referents
from lfdsl.runtime.answering.answerer import Answerer
from lfdsl.runtime.answering.answers import Answer, ambiguity, failure
from lfdsl.runtime.answering.replies import Reply
from lfdsl.runtime.model.results import Reading, Result

_READINGS_TRIED = 8
"""How far to look for another reading when the best one cannot be answered."""


class Conversation:
    """Get one from `Database.dialogue`. It is small, and belongs to one thread at a time."""

    def __init__(self, dialogue: Dialogue, answerer: Answerer) -> None:
        self.dialogue = dialogue
        """The dialogue inside, which reads turns and remembers them."""
        self._answerer = answerer

    @property
    def forms(self) -> list[Term]:
        """The meanings that are remembered, the latest last."""
        return self.dialogue.forms

    def say(self, text: str, nbest: int = 1) -> Reply:
        """Read a user's turn and answer it. A turn with a problem changes nothing."""
        result = self.dialogue.read(text, nbest)
        if not result.readings:
            return Reply(result, Answer(problem=result.problem))
        context, best = self.dialogue.context, result.readings[0]
        if referents.lacks_a_subject(best, context):
            message = "nothing to refer to: this needs an earlier request, and there is none"
            return _refused(result, failure("no-antecedent", message))
        if unsettled := referents.one_of_several(best, context):
            wholes = [other for other in self._rivals(result) if referents.is_plural(other)]
            if not wholes:
                found = referents.candidates(*unsettled, self._answerer, context.today)
                return _refused(result, ambiguity("this refers to one thing", found))
            best = wholes[0]
        reading, answer = self._answer(best)
        if answer.problem and answer.problem.kind == "unbound":
            ties = [r for r in self._rivals(result) if r.score == best.score and r.lf != best.lf]
            tried = (pair for pair in map(self._answer, ties) if pair[1].problem is None)
            reading, answer = next(tried, (reading, answer))
        if answer.problem and answer.problem.kind in ("ambiguous", "no-antecedent"):
            return _refused(result, answer)
        others = [
            other
            for other in result.readings
            if other.lf not in (best.lf, reading.lf)
            and not referents.one_of_several(other, context)
        ]
        self._remember(reading.lf, answer)
        return Reply(evolve(result, readings=[reading, *others][:nbest]), answer)

    def _rivals(self, result: Result) -> list[Reading]:
        """The turn's best readings that skip no more words and need no choice among answers."""
        return [
            reading
            for reading in self.dialogue.read(result.text, _READINGS_TRIED).readings
            if len(reading.skipped) <= len(result.skipped)
            and not referents.one_of_several(reading, self.dialogue.context)
        ]

    def _answer(self, reading: Reading) -> tuple[Reading, Answer]:
        context = self.dialogue.context
        reading = referents.as_returned(reading, context)
        plural = referents.is_plural(reading)
        return reading, self._answerer.answer(reading.lf, context.today, plural=plural)

    def add(self, lf: Term | str) -> Answer:
        """Answer a form, and put it in the context as if the user had just said it."""
        lf = self.dialogue.term(lf)
        answer = self._answerer.answer(lf, self.dialogue.context.today)
        self._remember(lf, answer)
        return answer

    def _remember(self, lf: Term, answer: Answer) -> None:
        if answer.problem is None:
            self.dialogue.add(lf, *referents.offered(lf, answer, self._answerer))

    def reset(self) -> None:
        """Forget everything said so far."""
        self.dialogue.reset()

    def to_json(self) -> str:
        """The dialogue's state, for `Database.restore` in this process or another."""
        return self.dialogue.to_json()


def _refused(result: Result, answer: Answer) -> Reply:
    return Reply(evolve(result, readings=[], problem=answer.problem), answer)
