"""Random terms, in a vocabulary of awkward names."""

import datetime
from decimal import Decimal

from lfdsl.logic.terms import (
    AND,
    IMPLIES,
    NOT,
    OR,
    SOME_SET,
    Const,
    Lam,
    Var,
    apply,
    literal,
    operator,
)
from lfdsl.logic.types import SET, simple, spine

VOCABULARY = r"""
type city, month, day
const NYC, zürich, x, f, `c++`, `a b`, `true`, `λ`, `and`, _u, exists, not, `$0`, `!e` : city
const `3`, 72s, `2019-03-10`, `a\"b\\`, `-2.5`, `17:35`, ``, `#`, `(`, lambda, none : day
const may : city
const may : month
const flight, all, y, `p q`, or, _v : <e,t>
const rains : t
const fare : <e,t>
const fare : <e,i>
const fare : <e,<i,t>>
const in : <e,<city,t>>
const in : <e,<month,t>>
const airline : <e,e>
const airline : <e,<e,t>>
const count : <e,i>
const likely : <t,t>
const most : <<e,t>,<<e,t>,t>>
const twice : <<e,e>,e>
"""
LITERALS = [3, Decimal("-2.5"), 'a "b" \\ (c)\n', "", "u\u0308", True, False]
LITERALS += [datetime.date(2019, 3, 10), datetime.time(7, 5), datetime.time(17, 35, 9)]
TYPES = ["t", "t", "e", SET, SET, ("e", "e"), (SET, SET), ("t", "t"), ("e", SET), (SET, "t")]


def heads(signature):
    """Everything that can stand at the head of a term."""
    found = [constant for family in signature.families.values() for constant in family]
    found += [*map(literal, LITERALS), SOME_SET, Const("e", "e", "reference")]
    found += [Const("city", "city", "reference"), Const("bos", "city", shown=True)]
    found += [AND, AND, OR, NOT, IMPLIES, *map(operator, "=≠<>≤≥∃∀")] * 2
    return [*found, operator("=", "t"), operator("≠", SET), operator("∃", SET), operator("∀", "t")]


def generate(random, constants, type_, depth, scope=()):
    """A normal term of a simple type."""
    if isinstance(type_, tuple):
        return Lam(type_[0], generate(random, constants, type_[1], depth, (type_[0], *scope)))
    variables = [(Var(index), own) for index, own in enumerate(scope)] * 12
    choices = [(head, simple(head.type)) for head in constants] + variables
    choices = [(head, spine(own)[0]) for head, own in choices if spine(own)[1] == type_]
    leaf = depth <= 0 or random.random() < 0.2
    head, parameters = random.choice([choice for choice in choices if leaf != bool(choice[1])])
    args = [generate(random, constants, own, depth - 1, scope) for own in parameters]
    return apply(head, args) if args else head
