"""A form's way to its answer: expand definitions, plan, run, and carry out actions."""

import copy
import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import product
from typing import Any, NamedTuple

import sqlalchemy as sa

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.schema import slot_types
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.limits import LfdslError, LimitError
from lfdsl.logic.queries import query_built_in
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.spelling import counted, did_you_mean
from lfdsl.logic.table_clauses import MisplacedClause
from lfdsl.logic.terms import (
    App,
    Const,
    Term,
    conjuncts,
    constants,
    relabel,
    type_of,
)
from lfdsl.logic.types import simple
from lfdsl.runtime.answering.answers import Answer, Entity, Unanswerable, ambiguity, failure
from lfdsl.runtime.answering.hosts import Host
from lfdsl.runtime.answering.planning.facts import Facts
from lfdsl.runtime.answering.planning.planner import Planner, relation_key
from lfdsl.runtime.answering.planning.plans import plan_form
from lfdsl.runtime.answering.planning.tabulation import TablePlanner
from lfdsl.runtime.answering.planning.writer import SqlWriter
from lfdsl.runtime.answering.sources.catalog import Catalog, Givens
from lfdsl.runtime.answering.sources.checking import check_bindings
from lfdsl.runtime.answering.sources.connections import session
from lfdsl.runtime.answering.sources.names import Directories, Directory

_LOADING_SECONDS = 60.0
"""The least time allowed for checking the schema and for reading a sort's names."""


class Page(NamedTuple):
    """Some of an answer's rows. With no number of `rows`, as many as the limit allows."""

    offset: int = 0
    rows: int | None = None

    @classmethod
    def checked(cls, offset: int, rows: int | None) -> "Page":
        if not 0 <= offset < 2**62 or (rows is not None and rows < 1):
            raise LfdslError("a page's offset cannot be negative, and it needs at least one row")
        return cls(offset, rows)


ALL_ROWS = Page()


class Answerer:
    """Threads share it. Its one cache, of names, is replaced a whole sort at a time."""

    def __init__(self, lexicon: Lexicon, engine: sa.Engine, seconds: float, rows: int) -> None:
        self.engine = engine
        self.seconds = seconds
        self.rows = rows
        self.hosts: dict[tuple[str, int], Host] = {}
        self.actions: dict[tuple[str, int], Host] = {}
        self.catalog = Catalog(lexicon, engine.dialect.name)
        with session(engine, max(seconds, _LOADING_SECONDS)) as opened:
            check_bindings(lexicon.schema, self.catalog, opened)
        self._definitions = {
            (name, len(slot_types(type_of(term)))): term
            for name, term in lexicon.schema.definitions
        }
        self.parameters: dict[str, Any] = {}
        self.directories = self._no_directories()

    def given(self, parameters: Mapping[str, Any]) -> "Answerer":
        """One that knows only what the bindings give with these values. Callables are shared."""
        other = copy.copy(self)
        other.parameters = dict(parameters)
        other.directories = other._no_directories()
        return other

    @property
    def lacking(self) -> str:
        """Why nothing can be answered, if a parameter of the bindings has no value."""
        names = ", ".join(
            f"`:{name}`" for name in sorted(self.catalog.parameters - {*self.parameters})
        )
        return names and f"the grammar's bindings need a value for {names}"

    def _givens(self, today: datetime.date) -> Givens:
        return Givens(today, tuple(self.parameters.items()))

    def _no_directories(self) -> Directories:
        return Directories(self.catalog, lambda: self._givens(datetime.date.today()))

    def read_names(self, sorts: Iterable[str]) -> dict[str, Directory]:
        """The names of these sorts, anew. Those of other sorts are forgotten."""
        directories = self._no_directories()
        with session(self.engine, max(self.seconds, _LOADING_SECONDS)) as opened:
            found = {sort: directories.read(opened, sort) for sort in dict.fromkeys(sorts)}
        self.directories = directories
        return found

    def is_action(self, form: Term) -> bool:
        """Whether answering a form would carry something out."""
        if not self.actions:
            return False
        with suppress(LimitError, RecursionError):
            form = self._expanded(form)
        return bool(parts := conjuncts(form)) and all(map(self._action, parts))

    def needs_confirming(self, action: Term) -> bool:
        with suppress(LimitError, RecursionError):
            action = self._expanded(action)
        asking = {host.constant.name for host in self.actions.values() if host.confirm}
        return any(constant.name in asking for constant in constants(action))

    def answer(
        self, form: Term, today: datetime.date, *, plural: bool | None = None, page: Page = ALL_ROWS
    ) -> Answer:
        """`plural` says if the user meant several things; by default, an action's callable does."""
        if self.lacking:
            return failure("unbound", self.lacking)
        try:
            form = self._expanded(form)
            acts = [part for part in conjuncts(form) if self._action(part)]
            if acts and len(acts) == len(conjuncts(form)):
                return self._act(acts, today, plural)
            if function := self._as_function(form):
                answer = self._query(function, today, page)
                if not answer.problem:
                    return answer
            return self._query(form, today, page)
        except Unanswerable as error:
            return failure(error.kind, str(error))
        except MisplacedClause as error:
            return failure("unbound", str(error))
        except LimitError as error:
            return failure("too-long", str(error))
        except UnicodeEncodeError:
            return failure("unreadable", "this form holds text that is not valid Unicode")
        except RecursionError:
            return failure("too-long", "this form nests too deeply to be written as SQL")

    def _expanded(self, form: Term) -> Term:
        """`form` with what `bind NAME = FORM` defines written out."""

        def meaning(leaf: Term, _depth: int) -> Term:
            if not isinstance(leaf, Const) or leaf.kind != "name":
                return leaf
            key = relation_key(leaf)
            found = None if key in self.hosts else self._definitions.get(key)
            fits = found is not None and simple(type_of(found)) == simple(leaf.type)
            return found if found is not None and fits else leaf

        for _ in self._definitions:
            if all(meaning(constant, 0) is constant for constant in constants(form)):
                break
            form = UNCHECKED.normalise(relabel(form, meaning), simple(type_of(form)))
        return form

    def _as_function(self, form: Term) -> Term | None:
        """`airline(x)` reads as a statement, but as a whole request it asks for the airline."""
        if isinstance(form, App) and isinstance(form.head, Const) and form.head.result == "t":
            for other in self.catalog.signature.lookup(form.head.name):
                alike = len(other.parameters) == len(form.args) and other.result != "t"
                if alike and relation_key(other) in self.catalog.relations:
                    return App(other, form.args)
        return None

    def _require_bindings(self, form: Term) -> None:
        for constant in constants(form):
            if constant.kind != "name" or not (constant.parameters or constant.type == "t"):
                continue
            name, key = constant.name, relation_key(constant)
            if key in self.actions:
                raise Unanswerable("unbound", f"`{name}` is an action, so it cannot be asked about")
            built_in = constant.type == BUILT_INS.get(name) or query_built_in(constant)
            if not built_in and key not in self.hosts and key not in self.catalog.relations:
                uses = counted(len(constant.parameters), "argument")
                message = f"`{name}`, with {uses}, has no binding"
                bound = [other for other, _ in (*self.catalog.relations, *self._definitions)]
                hint = "" if self.catalog.signature.lookup(name) else did_you_mean(name, bound)
                raise Unanswerable("unbound", f"{message}; {hint}" if hint else message)

    def statement(self, form: Term, today: datetime.date) -> sa.Select[Any] | None:
        """The SQL for a form, which is not run. None if no row could satisfy the form."""
        if self.lacking:
            raise Unanswerable("unbound", self.lacking)
        with self._planning(form := self._expanded(form), today) as planner:
            plan = plan_form(form, planner)
            return plan.statement if plan else None

    @contextmanager
    def _planning(self, form: Term, today: datetime.date) -> Iterator[Planner]:
        self._require_bindings(form)
        with session(self.engine, self.seconds) as opened:
            find = cache(partial(self.directories.find, opened))
            facts = Facts(SqlWriter(self.catalog, self._givens(today)), opened, find)
            yield TablePlanner(facts, dict(self.hosts))

    def _query(self, form: Term, today: datetime.date, page: Page) -> Answer:
        answer, most = Answer(), min(page.rows or self.rows, self.rows)
        with self._planning(form, today) as planner:
            facts = planner.facts
            if plan := plan_form(form, planner):
                statement = plan.statement.limit(most + 1).offset(page.offset or None)
                fetched = facts.session.rows(statement)
                answer = plan.answer(fetched[:most])
                answer.cut, answer.statement = len(fetched) > most, statement
        answer.offset, answer.unknown = page.offset, tuple(facts.unknown)
        formats = [(k[1].text, self.catalog.formats.get(k)) for k in facts.writer.read_columns]
        answer.odd_cells = tuple(cells.note(name) for name, cells in formats if cells and cells.odd)
        return answer

    def _action(self, term: Term) -> Host | None:
        head = term.head if isinstance(term, App) else term
        return self.actions.get(relation_key(head)) if isinstance(head, Const) else None

    def _act(self, acts: Sequence[Term], today: datetime.date, plural: bool | None) -> Answer:
        """Nothing is done unless every argument of every action is settled."""
        calls: list[tuple[Host, tuple[list[Entity], ...]]] = []
        for act in acts:
            host = self._action(act)
            assert host
            choices = []
            args = act.args if isinstance(act, App) else ()
            for arg, sort, takes_all in zip(args, host.sorts, host.takes_all, strict=True):
                answer, masks = self._query(arg, today, ALL_ROWS), self.catalog.masks
                found = [row[0] for row in answer.entities if masks[row[0].sort] & masks[sort]]
                if answer.problem:
                    return answer
                if answer.cut:
                    return failure("too-long", f"`{host.name}` is not done: {answer.notes[-1]}")
                if answer.unknown:
                    return failure("no-antecedent", f"`{host.name}` is not done: {answer.notes[0]}")
                if not found:
                    return failure("no-antecedent", f"there is nothing to `{host.name}`")
                if found[1:] and not (takes_all if plural is None else plural):
                    return ambiguity(f"`{host.name}` takes one", found)
                choices.append([found] if takes_all else [[entity] for entity in found])
            calls += [(host, chosen) for chosen in product(*choices)]
        done = Answer((", ".join(dict.fromkeys(host.name for host, _ in calls)),))
        for host, chosen in calls:
            keys = [[entity.key for entity in group] for group in chosen]
            given = [k if many else k[0] for k, many in zip(keys, host.takes_all, strict=True)]
            done.rows.append((host(*given),))
            done.entities.append(tuple(entity for group in chosen for entity in group))
        return done
