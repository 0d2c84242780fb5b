"""`lfc parse`"""

import datetime
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import click

import lfdsl
from lfdsl.cli import answers, options

T = TypeVar("T")


@click.command("parse")
@click.argument("grammar")
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@click.option("--dialogue", is_flag=True, help="Read turns of a dialogue; an empty one resets it.")
@click.option(
    "--data", metavar="FILE", help="Parse the turns of a corpus file, ignoring its labels."
)
@click.option("--nbest", type=click.IntRange(1), default=1, metavar="N", help="Up to N readings.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each turn.")
@answers.database_options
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
    db: tuple[str, ...],
    seconds: float,
    max_rows: int,
    rules: list[str] | None,
    notation: str,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Parse each TEXT, or each line of standard input. With --db, answer it too."""
    loaded = options.load_grammar(grammar, limits, rules)
    lines = texts or (line.rstrip("\r\n").removeprefix("\ufeff") for line in sys.stdin)
    if data and texts:
        raise click.UsageError("give TEXT or --data, not both")
    if data and db:
        raise click.UsageError("give --data or --db, not both")
    failed = False
    if database := answers.open_database(loaded, db, seconds, max_rows):
        for reply in _turns(lambda: database.dialogue(today).say, lines, dialogue, nbest):
            failed |= reply.problem is not None
            _show(reply.result, reply, as_json, notation, nbest)
        raise SystemExit(int(failed))

    def complain(problem: object) -> None:
        nonlocal failed
        failed = True
        click.echo(problem, err=True)

    results = (
        _turns(lambda: loaded.dialogue(today).say, lines, dialogue, nbest)
        if dialogue
        else (loaded.parse(line, nbest, today) for line in lines)
    )
    if data:
        from lfdsl.corpora import parse_file

        results = parse_file(loaded, data, nbest, today, complain)
    for result in results:
        failed |= result.problem is not None
        _show(result, None, as_json, notation, nbest)
    raise SystemExit(int(failed))


def _turns(
    start: Callable[[], Callable[[str, int], T]], lines: Iterable[str], dialogue: bool, nbest: int
) -> Iterator[T]:
    """What is said to each line. `start` begins a dialogue, and gives its `say`."""
    say = start()
    for line in lines:
        if not dialogue:
            yield start()(line, nbest)
        elif line.strip():
            yield say(line, nbest)
        else:
            say = start()


def _show(
    result: lfdsl.Result, reply: "lfdsl.Reply | None", as_json: bool, notation: str, nbest: int
) -> None:
    if as_json:
        print(json.dumps((reply or result).to_json(notation), ensure_ascii=False), flush=True)
        return
    show_result(result, notation, scores=nbest > 1)
    if reply and result.readings:
        answers.show_answer(reply.answer)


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
