"""Reads Cornell SPF's type, ontology and lexicon files. Their content tells them apart."""

import re
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from lfdsl.grammar.brackets import VARIADIC, Bracketed, read_bracketed, read_tree, read_type
from lfdsl.grammar.parser import LARGEST_WEIGHT, parse
from lfdsl.grammar.source import Diagnostic, Misspelt, Source, blank_to
from lfdsl.logic.categories import Atom, Category, Slash
from lfdsl.logic.expressions import Binder, Expr, Name, Span
from lfdsl.logic.limits import Limits
from lfdsl.logic.notations import PREFIX
from lfdsl.logic.terms import NUMBER
from lfdsl.logic.words import tokenise


class Sort(NamedTuple):
    name: str
    parent: str
    span: Span


class SpfEntry(NamedTuple):
    """The spans in `meaning` count from `offset`. A coordinator's meaning is ∧ or ∨."""

    words: str
    category: Category
    meaning: Expr | str
    weight: float
    offset: int


SpfItem: TypeAlias = Sort | Name | SpfEntry

COORDINATOR = Slash(Slash("X", "\\", "X"), "/", "X")

_PASSED_OVER = Slash("X", "/", "X"), Slash("X", "\\", "X")
_IDENTITY = Binder("λ", Name("x"), Name("x"))
"""SPF passes over a word of category EMPTY. Here it hands on its neighbour's meaning."""

_COMMENT = re.compile(r"(?:^|(?<=[\s)]))//.*")
_ENTRY = re.compile(r"(?>(.*?):-)\s*+([^:]*?)(?<!\s)\s*+(?::|$|(?<=\s)(?=[-+]?[\d.]+$))\s*+(.*)")
_WEIGHT = re.compile(r"(?<!\S)[-+]?[\d.]+(?:[eE][-+]?\d+)?$")
_PROPERTIES = re.compile(r"(?<=\s)(?:\{[^{}]*\}|\[[^\[\]=]*=[^\[\]]*\])(?=\s*+\S*+\s*$)")
_CELLS = re.compile(r'"((?:[^"]|"")*+)"(?:\t"?([^"\t]*)"?)?\s*')
"""A line and its weight, as a spreadsheet quotes them."""
_CONNECTIVES = {"conj": "∧", "and": "∧", "disj": "∨", "or": "∨"}
ANY_ATTRIBUTE = "x"
"""`NP[x]/N[x]` passes on whatever attribute its argument has."""


def read_file(source: Source, limits: Limits) -> tuple[list[SpfItem], list[Diagnostic]]:
    lines = [_without_comment(_unquoted(line)).ljust(len(line)) for line in source.lines]
    text = "\n".join(lines)
    opening = None if ":-" in text else re.search(r"^[^\S\n]*\(", text, re.MULTILINE)
    if opening:
        items, mistakes = _declarations(text, opening.start(), limits)
        return items, [mistake.at(source) for mistake in mistakes]
    items, problems = [], []
    for offset, line in zip(source.starts, lines, strict=True):
        if line.strip():
            try:
                items += _entries(line, offset, limits)
                if line.count("(") > line.count(")"):
                    message = "a `)` is missing here; as in SPF, it is taken to stand at the end"
                    end = offset + len(line.rstrip())
                    problems.append(Diagnostic(source, end - 1, end, message, "", "warning"))
            except Misspelt as error:
                problems.append(error.at(source, offset))
    return items, problems


def _unquoted(line: str) -> str:
    cells = _CELLS.fullmatch(line)
    return line if cells is None else " " + cells[1].replace('""', '"') + f"\t{cells[2] or ''}"


def _without_comment(line: str) -> str:
    return _COMMENT.sub("", line)


def _declarations(text: str, start: int, limits: Limits) -> tuple[list[SpfItem], list[Misspelt]]:
    """The members of the list that opens at `start`."""
    items: list[SpfItem] = []
    mistakes = []
    if heading := re.search(r"\S.*", text[:start]):
        mistakes.append(Misspelt(heading.span(), "expected `(`", "a comment starts with `//`"))
    try:
        members = read_tree(blank_to(start, text), limits.depth)[0]
    except Misspelt as error:
        return items, [*mistakes, error]
    assert isinstance(members, list)
    for member in members:
        try:
            items += _declaration(member, limits)
        except Misspelt as error:
            mistakes.append(error)
    return items, mistakes


def _declaration(member: Bracketed, limits: Limits) -> list[SpfItem]:
    """`(city place)` or `city` declares a sort, and `name:type` a constant."""
    content, span = member
    if isinstance(content, str) and ":" in content:
        name, _, written = content.rpartition(":")
        given = name in (*PREFIX.values(), "true", "false")
        # A function of any number of arguments is declared by each of its uses.
        if given or VARIADIC.fullmatch(content) or (written == "i" and NUMBER.fullmatch(name)):
            return []
        return [Name(name, read_type(written, span, limits.depth), True, span)]
    names = [content] if isinstance(content, str) else [word for word, _ in content]
    plain = all(re.fullmatch(r"[^\Wλ]+(?:\[\])*", str(name)) for name in names)
    if not 1 <= len(names) <= 2 or not plain:
        raise Misspelt(span, "expected `(sort parent)` or `name:type`")
    sort, parent, *_ = [str(read_type(str(name), span, limits.depth)) for name in [*names, "e"]]
    return [Sort(sort, parent, span)]


def _entries(line: str, offset: int, limits: Limits) -> list[SpfEntry]:
    line = _PROPERTIES.sub(lambda properties: " " * len(properties[0]), line)
    found = _ENTRY.fullmatch(line.rstrip())
    if not found or not found[1].strip():
        raise Misspelt((0, len(line)), "expected `words :- CATEGORY : meaning`")
    words, written, weight = " ".join(tokenise(found[1])), found[3], 0.0
    if weighed := _WEIGHT.search(written):
        written, weight = written[: weighed.start()], _weight(weighed, found.start(3))
    if found[2] in ("EMPTY", "PUNCT") and not written.strip():
        return [SpfEntry(words, c, _IDENTITY, weight, offset) for c in _PASSED_OVER if words]
    if not words:
        hint = "after the import, write the entry with a `separate` statement for its mark"
        raise Misspelt(found.span(1), "this has no word: matching ignores punctuation", hint)
    if not written.strip():
        hint = "only a word of category EMPTY or PUNCT can do without one"
        raise Misspelt(found.span(2), "this entry has a category but no meaning", hint)
    if found[2] == "C" and (symbol := _CONNECTIVES.get(written.partition(":")[0].lstrip("@"))):
        return [SpfEntry(words, COORDINATOR, symbol, weight, offset)]
    written += ")" * (written.count("(") - written.count(")"))
    category = parse(" " * found.start(2) + found[2], "placed", limits.depth).category
    meaning = read_bracketed(" " * found.start(3) + written, "spf", limits.depth)
    return [SpfEntry(words, _with_variables(category), meaning, weight, offset)]


def _weight(written: re.Match[str], offset: int) -> float:
    with suppress(ValueError):
        if abs(weight := float(written[0])) <= LARGEST_WEIGHT:
            return weight
    raise Misspelt((offset + written.start(), offset + written.end()), "this is not a weight")


def _with_variables(category: Category) -> Category:
    if isinstance(category, Slash):
        result, direction, argument = category
        return Slash(_with_variables(result), direction, _with_variables(argument))
    if isinstance(category, str):  # a plain name in SPF, which has no category variables
        return Atom(f"{category}_")
    passes = category.features == (("", ANY_ATTRIBUTE),)
    return Atom(category.name, (("", "?x"),)) if passes else category
