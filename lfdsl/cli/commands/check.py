"""`lfc check`"""

import click

import lfdsl
from lfdsl.cli.answer_output import db_option
from lfdsl.cli.options import limits_option, report
from lfdsl.logic.spelling import counted


@click.command("check")
@click.argument("sources", nargs=-1, required=True)
@db_option
@limits_option
def command(sources: tuple[str, ...], db: tuple[str, ...], limits: lfdsl.Limits) -> None:
    """Report every problem in the SOURCES of one grammar, and in its bindings to a --db."""
    diagnostics = lfdsl.check(*sources, limits=limits)
    if db and all(diagnostic.severity == "warning" for diagnostic in diagnostics):
        try:
            lfdsl.connect(lfdsl.load(*sources, limits=limits), db).close()
        except lfdsl.SourceError as error:
            diagnostics += error.diagnostics
    report(diagnostics)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    tally = f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"
    click.echo(tally if diagnostics else "no problems", err=True)
    raise SystemExit(1 if errors else 0)
