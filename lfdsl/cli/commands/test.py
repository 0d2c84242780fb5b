"""`lfc test`"""

import datetime

import click

import lfdsl
from lfdsl.cli import options


@click.command("test")
@click.argument("grammar")
@options.rules_option
@options.today_option
@options.limits_option
def command(
    grammar: str, rules: list[str] | None, today: datetime.date | None, limits: lfdsl.Limits
) -> None:
    """Run the `test` and `then` lines of a GRAMMAR."""
    outcomes = options.load_grammar(grammar, limits, rules).test(today)
    failures = [outcome for outcome in outcomes if not outcome.passed]
    for outcome in failures:
        result = outcome.result
        click.echo(f'{outcome.place}: failed: "{result.text}"')
        click.echo(f"  expected: {outcome.expected or 'none'}")
        click.echo(f"       got: {result.lf or f'none ({result.problem})'}")
    if not outcomes:
        click.echo(f"{grammar} has no `test` lines", err=True)
    click.echo(f"{len(outcomes) - len(failures)} passed, {len(failures)} failed")
    raise SystemExit(1 if failures else 0)
