"""Chooses how a whole form is answered: as yes or no, as a list of entities, or as a table."""

from collections.abc import Sequence

import sqlalchemy as sa

from lfdsl.logic.table_clauses import has_clauses
from lfdsl.logic.terms import App, Lam, Term, Var, operator, reindex, type_of
from lfdsl.logic.types import spine
from lfdsl.runtime.answering.answers import Answer, Row
from lfdsl.runtime.answering.planning.blocks import Block
from lfdsl.runtime.answering.planning.goals import Goal, Scope, enter
from lfdsl.runtime.answering.planning.listing import Listing
from lfdsl.runtime.answering.planning.planner import Planner
from lfdsl.runtime.answering.planning.tabulation import Tabulation
from lfdsl.runtime.answering.sources.dialects import Sql, whole


class YesOrNo:
    def __init__(self, test: Sql) -> None:
        self.statement = sa.select(sa.case((test, whole(1)), else_=whole(0)))

    def answer(self, fetched: Sequence[Row]) -> Answer:
        return Answer(("answer",), [(bool(truth),) for (truth,) in fetched])


def plan_form(form: Term, planner: Planner) -> YesOrNo | Listing | Tabulation | None:
    """None if nothing could ever satisfy the form."""
    if type_of(form) == "t":
        return YesOrNo(planner.test(form, (), Block()))
    is_set = spine(type_of(form))[1] == "t"
    plan: Listing | Tabulation | None
    if is_set and isinstance(form, Lam) and has_clauses(form):
        plan = None if (table := Tabulation(planner, form)).empty else table
    else:
        plan = _listing(form if is_set else _graph(form), planner)
    if plan is None or form in planner.vacuous:
        planner.facts.refuse_misfits()
    return plan


def _listing(body: Term, planner: Planner) -> Listing | None:
    scope: Scope = ()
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
