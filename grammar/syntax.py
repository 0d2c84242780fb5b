"""The syntax tree of a `.lex` file. Spans count from the start of their statement."""

import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import TypeAlias

from attrs import define

from lfdsl.grammar.source import Diagnostic, Source
from lfdsl.logic.categories import Category
from lfdsl.logic.expressions import Expr, Name, Span
from lfdsl.logic.types import Type
from lfdsl.logic.words import Capture


@define
class Phrase:
    items: tuple[str | Capture, ...]
    span: Span
    inflected: int = -1
    """Which item takes a word form: the last, or the one marked with `*`."""


@define
class Placed:
    category: Category
    span: Span


@define
class Definition:
    """`CATEGORY : MEANING @ WEIGHT`. A coordinator's meaning is the bare symbol ∧ or ∨."""

    category: Placed
    meaning: Expr | str
    weight: float


@define
class Use:
    """`template(arguments) @ WEIGHT`"""

    template: Name
    args: tuple[Expr, ...]
    weight: float
    span: Span


@define
class EntryLine:
    phrases: list[Phrase]
    body: Definition | Use


@define
class TemplateLine:
    name: Name
    parameters: list[Name]
    form: Name | None
    definition: Definition


@define
class Import:
    target: Name
    library: bool


@define
class Sorts:
    names: list[Name]
    parent: Name | None


@define
class BaseTypes:
    names: list[Name]


@define
class TypeAbbreviation:
    name: Name
    type: Type


@define
class CategoryAbbreviation:
    name: Name
    category: Placed


@define
class Separate:
    pieces: list[Name]


@define
class Matching:
    options: list[Name]


@define
class Constants:
    names: list[Name]
    type: Type


@define
class Categories:
    names: list[Name]
    type: Type | None


@define
class Starts:
    categories: list[Placed]


@define
class Rules:
    names: list[Name]


@define
class RuleLine:
    name: Name
    input: Placed
    output: Placed
    meaning: Expr
    weight: float


@define
class Conflict:
    names: list[Name]


@define
class Rewrite:
    name: Name
    renamings: list[tuple[Name, Name]]


@define
class Unique:
    names: list[Name]


@define
class Forbid:
    pattern: Expr


@define
class SayLine:
    kind: Name
    words: Name
    meaning: Expr
    weight: float


@define
class Require:
    role: Name
    question: Name | None


@define
class Test:
    text: Name
    expected: Expr | None
    continues: bool


@define
class WordForm:
    name: Name
    inflections: list[tuple[Name, Name]]


@define
class Numerals:
    language: Name


@define
class Arithmetic:
    function: Name
    args: "list[Arithmetic | Name | Decimal]"


@define
class TokenLine:
    """A quoted `Name` in a calculation is a string."""

    name: Name
    phrases: list[Phrase]
    value: Arithmetic | Name | Decimal
    condition: Arithmetic | None


@define
class Window:
    turns: int


@define
class Scorers:
    names: list[Name]


@define
class SearchLine:
    settings: list[tuple[Name, float | None]]


@define
class Confidence:
    least: float


@define
class FillerLine:
    phrases: list[Phrase]


@define
class WeightLine:
    row: str
    columns: list[tuple[str, float]]


@define
class WrittenLine:
    line: str


@define
class Defer:
    wording: str


@define
class Taught:
    wording: str


@define
class ColumnName:
    """The name of a table or column, or else a fragment of SQL."""

    text: str
    sql: bool
    span: Span


@define
class TableLine:
    name: ColumnName
    query: ColumnName | None
    by: list[ColumnName]


@define
class BoundSlot:
    """The columns that hold one argument."""

    sort: Name | None
    key: list[ColumnName]
    given: bool


@define
class BindRelation:
    name: Name
    slots: list[BoundSlot]
    table: ColumnName
    where: ColumnName | None


@define
class BindSort:
    name: Name
    key: list[ColumnName]
    table: ColumnName
    where: ColumnName | None
    shown: list[ColumnName]
    named: list[ColumnName]
    category: Placed | None


@define
class BindForm:
    name: Name
    meaning: Expr


Node: TypeAlias = (
    EntryLine
    | TemplateLine
    | Import
    | Sorts
    | BaseTypes
    | TypeAbbreviation
    | CategoryAbbreviation
    | Separate
    | Matching
    | Constants
    | Categories
    | Starts
    | Rules
    | RuleLine
    | Conflict
    | Rewrite
    | Unique
    | Forbid
    | SayLine
    | Require
    | Test
    | WordForm
    | Numerals
    | TokenLine
    | Window
    | Scorers
    | SearchLine
    | WrittenLine
    | Defer
    | Taught
    | Confidence
    | FillerLine
    | WeightLine
    | TableLine
    | BindRelation
    | BindSort
    | BindForm
)


def expressions(node: Node) -> Iterable[Expr]:
    """The forms written in a statement."""
    written: Sequence[Expr | str | None] = ()
    if isinstance(node, EntryLine):
        body = node.body
        written = body.args if isinstance(body, Use) else [body.meaning]
    elif isinstance(node, TemplateLine):
        written = [node.definition.meaning]
    elif isinstance(node, RuleLine | BindForm | SayLine):
        written = [node.meaning]
    elif isinstance(node, Test):
        written = [node.expected]
    elif isinstance(node, Forbid):
        written = [node.pattern]
    return [expr for expr in written if expr is not None and not isinstance(expr, str)]


@define(eq=False)
class Statement:
    """A node and where it stands. `text` is as written, with spaces in place of comments."""

    source: Source
    offset: int
    text: str
    node: Node

    @property
    def kind(self) -> type:
        return type(self.node)

    @property
    def span(self) -> Span:
        return len(self.text) - len(self.text.lstrip()), len(self.text.rstrip())

    @property
    def place(self) -> str:
        return f"{self.source.name}:{self.source.position(self.offset)[0]}"

    def rewrite(self, change: Callable[[Node], Node]) -> None:
        """Replace the node. Nodes are shared, so `change` must make a new one."""
        self.node = change(self.node)

    def find(self, word: str, within: Span | None = None) -> Span:
        """The span of the last `word` in the text; failing that, the span searched."""
        within = within or self.span
        pattern = re.compile(rf"(?<![^\Wλ]){re.escape(word)}(?!\w)")
        return [within, *[found.span() for found in pattern.finditer(self.text, *within)]][-1]

    def error(self, span: Span, message: str, hint: str = "") -> Diagnostic:
        return Diagnostic(self.source, self.offset + span[0], self.offset + span[1], message, hint)

    def warning(self, span: Span, message: str, hint: str = "") -> Diagnostic:
        return self.error(span, message, hint)._replace(severity="warning")
