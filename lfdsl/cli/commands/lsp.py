"""`lfc lsp`"""

import gc
import os

import click

import lfdsl
from lfdsl.cli import options


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some clients add it
@options.limits_option
def command(limits: lfdsl.Limits) -> None:
    """Run the language server for .lex files, on standard input and output."""
    from lfdsl.workbench.server import make_server

    # The syntax trees of a large grammar stay alive, and walking them would stall an edit.
    gc.set_threshold(200_000, 50, 100)
    # pygls closes the stream that it writes to, so it gets a copy.
    make_server(limits).start_io(stdout=os.fdopen(os.dup(1), "wb"))
