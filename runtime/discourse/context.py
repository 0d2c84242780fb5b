"""What a dialogue remembers. A context is a value: adding a turn makes another."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lfdsl.logic.terms import AND, OR, App, Const, Lam, Term, constants
from lfdsl.runtime.discourse.antecedents import Offer, refers

ACTS = ("open", "ask", "confirm", "select", "offer", "inform", "fail")


class Act(NamedTuple):
    """What the system did in a turn: `ask` with `λv.from(trip,v)`, say."""

    kind: str
    lf: Term | None = None

    def mistake(self) -> str | None:
        if self.kind not in ACTS:
            return f"there is no act `{self.kind}`; they are {', '.join(ACTS)}"
        if self.lf is not None and (refers(self.lf) or not any(self.properties())):
            return f"the form of `{self.kind}` must be about an object, as in `to(trip,NYC)`"
        return None

    def properties(self) -> Iterator["Property"]:
        stack = [self.lf]
        while stack:
            term = stack.pop()
            if isinstance(term, Lam):
                stack.append(term.body)
            elif isinstance(term, App) and term.head in (AND, OR):
                stack.extend(reversed(term.args))
            elif isinstance(term, App) and isinstance(term.head, Const) and len(term.args) <= 2:
                subject, *rest = term.args
                states = term.head.kind == "name" and term.head.result == "t"
                if states and isinstance(subject, Const):
                    asked = bool(term.free)
                    yield Property(self.kind, term.head, subject.name, None if asked else (*rest,))


class Property(NamedTuple):
    """One thing that an act says or asks of an object."""

    act: str
    predicate: Const
    subject: str
    values: tuple[Term, ...] | None
    """The arguments after the subject; None where they are asked for."""


class Context(NamedTuple):
    today: datetime.date
    offers: tuple[Offer, ...] = ()
    """The forms of earlier turns, the latest first."""
    acts: tuple[Act, ...] = ()
    """What the system did last. Of that, only unanswered questions outlast a user's turn."""
    heard: bool = False
    """Whether the last turn was the system's."""
    missed: bool = False
    """Whether the user's last turn had no meaning taken, so that a follow-up may go astray."""

    def after(self, offer: Offer, window: int) -> "Context":
        acts = self.acts
        if acts:
            stated = {constant.name for constant in constants(offer.term)}
            acts = tuple(
                act
                for act in acts
                if act.kind == "ask"
                and any(p.predicate.name not in stated for p in act.properties())
            )
        return Context(self.today, (offer, *self.offers)[:window], acts)

    def hearing(self, acts: Sequence[Act]) -> "Context":
        """The context after a system turn."""
        earlier = self.acts if self.heard else ()
        return self._replace(acts=(*earlier, *acts)[-_MOST_ACTS:], heard=True)

    def properties(self) -> list[Property]:
        return [found for act in self.acts for found in act.properties()]

    def dates(self) -> dict[str, datetime.date]:
        """The dates that token rules count from."""
        last = next((offer.date for offer in self.offers if offer.date), self.today)
        return {"today": self.today, "last": last}


_MOST_ACTS = 100
