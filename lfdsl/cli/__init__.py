"""The `lfc` command. Each subcommand is a module in `commands`, imported only when it is run."""

import gc
import io
import os
import sys
from importlib import import_module
from keyword import iskeyword
from pathlib import Path

import click

from lfdsl import LfdslError, SourceError, __version__
from lfdsl.api.files import reason
from lfdsl.logic.limits import OUT_OF_STACK


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (path.stem for path in Path(__file__).with_name("commands").glob("*.py"))
        return sorted(name.removesuffix("_") for name in modules if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"lfdsl.cli.commands.{cmd_name}{'_' * iskeyword(cmd_name)}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except LfdslError as error:
            click.echo(error if isinstance(error, SourceError) else f"error: {error}", err=True)
        except MemoryError:
            click.echo("error: there is not enough memory for this input", err=True)
        except RecursionError:
            click.echo(f"error: {OUT_OF_STACK}", err=True)
        except OSError as error:
            if not isinstance(error, BrokenPipeError):
                click.echo(f"error: {reason(error)}", err=True)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # so that exiting does not fail again
        raise SystemExit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="lfc")
def lfc() -> None:
    """Turn sentences and dialogues into logical forms.

    A GRAMMAR is a .lex file, a .lfc file, or a name in the library such as `flights`.
    """


def main() -> None:
    # Grammars and charts are many small objects and few cycles, so collecting often finds nothing.
    gc.freeze()
    gc.set_threshold(200_000, 5, 10)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):  # commands flush each result, as one write
        sys.stdout.reconfigure(write_through=False)
    try:
        lfc(prog_name="lfc")
    finally:
        gc.freeze()  # the process is ending, so a last collection would gain nothing
