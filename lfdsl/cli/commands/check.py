"""`lfc check`"""

import click

import lfdsl
from lfdsl.cli.options import limits_option, report
from lfdsl.logic.spelling import counted


@click.command("check")
@click.argument("sources", nargs=-1, required=True)
@limits_option
def command(sources: tuple[str, ...], limits: lfdsl.Limits) -> None:
    """Report every problem in the SOURCES of one grammar."""
    diagnostics = lfdsl.check(*sources, limits=limits)
    report(diagnostics)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    tally = f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"
    click.echo(tally if diagnostics else "no problems", err=True)
    raise SystemExit(1 if errors else 0)
