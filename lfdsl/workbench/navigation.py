"""What an editor asks about a place in a grammar. Places are offsets into a `Source`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lfdsl.compiler.lexicon import FAMILIES, Lexicon, category_type
from lfdsl.compiler.token_rules import GIVEN_CLASSES
from lfdsl.compiler.writing import write_entry
from lfdsl.grammar import syntax
from lfdsl.grammar.library import LIBRARY, library_names
from lfdsl.grammar.source import Source
from lfdsl.grammar.statements import KEYWORDS, cut, split_comment
from lfdsl.grammar.syntax import expressions
from lfdsl.logic.categories import VARIABLES, Category, Slash
from lfdsl.logic.expressions import Binder, Expr, Name
from lfdsl.logic.inference import Inference
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.notations import spell
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.types import BUILT_IN_SORTS, show_type
from lfdsl.workbench.snapshots import Snapshot, mentions, statement_at
from lfdsl.workbench.symbols import Symbol, symbols

_MOST_SHOWN = 12
_NAME = r"[^\Wλ]"
_GIVEN = {
    "constant": (*BUILT_INS, "true", "false", "none"),
    "sort": ("e", "t", "f", *BUILT_IN_SORTS),
    "category": ("S", "N", "NP", "PP", *VARIABLES),
    "token class": GIVEN_CLASSES,
}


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
    if name in _GIVEN.get(kind, ()):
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
        taken = new in _GIVEN.get(kind, ()) or any(uses(snapshot, rival))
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
        if not isinstance(statement.node, syntax.Entry):
            return ""
        others = snapshot.excerpt([statement], without=True).lexicon.entries
        needed = {write_entry(entry, lexicon.categories) for entry in others}
        typed = {write_entry(e, lexicon.categories): e.shape.type for e in lexicon.entries}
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
    if kind == "sort":
        return [
            "type t" if name == "t" else f"type {' <: '.join(lexicon.signature.ancestors(name))}"
        ]
    if kind == "category":
        type_ = lexicon.categories.get(name)
        described = f" : {show_type(type_)}" if type_ else "  # of any type"
        return [f"category {name}{described}"] if name in lexicon.categories else []
    if place.symbol.binder:
        return _variable(lexicon, place.statement.node, place.symbol.binder)
    return [" ".join(found.statement.text.split()) for found in definitions(snapshot, place)]


def _variable(lexicon: Lexicon, node: syntax.Node, binder: Name) -> list[str]:
    category: Category | None = None
    parameters = node.parameters if isinstance(node, syntax.Template) else []
    body = getattr(node, "definition", None) or getattr(node, "body", None)
    if isinstance(body, syntax.Definition):
        category = body.category.category
    elif isinstance(node, syntax.UnaryRule):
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


class Completion(NamedTuple):
    text: str
    kind: str
    detail: str = ""


def completions(snapshot: Snapshot, source: Source, offset: int) -> tuple[int, list[Completion]]:
    """Where the name being typed starts, and what it could be. The statement need not parse."""
    line = source.position(offset)[0] - 1
    typed = source.text[source.starts[line] : offset]
    if split_comment(typed)[0] != typed or typed.count('"') % 2:
        return offset, []
    prefix = re.findall(rf"{_NAME}*$", typed[-200:])[0]
    start = offset - len(prefix)
    window = Source("", source.text[source.starts[max(0, line - 50)] : start] + "_")
    before = [text for _, text, _ in cut(window)][-1][:-1]
    kinds = _expected(before)
    found = [Completion(name, "variable") for name in _bound(before) if "constant" in kinds]
    found += [choice for choice in _choices(snapshot, kinds) if choice.kind in kinds]
    folded = prefix.casefold()
    return start, [
        c for c in dict.fromkeys(found) if c.text.strip("`").casefold().startswith(folded)
    ]


def _expected(before: str) -> Sequence[str]:
    """The kinds of name that may follow the start of a statement."""
    keyword = re.findall(r"\s*(\w*)", before)[0]
    arrow = split_comment(before)[1]
    if not before.strip():
        return ["keyword"]
    if re.search(r"\{\s*\w+\s*:\s*$", before) and arrow < 0:
        return ["token class"]
    if arrow >= 0 and not re.search(r":|\w\(", before[arrow + 2 :]):
        return ["category"] if before[arrow + 2 :].strip() else ["category", "template"]
    if arrow < 0:
        named = {"import": "library", "rules": "family", "type": "sort", "start": "category"}
        if keyword in named:
            return [named[keyword]]
        if keyword in ("const", "category"):
            return ["sort"] if ":" in before else []
        if keyword == "rule" and before.count(":") < 2:
            return ["category"] if ":" in before else []
        if keyword == "template":
            return ["word form"] if re.search(r"\)\s*as\s+$", before) else []
        if keyword not in KEYWORDS:
            return []
    if before.endswith("!f:"):
        return ["rewrite"]
    in_form = arrow < 0 or re.search(r":.*:|\(.*:", before[arrow + 2 :], re.DOTALL)
    if before.endswith("!") or (in_form and re.search(r"[\w`]:(?:<(?:[<>\w,]*[<,])?)?$", before)):
        return ["sort"]
    return ["constant"]


def _bound(before: str) -> list[str]:
    binders = re.findall(rf"(?:[λ∃∀]|(?<![\w)\]])\\|exists |forall )\s*({_NAME}+)", before)
    parameters = re.match(r"\s*template\s+\w+\s*\(([^)]*)\)", before)
    return binders[::-1] + re.findall(r"(?:^|,)\s*(\w+)", parameters[1] if parameters else "")


def _choices(snapshot: Snapshot, kinds: Sequence[str]) -> Iterator[Completion]:
    yield from (Completion(word, "keyword") for word in ("template", *KEYWORDS))
    yield from (Completion(name, "library") for name in library_names())
    yield from (Completion(name, "family") for name in FAMILIES)
    if "constant" in kinds or "sort" in kinds:
        types = {name: [type_] for name, type_ in BUILT_INS.items()}
        for name, type_ in snapshot.constants():
            types.setdefault(name, []).append(type_)
        for name, family in types.items():
            shown = dict.fromkeys(map(show_type, family))
            yield Completion(spell(name), "constant", ", ".join(shown))
        written = " ".join({show_type(type_) for family in types.values() for type_ in family})
        yield from (Completion(sort, "sort") for sort in sorted(set(re.findall(r"\w+", written))))
    for kind in ("sort", "category", "token class"):
        yield from (Completion(n, kind) for n in _GIVEN[kind] if n not in ("f", *VARIABLES))
    declaring = (syntax.Sorts, syntax.Categories, syntax.Template, syntax.WordForm)
    for statement in snapshot.statements:
        if isinstance(statement.node, (*declaring, syntax.Rewrite, syntax.TokenRule)):
            yield from (Completion(s.name, s.kind) for s in symbols(statement) if s.declares)
