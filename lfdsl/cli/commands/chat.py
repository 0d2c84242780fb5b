"""`lfc chat`"""

import datetime
import sys

import click

import lfdsl
from lfdsl.cli import options


@click.command("chat")
@click.argument("grammar")
@options.rules_option
@options.notation_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    rules: list[str] | None,
    notation: str,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Hold a dialogue at a prompt. `:reset` starts afresh; `:quit` or Ctrl-D ends it."""
    dialogue = options.load_grammar(grammar, limits, rules).dialogue(today)
    typed = sys.stdin.isatty()
    while True:
        try:
            line = input("> " if typed else "").strip()
        except EOFError:
            break
        if line == ":quit":
            break
        if line == ":reset":
            dialogue.reset()
        elif line:
            if not typed:
                click.echo(f"> {line}")
            result = dialogue.say(line)
            click.echo(result.lf.show(notation) if result.lf else result.problem)
            if result.skipped:
                click.echo(f"skipped: {' '.join(result.skipped)}")
