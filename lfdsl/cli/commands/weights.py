"""`lfc weights`"""

import click

import lfdsl
from lfdsl.cli import options
from lfdsl.runtime.model.features import GROUPS


@click.command("weights")
@click.argument("grammar")
@click.option("--group", type=click.Choice(list(GROUPS)), multiple=True, help="Only this group.")
@click.option("--match", default="", metavar="TEXT", help="Only features that hold this text.")
@click.option("--top", type=click.IntRange(1), default=12, metavar="N", help="N for each group.")
@options.limits_option
def command(
    grammar: str, group: tuple[str, ...], match: str, top: int, limits: lfdsl.Limits
) -> None:
    """Show the strongest weights of a GRAMMAR, by group."""
    groups = lfdsl.load(grammar, limits=limits).weights(match)
    shown = [name for name in group or GROUPS if groups[name]]
    for name in shown:
        click.echo(f"{name}: {GROUPS[name]}")
        for feature, weight in groups[name][:top]:
            click.echo(f"  {weight:+7.2f}  {feature}")
    if not shown:
        click.echo(f"{grammar} has no such weights", err=True)
