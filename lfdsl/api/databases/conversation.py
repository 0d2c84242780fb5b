"""A dialogue whose turns are answered, and whose references can mean what was returned."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve

from lfdsl.api.files import PathLike
from lfdsl.api.grammars.dialogue import Dialogue
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.terms import Term
from lfdsl.runtime.answering import doubts, referents
from lfdsl.runtime.answering.answerer import Answerer, Page
from lfdsl.runtime.answering.answers import Answer, ambiguity, failure
from lfdsl.runtime.answering.replies import Reply
from lfdsl.runtime.model.results import Reading, Result

_READINGS_TRIED = 8
"""How far to look for other readings, when the best one has rivals or cannot be answered."""


class Conversation:
    """Get one from `Database.dialogue`. It is small, and belongs to one thread at a time."""

    def __init__(
        self,
        dialogue: Dialogue,
        answerer: Answerer,
        grammar: Callable[[], Grammar],
        rows: int | None = None,
        doubt: doubts.Doubt = doubts.NO_DOUBT,
    ) -> None:
        self.dialogue = dialogue
        """The dialogue inside, which reads turns and remembers them."""
        self._answerer = answerer
        self._latest = grammar
        self._grammar = grammar()
        self._page = Page.checked(0, rows)
        self._doubt = doubt

    @property
    def grammar(self) -> Grammar:
        """The grammar with the names that this dialogue may know, as of the last `refresh`."""
        if (latest := self._latest()) is not self._grammar:
            self._grammar = latest
            self.dialogue = latest.restore(self.dialogue.to_json())
        return latest

    @property
    def forms(self) -> list[Term]:
        """The meanings that are remembered, the latest last."""
        return self.dialogue.forms

    def say(self, text: str, nbest: int = 1) -> Reply:
        """Read a user's turn and answer it. A turn with a problem leaves the context as it was."""
        if nbest < 1:
            raise LfdslError("`nbest` must be at least 1")
        self.grammar  # noqa: B018 (takes up new names)
        result = self.dialogue.read(text, max(nbest, 2))
        reply = self._reply(result, nbest)
        if reply.problem and not (result.readings and self._acts(result.readings[0])):
            self._doubt = doubts.Doubt(refused=True)
        self.dialogue.take(text, None)  # only for the log
        return reply

    def _reply(self, result: Result, nbest: int) -> Reply:
        context = self.dialogue.context
        if result.readings and referents.lacks_a_subject(
            result.readings[0], context, self.grammar.lexicon.filler
        ):
            message = "nothing to refer to: this needs an earlier request, and there is none"
            return _refused(result, failure("no-antecedent", message))
        if result.problem:
            return Reply(
                evolve(result, readings=result.readings[:nbest]), Answer(problem=result.problem)
            )
        best = result.readings[0]
        if unsettled := referents.one_of_several(best, context):
            wholes = [other for other in self._rivals(result) if referents.is_plural(other)]
            if not wholes:
                found = referents.candidates(*unsettled, self._answerer, context.today)
                choices = referents.one_each(best, found, self._answerer)
                return _refused(result, ambiguity("this refers to one thing", found), choices)
            best = wholes[0]
        tied = [referents.as_returned(r, context) for r in self._tied(result, best)]
        if any(map(self._acts, tied)):
            if reason := self._doubt.against(tied, self._answerer.needs_confirming(tied[0].lf)):
                self._doubt = self._doubt._replace(asked=str(tied[0].lf))
                return _refused(result, failure(*reason), tied)
            tried = [(tied[0], self._answer(tied[0]))]
        else:
            tried = [(reading, self._answer(reading)) for reading in tied]
            guessing = self.grammar.lexicon.min_confidence == 0
            if not guessing and (differing := doubts.with_different_rows(tried))[1:]:
                return _refused(result, failure(*doubts.between(differing)), differing)
        reading, answer = next((pair for pair in tried if not doubts.misfits(pair[1])), tried[0])
        if answer.problem and answer.problem.kind in ("ambiguous", "no-antecedent"):
            choices = referents.one_each(reading, answer.candidates, self._answerer)
            return _refused(result, answer, choices)
        others = [
            other
            for other in result.readings
            if other.lf not in (best.lf, reading.lf)
            and not referents.one_of_several(other, context)
        ]
        self._remember(reading.lf, answer)
        return Reply(evolve(result, readings=[reading, *others][:nbest]), answer)

    def _tied(self, result: Result, best: Reading) -> list[Reading]:
        """`best`, and the other readings that score as much."""
        if all(r.score != best.score or r.lf == best.lf for r in result.readings):
            return [best]
        return [
            best,
            *[r for r in self._rivals(result) if r.score == best.score and r.lf != best.lf],
        ]

    def _rivals(self, result: Result) -> list[Reading]:
        """The turn's best readings that skip no more words and need no choice among answers."""
        return [
            reading
            for reading in self.dialogue.read(result.text, _READINGS_TRIED).readings
            if len(reading.skipped) <= len(result.skipped)
            and not referents.one_of_several(reading, self.dialogue.context)
        ]

    def _acts(self, reading: Reading) -> bool:
        return self._answerer.is_action(reading.lf)

    def _answer(self, reading: Reading) -> Answer:
        today, plural = self.dialogue.context.today, referents.is_plural(reading)
        return self._answerer.answer(reading.lf, today, plural=plural, page=self._page)

    def choose(self, reading: Reading) -> Answer:
        """Answer, or carry out, one of the readings that the user was asked to choose from."""
        reading = referents.as_returned(reading, self.dialogue.context)
        answer = self._answer(reading)
        self._remember(reading.lf, answer)
        self.dialogue.log_choice(reading.lf)
        return answer

    def add(self, lf: Term | str) -> Answer:
        """Answer a form, and put it in the context as if the user had just said it."""
        lf = self.dialogue.term(lf)
        answer = self._answerer.answer(lf, self.dialogue.context.today, page=self._page)
        self._remember(lf, answer)
        return answer

    def _remember(self, lf: Term, answer: Answer) -> None:
        if answer.problem is None:
            self.dialogue.add(lf, *referents.offered(lf, answer, self._answerer))
            self._doubt = doubts.NO_DOUBT

    def page(self, offset: int, rows: int | None = None) -> Answer:
        """The last answer's rows after the first `offset`, as the database now has them."""
        page = Page.checked(offset, self._page.rows if rows is None else rows)
        if not self.forms or self._answerer.is_action(self.forms[-1]):
            return failure("no-antecedent", "there is no list of rows to go on with")
        return self._answerer.answer(self.forms[-1], self.dialogue.context.today, page=page)

    def reset(self) -> None:
        """Forget everything said so far."""
        self.dialogue.reset()
        self._doubt = doubts.NO_DOUBT

    @property
    def log(self) -> dict[str, Any]:
        """The user's turns, as one line of a dialogue file. It holds no rows."""
        return self.dialogue.log

    def append_log(self, path: PathLike) -> None:
        """Add the log to a file as one whole line, and start a new log."""
        self.dialogue.append_log(path)

    def to_json(self) -> str:
        """The dialogue's state, for `Database.restore` in this process or another."""
        saved = self.dialogue.to_json()
        if self._doubt == doubts.NO_DOUBT or not self._answerer.actions:
            return saved
        state = json.loads(saved) | {"doubt": self._doubt}
        return json.dumps(state, ensure_ascii=False, separators=(",", ":"))


def _refused(result: Result, answer: Answer, choices: Sequence[Reading] = ()) -> Reply:
    return Reply(evolve(result, readings=list(choices), problem=answer.problem), answer)
