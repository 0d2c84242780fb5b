"""A dialogue as an application shows it: what was understood, what to choose from, what to ask."""

import datetime
import json
import threading
from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import define, evolve

from lfdsl.api.files import PathLike
from lfdsl.api.grammars.dialogue import Dialogue
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.compiler.codec import MALFORMED, decode_term, encode_term, expect
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.terms import Term
from lfdsl.runtime.generation.completer import Completion
from lfdsl.runtime.model.results import Problem, Result

if TYPE_CHECKING:
    from lfdsl.api.databases.conversation import Conversation
    from lfdsl.api.databases.database import Database
    from lfdsl.runtime.answering.answers import Answer

CANDIDATES = 3
"""How many readings the user is asked about, when the grammar is unsure."""
_MOST_CHOICES = 8
_DOUBTS = ("unsure", "ambiguous")


class Choice(NamedTuple):
    """Something that the user may have meant, in words that no other choice has."""

    text: str
    lf: Term


def choices_for(
    grammar: Grammar, result: Result, answer: "Answer | None", today: datetime.date | None
) -> tuple[Choice, ...]:
    """The first of a doubtful turn's readings, each in words; none if there is no doubt."""
    if result.problem is None or result.problem.kind not in _DOUBTS:
        return ()
    most = CANDIDATES if result.problem.kind == "unsure" else _MOST_CHOICES
    forms = [reading.lf for reading in result.readings[:most]]
    if answer and answer.candidates:  # the readings differ only in the thing that they are about
        texts = [str(entity) for entity in answer.candidates]
    else:
        texts = [grammar.restate(form, today) or str(form) for form in forms]
    return tuple(
        Choice(text if texts.count(text) == 1 else f"{text} ({form})", form)
        for text, form in zip(texts, forms, strict=False)
    )


@define
class Response:
    """What to show after a turn."""

    result: Result
    answer: "Answer | None" = None
    """What the database gave; None without a database."""
    restated: str | None = None
    """The whole meaning in words, with what it takes from earlier turns."""
    choices: tuple[Choice, ...] = ()
    """What to ask about, if the turn is in doubt. `Assistant.choose` takes one."""

    @property
    def lf(self) -> Term | None:
        return self.result.lf

    @property
    def problem(self) -> Problem | None:
        return self.result.problem or (self.answer.problem if self.answer else None)

    def to_json(self, notation: str = "unicode") -> dict[str, Any]:
        """What `lfc parse --json --restate` prints, and `choices`, as a value for `json.dumps`."""
        shown = self.result.to_json(notation)
        if self.answer:
            problem = shown["problem"] or self.answer.to_json()["problem"]
            shown |= {"columns": list(self.answer.columns)} | self.answer.to_json()
            shown["problem"] = problem
        choices = [{"text": text, "lf": lf.show(notation)} for text, lf in self.choices]
        return shown | {"restated": self.restated, "choices": choices}


class Assistant:
    """One user's dialogue with a grammar, or with a database. It takes one call at a time.

    `parameters` and `rows` are those of `Database.dialogue`. `saved` is what `to_json` gave.
    """

    def __init__(
        self,
        source: "Grammar | Database",
        saved: str | None = None,
        *,
        today: datetime.date | None = None,
        log: bool = False,
        parameters: Mapping[str, Hashable] = {},
        rows: int | None = None,
    ) -> None:
        self._source = source
        self._lock = threading.RLock()
        self._asked: Response | None = None
        self.conversation: Conversation | None = None
        """The dialogue that is answered; None without a database."""
        if not isinstance(source, Grammar):
            self.conversation = (
                source.restore(saved, parameters=parameters, rows=rows)
                if saved
                else source.dialogue(today, log=log, parameters=parameters, rows=rows)
            )
        elif parameters:
            raise LfdslError("parameters are for a database's bindings, and there is no database")
        else:
            self._dialogue = source.restore(saved) if saved else source.dialogue(today, log=log)
        if saved:
            self._asked = self._restore_question(json.loads(saved).get("asked"))

    @property
    def grammar(self) -> Grammar:
        """The grammar, with the names that this dialogue may know."""
        if self.conversation:
            return self.conversation.grammar
        assert isinstance(self._source, Grammar)
        return self._source

    @property
    def dialogue(self) -> Dialogue:
        return self.conversation.dialogue if self.conversation else self._dialogue

    @property
    def choices(self) -> tuple[Choice, ...]:
        """What the user has been asked to choose from, and has yet to."""
        return self._asked.choices if self._asked else ()

    def say(self, text: str, nbest: int = 1) -> Response:
        """Read a user's turn, answer it if there is a database, and put it into words."""
        if nbest < 1:
            raise LfdslError("`nbest` must be at least 1")
        with self._lock:
            answer, most = None, max(nbest, CANDIDATES)
            if self.conversation:
                reply = self.conversation.say(text, most)
                result, answer = reply.result, reply.answer
            else:
                result = self.dialogue.say(text, most)
            self._asked = None
            if choices := choices_for(self.grammar, result, answer, self.dialogue.today):
                self._asked = Response(result, answer, None, choices)
                return self._asked
            return self._response(evolve(result, readings=result.readings[:nbest]), answer)

    def choose(self, index: int) -> Response:
        """Take the last response's `choices[index]` as what the user meant, and log that."""
        with self._lock:
            if not self._asked:
                raise LfdslError("there is nothing to choose from")
            result, count = self._asked.result, len(self._asked.choices)
            if not 0 <= index < count:
                raise LfdslError(f"there is no such choice; there are {count}")
            reading, answer, self._asked = result.readings[index], None, None
            if self.conversation:
                answer = self.conversation.choose(reading)
            else:
                self.dialogue.choose(reading)
            return self._response(evolve(result, readings=[reading], problem=None), answer)

    async def asay(self, text: str, nbest: int = 1) -> Response:
        """`say` in a thread, so that an event loop goes on while the database works."""
        import asyncio  # slow to import

        return await asyncio.to_thread(self.say, text, nbest)

    async def achoose(self, index: int) -> Response:
        """`choose` in a thread."""
        import asyncio  # slow to import

        return await asyncio.to_thread(self.choose, index)

    def complete(self, prefix: str, most: int = 5) -> list[Completion]:
        """Whole turns that start with `prefix` and have a reading at this point."""
        with self._lock:
            return self.grammar.complete(prefix, most, self.dialogue)

    def reset(self) -> None:
        """Forget everything said so far."""
        with self._lock:
            (self.conversation or self.dialogue).reset()
            self._asked = None

    def append_log(self, path: PathLike) -> None:
        """Add the turns and choices so far to a file, for `lfc train --logs`."""
        with self._lock:
            self.dialogue.append_log(path)

    def to_json(self) -> str:
        """The dialogue's state, with any question that is open."""
        with self._lock:
            state = json.loads((self.conversation or self.dialogue).to_json())
            if self._asked:
                choices = [[text, encode_term(lf)] for text, lf in self._asked.choices]
                state["asked"] = [self._asked.result.text, choices]
            return json.dumps(state, ensure_ascii=False, separators=(",", ":"))

    def _restore_question(self, asked: Any) -> Response | None:
        if asked is None:
            return None
        signature = self.grammar.lexicon.signature
        try:
            text, saved = asked
            choices = [Choice(expect(t, str), decode_term(lf, signature)[0]) for t, lf in saved]
            result = self.dialogue.read(expect(text, str), _MOST_CHOICES)
        except MALFORMED:
            raise LfdslError("this is not a saved dialogue, or it is damaged") from None
        if not result.readings:  # the grammar has changed since
            return None
        known = {reading.lf: reading for reading in result.readings}
        readings = [known.get(lf) or evolve(result.readings[0], lf=lf) for _, lf in choices]
        return Response(evolve(result, readings=readings), None, None, tuple(choices))

    def _response(self, result: Result, answer: "Answer | None") -> Response:
        restated = self.grammar.restate(result.lf, self.dialogue.today) if result.lf else None
        return Response(result, answer, restated)
