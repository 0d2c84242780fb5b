"""`lfc query`"""

import datetime
import json
import sys

import click

import lfdsl
from lfdsl.cli import answer_output, options
from lfdsl.grammar.forms import READABLE


@click.command("query")
@click.argument("grammar")
@click.argument("forms", nargs=-1, metavar="[FORM]...")
@answer_output.database_options
@click.option(
    "--notation", type=click.Choice(READABLE), help="How forms are written. By default, recognised."
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each form.")
@click.option("--sql", is_flag=True, help="Also print each statement, on standard error.")
@options.today_option
@options.limits_option
def command(
    grammar: str,
    forms: tuple[str, ...],
    db: tuple[str, ...],
    seconds: float,
    max_rows: int,
    notation: str | None,
    as_json: bool,
    sql: bool,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Answer each logical FORM, or each line of standard input, from a database."""
    loaded = options.load_grammar(grammar, limits)
    database = answer_output.open_database(
        loaded, db or answer_output.own_tables(grammar), seconds, max_rows
    )
    if database is None:
        raise click.UsageError("name the database with --db")
    failed = printed = False
    for number, line in enumerate(forms or sys.stdin, start=1):
        if not line.removeprefix("\ufeff").strip():
            continue
        answer = database.answer(line.strip(), notation, today)
        failed |= answer.problem is not None
        if sql and answer.statement is not None:
            click.echo(database.sql(answer), err=True)
        if as_json:
            print(json.dumps(answer.to_json(), ensure_ascii=False), flush=True)
            continue
        if printed and not answer.problem:
            print()
        answer_output.show_answer(answer, "" if forms else f"<stdin>:{number}: ")
        printed |= not answer.problem
    raise SystemExit(int(failed))
