"""`lfc parse`"""

import datetime
import json
import sys
from collections.abc import Iterable, Iterator

import click

import lfdsl
from lfdsl.cli import options


@click.command("parse")
@click.argument("grammar")
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@click.option("--dialogue", is_flag=True, help="Read turns of a dialogue; an empty one resets it.")
@click.option(
    "--data", metavar="FILE", help="Parse the turns of a corpus file, ignoring its labels."
)
@click.option("--nbest", type=click.IntRange(1), default=1, metavar="N", help="Up to N readings.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each turn.")
@options.rules_option
@options.notation_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    texts: tuple[str, ...],
    dialogue: bool,
    data: str | None,
    nbest: int,
    as_json: bool,
    rules: list[str] | None,
    notation: str,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Parse each TEXT, or each line of standard input."""
    loaded = options.load_grammar(grammar, limits, rules)
    lines = texts or (line.rstrip("\r\n").removeprefix("\ufeff") for line in sys.stdin)
    if data and texts:
        raise click.UsageError("give TEXT or --data, not both")
    failed = False

    def complain(problem: object) -> None:
        nonlocal failed
        failed = True
        click.echo(problem, err=True)

    results = _results(loaded, lines, dialogue, nbest, today)
    if data:
        from lfdsl.corpora import parse_file

        results = parse_file(loaded, data, nbest, today, complain)
    for result in results:
        failed |= result.problem is not None
        if as_json:
            print(json.dumps(result.to_json(notation), ensure_ascii=False), flush=True)
        else:
            show_result(result, notation, scores=nbest > 1)
    raise SystemExit(int(failed))


def _results(
    grammar: lfdsl.Grammar,
    lines: Iterable[str],
    as_dialogue: bool,
    nbest: int,
    today: datetime.date | None,
) -> Iterator[lfdsl.Result]:
    dialogue = grammar.dialogue(today)
    for line in lines:
        if not as_dialogue:
            yield grammar.parse(line, nbest, today)
        elif line.strip():
            yield dialogue.say(line, nbest)
        else:
            dialogue.reset()


def show_result(result: lfdsl.Result, notation: str, *, scores: bool = False) -> None:
    """Readings go to standard output, and whatever is said about them to standard error."""
    for reading in result.readings:
        form = reading.lf.show(notation)
        print(f"{round(reading.score, 3) + 0:g}\t{form}" if scores else form, flush=True)
    text = result.text if len(result.text) < 80 else f"{result.text[:76]}…"
    if result.problem:
        click.echo(f'error: "{text}": {result.problem}', err=True)
    elif result.cut:
        click.echo(f'note: "{text}": the limit on work cut the search short', err=True)
    if result.skipped:
        click.echo(f"skipped: {' '.join(result.skipped)}", err=True)
