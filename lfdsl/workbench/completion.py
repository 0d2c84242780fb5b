"""The names that may be typed at a place, going by the text before it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lfdsl.compiler.lexicon import FAMILIES
from lfdsl.grammar import syntax
from lfdsl.grammar.library import library_names
from lfdsl.grammar.source import Source
from lfdsl.grammar.statements import KEYWORDS, cut, split_comment
from lfdsl.logic.categories import VARIABLES
from lfdsl.logic.notations import spell
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.types import show_type
from lfdsl.workbench.snapshots import Snapshot
from lfdsl.workbench.symbols import GIVEN, symbols

_NAME = r"[^\Wλ]"


class EditorCompletion(NamedTuple):
    text: str
    kind: str
    detail: str = ""


def completions(
    snapshot: Snapshot, source: Source, offset: int
) -> tuple[int, list[EditorCompletion]]:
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
    found = [EditorCompletion(name, "variable") for name in _bound(before) if "constant" in kinds]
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
    binders = re.findall(rf"(?:[λ∃∀ι]|(?<![\w)\]])\\|exists |forall )\s*({_NAME}+)", before)
    parameters = re.match(r"\s*template\s+\w+\s*\(([^)]*)\)", before)
    return binders[::-1] + re.findall(r"(?:^|,)\s*(\w+)", parameters[1] if parameters else "")


def _choices(snapshot: Snapshot, kinds: Sequence[str]) -> Iterator[EditorCompletion]:
    yield from (EditorCompletion(word, "keyword") for word in ("template", *KEYWORDS))
    yield from (EditorCompletion(name, "library") for name in library_names())
    yield from (EditorCompletion(name, "family") for name in FAMILIES)
    if "constant" in kinds or "sort" in kinds:
        types = {name: [type_] for name, type_ in BUILT_INS.items()}
        for name, type_ in snapshot.constants():
            types.setdefault(name, []).append(type_)
        for name, family in types.items():
            shown = dict.fromkeys(map(show_type, family))
            yield EditorCompletion(spell(name), "constant", ", ".join(shown))
        written = " ".join({show_type(type_) for family in types.values() for type_ in family})
        yield from (
            EditorCompletion(sort, "sort") for sort in sorted(set(re.findall(r"\w+", written)))
        )
    for kind in ("sort", "category", "token class"):
        yield from (EditorCompletion(n, kind) for n in GIVEN[kind] if n not in ("f", *VARIABLES))
    declaring = (syntax.Sorts, syntax.Categories, syntax.TemplateLine, syntax.WordForm)
    abbreviating = (syntax.BaseTypes, syntax.TypeAbbreviation, syntax.CategoryAbbreviation)
    for statement in snapshot.statements:
        if isinstance(
            statement.node, (*declaring, *abbreviating, syntax.Rewrite, syntax.TokenLine)
        ):
            yield from (EditorCompletion(s.name, s.kind) for s in symbols(statement) if s.declares)
