"""`lfc fmt`"""

import difflib
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

import lfdsl
from lfdsl.cli import options
from lfdsl.files import not_utf8, read_bytes, write_atomically
from lfdsl.loading import is_compiled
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
    for path in _files(sources):
        try:
            old = _read(path, limits)
            new = format_source(old, symbols, "<stdin>" if path == "-" else path, limits)
            if diff:
                sides = old.splitlines(keepends=True), new.splitlines(keepends=True)
                for line in difflib.unified_diff(*sides, path, path):
                    click.echo(line.removesuffix("\n"))
            if check or diff:
                if new != old:
                    failed = True
                    click.echo(f"would format {path}", err=True)
            elif path == "-":
                sys.stdout.buffer.write(new.encode())
            elif new != old:
                write_atomically(path, new.encode())
                click.echo(f"formatted {path}", err=True)
        except lfdsl.LfdslError as error:
            failed = True
            click.echo(
                error if isinstance(error, lfdsl.SourceError) else f"error: {error}", err=True
            )
    raise SystemExit(int(failed))


def _files(sources: Sequence[str]) -> Iterator[str]:
    for source in sources:
        if Path(source).is_dir():
            found = (path.relative_to(source) for path in sorted(Path(source).rglob("*.lex")))
            shown = (path for path in found if not any(p.startswith(".") for p in path.parts))
            yield from (str(source / path) for path in shown)
        else:
            yield source


def _read(path: str, limits: lfdsl.Limits) -> str:
    """A file's text, with its own line endings."""
    if is_compiled(path):
        raise lfdsl.LfdslError(f"{path} is compiled; `lfc export --to lex` gives its source")
    content = sys.stdin.buffer.read() if path == "-" else read_bytes(path, limits.source_bytes)
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise not_utf8(path, content.count(b"\n", 0, error.start) + 1) from None
