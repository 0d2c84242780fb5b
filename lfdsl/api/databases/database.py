"""A grammar together with a database, as an application uses them."""

import datetime
import os
import tomllib
from collections.abc import Callable
from importlib.resources import files
from typing import Any, Self, TypeVar

from lfdsl.api.databases.connecting import DataSource, open_engine
from lfdsl.api.databases.conversation import Conversation
from lfdsl.api.files import PathLike
from lfdsl.api.grammars.dialogue import as_day
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.api.grammars.loading import load, loads
from lfdsl.grammar.source import SourceError
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.terms import Term
from lfdsl.runtime.answering.answerer import Answerer
from lfdsl.runtime.answering.answers import Answer, failure
from lfdsl.runtime.answering.hosts import Host
from lfdsl.runtime.answering.planning.planner import relation_key
from lfdsl.runtime.answering.replies import Reply
from lfdsl.runtime.answering.schema.starter import Starter
from lfdsl.runtime.answering.schema.survey import survey
from lfdsl.runtime.answering.sources.connections import session
from lfdsl.runtime.answering.sources.names import with_names

F = TypeVar("F", bound=Callable[..., Any])

_SURVEY_SECONDS = 120.0


class Database:
    """Answers a grammar's forms. Get one from `connect`. Threads can share it."""

    def __init__(self, grammar: Grammar, answerer: Answerer) -> None:
        self._written = grammar
        self._answerer = answerer
        self.grammar = self._named()
        """The grammar, with an entry for each name that comes from a column."""

    def _named(self) -> Grammar:
        grammar, answerer = self._written, self._answerer
        sorts = [b.slots[0].sort for b in grammar.lexicon.schema.sorts if b.category]
        if not sorts:
            return grammar
        lexicon = with_names(grammar.lexicon, {sort: answerer.directory(sort) for sort in sorts})
        return Grammar(lexicon, grammar.limits, grammar.warnings)

    def refresh(self) -> None:
        """Read the names again. Dialogues that are started or restored after this know them."""
        self._answerer.forget_names()
        self.grammar = self._named()

    def answer(
        self, form: Term | str, notation: str | None = None, today: datetime.date | None = None
    ) -> Answer:
        """The rows for a logical form. One that cannot be read or run gives a `problem`."""
        try:
            term = self.grammar.term(form, notation) if isinstance(form, str) else form
        except SourceError as error:
            first = error.diagnostics[0]
            return failure("unreadable", f"{first.message}, at column {first.column}")
        return self._answerer.answer(term, as_day(today) or datetime.date.today())

    def sql(self, answer: Answer) -> str:
        """The statement behind an answer, in this database's dialect, and then its parameters."""
        if answer.statement is None:
            return ""
        compiled = answer.statement.compile(self._answerer.engine)
        return f"{compiled}\n-- {compiled.params}"

    def ask(self, text: str, today: datetime.date | None = None) -> Reply:
        """Read and answer a sentence that has no context."""
        return self.dialogue(today).say(text)

    def dialogue(
        self, today: datetime.date | None = None, window: int | None = None
    ) -> Conversation:
        """A new dialogue whose turns are answered."""
        return Conversation(self.grammar.dialogue(today, window), self._answerer)

    def restore(self, saved: str) -> Conversation:
        """The dialogue that `Conversation.to_json` saved."""
        return Conversation(self.grammar.restore(saved), self._answerer)

    def function(self, name: str) -> Callable[[F], F]:
        """A decorator that binds a predicate or function to a callable, in place of any table."""
        return self._binder(name, action=False)

    def action(self, name: str) -> Callable[[F], F]:
        """A decorator that binds a predicate to a callable which a request for it carries out."""
        return self._binder(name, action=True)

    def _binder(self, name: str, *, action: bool) -> Callable[[F], F]:
        def bind(function: F) -> F:
            answerer = self._answerer
            host = Host(self._written.lexicon.signature, name, function, action=action)
            added = {relation_key(host.constant): host}
            if action:
                answerer.actions = answerer.actions | added
            else:
                answerer.hosts = answerer.hosts | added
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


def starter(source: DataSource) -> str:
    """The `.lex` text of a first grammar for a database, with its bindings and tests."""
    wording = tomllib.loads(
        (files("lfdsl.runtime.answering.schema") / "starter.toml").read_text("utf-8")
    )
    engine = open_engine(source, _SURVEY_SECONDS)
    try:
        with session(engine, _SURVEY_SECONDS) as opened:
            tables = survey(opened, wording["key_columns"], wording["name_columns"])
    finally:
        engine.dispose()
    if not tables:
        raise LfdslError("the database has no tables to write a grammar for")
    return Starter(tables, loads(wording["header"]).lexicon, wording).source()
