"""The built-ins for questions about tables: clauses, aggregates, arithmetic, text and periods.

A *clause* is a conjunct that says how a set is listed, as in `λx.city(x) ∧ Show(area(x))`. Being
a conjunct, it can be said anywhere in a sentence, and a follow-up can add or delete it.

Unlike `count` and `argmax`, these are hidden in a grammar that declares one of their names.
"""

from lfdsl.logic.terms import App, Const, Term
from lfdsl.logic.types import SET, Type, function

COLUMNS = ("Show", "ShowAll")
ORDERS = ("Ascending", "Descending")
RANKS = ("Top", "Bottom", "NthTop", "NthBottom")
POSITIONS = ("First", "Last", "Nth")
CLAUSES = frozenset((*COLUMNS, "Distinct", "Per", *ORDERS, *RANKS, *POSITIONS))
LISTING = CLAUSES - {*RANKS, *POSITIONS}
"""The clauses that say nothing of which things a set holds."""
AGGREGATES = frozenset(("Count", "Sum", "Mean", "Min", "Max"))
ARITHMETIC = ("Plus", "Minus", "Times", "Ratio")
TEXT_TESTS = ("Contains", "StartsWith", "EndsWith", "Named")
DATE_PARTS = ("Year", "Quarter", "Month", "Day", "Weekday")
PERIODS_AGO = ("YearsAgo", "QuartersAgo", "MonthsAgo", "WeeksAgo", "DaysAgo")
PERIOD_STARTS = ("QuarterStart", "MonthStart", "WeekStart")

_TYPES: dict[tuple[str, ...], Type] = {
    (*COLUMNS, "Distinct", "Per", *ORDERS, "Known"): SET,
    (*RANKS, *POSITIONS): function("e", "i", "t"),
    ("Count",): ("e", "i"),
    ("Sum", "Mean", "Hour"): ("i", "i"),
    ("Min", "Max"): ("e", "e"),
    ("MeanOf",): function(SET, ("e", "i"), "i"),
    ("Rows",): (SET, "i"),
    ("Cell",): (SET, "e"),
    ARITHMETIC: function("i", "i", "i"),
    TEXT_TESTS: function("e", "e", "t"),
    (*DATE_PARTS, *PERIODS_AGO): ("date", "i"),
    PERIOD_STARTS: ("date", "date"),
}


def _alone(name: str, type_: Type) -> Const:
    family: list[Const] = []
    family.append(Const(name, type_, family=family))
    return family[0]


QUERY_BUILT_INS = {name: _alone(name, type_) for names, type_ in _TYPES.items() for name in names}


def query_built_in(term: Term) -> str:
    """The name of the built-in that a term is or applies, if it is one of these; else empty."""
    head = term.head if isinstance(term, App) else term
    if not isinstance(head, Const) or (own := QUERY_BUILT_INS.get(head.name)) is None:
        return ""
    return head.name if head.type == own.type and head.kind == "name" else ""
