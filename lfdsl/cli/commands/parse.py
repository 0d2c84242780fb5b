"""`lfc parse`"""

import datetime
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, TypeVar

import click

import lfdsl
from lfdsl.cli import answer_output, options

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
@click.option("--restate", is_flag=True, help="Also say each meaning in words.")
@answer_output.database_options
@options.workers_options
@options.rules_option
@options.confidence_option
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
    restate: bool,
    db: tuple[str, ...],
    seconds: float,
    max_rows: int,
    jobs: int,
    cluster: str | None,
    rules: list[str] | None,
    min_confidence: float | None,
    notation: str,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Parse each TEXT, or each line of standard input. With --db, answer it too."""
    loaded = options.load_grammar(grammar, limits, rules, min_confidence)
    lines = texts or (line.rstrip("\r\n").removeprefix("\ufeff") for line in sys.stdin)
    if data and texts:
        raise click.UsageError("give TEXT or --data, not both")
    if data and db:
        raise click.UsageError("give --data or --db, not both")
    parallel = jobs > 1 or cluster is not None
    if parallel and db:
        raise click.UsageError("--db answers in one process; leave out --jobs and --cluster")
    if parallel and restate:
        raise click.UsageError("--restate works in one process; leave out --jobs and --cluster")
    failed = False

    def restated(speaker: lfdsl.Grammar, result: lfdsl.Result) -> dict[str, str | None]:
        if not restate:
            return {}
        return {"restated": speaker.restate(result.lf, today) if result.lf else None}

    if database := answer_output.open_database(loaded, db, seconds, max_rows):
        for reply in _turns(lambda: database.dialogue(today).say, lines, dialogue, nbest):
            failed |= reply.problem is not None
            shown = (reply if as_json else reply.result).to_json(notation)
            _show(shown | restated(database.grammar, reply.result), as_json, nbest)
            if reply.result.lf is not None and not as_json:
                answer_output.show_answer(reply.answer)
        raise SystemExit(int(failed))

    def complain(problem: object) -> None:
        nonlocal failed
        failed = True
        click.echo(problem, err=True)

    turns: Iterable[dict[str, Any]]
    if parallel:
        workers = lfdsl.Workers(jobs, cluster)
        given = data or (_dialogues(lines) if dialogue else ([line] for line in lines))
        turns = lfdsl.parse_many(loaded, given, workers, nbest, today, notation, complain)
    else:
        if data:
            results = lfdsl.parse_file(loaded, data, nbest, today, complain)
        elif dialogue:
            results = _turns(lambda: loaded.dialogue(today).say, lines, dialogue, nbest)
        else:
            results = (loaded.parse(line, nbest, today) for line in lines)
        turns = (result.to_json(notation) | restated(loaded, result) for result in results)
    for turn in turns:
        failed |= turn["problem"] is not None
        _show(turn, as_json, nbest)
    raise SystemExit(int(failed))


def _dialogues(lines: Iterable[str]) -> Iterator[list[str]]:
    return (list(turns) for filled, turns in groupby(lines, lambda t: bool(t.strip())) if filled)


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


def _show(turn: dict[str, Any], as_json: bool, nbest: int) -> None:
    """Readings go to standard output, and whatever is said about them to standard error."""
    if as_json:
        print(json.dumps(turn, ensure_ascii=False), flush=True)
        return
    for reading in turn["readings"] if turn["lf"] else ():
        score = f"{round(reading['score'], 3) + 0:g}\t" if nbest > 1 else ""
        print(score + reading["lf"], flush=True)
    text = turn["text"] if len(turn["text"]) < 80 else f"{turn['text'][:76]}…"
    if turn["problem"]:
        click.echo(f'error: "{text}": {turn["problem"]["message"]}', err=True)
    elif turn.get("cut"):
        click.echo(f'note: "{text}": the limit on work cut the search short', err=True)
    if turn["lf"] is None:
        for reading in turn["readings"]:
            click.echo(f"perhaps ({reading['confidence']:.2f}): {reading['lf']}", err=True)
    if turn.get("restated"):
        click.echo(f"understood: {turn['restated']}", err=True)
    for typed, read in turn["corrected"]:
        click.echo(f"corrected: {typed} → {read}", err=True)
    if turn["skipped"]:
        click.echo(f"skipped: {' '.join(turn['skipped'])}", err=True)
