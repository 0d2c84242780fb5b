"""`lfc fmt`"""

import sys
from pathlib import Path

import click

import lfdsl
from lfdsl.api.files import decode, read_bytes, write_atomically
from lfdsl.api.grammars.loading import is_compiled
from lfdsl.cli import options
from lfdsl.workbench.diffs import unified_diff
from lfdsl.workbench.formatting import Symbols, format_source


@click.command("fmt")
@click.argument("sources", nargs=-1, required=True)
@click.option("--ascii", "symbols", flag_value="ascii", help="Write \\ & | ~ for λ ∧ ∨ ¬.")
@click.option("--unicode", "symbols", flag_value="unicode", help="Write λ ∧ ∨ ¬ for \\ & | ~.")
@click.option("--check", is_flag=True, help="Change nothing; fail if a file would change.")
@click.option("--diff", is_flag=True, help="As --check, and print the changes.")
@options.limits_option
def command(
    sources: tuple[str, ...], symbols: Symbols, check: bool, diff: bool, limits: lfdsl.Limits
) -> None:
    """Lay out .lex files in place.

    A folder stands for the .lex files in it, and `-` copies standard input to standard output.
    """
    failed = False
    for path in [path for source in sources for path in _files(source)]:
        name = "<stdin>" if path == "-" else path
        try:
            old = _read(path, limits)
            new = format_source(old, symbols, name, limits)
            if check or diff:
                if diff:
                    sys.stdout.writelines(unified_diff(old, new, name))
                if new != old:
                    failed = True
                    click.echo(f"would format {name}", err=True)
            elif path == "-":
                sys.stdout.buffer.write(new.encode())
            elif new != old:
                write_atomically(path, new.encode())
                click.echo(f"formatted {path}", err=True)
        except lfdsl.LfdslError as error:
            failed = True
            placed = isinstance(error, lfdsl.SourceError)
            click.echo(error if placed else f"error: {error}", err=True)
    raise SystemExit(int(failed))


def _files(source: str) -> list[str]:
    """A file itself, or the `.lex` files below a folder that are not hidden."""
    if source == "-" or not Path(source).is_dir():
        return [source]
    below = (path.relative_to(source) for path in sorted(Path(source).rglob("*.[lL][eE][xX]")))
    shown = [source / path for path in below if not any(p.startswith(".") for p in path.parts)]
    if not shown:
        click.echo(f"note: {source} holds no .lex file", err=True)
    return [str(path) for path in shown if path.is_file()]


def _read(path: str, limits: lfdsl.Limits) -> str:
    """A file's text, with its own line endings."""
    if is_compiled(path):
        raise lfdsl.LfdslError(f"{path} is compiled; `lfc export --to lex` gives its source")
    content = sys.stdin.buffer.read() if path == "-" else read_bytes(path, limits.source_bytes)
    return decode(content, path)
