"""Checks `table` and `bind` lines against the vocabulary. It never sees a database."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import count

from lfdsl.compiler.declarations import Unit, declared_names
from lfdsl.compiler.lexicon import category_type
from lfdsl.compiler.schema import Binding, Piece, Slot, Table, slot_types
from lfdsl.compiler.type_checking import Checker
from lfdsl.grammar import syntax
from lfdsl.logic.expressions import Name
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.spelling import counted
from lfdsl.logic.terms import constants
from lfdsl.logic.types import BUILT_IN_SORTS, Masks, show_type, simple, unify


def compile_bindings(unit: Unit, checker: Checker) -> None:
    schema = unit.lexicon.schema
    for statement, node in unit.each(syntax.TableLine):
        (name,) = _pieces(statement, [node.name])
        if any(table.name == name for table in schema.tables):
            unit.error(statement, node.name.span, f"`{name.text}` already has a `table` line")
        query = _optional(statement, node.query)
        schema.tables.append(Table(name, query, _pieces(statement, node.by)))
    widths = dict.fromkeys(BUILT_IN_SORTS, 1)
    for statement, sort in unit.each(syntax.BindSort):
        _bind_sort(unit, statement, sort, widths)
    masks = unit.lexicon.signature.masks()
    for statement, relation in unit.each(syntax.BindRelation):
        _bind_relation(unit, statement, relation, widths, masks)
    _define(unit, checker)


def _pieces(statement: syntax.Statement, columns: Sequence[syntax.ColumnName]) -> tuple[Piece, ...]:
    return tuple(Piece(c.text, c.sql, statement.error(c.span, "")) for c in columns)


def _optional(statement: syntax.Statement, column: syntax.ColumnName | None) -> Piece | None:
    return _pieces(statement, [column])[0] if column else None


def _known_sort(unit: Unit, statement: syntax.Statement, name: Name) -> bool:
    sorts = unit.lexicon.signature.parents
    known = name.text in sorts or name.text == "e"
    if not known:
        hint = unit.suggest(name.text, sorts) or f"declare it with `type {name.text}`"
        unit.error(statement, name.span, f"there is no sort `{name.text}`", hint)
    return known


def _slot(
    unit: Unit,
    statement: syntax.Statement,
    sort: str,
    key: Sequence[syntax.ColumnName],
    widths: dict[str, int],
) -> Slot:
    if widths.setdefault(sort, len(key)) != len(key):
        message = f"the key of `{sort}` has {counted(widths[sort], 'column')}, not {len(key)}"
        hint = "write a key of several columns as `[name, state]`"
        unit.error(statement, (key[0].span[0], key[-1].span[1]), message, hint)
    return Slot(sort, _pieces(statement, key))


def _bind_sort(
    unit: Unit, statement: syntax.Statement, node: syntax.BindSort, widths: dict[str, int]
) -> None:
    lexicon, placed = unit.lexicon, node.category
    if not _known_sort(unit, statement, node.name):
        return
    if placed and unit.known_category(statement, placed):
        wanted = category_type(placed.category, lexicon.categories, count().__next__, {})
        if not unify(wanted, "e", {}):
            message = f"a name means an entity, and {placed.category} does not"
            unit.error(statement, placed.span, message, "write `as NP`")
    binding = Binding(
        "",
        (_slot(unit, statement, node.name.text, node.key, widths),),
        _pieces(statement, [node.table])[0],
        _optional(statement, node.where),
        _pieces(statement, node.shown),
        _pieces(statement, node.named),
        placed.category if placed else None,
    )
    for earlier in lexicon.schema.sorts:
        if earlier.slots[0].sort == node.name.text and len(earlier.shown) != len(binding.shown):
            message = f"an earlier `bind {node.name.text}` shows another number of columns"
            unit.error(statement, node.name.span, message)
    lexicon.schema.sorts.append(binding)


def _bindable(unit: Unit, statement: syntax.Statement, name: Name) -> bool:
    declared_names(unit, statement, [name])
    if name.text in BUILT_INS:
        unit.error(statement, name.span, f"`{name.text}` is built in, and needs no binding")
        return False
    return bool(unit.lexicon.signature.lookup(name.text))


def _bind_relation(
    unit: Unit,
    statement: syntax.Statement,
    node: syntax.BindRelation,
    widths: dict[str, int],
    masks: Masks,
) -> None:
    signature, name = unit.lexicon.signature, node.name
    sorts_known = [_known_sort(unit, statement, slot.sort) for slot in node.slots if slot.sort]
    if not _bindable(unit, statement, name) or not all(sorts_known):
        return
    family = signature.lookup(name.text)
    written = [slot.sort.text if slot.sort else "" for slot in node.slots]
    fitting = {
        tuple(given or str(sort) for given, sort in zip(written, declared, strict=True))
        for declared in (slot_types(constant.type) for constant in family if constant.parameters)
        if len(declared) == len(written)
        and all(simple(sort) == "e" for sort in declared)
        and all(masks[w or "e"] & masks[str(d)] for w, d in zip(written, declared, strict=True))
    }
    if len(fitting) != 1:
        types = ", ".join(show_type(constant.type) for constant in family)
        how = "more than one" if fitting else "none"
        message = f"these columns fit {how} of the types of `{name.text}`: {types}"
        hint = "give `sort: column` for each argument, and last for a function's value"
        unit.error(statement, name.span, message, hint)
        return
    slots = tuple(
        _slot(unit, statement, sort, slot.key, widths)._replace(given=slot.given)
        for sort, slot in zip(fitting.pop(), node.slots, strict=True)
    )
    table, where = _pieces(statement, [node.table])[0], _optional(statement, node.where)
    unit.lexicon.schema.relations.append(Binding(name.text, slots, table, where))


def _define(unit: Unit, checker: Checker) -> None:
    schema = unit.lexicon.schema
    stored = {(binding.name, len(binding.slots)) for binding in schema.relations}
    origins: dict[tuple[str, int], tuple[syntax.Statement, Name]] = {}
    uses = {}
    for statement, node in unit.each(syntax.BindForm):
        name = node.name
        checked = checker.meaning(statement, None, node.meaning)
        if not _bindable(unit, statement, name) or not checked:
            continue
        term, type_ = checked
        key = name.text, len(slot_types(type_))
        if all(simple(c.type) != simple(type_) for c in unit.lexicon.signature.lookup(name.text)):
            message = f"`{name.text}` is not declared at this form's type, {show_type(type_)}"
            unit.error(statement, node.meaning.span, message)
        elif key in stored or key in origins:
            unit.error(statement, name.span, f"`{name.text}` already has a binding")
        else:
            origins[key] = statement, name
            uses[key] = [(c.name, len(slot_types(c.type))) for c in constants(term)]
            schema.definitions.append((name.text, term))
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        statement, name = origins[error.args[1][0]]
        cycle = " → ".join(key[0] for key in reversed(error.args[1]))
        unit.error(statement, name.span, f"`{name.text}` is bound in terms of itself: {cycle}")
