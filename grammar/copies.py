"""Entries that are written like an earlier one, but for their words, constants and weight.

Most of a large lexicon is such copies. They are recognised by their text, and parsed only if
someone asks for their `node`.
"""

import re
from collections.abc import Callable
from decimal import Decimal
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from lfdsl.grammar import syntax
from lfdsl.grammar.source import Source
from lfdsl.logic.expressions import Binder, Fixed, Name, parts
from lfdsl.logic.spelling import NAME
from lfdsl.logic.terms import Const, literal

Filler: TypeAlias = str | Const
"""What stands in a slot: a constant's name, or a literal."""

_NUMBER = re.compile(r"-?[0-9]{1,30}(?:\.[0-9]{1,30})?(?![^\Wλ])")
# Dates and times are leaves too, so that no part of one is taken for a number.
_LEAF = re.compile(
    rf'((?![0-9]){NAME}|`[^`\\\n]*`|"[^"\\\n]*"'
    rf"|[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}|[0-9]+:[0-9]+|{_NUMBER.pattern}|{NAME})"
)
_DIGITS_FIRST = re.compile(r"[0-9]+[^\W0-9]\w*")
_WEIGHT = re.compile(r"\s*[-+]?[0-9]{1,9}(?:\.[0-9]+)?(?:[eE]-[0-9]{1,3})?")
_RESERVED = ("true", "false", "exists", "forall", "iota")
_MOST_LAYOUTS = 16


def _name(leaf: str) -> str | None:
    first = leaf[0]
    if first == "`":
        return leaf[1:-1]
    return leaf if first not in '"-0123456789' or _DIGITS_FIRST.fullmatch(leaf) else None


def _name_or_digits(leaf: str) -> str | None:
    """Before a sort other than `i`, a number is a name."""
    return _name(leaf) or (leaf if _NUMBER.fullmatch(leaf) else None)


def _literal(leaf: str) -> Const | None:
    if leaf[0] == '"':
        return literal(leaf[1:-1])
    return _number(leaf)


def _number(leaf: str) -> Const | None:
    return literal(Decimal(leaf)) if _NUMBER.fullmatch(leaf) else None


class Blank(NamedTuple):
    """A place where a copy may differ from its model."""

    written: Name | Fixed
    """What the model has there."""
    position: int
    """Its place among the leaves of the text."""
    read: Callable[[str], Filler | None]
    """What a leaf means there, or None if that takes the parser to tell."""


class Original:
    """A parsed entry, with a slot for each of its constants and literals."""

    def __init__(self, entry: syntax.EntryLine, pieces: list[str], start: int) -> None:
        self.body = entry.body
        found = [part for expr in syntax.expressions(entry) for part in parts(expr)]
        bound = [part.variable.text for part in found if isinstance(part, Binder)]
        self.reserved: set[object] = {None, *_RESERVED, *bound}
        """What no slot may hold."""
        written = {part.span: part for part in found if isinstance(part, Name | Fixed)}
        self.slots: list[Blank] = []
        for position, piece in enumerate(pieces):
            span, start = (start, start + len(piece)), start + len(piece)
            if position % 2 and span in written:
                read = _reader(written[span], pieces[position + 1])
                if read(piece) not in self.reserved:
                    self.slots.append(Blank(written.pop(span), position // 2, read))
        for part in written.values():
            self.reserved.add(part.text if isinstance(part, Name) else part.constant)


def _reader(written: Name | Fixed, after: str) -> Callable[[str], Filler | None]:
    if isinstance(written, Name):
        return _name if written.type in (None, "i") else _name_or_digits
    return _number if after.lstrip().startswith(":") else _literal  # only a number takes a sort


class Copy(syntax.Statement):
    """`fillers` stand in the slots of `model`."""

    __slots__ = ("_parse", "fillers", "model", "phrases", "weight")
    model: Original
    fillers: list[Filler]
    phrases: list[syntax.Phrase]
    weight: float

    def __init__(self, source: Source, offset: int, text: str, parse: Callable[[str], Any]) -> None:
        self.source, self.offset, self.text, self._parse = source, offset, text, parse

    @property
    def kind(self) -> type:
        return syntax.EntryLine

    def rewrite(self, change: Callable[[syntax.Node], syntax.Node]) -> None:
        parse = self._parse
        self._parse = lambda text: change(parse(text))

    def __getattr__(self, name: str) -> Any:
        if name != "node":
            raise AttributeError(name)
        self.node = self._parse(self.text)
        return self.node


class Body:
    """The text after an entry's `:-`, cut into leaves, what lies between them, and a weight."""

    __slots__ = ("layout", "leaves", "pieces", "weight")

    def __init__(self, text: str) -> None:
        rest, at, weight = text.rpartition("@")
        weighed = bool(at and _WEIGHT.fullmatch(weight))
        self.weight = float(weight) if weighed else None
        self.pieces = _LEAF.split(rest.rstrip() if weighed else text)
        self.leaves = self.pieces[1::2]
        self.layout = weighed, *self.pieces[::2]


class _Group(NamedTuple):
    """Models that have their slots in the same places, by what they have in the other places."""

    pick_fixed: Callable[[list[str]], object]
    models: dict[object, Original]


class Models:
    """The models of one source, by their layout and then by their slots."""

    def __init__(self) -> None:
        self._known: dict[object, dict[object, _Group]] = {}

    def add(self, body: Body, entry: syntax.EntryLine, start: int) -> None:
        model = Original(entry, body.pieces, start)
        readers = {slot.position: slot.read for slot in model.slots}
        fixed = [position for position in range(len(body.leaves)) if position not in readers]
        groups, key = self._known.setdefault(body.layout, {}), tuple(readers.items())
        if fixed and (key in groups or len(groups) < _MOST_LAYOUTS):
            group = groups.setdefault(key, _Group(itemgetter(*fixed), {}))
            group.models.setdefault(group.pick_fixed(body.leaves), model)

    def find(self, body: Body) -> tuple[Original, list[Any]] | None:
        """A model for `body`, and what `body` has in its slots."""
        leaves = body.leaves
        for pick_fixed, models in self._known.get(body.layout, {}).values():
            if model := models.get(pick_fixed(leaves)):
                fillers = [read(leaves[position]) for _, position, read in model.slots]
                if model.reserved.isdisjoint(fillers):
                    return model, fillers
        return None
