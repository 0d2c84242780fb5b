"""A form's way to its answer: expand definitions, plan, run, and carry out actions."""

import datetime
from collections.abc import Sequence
from itertools import product

import sqlalchemy as sa

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.schema import slot_types
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.limits import LimitError
from lfdsl.logic.queries import query_built_in
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.spelling import counted, did_you_mean
from lfdsl.logic.terms import (
    App,
    Const,
    Lam,
    Term,
    Var,
    conjuncts,
    constants,
    operator,
    reindex,
    relabel,
    type_of,
)
from lfdsl.logic.types import simple, spine
from lfdsl.runtime.answering.answers import Answer, Entity, Row, Unanswerable, ambiguity, failure
from lfdsl.runtime.answering.hosts import Host
from lfdsl.runtime.answering.planning.blocks import Block
from lfdsl.runtime.answering.planning.clauses import has_clauses
from lfdsl.runtime.answering.planning.facts import Facts
from lfdsl.runtime.answering.planning.goals import Goal, Scope, enter
from lfdsl.runtime.answering.planning.listing import Listing
from lfdsl.runtime.answering.planning.planner import Planner, relation_key
from lfdsl.runtime.answering.planning.tabulation import TablePlanner, Tabulation
from lfdsl.runtime.answering.planning.writer import Writer
from lfdsl.runtime.answering.sources.catalog import Catalog, Givens
from lfdsl.runtime.answering.sources.checking import check_bindings
from lfdsl.runtime.answering.sources.connections import Session, session
from lfdsl.runtime.answering.sources.names import Directory

_LOADING_SECONDS = 60.0
"""The least time allowed for checking the schema and for reading a sort's names."""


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
        self._directories: dict[str, Directory] = {}

    def directory(self, sort: str) -> Directory:
        if (known := self._directories.get(sort)) is None:
            with session(self.engine, max(self.seconds, _LOADING_SECONDS)) as opened:
                known = self._directories[sort] = Directory(self.catalog, opened, sort)
        return known

    def spelling(self, sort: str, key: str) -> str:
        """A constant's name for the entity whose key is spelt so."""
        known = self._directories.get(sort)
        return known.spelling(key) if known else key

    def forget_names(self) -> None:
        self._directories = {}

    def answer(self, form: Term, today: datetime.date, *, plural: bool | None = None) -> Answer:
        """`plural` says if the user meant several things; by default, an action's callable does."""
        try:
            form = self._expanded(form)
            acts = [part for part in conjuncts(form) if self._action(part)]
            if acts and len(acts) == len(conjuncts(form)):
                return self._act(acts, today, plural)
            if function := self._as_function(form):
                answer = self._query(function, today)
                if not answer.problem:
                    return answer
            return self._query(form, today)
        except Unanswerable as error:
            return failure(error.kind, str(error))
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

    def _query(self, form: Term, today: datetime.date) -> Answer:
        self._require_bindings(form)
        with session(self.engine, self.seconds) as opened:
            fresh: set[str] = set()
            facts = Facts(
                Writer(self.catalog, Givens(today)),
                opened,
                lambda sorts, name: self._find(opened, sorts, name, fresh),
            )
            answer = self._run(form, TablePlanner(facts, self.hosts), opened)
        answer.unknown = tuple(facts.unknown)
        formats = [
            (key[1].text, self.catalog.formats.get(key)) for key in facts.writer.read_columns
        ]
        answer.odd_cells = tuple(found.note(name) for name, found in formats if found and found.odd)
        return answer

    def _find(
        self, opened: Session, sorts: Sequence[str], name: str, fresh: set[str]
    ) -> dict[str, list[Row]]:
        """A name that is not known may be new, so its sorts are read again, once for a form."""
        known = self._directories
        for good_enough in (known.keys(), fresh):
            for sort in [sort for sort in sorts if sort not in good_enough]:
                known[sort] = Directory(self.catalog, opened, sort)
                fresh.add(sort)
            if found := {sort: keys for sort in sorts if (keys := known[sort].keys(name))}:
                return found
        return {}

    def _run(self, form: Term, planner: Planner, opened: Session) -> Answer:
        if type_of(form) == "t":
            statement = sa.select(sa.case((planner.test(form, (), Block()), 1), else_=0))
            return Answer(("answer",), [(bool(opened.rows(statement)[0][0]),)], statement=statement)
        plan = _plan(form, planner)
        if plan is None or form in planner.vacuous:
            planner.facts.refuse_misfits()
        if plan is None:
            return Answer()
        statement = plan.statement.limit(self.rows + 1)
        fetched = opened.rows(statement)
        answer = plan.answer(fetched[: self.rows])
        answer.cut, answer.statement = len(fetched) > self.rows, statement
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
                answer, masks = self._query(arg, today), self.catalog.masks
                found = [row[0] for row in answer.entities if masks[row[0].sort] & masks[sort]]
                if answer.problem:
                    return answer
                if answer.cut:
                    return failure("too-long", f"`{host.name}` is not done: {answer.notes[-1]}")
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


def _plan(form: Term, planner: Planner) -> Listing | Tabulation | None:
    """None if nothing could ever satisfy the form."""
    is_set = spine(type_of(form))[1] == "t"
    if is_set and isinstance(form, Lam) and has_clauses(form):
        table = Tabulation(planner, form)
        return None if table.empty else table
    scope: Scope = ()
    body = form if is_set else _graph(form)
    while isinstance(body, Lam):
        body, scope = enter(body, scope, planner.masks)
    wanted = [Goal(Var(index), scope) for index in range(len(scope))]
    blocks = planner.solve([Goal(body, scope), *wanted], Block())
    ways = [(block, [block.values[variable] for variable in scope[::-1]]) for block in blocks]
    return Listing(planner.facts, ways) if ways else None


def _graph(form: Term) -> Term:
    """An entity as the set of its values, and a function as a relation."""
    if isinstance(form, Lam):
        return Lam(form.type, _graph(form.body))
    return Lam("e", App(operator("="), (Var(0), reindex(form, lambda index: index + 1))))
