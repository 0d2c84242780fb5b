"""The options for a database, and the printing of answers. SQLAlchemy loads only if one is used."""

import os

import click

import lfdsl
from lfdsl.cli.options import F
from lfdsl.grammar.library import LIBRARY

_PARAMETERS = "lfdsl.parameters"

db_option = click.option(
    "--db",
    multiple=True,
    metavar="PATH_OR_URL",
    help="A SQLite or DuckDB file, a SQLAlchemy URL, a CSV folder, or a CSV file (may repeat).",
)


def database_options(command: F) -> F:
    """Adds `db`, `seconds` and `max_rows`, which are for `open_database`."""
    command = click.option(
        "--max-rows",
        type=click.IntRange(1, 2**61),
        default=10_000,
        metavar="N",
        help="Cut an answer off after N rows (10000).",
    )(command)
    command = click.option(
        "--seconds",
        type=click.FloatRange(0, 1e8, min_open=True),
        default=5.0,
        metavar="S",
        help="Give up on an answer after S seconds (5).",
    )(command)
    command = click.option(
        "--param",
        multiple=True,
        expose_value=False,
        callback=_keep_parameters,
        metavar="NAME=VALUE",
        help="The value of :NAME in the grammar's bindings (may repeat).",
    )(command)
    return db_option(command)


def _keep_parameters(context: click.Context, _: click.Parameter, given: tuple[str, ...]) -> None:
    """Values are given as text, which a database reads as whatever it is compared with."""
    if not all("=" in pair for pair in given):
        raise click.BadParameter("write NAME=VALUE")
    pairs = (pair.removeprefix(":").split("=", 1) for pair in given)
    context.meta[_PARAMETERS] = dict(pairs)


def own_tables(name: str) -> tuple[str, ...]:
    """The `--db` for a library grammar that comes with tables, as `flights` does; else nothing."""
    in_library = name.isidentifier() and not os.path.isfile(name)
    return (name,) if in_library and (LIBRARY / f"{name}_db").is_dir() else ()


def open_database(
    grammar: lfdsl.Grammar, db: tuple[str, ...], seconds: float, max_rows: int
) -> "lfdsl.Database | None":
    """The database that `--db` names, which closes when the command ends; None without `--db`."""
    if not db:
        return None
    database = lfdsl.connect(grammar, db, seconds=seconds, rows=max_rows)
    context = click.get_current_context()
    return context.with_resource(database).given(**context.meta.get(_PARAMETERS, {}))


def with_names(grammar: lfdsl.Grammar, db: tuple[str, ...]) -> lfdsl.Grammar:
    """The grammar with the entries that it takes from `--db`, for a command that asks nothing."""
    if not db:
        return grammar
    with lfdsl.connect(grammar, db) as database:
        return database.given(**click.get_current_context().meta.get(_PARAMETERS, {})).grammar


def note_missing_names(grammar: lfdsl.Grammar, db: tuple[str, ...]) -> None:
    if not db and any(sort.category for sort in grammar.lexicon.schema.sorts):
        click.echo("note: this grammar takes names from a database; give it with --db", err=True)


def show_answer(answer: "lfdsl.Answer", place: str = "") -> None:
    """The table goes to standard output, and whatever is said about it to standard error."""
    if answer.problem:
        click.echo(f"{place}error: {answer.problem}", err=True)
        return
    print(answer.table(), flush=True)
    for note in answer.notes:
        click.echo(f"{place}note: {note}", err=True)
