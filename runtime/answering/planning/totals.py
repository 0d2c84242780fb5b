"""The SQL for one number about a set: its count, its sum, its mean or its extreme."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.planning.blocks import Block, Scan, SqlValue, aliases_in, column_of
from lfdsl.runtime.answering.planning.writer import BlockColumns, SqlWriter
from lfdsl.runtime.answering.sources.dialects import Sql, whole

TOTALS = ("count", "sum", "min", "max", "MeanOf")


class Measured(NamedTuple):
    """One way to be a member of a set, and the member's measure."""

    block: Block
    member: SqlValue
    measure: SqlValue


def write_total(
    name: str,
    measured: Sequence[Measured],
    free: Sequence[SqlValue],
    writer: SqlWriter,
    block: Block,
) -> tuple[Block, SqlValue]:
    """`free` holds the values that the set takes from `block`, which may gain a join."""
    adds = name in ("count", "sum")
    if not measured:
        return block, SqlValue("i", [whole(0) if adds else sa.cast(sa.null(), sa.Integer())], name)
    extreme = name.endswith(("min", "max"))
    for _, _, measure in measured if name in ("sum", "MeanOf") else ():
        if (kind := writer.catalog.kind(measure.sort)) in ("date", "time"):
            raise Unanswerable("unbound", f"cannot add up {kind}s")
    rows = _selections(name, measured)
    keys = [column for value in free for column in value.key if aliases_in(column)]
    total: Sql
    if keys and _better_grouped(measured, writer):
        block, total = _grouped(name, rows, keys, writer, block)
        total = sa.func.coalesce(total, whole(0)) if adds else total
    else:
        total = _over(name, rows, writer)
        total = total if free else writer.once(total)
    return block, SqlValue(measured[0].measure.sort if extreme else "i", [total], name)


def _selections(name: str, measured: Sequence[Measured]) -> list[list[BlockColumns]]:
    """The measure and then the member, sort by sort. Members of two sorts are never the same."""
    if name.endswith(("min", "max")):
        return [[(block, measure.key[:1]) for block, _, measure in measured]]
    by_sort: dict[str, list[BlockColumns]] = {}
    for block, member, measure in measured:
        first = whole(1) if name == "count" else measure.key[0]
        by_sort.setdefault(member.sort, []).append((block, (first, *member.key)))
    return list(by_sort.values())


def _function(name: str, column: Sql, writer: SqlWriter) -> Sql:
    if name == "MeanOf":
        return sa.func.avg(writer.catalog.dialect.averaged(column))
    return sa.func.count() if name == "count" else sa.Function(name[-3:], column)


def _all(rows: Sequence[Sequence[BlockColumns]], width: int, writer: SqlWriter) -> sa.Subquery:
    """The distinct rows of each sort, cut to their first columns."""
    tables = list(map(writer.distinct, rows))
    if not tables[1:]:
        return tables[0]
    return sa.union_all(*[sa.select(*list(t.c)[:width]) for t in tables]).subquery(writer.alias())


def _over(name: str, rows: Sequence[Sequence[BlockColumns]], writer: SqlWriter) -> Sql:
    """As a subquery, which a database runs for each row of the query around it."""
    block, columns = rows[0][0]
    alone = not rows[1:] and not rows[0][1:]
    if alone and (name.endswith(("min", "max")) or writer.one_row_each(block, columns, columns)):
        own = {scan.alias for scan in block.scans}
        # An aggregate of outer columns alone would belong to the outer query.
        alone = bool(own) and (name == "count" or bool(aliases_in(columns[0]) & own))
    else:
        alone = False
    if alone:
        query = writer.select(block, columns)
        query = query.with_only_columns(_function(name, columns[0], writer))
    else:
        table = _all(rows, 1, writer)
        query = sa.select(_function(name, column_of(table.name, 0), writer)).select_from(table)
    total = query.correlate(None).scalar_subquery()
    return sa.func.coalesce(total, whole(0)) if name == "sum" else total


def _better_grouped(measured: Sequence[Measured], writer: SqlWriter) -> bool:
    """DuckDB groups by itself, and SQLite is quick where it has an index. MySQL often must."""
    dialect = writer.catalog.dialect
    if dialect.sqlite:
        return not all(writer.looks_up(way.block) for way in measured)
    return dialect.name != "duckdb"


def _grouped(
    name: str,
    rows: Sequence[Sequence[BlockColumns]],
    keys: Sequence[Sql],
    writer: SqlWriter,
    block: Block,
) -> tuple[Block, Sql]:
    """As one pass for all values of the outer variables, which is then joined to the block."""
    alone = [[(_alone(way, keys), [*keys, *columns]) for way, columns in alike] for alike in rows]
    table = _all(alone, len(keys) + 1, writer)
    *by, measure = (column_of(table.name, k) for k in range(len(keys) + 1))
    columns = [c.label(f"c{k}") for k, c in enumerate([*by, _function(name, measure, writer)])]
    totals = sa.select(*columns).select_from(table).group_by(*by).subquery(writer.alias())
    block, (total,) = writer.left_join(block, totals, keys, 1, once=True)
    return block, total


def _alone(way: Block, keys: Sequence[Sql]) -> Block:
    """With the blocks around it, less the outer joins of theirs that only add other columns."""
    whole_ = way.uncorrelated()
    used = aliases_in(*keys).union(*[condition.aliases for condition in whole_.conditions])
    own = {scan.alias for scan in way.scans}
    scans: list[Scan] = []
    for scan in reversed(whole_.scans):
        if scan.on is None or scan.alias in used or scan.alias in own:
            used = used.union(*[on.aliases for on in scan.on or ()])
            scans.append(scan)
    return whole_._replace(scans=tuple(reversed(scans)))


def best_of_one_pass(
    name: str, measured: Measured, writer: SqlWriter, block: Block
) -> tuple[Block, SqlValue]:
    """`argmin` or `argmax` of a measure that is too costly to work out twice."""
    way, member, measure = measured
    table = writer.kept(writer.union([(way, [*member.key, measure.key[0]])]))
    *keys, value = table.c
    best = sa.select(_function(name, value, writer)).correlate(None).scalar_subquery()
    return writer.read(writer.kept(sa.select(*keys).where(value == best)), member, block)
