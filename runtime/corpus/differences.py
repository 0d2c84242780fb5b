"""How two forms differ, part by part, and how much they share."""

from collections import Counter
from typing import NamedTuple

from lfdsl.logic.terms import AND, App, Const, Lam, Term, Var

_NAMES = "xyzuvw"


class Difference(NamedTuple):
    """The parts of the expected form that the found one lacks, and those that it has besides."""

    missing: list[str]
    extra: list[str]
    shared: int

    def __str__(self) -> str:
        changes = [f"- {part}" for part in self.missing] + [f"+ {part}" for part in self.extra]
        return "  ".join(changes) or "the same parts, in another arrangement"


def difference(expected: Term | None, found: Term | None) -> Difference:
    """Parts are compared with variables' names left out: `from(x,NYC)`, `fare(x) < 300`."""
    ours, theirs = _parts(expected), _parts(found)
    wanted, got = (Counter(key for key, _ in parts) for parts in (ours, theirs))

    def shown(parts: list[tuple[str, str]], surplus: Counter[str]) -> list[str]:
        spelling = dict(reversed(parts))
        return [spelling[key] for key in surplus.elements()]

    return Difference(
        shown(ours, wanted - got), shown(theirs, got - wanted), (wanted & got).total()
    )


def _parts(term: Term | None) -> list[tuple[str, str]]:
    """Each attribute and value in a form, as a key and as text."""
    parts: list[tuple[str, str]] = []

    def text(term: Term, depth: int) -> tuple[str, str]:
        """What stands for `term` in the part above it. Anything nested is a part of its own."""
        if isinstance(term, Var):
            level = depth - term.index - 1
            return "$", _NAMES[level] if level < len(_NAMES) else f"x{level}"
        if isinstance(term, Const):
            return term.key, str(term)
        if isinstance(term, App) and all(isinstance(arg, Var) for arg in term.args):
            return spell(term, depth)
        visit(term, depth)
        return "…", "…"

    def spell(term: App, depth: int) -> tuple[str, str]:
        keys, args = zip(*[text(arg, depth) for arg in term.args], strict=True)
        head = term.head.name if isinstance(term.head, Const) else text(term.head, depth)[1]
        if isinstance(term.head, Const) and term.head.kind == "operator":
            return f"{head}{keys}", f" {head} ".join(args) if args[1:] else head + args[0]
        return f"{head}{keys}", f"{head}({','.join(args)})"

    def visit(term: Term, depth: int) -> None:
        if isinstance(term, Lam):
            visit(term.body, depth + 1)
        elif not isinstance(term, App):
            parts.append(text(term, depth))
        elif term.head is AND:
            for arg in term.args:
                visit(arg, depth)
        else:
            parts.append(spell(term, depth))

    if term is not None:
        visit(term, 0)
    return parts
