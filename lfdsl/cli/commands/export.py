"""`lfc export`"""

import click

import lfdsl
from lfdsl.api.files import write_atomically
from lfdsl.cli import options
from lfdsl.compiler.peers.to_spf import write_spf
from lfdsl.workbench.sources import source_files


@click.command("export")
@click.argument("grammar")
@click.option("--to", "target", type=click.Choice(["lex", "spf"]), required=True)
@options.output_option
@click.option("--types", metavar="FILE", help="Also write SPF's types file.")
@click.option("--ontology", metavar="FILE", help="Also write SPF's ontology file.")
@click.option(
    "--weights/--no-weights",
    default=None,
    help="Put each entry's weight after a tab. `lfc import` reads that, and SPF does not.",
)
@options.limits_option
def command(
    grammar: str,
    target: str,
    output: str,
    types: str | None,
    ontology: str | None,
    weights: bool | None,
    limits: lfdsl.Limits,
) -> None:
    """Write a GRAMMAR, with all that it imports or has learned, as one .lex file or for SPF.

    Whatever SPF's syntax cannot say is reported, and the rest is written.
    """
    if target == "lex" and (types or ontology or weights is not None):
        raise click.UsageError("--types, --ontology and --weights go with `--to spf`")
    paths = [path for path in (output, types, ontology) if path]
    if len(set(paths)) < len(paths):
        raise click.UsageError("each output needs a name of its own")
    for path in paths:
        options.protect(path, source_files(grammar, limits), "")
    loaded = options.load_grammar(grammar, limits)
    if target == "lex":
        write_atomically(output, loaded.to_source().encode())
        return
    files = write_spf(loaded.lexicon, weights=bool(weights))
    for name, text in ((output, files.lexicon), (types, files.types), (ontology, files.ontology)):
        if name:
            write_atomically(name, text.encode())
    for thing in files.left_out:
        click.echo(f"warning: left out: {thing}", err=True)
    for change in files.changed:
        click.echo(f"warning: {change}", err=True)
