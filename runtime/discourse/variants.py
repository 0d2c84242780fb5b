"""Forms that the context implies: an earlier one rewritten, or with a proposal accepted."""

from collections.abc import Mapping, Sequence

from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import AND, TRUE, App, Const, Lam, Term, Var, apply, conjuncts, join
from lfdsl.logic.types import simple
from lfdsl.runtime.discourse.antecedents import at, replace, sites
from lfdsl.runtime.discourse.context import Property
from lfdsl.runtime.discourse.deletions import labels, predicate

ANYTHING = Lam("e", TRUE)


def has_empty_set(term: Term) -> bool:
    """Whether `ANYTHING`, the set of which nothing is said, is a part of `term`."""
    stack = [term]
    while stack:
        term = stack.pop()
        if type(term) is App:
            stack += term.args
        elif type(term) is Lam:
            if term.key == ANYTHING.key:
                return True
            stack.append(term.body)
    return False


def rewritten(term: Term, renamings: Mapping[str, str], signature: Signature) -> Term:
    """`term` with its constants renamed. A conjunct about one renamed to nothing is dropped."""
    if isinstance(term, Const) and term.kind == "name" and renamings.get(term.name):
        family = signature.lookup(renamings[term.name])
        new = next((c for c in family if c.type == term.type), term)
        return Const(new.name, new.type, shown=term.shown)
    if isinstance(term, Lam):
        return Lam(term.type, rewritten(term.body, renamings, signature))
    if not isinstance(term, App):
        return term
    head, args = term.head, term.args
    if head is AND:
        args = tuple(arg for arg in args if not _dropped(arg, renamings)) or args
    elif isinstance(head, Const) and renamings.get(head.name):
        family = signature.lookup(renamings[head.name])
        head = next((c for c in family if simple(c.type) == simple(head.type)), head)
    return apply(head, [rewritten(arg, renamings, signature) for arg in args])


def _dropped(conjunct: Term, renamings: Mapping[str, str]) -> bool:
    said = labels(conjunct, None)
    return bool(said) and all(renamings.get(predicate(label)) == "" for label in said)


def accepted(term: Term, properties: Sequence[Property]) -> tuple[Term, dict[str, str]] | None:
    """`term` with the proposed values in place of its own, and the act behind each new conjunct."""
    proposals = [p for p in properties if p.act in ("confirm", "offer") and p.values is not None]
    places = [site for site in sites(term) if "value" not in site.rank]
    marks: dict[str, str] = {}
    subjects = dict.fromkeys(p.subject for p in proposals)
    for subject, (path, index, _) in zip(subjects, places, strict=False):
        kept = list(conjuncts(at(term, path)))
        for act, name, _, values in (p for p in proposals if p.subject == subject):
            new = App(name, (Var(index), *(values or ())))
            if new not in kept:
                kept = [part for part in kept if labels(part, index) != [name.name]] + [new]
                marks[App(name, (Var(0), *new.args[1:])).key] = act
        term = replace(term, path, join(AND, kept))
    return (term, marks) if proposals and places else None
