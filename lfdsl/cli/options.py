"""Options and output that several commands share."""

import datetime
import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import click

import lfdsl
from lfdsl.compiler.lexicon import FAMILIES
from lfdsl.logic.notations import NOTATIONS

F = TypeVar("F", bound=Callable[..., Any])


def _limits(
    _context: click.Context, _option: click.Parameter, given: Sequence[str]
) -> lfdsl.Limits:
    chosen = {}
    for setting in given:
        name, _, value = setting.replace("-", "_").partition("=")
        if name not in lfdsl.Limits._fields or not value.isdecimal() or len(value) > 18:
            raise click.BadParameter(f"write NAME=NUMBER, with {', '.join(lfdsl.Limits._fields)}")
        chosen[name] = int(value)
    return lfdsl.Limits(**chosen)


def _families(_context: click.Context, _option: click.Parameter, given: str | None) -> Any:
    names = None if given is None else [name.strip() for name in given.split(",")]
    for name in names or ():
        if name not in FAMILIES:
            raise click.BadParameter(f"`{name}` is not one of {', '.join(FAMILIES)}")
    return names


def _date(
    _context: click.Context, _option: click.Parameter, given: datetime.datetime | None
) -> Any:
    return given and given.date()


limits_option = click.option(
    "--limit",
    "limits",
    multiple=True,
    metavar="NAME=N",
    callback=_limits,
    help=f"Change a limit: {', '.join(lfdsl.Limits._fields)}.",
)
rules_option = click.option(
    "--rules", metavar="A,B", callback=_families, help="Use exactly these rule families."
)
confidence_option = click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    metavar="P",
    help="Refuse a reading that is less sure than this. With 0, always give the best guess.",
)
notation_option = click.option(
    "--notation", type=click.Choice(NOTATIONS), default="unicode", help="How forms are printed."
)
today_option = click.option(
    "--today",
    type=click.DateTime(["%Y-%m-%d"]),
    callback=_date,
    help="The date that relative dates count from.",
)
output_option = click.option(
    "-o", "--output", required=True, metavar="FILE", help="Where to write."
)


def workers_options(command: F) -> F:
    """Adds `jobs` and `cluster`, which make a `Workers`."""
    command = click.option(
        "--cluster", metavar="ADDRESS", help="Share the work on the Dask cluster at ADDRESS."
    )(command)
    return click.option(
        "--jobs",
        type=click.IntRange(1, 256),
        default=1,
        metavar="N",
        help="Share the work among N processes.",
    )(command)


def training_options(command: F) -> F:
    """Adds `seed`, `window`, `passes` and `without`, named as `lfdsl.train` names them."""
    from lfdsl.runtime.learning.trainer import PARTS

    count = click.IntRange
    for option in (
        click.option(
            "--without",
            type=click.Choice(list(PARTS)),
            multiple=True,
            help="Leave out a part of the learner.",
        ),
        click.option("--passes", type=count(1), metavar="N", help="Passes over the data."),
        click.option(
            "--window", type=count(0, 999_999), metavar="M", help="Earlier turns to consider."
        ),
        click.option("--seed", type=int, default=0, metavar="N", help="Sets the order of turns."),
    ):
        command = option(command)
    return command


def load_grammar(
    name: str,
    limits: lfdsl.Limits,
    rules: Sequence[str] | None = None,
    min_confidence: float | None = None,
) -> lfdsl.Grammar:
    grammar = lfdsl.load(name, limits=limits)
    if min_confidence is not None:
        grammar = grammar.with_min_confidence(min_confidence)
    return grammar if rules is None else grammar.with_rules(rules)


def report(diagnostics: Iterable[lfdsl.Diagnostic]) -> None:
    for diagnostic in diagnostics:
        click.echo(diagnostic, err=True)


def check_log(log: str, inputs: Iterable[str]) -> None:
    """Refuse a log that could not be written, before there is a dialogue to lose."""
    protect(log, inputs, "")
    writable = log if os.path.exists(log) else os.path.dirname(log) or "."
    if not log or os.path.isdir(log) or not os.access(writable, os.W_OK):
        raise lfdsl.LfdslError(f"cannot write {log}: give a file in a writable folder")


def protect(output: str, inputs: Iterable[str], suffix: str) -> None:
    """Refuse an output that would replace an input, or that would not be known by its name."""
    for path in inputs:
        if os.path.exists(path) and os.path.exists(output) and os.path.samefile(path, output):
            raise click.UsageError(f"writing {output} would replace an input; choose another name")
    if suffix and not output.lower().endswith(suffix):
        raise click.UsageError(f"the output's name must end in {suffix}")
