"""Entries that are written like an earlier one, but for their words, constants and weight.

Most of a large lexicon is such copies. They are recognised by their text, and parsed only if
someone asks for their `node`.
"""

import re
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from lfdsl.grammar import syntax
from lfdsl.grammar.source import Source
from lfdsl.logic.expressions import Binder, Name, parts
from lfdsl.logic.spelling import NAME

_WORD = re.compile(rf"((?<![^\Wλ])(?=\D){NAME})")
_WEIGHT = re.compile(r"\s*-?[0-9]{1,9}(?:\.[0-9]+)?")
_RESERVED = ("true", "false", "exists", "forall")
_MOST_LAYOUTS = 8


class Model:
    """A parsed entry. Its `slots` are the constants that a copy may name otherwise."""

    def __init__(self, entry: syntax.Entry, pieces: list[str], start: int) -> None:
        self.body = entry.body
        found = [part for expr in syntax.expressions(entry) for part in parts(expr)]
        names = [part for part in found if isinstance(part, Name)]
        self.reserved = {*_RESERVED, *[name.text for name in names if name.quoted]}
        self.reserved.update(part.variable.text for part in found if isinstance(part, Binder))
        free = {name.span: name for name in names if name.text not in self.reserved}
        self.slots: dict[Name, int] = {}
        """Where each stands among the words of the text."""
        for position, piece in enumerate(pieces):
            if position % 2 and (name := free.get((start, start + len(piece)))):
                self.slots[name] = position // 2
            start += len(piece)


class Copy(syntax.Statement):
    """`names` stand in the slots of `model`."""

    __slots__ = ("_parse", "model", "names", "phrases", "weight")
    model: Model
    names: list[str]
    phrases: list[syntax.Phrase]
    weight: float

    def __init__(self, source: Source, offset: int, text: str, parse: Callable[[str], Any]) -> None:
        self.source, self.offset, self.text, self._parse = source, offset, text, parse

    @property
    def kind(self) -> type:
        return syntax.Entry

    def __getattr__(self, name: str) -> Any:
        if name != "node":
            raise AttributeError(name)
        self.node = self._parse(self.text)
        return self.node


class Body:
    """The text after an entry's `:-`, cut into words, what lies between them, and a weight."""

    __slots__ = ("layout", "pieces", "weight", "words")

    def __init__(self, text: str) -> None:
        rest, at, weight = text.rpartition("@")
        weighed = bool(at and _WEIGHT.fullmatch(weight))
        self.weight = float(weight) if weighed else None
        self.pieces = _WORD.split(rest.rstrip() if weighed else text)
        self.words = self.pieces[1::2]
        self.layout = weighed, *self.pieces[::2]


class Models:
    """The models of one source: by layout, then by which words are fixed, then by those words."""

    def __init__(self) -> None:
        self._known: dict[object, dict[tuple[int, ...], tuple[Any, dict[object, Model]]]] = {}

    def add(self, body: Body, entry: syntax.Entry, start: int) -> None:
        model = Model(entry, body.pieces, start)
        fixed = tuple(sorted({*range(len(body.words))} - {*model.slots.values()}))
        layouts = self._known.setdefault(body.layout, {})
        if fixed and (fixed in layouts or len(layouts) < _MOST_LAYOUTS):
            pick, models = layouts.setdefault(fixed, (itemgetter(*fixed), {}))
            models.setdefault(pick(body.words), model)

    def find(self, body: Body) -> tuple[Model, list[str]] | None:
        """A model for `body`, and the names that `body` has in its slots."""
        words = body.words
        for pick, models in self._known.get(body.layout, {}).values():
            if model := models.get(pick(words)):
                names = [words[position] for position in model.slots.values()]
                if model.reserved.isdisjoint(names):
                    return model, names
        return None
