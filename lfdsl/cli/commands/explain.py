"""`lfc explain`"""

import datetime
import os
import shutil
import sys

import click

import lfdsl
from lfdsl.api.files import write_atomically
from lfdsl.cli import answer_output, options
from lfdsl.workbench.display.figures import Note, Notes, Section, result_blocks
from lfdsl.workbench.display.layout import PAGE
from lfdsl.workbench.explaining import Explanation
from lfdsl.workbench.sources import source_files

_SUFFIXES = {".svg": "svg", ".tex": "latex", ".html": "html", ".htm": "html"}


@click.command("explain")
@click.argument("grammar")
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@click.option("--expect", metavar="FORM", help="Say why the last turn was not read as FORM.")
@click.option("--all", "every", is_flag=True, help="Draw every turn, not only the last.")
@click.option("--nbest", type=click.IntRange(1), default=1, metavar="N", help="Up to N readings.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "svg", "latex", "html"]),
    help="By default, what the output's name suggests, or else text.",
)
@click.option("-o", "--output", metavar="FILE", help="Write here, not to standard output.")
@click.option("--width", type=click.IntRange(40), metavar="N", help="Fit into N characters.")
@answer_output.db_option
@options.rules_option
@options.confidence_option
@options.notation_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    texts: tuple[str, ...],
    expect: str | None,
    every: bool,
    nbest: int,
    format_: str | None,
    output: str | None,
    width: int | None,
    db: tuple[str, ...],
    rules: list[str] | None,
    min_confidence: float | None,
    notation: str,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Draw the derivation of a turn, with its steps in context and each one's share of the score.

    Several TEXTs, or the lines of standard input, are the turns of a dialogue.
    """
    format_ = format_ or _format_of(output or "")
    if output:
        options.protect(output, [*source_files(grammar, limits), *db], "")
    loaded = answer_output.with_names(
        options.load_grammar(grammar, limits, rules, min_confidence), db
    )
    expected = None if expect is None else loaded.term(expect)
    turns = texts or [line.strip().removeprefix("\ufeff") for line in sys.stdin if line.strip()]
    if not turns:
        raise click.UsageError("give a TEXT to explain")
    dialogue = loaded.dialogue(today)
    blocks: list[Section] = []
    for number, text in enumerate(turns[:-1], 1):
        result = dialogue.say(text, nbest)
        summary = [Note(f"turn {number}", text), Note("", result.lf or str(result.problem))]
        blocks += result_blocks(result) if every else [Notes(summary)]
    result = dialogue.read(turns[-1], nbest)
    blocks += result_blocks(result)
    if result.problem:
        answer_output.note_missing_names(loaded, db)
    if expected is not None:
        from lfdsl.workbench.expectations import why_not

        blocks += why_not(loaded, dialogue.context, result, expected).blocks
    colour = not output and not os.environ.get("NO_COLOR")  # click drops it from a pipe
    drawn = _draw(Explanation(blocks), format_, width, notation, colour=colour)
    if output:
        write_atomically(output, drawn.encode())
    else:
        click.echo(drawn, nl=False)
    raise SystemExit(int(result.lf is None or expected not in (None, result.lf)))


def _format_of(output: str) -> str:
    suffix = os.path.splitext(output)[1].lower()
    if suffix in (".png", ".jpg", ".jpeg", ".pdf"):
        raise click.UsageError(f"cannot draw a {suffix} file; write .svg, .html or .tex")
    return _SUFFIXES.get(suffix, "text")


def _draw(
    explanation: Explanation, format_: str, width: int | None, notation: str, *, colour: bool
) -> str:
    if format_ == "text":
        width = width or shutil.get_terminal_size((100, 0)).columns
        return explanation.text(width, notation, colour=colour)
    if format_ == "latex":
        return explanation.latex(width or PAGE)
    return (explanation.svg if format_ == "svg" else explanation.html)(width or PAGE, notation)
