"""Finds that a grammar has lost a constant which a saved dialogue remembers.

A follow-up displaces a predicate by its name. After a renaming it would keep the old one beside
the new, and so mean what nobody said.
"""

from collections.abc import Collection, Iterable

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.terms import Const, Term, constants
from lfdsl.logic.types import show_type


def undeclared(forms: Iterable[Term], lexicon: Lexicon) -> list[Const]:
    """The constants that a grammar does not know. An application may bring some of its own."""
    named = dict.fromkeys(c for form in forms for c in constants(form) if c.kind == "name")
    return [c for c in named if c not in lexicon.signature.lookup(c.name)]


def check_vocabulary(
    forms: Iterable[Term], lexicon: Lexicon, never_known: Collection[str] | None
) -> None:
    """`never_known` has the keys of what was undeclared on saving; release 0.1 did not save it."""
    in_database = {binding.slots[0].sort for binding in lexicon.schema.sorts}
    for constant in undeclared(forms, lexicon):
        may_be_a_value = never_known is None or constant.type in in_database
        if constant.key in (never_known or ()) or (may_be_a_value and not constant.parameters):
            continue
        raise LfdslError(
            f"this dialogue was saved with `{constant.name}` of type {show_type(constant.type)}, "
            "which this grammar lacks; restore it with the grammar that it was saved with, "
            "or start a new one"
        )
