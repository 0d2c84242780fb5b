"""`lfc chat`"""

import datetime
import os
import shutil
import sys
from collections.abc import Iterator

import click

import lfdsl
from lfdsl.cli import answer_output, options
from lfdsl.workbench.chatting import Chat
from lfdsl.workbench.sources import source_files


@click.command("chat")
@click.argument("grammar")
@click.option(
    "--log", metavar="FILE", help="Recover from failures by asking, and add each dialogue to FILE."
)
@click.option("--no-history", is_flag=True, help="Do not keep what is typed for the next time.")
@answer_output.database_options
@options.rules_option
@options.confidence_option
@options.notation_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    log: str | None,
    no_history: bool,
    db: tuple[str, ...],
    seconds: float,
    max_rows: int,
    rules: list[str] | None,
    min_confidence: float | None,
    notation: str,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Hold a dialogue at a prompt, or with the lines of standard input.

    `:help` lists the commands. The grammar is read again whenever one of its files changes.
    Turns are answered from --db, or else from the tables that a library grammar comes with.
    """
    if log is not None:
        options.check_log(log, [*source_files(grammar, limits), *db])
    db = db or answer_output.own_tables(grammar)
    chat = Chat(
        lambda: options.load_grammar(grammar, limits, rules, min_confidence),
        lambda: source_files(grammar, limits),
        today,
        notation,
        log,
        lambda loaded: answer_output.open_database(loaded, db, seconds, max_rows),
    )
    answer_output.note_missing_names(chat.grammar, db)
    chat.colour = not os.environ.get("NO_COLOR")  # click drops it from a pipe
    if sys.stdin.isatty() and sys.stdout.isatty():
        from lfdsl.cli.prompt import typed_lines

        lines = typed_lines(chat, keep_history=not no_history)
    else:
        lines = _piped_lines()
    try:
        for line in filter(None, map(str.strip, lines)):
            chat.width = shutil.get_terminal_size((100, 0)).columns
            for answer in chat.respond(line):
                click.echo(answer)
            if chat.finished:
                break
    finally:
        chat.end_dialogue()


def _piped_lines() -> Iterator[str]:
    """Each line is echoed, so that the output reads as a dialogue."""
    for line in sys.stdin:
        if line := line.removeprefix("\ufeff").strip():
            click.echo(f"> {line}")
            yield line
