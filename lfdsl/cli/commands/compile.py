"""`lfc compile`"""

import click

import lfdsl
from lfdsl.cli.options import limits_option, output_option, protect, report


@click.command("compile")
@click.argument("sources", nargs=-1, required=True)
@output_option
@limits_option
def command(sources: tuple[str, ...], output: str, limits: lfdsl.Limits) -> None:
    """Compile SOURCES into one .lfc file."""
    protect(output, sources, ".lfc")
    grammar = lfdsl.load(*sources, limits=limits)
    grammar.save(output)  # first, since whoever reads the warnings may close the pipe
    report(grammar.warnings)
