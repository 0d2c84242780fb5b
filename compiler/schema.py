"""How a grammar's vocabulary is stored in a database: its compiled `table` and `bind` lines."""

from typing import Any, NamedTuple

from attrs import Factory, define, field, frozen

from lfdsl.compiler.codec import decode_category, decode_term, encode_term, expect
from lfdsl.grammar.source import Diagnostic
from lfdsl.logic.categories import Category
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import Term
from lfdsl.logic.types import Type, spine


@frozen(cache_hash=True)
class Piece:
    """The name of a table or column, or else a fragment of the author's SQL."""

    text: str
    sql: bool = False
    at: Diagnostic | None = field(default=None, eq=False, repr=False)
    """Where it was written. A `.lfc` file does not keep this."""


class Table(NamedTuple):
    name: Piece
    query: Piece | None
    by: tuple[Piece, ...]
    """Conjuncts that agree on these columns speak of one row."""


class Slot(NamedTuple):
    sort: str
    key: tuple[Piece, ...]
    given: bool = False
    """Whether the binding is used only where this argument is a constant."""


class Binding(NamedTuple):
    """The rows of a predicate or function; or, with no name and one slot, the members of a sort."""

    name: str
    slots: tuple[Slot, ...]
    table: Piece
    where: Piece | None = None
    shown: tuple[Piece, ...] = ()
    named: tuple[Piece, ...] = ()
    category: Category | None = None
    """If set, each name is also a lexical entry of this category."""


@define
class Schema:
    tables: list[Table] = Factory(list)
    sorts: list[Binding] = Factory(list)
    relations: list[Binding] = Factory(list)
    definitions: list[tuple[str, Term]] = Factory(list)
    """Predicates and functions that are forms over others. None leads back to itself."""


def slot_types(type_: Type) -> tuple[Type, ...]:
    """The columns of a predicate or function: its arguments, and then any value that it gives."""
    parameters, result = spine(type_)
    return parameters if result == "t" else (*parameters, result)


def encode_schema(schema: Schema) -> Any:
    def plain(value: Any) -> Any:
        if isinstance(value, Piece):
            return [value.text, value.sql]
        return list(map(plain, value)) if isinstance(value, list | tuple) else value

    definitions = [[name, encode_term(term)] for name, term in schema.definitions]
    return [*plain([schema.tables, schema.sorts, schema.relations]), definitions]


def decode_schema(data: Any, signature: Signature) -> Schema:
    def piece(item: Any) -> Piece:
        return Piece(expect(item[0], str), expect(item[1], bool))

    def pieces(items: Any) -> tuple[Piece, ...]:
        return tuple(map(piece, items))

    def binding(item: Any) -> Binding:
        name, slots, table, where, shown, named, category = item
        if not slots or not all(key for _, key, _ in slots):
            raise ValueError("a binding has no columns")
        return Binding(
            expect(name, str),
            tuple(Slot(expect(sort, str), pieces(key), bool(given)) for sort, key, given in slots),
            piece(table),
            piece(where) if where else None,
            pieces(shown),
            pieces(named),
            decode_category(category) if category else None,
        )

    tables, sorts, relations, definitions = data
    return Schema(
        [Table(piece(name), piece(sql) if sql else None, pieces(by)) for name, sql, by in tables],
        list(map(binding, sorts)),
        list(map(binding, relations)),
        [(expect(name, str), decode_term(term, signature)[0]) for name, term in definitions],
    )
