"""Hover, definitions, references and renaming. Places are offsets into a `Source`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lfdsl.compiler.lexicon import Lexicon, category_type
from lfdsl.compiler.writing import write_entry
from lfdsl.grammar import syntax
from lfdsl.grammar.library import LIBRARY
from lfdsl.grammar.source import Source
from lfdsl.grammar.syntax import expressions
from lfdsl.logic.categories import Category, Slash
from lfdsl.logic.expressions import Binder, Expr, Name
from lfdsl.logic.inference import Inference
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.notations import spell
from lfdsl.logic.types import show_type
from lfdsl.workbench.snapshots import Snapshot, mentions, statement_at
from lfdsl.workbench.symbols import GIVEN, Symbol, symbols

_MOST_SHOWN = 12


class Place(NamedTuple):
    statement: syntax.Statement
    symbol: Symbol

    @property
    def span(self) -> tuple[int, int]:
        """Where the symbol is in its file."""
        start, end = self.symbol.span
        return self.statement.offset + start, self.statement.offset + end


def statement_in(snapshot: Snapshot, source: Source, offset: int) -> syntax.Statement | None:
    return statement_at([s for s in snapshot.statements if s.source is source], offset)


def place_at(snapshot: Snapshot, source: Source, offset: int) -> Place | None:
    statement = statement_in(snapshot, source, offset)
    for symbol in reversed(symbols(statement)) if statement else ():
        assert statement
        if symbol.span[0] <= offset - statement.offset <= symbol.span[1]:
            return None if symbol.kind == "keyword" else Place(statement, symbol)
    return None


def uses(snapshot: Snapshot, place: Place) -> Iterator[Place]:
    """Every place of the same symbol, with its declarations."""
    wanted = place.symbol
    for statement in [place.statement] if wanted.binder else snapshot.statements:
        if wanted.name in mentions(statement.text):
            yield from (Place(statement, s) for s in symbols(statement) if s.is_same(wanted))


def definitions(snapshot: Snapshot, place: Place) -> list[Place]:
    """Its declarations; for a name that declares itself, where it first does."""
    found = list(uses(snapshot, place))
    declaring = [other for other in found if other.symbol.declares]
    if place.symbol.kind != "constant":
        return declaring or (found[:1] if place.symbol.kind == "sort" else [])
    stated = [other for other in declaring if isinstance(other.statement.node, syntax.Constants)]
    return stated or declaring[:1]


def check_renamable(snapshot: Snapshot, place: Place) -> None:
    kind, name = place.symbol[:2]
    if name in GIVEN.get(kind, ()):
        raise LfdslError(f"the {kind} `{name}` is built in")
    if not place.statement.source.name.startswith(str(LIBRARY)):
        for statement in snapshot.statements:
            if (
                statement.source.name.startswith(str(LIBRARY))
                and name in mentions(statement.text)
                and any(place.symbol.is_same(other) for other in symbols(statement))
            ):
                raise LfdslError(f"the {kind} `{name}` belongs to the library")


def rename(snapshot: Snapshot, place: Place, new: str) -> list[tuple[Place, str]]:
    """The text for each place. Raises `LfdslError` if the grammar would mean something else."""
    check_renamable(snapshot, place)
    kind, old = place.symbol[:2]
    if kind == "constant" and re.fullmatch(r"`.+`", new):
        new = new[1:-1]
    if new == old:
        return []
    if not new.strip() or (kind != "constant" and spell(new) != new):
        raise LfdslError("a name is made of letters, digits and `_`")
    places = list(uses(snapshot, place))
    for problem in snapshot.syntax_problems:
        if problem.severity == "error" and old in mentions(problem.source.lines[problem.line - 1]):
            raise LfdslError(f"first mend the error at {problem.source.name}:{problem.line}")
    if kind == "variable":
        taken = any(symbol.name == new for symbol in symbols(place.statement))
    else:
        rival = place._replace(symbol=place.symbol._replace(name=new))
        taken = new in GIVEN.get(kind, ()) or any(uses(snapshot, rival))
    if taken:
        raise LfdslError(f"`{new}` is already in use")
    # Where a variable of the new name is bound, backquotes keep the constant a constant.
    return [(p, f"`{new}`" if new in p.symbol.scope else spell(new)) for p in places]


def hover(snapshot: Snapshot, source: Source, offset: int) -> str:
    """Lines of `.lex` text that say what is at an offset, with the types that were inferred."""
    statement = statement_in(snapshot, source, offset)
    if statement is None:
        return ""
    lexicon = snapshot.excerpt([statement]).lexicon
    place = place_at(snapshot, source, offset)
    if place is None:
        if not isinstance(statement.node, syntax.EntryLine):
            return ""
        others = snapshot.excerpt([statement], without=True).lexicon.entries
        needed = {write_entry(entry, lexicon.categories) for entry in others}
        typed = {write_entry(e, lexicon.categories): e.template.type for e in lexicon.entries}
        lines = [f"{line}  # {show_type(t)}" for line, t in typed.items() if line not in needed]
    else:
        lines = _describe(snapshot, lexicon, place)
    more = [f"# and {len(lines) - _MOST_SHOWN} more"] if lines[_MOST_SHOWN:] else []
    return "\n".join(lines[:_MOST_SHOWN] + more)


def _describe(snapshot: Snapshot, lexicon: Lexicon, place: Place) -> list[str]:
    kind, name = place.symbol[:2]
    if kind == "constant":
        return [
            f"const {spell(name)} : {show_type(c.type)}" for c in lexicon.signature.lookup(name)
        ]
    if kind == "sort" and name not in lexicon.signature.abbreviations:
        return [
            "type t" if name == "t" else f"type {' <: '.join(lexicon.signature.ancestors(name))}"
        ]
    if kind == "category" and name in lexicon.categories:
        type_ = lexicon.categories.get(name)
        described = f" : {show_type(type_)}" if type_ else "  # of any type"
        return [f"category {name}{described}"]
    if place.symbol.binder:
        return _variable(lexicon, place.statement.node, place.symbol.binder)
    return [" ".join(found.statement.text.split()) for found in definitions(snapshot, place)]


def _variable(lexicon: Lexicon, node: syntax.Node, binder: Name) -> list[str]:
    category: Category | None = None
    parameters = node.parameters if isinstance(node, syntax.TemplateLine) else []
    body = getattr(node, "definition", None) or getattr(node, "body", None)
    if isinstance(body, syntax.Definition):
        category = body.category.category
    elif isinstance(node, syntax.RuleLine):
        category = Slash(node.output.category, "/", node.input.category)
    inference = Inference(lexicon.signature.lookup)
    for expr in expressions(node):
        whole: Expr = expr
        wanted = category and category_type(category, lexicon.categories, inference.fresh, {})
        for parameter in reversed(parameters):
            whole = Binder("λ", parameter, whole)
            wanted = wanted and (inference.fresh(), wanted)
        found = inference.infer(whole)
        inference.unify(found, wanted or found)
    inference.solve(generalise=category is not None)
    try:
        type_ = inference.describe(binder.type or inference.type_of(binder))
    except KeyError:  # a form in a kind of statement that has no inference of its own
        return []
    return [f"{binder.text} : {type_}"]
