"""A grammar together with a database, as an application uses them."""

import datetime
import os
from collections.abc import Callable, Hashable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any, Self, TypeVar
from uuid import UUID

from lfdsl.api.databases.connecting import DataSource, open_engine
from lfdsl.api.databases.conversation import Conversation
from lfdsl.api.files import PathLike
from lfdsl.api.grammars.dialogue import as_day
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.api.grammars.loading import load
from lfdsl.grammar.source import SourceError
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import did_you_mean
from lfdsl.logic.terms import Term
from lfdsl.runtime.answering.answerer import Answerer, Page
from lfdsl.runtime.answering.answers import Answer, failure
from lfdsl.runtime.answering.doubts import Doubt
from lfdsl.runtime.answering.hosts import Host
from lfdsl.runtime.answering.planning.planner import relation_key
from lfdsl.runtime.answering.replies import Reply
from lfdsl.runtime.answering.sources.name_entries import with_names

F = TypeVar("F", bound=Callable[..., Any])

_MOST_VIEWS = 128
"""For how many sets of parameters the names are kept in memory."""
_PARAMETER_TYPES = (str, int, float, Decimal, datetime.date, UUID)


class Database:
    """Answers a grammar's forms. Get one from `connect`. Threads can share it."""

    def __init__(
        self, grammar: Grammar, answerer: Answerer, whole: "Database | None" = None
    ) -> None:
        self._written = grammar
        self._answerer = answerer
        self._whole = whole
        self._views = lru_cache(_MOST_VIEWS, typed=True)(self._view)
        self._refreshes = 0
        self._named = self._read_names()

    def _read_names(self) -> tuple[int, Grammar]:
        grammar, refreshes = self._written, (self._whole or self)._refreshes
        sorts = [b.slots[0].sort for b in grammar.lexicon.schema.sorts if b.category]
        if self._answerer.lacking:
            return refreshes, grammar
        if directories := self._answerer.read_names(sorts):
            lexicon = with_names(grammar.lexicon, directories)
            grammar = Grammar(lexicon, grammar.limits, grammar.warnings)
        return refreshes, grammar

    @property
    def grammar(self) -> Grammar:
        """The grammar, with an entry for each name that comes from a column."""
        if self._whole and self._named[0] != self._whole._refreshes:
            self._named = self._read_names()
        return self._named[1]

    def refresh(self) -> None:
        """Read the names again. Every dialogue knows them from its next turn on."""
        self._refreshes += 1
        self._named = self._read_names()

    def given(self, /, **parameters: Hashable) -> "Database":
        """The database as its bindings have it with these values, such as one for `:tenant`.

        It has its own `grammar`, which knows only the names that those bindings give.
        """
        needed = self._answerer.catalog.parameters
        for name, value in parameters.items():
            if name not in needed:
                hint = did_you_mean(name, needed)
                raise LfdslError(f"no binding has the parameter `:{name}`. {hint}".strip())
            if not isinstance(value, _PARAMETER_TYPES):
                raise LfdslError(f"`:{name}` must be text, a number, a date or a UUID")
        if self._whole and parameters and parameters != self._answerer.parameters:
            raise LfdslError("this database has been given its parameters already")
        if self._whole or not parameters:
            return self
        return self._views(**dict(sorted(parameters.items())))

    def _view(self, /, **parameters: Hashable) -> "Database":
        answerer = self._answerer.given(parameters)
        if answerer.lacking:
            raise LfdslError(answerer.lacking)
        return Database(self._written, answerer, self)

    def answer(
        self,
        form: Term | str,
        notation: str | None = None,
        today: datetime.date | None = None,
        *,
        offset: int = 0,
        rows: int | None = None,
    ) -> Answer:
        """The rows for a logical form, or some `rows` of them after the first `offset`.

        A form that cannot be read or run gives a `problem`.
        """
        page = Page.checked(offset, rows)
        try:
            term = self.grammar.term(form, notation) if isinstance(form, str) else form
        except SourceError as error:
            first = error.diagnostics[0]
            return failure("unreadable", f"{first.message}, at column {first.column}")
        return self._answerer.answer(term, as_day(today) or datetime.date.today(), page=page)

    def sql(self, answer: Answer | Reply | Term | str) -> str:
        """The statement behind an answer or a form, in this database's dialect, then its values."""
        if isinstance(answer, Term | str):
            form = self.grammar.term(answer) if isinstance(answer, str) else answer
            statement = self._answerer.statement(form, datetime.date.today())
        else:
            statement = (answer.answer if isinstance(answer, Reply) else answer).statement
        if statement is None:
            return ""
        compiled = statement.compile(self._answerer.engine)
        return f"{compiled}\n-- {compiled.params}"

    def ask(self, text: str, today: datetime.date | None = None) -> Reply:
        """Read and answer a sentence that has no context."""
        return self.dialogue(today).say(text)

    def dialogue(
        self,
        today: datetime.date | None = None,
        window: int | None = None,
        log: bool = False,
        *,
        parameters: Mapping[str, Hashable] = {},
        rows: int | None = None,
    ) -> Conversation:
        """A new dialogue, answered `rows` at a time. For `parameters`, see `given`."""
        view = self._ready(parameters)
        dialogue = view.grammar.dialogue(today, window, log)
        return Conversation(dialogue, view._answerer, lambda: view.grammar, rows)

    def restore(
        self, saved: str, *, parameters: Mapping[str, Hashable] = {}, rows: int | None = None
    ) -> Conversation:
        """The dialogue that `Conversation.to_json` saved. That never holds its `parameters`."""
        view = self._ready(parameters)
        dialogue, doubt = view.grammar.restore(saved), Doubt.of_saved(saved)
        return Conversation(dialogue, view._answerer, lambda: view.grammar, rows, doubt)

    def _ready(self, parameters: Mapping[str, Hashable]) -> "Database":
        view = self.given(**parameters)
        if lacking := view._answerer.lacking:
            raise LfdslError(f"{lacking}; give it with `parameters`, or `--param NAME=VALUE`")
        return view

    def function(self, name: str) -> Callable[[F], F]:
        """A decorator that binds a predicate or function to a callable, in place of any table."""
        return self._binder(name, action=False)

    def action(self, name: str, *, confirm: bool = False) -> Callable[[F], F]:
        """A decorator that binds a predicate to a callable which a request for it carries out.

        With `confirm`, a dialogue asks first: the turn is `unsure` until its reading is chosen.
        """
        return self._binder(name, action=True, confirm=confirm)

    def _binder(self, name: str, *, action: bool, confirm: bool = False) -> Callable[[F], F]:
        def bind(function: F) -> F:
            answerer = self._answerer
            host = Host(self._written.lexicon.signature, name, function, action=action)
            host.confirm = confirm
            (answerer.actions if action else answerer.hosts)[relation_key(host.constant)] = host
            return function

        return bind

    def close(self) -> None:
        """Close the connections that are idle. A later question opens another."""
        self._answerer.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def connect(
    grammar: Grammar | PathLike,
    source: DataSource = None,
    *,
    seconds: float = 5.0,
    rows: int = 10_000,
) -> Database:
    """Open a SQLite file, CSV files, a folder of them or a SQLAlchemy URL, for reading only.

    An answer may take `seconds`, and is cut off after `rows`. Raises `SourceError` with every
    binding that does not fit the schema, and `LfdslError` if the database cannot be read.
    """
    if not 0 < seconds < 1e9 or not 0 < rows < 2**62:
        raise LfdslError("the limits on seconds and rows must be positive and finite")
    loaded = load(grammar) if isinstance(grammar, str | os.PathLike) else grammar
    engine = open_engine(source, seconds)
    try:
        return Database(loaded, Answerer(loaded.lexicon, engine, seconds, rows))
    except BaseException:
        engine.dispose()
        raise
