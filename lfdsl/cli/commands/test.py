"""`lfc test`"""

import datetime
import sys

import click

import lfdsl
from lfdsl.cli import options
from lfdsl.compiler.writing import write_entry
from lfdsl.runtime.differences import difference
from lfdsl.workbench.coverage import unused_entries

_FEW = 10


@click.command("test")
@click.argument("grammar")
@click.option("--unused", is_flag=True, help="List every entry that no test uses.")
@options.rules_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    unused: bool,
    rules: list[str] | None,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Run the `test` and `then` lines of a GRAMMAR."""
    loaded = options.load_grammar(grammar, limits, rules)
    outcomes = loaded.test(today)
    failures = [outcome for outcome in outcomes if not outcome.passed]
    for outcome in failures:
        result = outcome.result
        click.echo(f'{outcome.place}: failed: "{result.text}"')
        click.echo(f"  expected: {outcome.expected or 'none'}")
        click.echo(f"       got: {result.lf or f'none ({result.problem})'}")
        if outcome.expected and result.lf:
            click.echo(f"      diff: {difference(outcome.expected, result.lf)}")
    if not outcomes:
        click.echo(f"{grammar} has no `test` lines", err=True)
    watched = bool(outcomes) and sys.stderr.isatty()
    if (watched or unused) and (entries := unused_entries(loaded, outcomes)):
        tally = f"no passing test uses {len(entries):,} of {len(loaded.lexicon.entries):,} entries"
        listed = unused or len(entries) <= _FEW
        click.echo(f"{tally}:" if listed else f"{tally}; --unused lists them", err=not unused)
        for entry in entries if listed else ():
            click.echo(f"  {write_entry(entry, loaded.lexicon.categories)}", err=not unused)
    click.echo(f"{len(outcomes) - len(failures)} passed, {len(failures)} failed")
    raise SystemExit(1 if failures else 0)
