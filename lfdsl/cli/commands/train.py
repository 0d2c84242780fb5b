"""`lfc train`"""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import click

import lfdsl
from lfdsl.api.datasets.training import Pass, train
from lfdsl.api.files import reason
from lfdsl.api.grammars.loading import is_compiled
from lfdsl.cli import options
from lfdsl.cli.answer_output import db_option
from lfdsl.runtime.learning.run import Progress

_REFRESH = 20


class _Terminated(KeyboardInterrupt):
    """SIGTERM, with which a job scheduler or a container asks us to stop."""


@contextmanager
def _interruptible() -> Iterator[None]:
    def stop(*_: object) -> NoReturn:
        raise _Terminated

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _check_writable(output: str) -> None:
    """So that a path which cannot be written is found before training, and not after it."""
    folder = os.path.dirname(os.path.realpath(output))
    if os.path.isdir(output):
        raise lfdsl.LfdslError(f"cannot write {output}: it is a folder")
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise lfdsl.LfdslError(f"cannot write {output}: {folder} is a file, and not a folder")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise lfdsl.LfdslError(f"cannot write {output}: its folder is missing or is not writable")
    try:
        os.stat(output)
    except FileNotFoundError:
        pass
    except OSError as error:  # such as a name that is too long
        raise lfdsl.LfdslError(f"cannot write {output}: {reason(error)}") from None


@click.command("train")
@click.argument("sources", nargs=-1)
@click.option("--data", multiple=True, metavar="FILE", help="Labelled sentences or dialogues.")
@click.option("--logs", multiple=True, metavar="FILE", help="Conversations with no labels.")
@click.option(
    "--dev", multiple=True, metavar="FILE", help="Labelled turns to measure each pass on."
)
@db_option
@options.output_option
@options.training_options
@options.workers_options
@options.limits_option
def command(
    sources: tuple[str, ...],
    data: tuple[str, ...],
    logs: tuple[str, ...],
    dev: tuple[str, ...],
    db: tuple[str, ...],
    output: str,
    jobs: int,
    cluster: str | None,
    limits: lfdsl.Limits,
    **training: Any,
) -> None:
    """Learn entries and weights. SOURCES are .lex files, a .lfc file to go on from, or none.

    With --db, each turn of the data is labelled with `sql` or `rows` in place of a form,
    and logs teach by the choices in them.
    The source's tests are trained on and then run; if one fails, the status is 1.
    Ctrl-C or SIGTERM keeps the last finished pass.
    """
    from rich.console import Console
    from rich.progress import Progress as Bar

    if not data and not logs:
        raise click.UsageError("give --data or --logs")
    options.protect(
        output, [*[s for s in sources if not is_compiled(s)], *data, *logs, *dev, *db], ".lfc"
    )
    _check_writable(output)
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    if db:
        unused = dev or cluster or jobs != 1 or training["window"] or training["without"]
        if unused or not sources:
            raise click.UsageError(
                "--db takes a grammar, --data or --logs, and also --seed and --passes"
            )
        grammar = lfdsl.train_on_answers(
            *sources,
            db=db,
            data=data,
            logs=logs,
            seed=training["seed"],
            passes=training["passes"],
            limits=limits,
            on_progress=lambda n, right, of: console.print(f"round {n}: {right} of {of} right"),
            on_problem=lambda problem: console.print(str(problem)),
        )
        grammar.save(output)
        with lfdsl.connect(grammar, db) as database:
            failed = [outcome for outcome in database.grammar.test() if not outcome.passed]
        _report(output, grammar, failed)
        return
    bar = Bar(console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("reading", total=None)
    finished: list[Pass] = []
    failures: list[lfdsl.TestOutcome] = []

    def on_progress(progress: Progress) -> None:
        number, total, done, turns, right, *_ = progress
        if done % _REFRESH == 0:
            doing = f"pass {number}/{total} {right / done:6.1%}" if number else "finding entries"
            bar.update(task, description=doing, completed=done, total=turns)

    def on_pass(done: Pass) -> None:
        finished[:] = [done]
        held_out = "" if done.dev_accuracy is None else f", {done.dev_accuracy:.1%} on dev"
        scores = f"{done.accuracy:.1%} in training{held_out}"
        console.print(f"pass {done.number}/{done.passes}: {scores}, {done.seconds:.1f} s")

    try:
        with _interruptible(), bar:
            train(
                *sources,
                data=data,
                logs=logs,
                dev=dev,
                workers=lfdsl.Workers(jobs, cluster),
                limits=limits,
                on_pass=on_pass,
                on_progress=on_progress,
                on_problem=lambda problem: console.print(str(problem)),
                on_failure=failures.append,
                **training,
            )
            finished[0].grammar.save(output)
    except KeyboardInterrupt as stop:
        if not finished:
            raise lfdsl.LfdslError(
                "stopped before the first pass ended; nothing was written"
            ) from None
        finished[0].grammar.save(output)
        console.print(f"stopped: wrote {output} as it was after pass {finished[0].number}")
        raise SystemExit(143 if isinstance(stop, _Terminated) else 130) from None
    _report(output, finished[0].grammar, failures)


def _report(output: str, grammar: lfdsl.Grammar, failures: list[lfdsl.TestOutcome]) -> None:
    click.echo(f"wrote {output}: {len(grammar.lexicon.entries):,} entries", err=True)
    if failures:
        click.echo("\n".join(map(str, failures)), err=True)
        raise lfdsl.LfdslError(f"the trained grammar fails {len(failures)} of its source's tests")
