"""Reads the lexicons of `nltk.ccg`: primitives, families and entries."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lfdsl.grammar.forms import read_expression
from lfdsl.grammar.literals import refuse_rewrites
from lfdsl.grammar.parser import parse
from lfdsl.grammar.source import Diagnostic, Misspelt, Source
from lfdsl.logic.categories import APPLICATIVE, HARMONIC, VARIABLES, Atom, Category, Slash, atoms
from lfdsl.logic.expressions import Expr, Span
from lfdsl.logic.limits import Limits
from lfdsl.logic.spelling import Suggester
from lfdsl.logic.tokenisers import is_separable
from lfdsl.logic.words import tokenise

_LINE = re.compile(r"\s*(\S*?[^\s=-])\s*(::|[-=]+>)\s*([^{}]*[^\s{}])\s*(?:\{([^{}]+)\})?")
_PIECE = re.compile(r"([/\\])([.,_]?[.,]?)|([^\W_]\w*)(?:\[([\w,]+)\])?|[^\s()]")
_LARGEST_CATEGORY = 100


class NltkEntry(NamedTuple):
    """An atom's features are its subscripts, each with the value `yes`. Spans are in the line."""

    word: str
    category: Category
    meaning: Expr | None
    hidden: bool
    """Whether an earlier entry has the same word and category, so that NLTK's chart ignores it."""
    source: Source
    offset: int
    span: Span

    def report(self, error: Misspelt, severity: str = "error") -> Diagnostic:
        return error.at(self.source, self.offset)._replace(severity=severity)


class Reader:
    """The first of `primitives` is the start category."""

    def __init__(self, sources: Sequence[Source], limits: Limits) -> None:
        self.primitives: dict[str, None] = {}
        self.entries: list[NltkEntry] = []
        self.problems: list[Diagnostic] = []
        self._families: dict[str, Category] = {}
        self._seen: set[tuple[str, Category]] = set()
        self._depth = limits.depth
        self._suggest = Suggester()
        for source in sources:
            for offset, line in zip(source.starts, source.lines, strict=True):
                try:
                    self._line(line.partition("#")[0].rstrip(), source, offset)
                except Misspelt as error:
                    self.problems.append(error.at(source, offset))

    def _line(self, line: str, source: Source, offset: int) -> None:
        if not line:
            return
        whole = len(line) - len(line.lstrip()), len(line)
        if line.lstrip().startswith(":-"):
            names = [name.strip() for name in line.lstrip()[2:].split(",") if name.strip()]
            if not all(re.fullmatch(r"[^\Wλ]+", name) for name in names):
                raise Misspelt(whole, "expected names with commas between them")
            self.primitives.update(dict.fromkeys(map(_plain, names)))
            return
        found = _LINE.fullmatch(line)
        if not found:
            raise Misspelt(whole, "expected `word => CATEGORY {meaning}` or `Family :: CATEGORY`")
        category = self._category(found[3], found.start(3))
        if found[2] == "::":
            self._families[found[1]] = category
            return
        if not tokenise(found[1]) and not is_separable(found[1]):
            raise Misspelt(found.span(1), "this is neither a word nor a punctuation mark")
        meaning = None
        if found[4]:
            meaning = read_expression(" " * found.start(4) + found[4], "nltk", self._depth)
            refuse_rewrites(meaning)
        key = found[1], category
        hidden = key in self._seen and VARIABLES[0] not in atoms(category)
        self._seen.add(key)
        place = source, offset, found.span(3)
        self.entries.append(NltkEntry(found[1], category, meaning, hidden, *place))

    def _category(self, text: str, start: int) -> Category:
        """Our own parser finds the brackets' structure, with one letter for each part."""
        parts: list[Category] = []

        def simplify(piece: re.Match[str]) -> str:
            span = start + piece.start(), start + piece.end()
            slash, restrictions, name, subscripts = piece.groups()
            if slash:
                mode = APPLICATIVE if "," in restrictions else HARMONIC * ("." in restrictions)
                return (slash + mode).ljust(len(piece[0]))
            if not name:
                raise Misspelt(span, f"expected a category, but found `{piece[0]}`")
            if name == "var" and not subscripts:
                parts.append(VARIABLES[0])
            elif name in self._families:
                parts.append(self._families[name])
            elif _plain(name) in self.primitives:
                marks = sorted({mark for mark in (subscripts or "").split(",") if mark})
                parts.append(Atom(_plain(name), tuple((mark, "yes") for mark in marks)))
            else:
                hint = self._suggest(name, self.primitives, self._families)
                hint = hint or f"declare it first, with `:- {name}` or `{name} :: CATEGORY`"
                raise Misspelt(span, f"`{name}` is neither a family nor a primitive", hint)
            return "A".ljust(len(piece[0]))

        skeleton = parse(" " * start + _PIECE.sub(simplify, text), "placed", self._depth).category
        if sum(1 for part in parts for _ in atoms(part)) > _LARGEST_CATEGORY:
            message = f"this category has more than the limit of {_LARGEST_CATEGORY} parts"
            raise Misspelt((start, start + len(text)), message)
        remaining = iter(parts)

        def fill(part: Category) -> Category:
            if isinstance(part, Slash):
                return Slash(fill(part.result), part.direction, fill(part.argument))
            return next(remaining)

        return fill(skeleton)


def _plain(name: str) -> str:
    """A primitive's name, changed if we would take it for a variable."""
    return f"{name}_" if name in VARIABLES else name
