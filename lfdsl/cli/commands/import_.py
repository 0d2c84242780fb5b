"""`lfc import`"""

import click

import lfdsl
from lfdsl.api.files import write_atomically
from lfdsl.api.grammars.converting import TOOLKITS
from lfdsl.cli.options import limits_option, output_option, protect, report


@click.command("import")
@click.option("--from", "toolkit", type=click.Choice(TOOLKITS), required=True)
@click.argument("files", nargs=-1, required=True)
@output_option
@limits_option
def command(toolkit: str, files: tuple[str, ...], output: str, limits: lfdsl.Limits) -> None:
    """Convert another toolkit's lexicon, type and ontology FILES to a .lex file.

    Each entry that cannot be taken is reported, and the rest are written.
    """
    protect(output, files, "")
    text, problems = lfdsl.convert(toolkit, *files, limits=limits)
    empty, _ = lfdsl.convert(toolkit)
    if text != empty:  # first, since whoever reads the problems may close the pipe
        write_atomically(output, text.encode())
    report(problems)
    if text == empty:
        raise lfdsl.LfdslError(f"found nothing in {toolkit.upper()}'s syntax, so wrote nothing")
    errors = sum(problem.severity == "error" for problem in problems)
    if errors:
        click.echo(f"wrote {output} without the {errors:,} reported as errors", err=True)
    raise SystemExit(1 if errors else 0)
