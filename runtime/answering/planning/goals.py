"""The logic that comes before SQL: a statement as a flat list of things that must hold."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lfdsl.logic.queries import LISTING, query_built_in
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.table_clauses import has_clauses, read_clauses
from lfdsl.logic.terms import (
    AND,
    FALSE,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    App,
    Const,
    Lam,
    Term,
    Var,
    applications_with,
    operator,
)
from lfdsl.logic.types import Masks, simple
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.planning.blocks import SqlValue, Variable

Scope = tuple[Variable, ...]
"""The variables in reach, nearest first."""


class Goal(NamedTuple):
    term: Term
    scope: Scope
    wanted: bool = True
    """Whether the term must be true, or false."""

    def unbound(
        self, values: Mapping[Variable, SqlValue], free: int | None = None
    ) -> list[Variable]:
        """Those of the term's variables, or of the mask `free`, that have no value yet."""
        free = self.term.free if free is None else free
        return [v for k, v in enumerate(self.scope) if free >> k & 1 and v not in values]

    @property
    def choices(self) -> "list[Goal]":
        """The sides of a disjunction; nothing for any other goal."""
        if self.wanted and isinstance(self.term, App) and self.term.head is OR:
            return [Goal(arg, self.scope) for arg in self.term.args]
        return []


def head_of(term: Term) -> Const:
    head = term.head if isinstance(term, App) else term
    if not isinstance(head, Const):
        raise Unanswerable("unbound", "a database cannot answer about a function or a statement")
    if head.kind in ("reference", "capture"):
        raise Unanswerable("unbound", f"`{head}` refers to a dialogue, and there is none here")
    return head


def enter(binder: Term, scope: Scope, masks: Masks) -> tuple[Term, Scope]:
    """The body of a function of an entity, and the scope inside it."""
    if not isinstance(binder, Lam) or simple(binder.type) != "e":
        raise Unanswerable("unbound", "a database can range over entities and values only")
    mask = masks[str(binder.type)]
    for term, index in applications_with(binder.body, 0):
        sorts = term.head.parameters if isinstance(term.head, Const) else ()
        for arg, sort in zip(term.args, sorts, strict=False):
            if isinstance(arg, Var) and arg.index == index:
                mask = mask & masks[str(sort)] or mask
    return binder.body, (Variable(str(binder.type), mask), *scope)


def _closed_off(set_: Term) -> Term | None:
    """`λx.x = the(set)`, for a set that has to be planned as a table of its own."""
    if set_.free or not isinstance(set_, Lam) or not has_clauses(set_):
        return None
    members = App(Const("the", BUILT_INS["the"]), (set_,))
    return Lam("e", App(operator("="), (Var(0), members))) if read_clauses(set_).restricts else None


def flatten(goal: Goal, masks: Masks) -> Iterator[Goal]:
    """Goals that hold together just when `goal` does, with ∧, ∃ and double negation gone."""
    term, scope, wanted = goal
    if not isinstance(term, App):
        if term != (TRUE if wanted else FALSE):
            yield goal
        return
    head, args = head_of(term), term.args
    symbol = head.name if head.kind == "operator" else ""
    if head.name in LISTING and query_built_in(head):
        return
    if symbol == "∃" and wanted and (closed := _closed_off(args[0])):
        args = (closed,)
    if head is NOT:
        parts = [Goal(args[0], scope, not wanted)]
    elif head is (AND if wanted else OR):
        parts = [Goal(arg, scope, wanted) for arg in args]
    elif head is IMPLIES:
        parts = [Goal(App(OR, (App(NOT, args[:1]), args[1])), scope, wanted)]
    elif symbol == "≠":
        parts = [Goal(App(Const("=", head.type, "operator"), args), scope, not wanted)]
    elif symbol == "=" and head.parameters[0] == "t":
        both = App(AND, (App(IMPLIES, args), App(IMPLIES, args[::-1])))
        parts = [Goal(both, scope, wanted)]
    elif symbol == ("∃" if wanted else "∀"):
        body, inner = enter(args[0], scope, masks)
        parts = [Goal(body, inner, wanted), Goal(Var(0), inner)]
    elif symbol == "∀":
        assert isinstance(args[0], Lam)
        otherwise = Lam(args[0].type, App(NOT, (args[0].body,)))
        parts = [Goal(App(Const("∃", head.type, "operator"), (otherwise,)), scope, False)]
    else:
        yield goal
        return
    for part in parts:
        yield from flatten(part, masks)
