"""Cuts a source into statements and parses each, so that one mistake hides no other."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from lfdsl.grammar import syntax
from lfdsl.grammar.copies import Body, Copy, Models
from lfdsl.grammar.parser import parse
from lfdsl.grammar.phrases import read_phrases
from lfdsl.grammar.source import Diagnostic, Misspelt, Source, blank_to
from lfdsl.logic.expressions import Name
from lfdsl.logic.limits import DEFAULT_LIMITS, Limits
from lfdsl.logic.spelling import NAME, QUOTED, near
from lfdsl.logic.types import Type

KEYWORDS = (
    *("import", "type", "const", "category", "start", "rules", "rule", "conflict"),
    *("rewrite", "unique", "forbid", "require", "say"),
    *("test", "then", "form", "numerals", "token", "window", "weight"),
    *("scorer", "search", "written", "defer", "taught", "confidence", "filler"),
    *("table", "bind"),
    *("base", "separate", "matching"),
)

_MARK = re.compile(rf"{QUOTED}|#|:-")
_TEMPLATE = re.compile(r"\s*template\s+\w+\s*\(")
_FIRST_WORD = re.compile(r"\s*(\w*)")
_ONE_CONSTANT = re.compile(rf"const +({NAME}) *:(.*)")
_LOST_ENTRY = re.compile(r"\s*+(#\w[^#]*?)(?<!\s)\s*+:-")


def read_statements(
    source: Source, limits: Limits = DEFAULT_LIMITS, *, copies: bool = False
) -> tuple[list[syntax.Statement], list[Diagnostic]]:
    """With `copies`, an entry that is written like an earlier one is a `Copy`."""
    statements: list[syntax.Statement] = []
    problems, models = [], Models()

    def parse_copy(text: str) -> syntax.Node:
        return _parse(text, split_comment(text)[1], limits.depth)

    for offset, text, arrow in cut(source):
        body = Body(text[arrow + 2 :]) if copies and _is_entry(text, arrow) else None
        try:
            if body and (found := models.find(body)):
                copy = Copy(source, offset, text, parse_copy)
                copy.model, copy.fillers = found
                copy.phrases = read_phrases(text[:arrow])
                copy.weight = copy.model.body.weight if body.weight is None else body.weight
                statements.append(copy)
                continue
            node = _parse(text, arrow, limits.depth)
        except Misspelt as error:
            problems.append(_blaming_indent(error, text).at(source, offset))
        else:
            statements.append(syntax.Statement(source, offset, text, node))
            if body and isinstance(node, syntax.EntryLine):
                models.add(body, node, arrow + 2)
    return statements, [*problems, *_lost_entries(source)]


def _blaming_indent(error: Misspelt, text: str) -> Misspelt:
    """A statement that is indented by mistake is read as more of the one before."""
    before, word = text[: error.span[0]], text[slice(*error.span)]
    if word in KEYWORDS and "\n" in before and before.rpartition("\n")[2].isspace():
        hint = "an indented line continues the one before; remove the indent to start a statement"
        return Misspelt(error.span, error.message, hint)
    return error


def _lost_entries(source: Source) -> Iterator[Diagnostic]:
    for offset, line in zip(source.starts, source.lines, strict=True):
        if "#" in line and (lost := _LOST_ENTRY.match(line)):
            message = "this line is a comment, but it looks like an entry"
            hint = f'write "{lost[1]}" in quotes to make it one, or put a space after the `#`'
            start, end = offset + lost.start(1), offset + lost.end(1)
            yield Diagnostic(source, start, end, message, hint, "warning")


def _is_entry(text: str, arrow: int) -> bool:
    return arrow > 0 and not text[:arrow].isspace() and not _TEMPLATE.match(text)


def split_comment(line: str) -> tuple[str, int]:
    """A line up to its comment, and where its `:-` stands, or -1."""
    arrow = -1
    for mark in _MARK.finditer(line):
        if mark[0] == "#":
            return line[: mark.start()], arrow
        if mark[0] == ":-" and arrow < 0:
            arrow = mark.start()
    return line, arrow


def cut(source: Source) -> Iterator[tuple[int, str, int]]:
    """Each statement's offset, its text with comments blanked, and where its `:-` stands."""
    lines: list[str] = []
    start = first_arrow = 0
    for offset, line in zip(source.starts, source.lines, strict=True):
        code, arrow = split_comment(line)
        if code.strip() and (arrow >= 0 or not code[0].isspace() or not lines):
            if lines:
                yield start, "\n".join(lines).rstrip(), first_arrow
            lines, start, first_arrow = [], offset, arrow
        elif not lines:
            continue
        lines.append(code.ljust(len(line)))
    if lines:
        yield start, "\n".join(lines).rstrip(), first_arrow


@lru_cache(maxsize=1 << 15)
def _parse(text: str, arrow: int, depth: int) -> syntax.Node:
    node: syntax.Node
    if arrow < 0:
        first = _FIRST_WORD.match(text)
        assert first
        if first[1] not in KEYWORDS:
            raise _not_a_statement(text, first)
        node = _one_constant(text, depth) or parse(text, "declaration", depth)
    elif _TEMPLATE.match(text):
        node = parse(text, "template", depth)
    elif not text[:arrow].strip():
        raise Misspelt((arrow, arrow + 2), "expected words before `:-`")
    else:
        phrases = read_phrases(text[:arrow])
        node = syntax.EntryLine(phrases, parse(blank_to(arrow + 2, text), "body", depth))
    return node


def _one_constant(text: str, depth: int) -> syntax.Constants | None:
    """A large lexicon may declare each name on a line of its own, with one of a few types."""
    if found := _ONE_CONSTANT.fullmatch(text):
        with suppress(Misspelt):  # the parser will say where
            type_ = _declared_type(found[2], depth)
            return syntax.Constants([Name(found[1], span=found.span(1))], type_)
    return None


@lru_cache(maxsize=256)
def _declared_type(text: str, depth: int) -> Type:
    node: syntax.Constants = parse(f"const _ :{text}", "declaration", depth)
    return node.type


def _not_a_statement(text: str, first: re.Match[str]) -> Misspelt:
    keyword = near(first[1], KEYWORDS)
    sign = re.search(r"(?<=\s)(?:=>|:=|->|::|=|-)(?=\s)", text)
    if keyword and not sign:
        message = f"expected `:-` or a statement, but found `{first[1]}`"
        return Misspelt(first.span(1), message, f"did you mean `{keyword[0]}`?")
    hint = "an entry is written `words :- CATEGORY : meaning`"
    if sign:
        return Misspelt(sign.span(), f"expected `:-`, but found `{sign[0]}`", hint)
    return Misspelt((first.start(1), len(text)), "expected `:-`", f"{hint}; quote words with `#`")
