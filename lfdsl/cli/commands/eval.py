"""`lfc eval`"""

import json
from collections.abc import Iterator
from typing import Any

import click

import lfdsl
from lfdsl.api.files import write_atomically
from lfdsl.cli import options
from lfdsl.runtime.corpus.metrics import CAUSES, Evaluation, share
from lfdsl.workbench.display import curves


@click.command("eval")
@click.argument("sources", nargs=-1, metavar="GRAMMAR")
@click.option("--data", multiple=True, required=True, metavar="FILE", help="Labelled turns.")
@click.option("--folds", type=click.IntRange(2), metavar="K", help="Cross-validate in K folds.")
@click.option("--errors", type=click.IntRange(0), default=5, metavar="N", help="Show N a cause.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--plot", metavar="FILE", help="Draw precision against coverage, as SVG, PNG or PDF.")
@options.confidence_option
@options.training_options
@options.workers_options
@options.limits_option
def command(
    sources: tuple[str, ...],
    data: tuple[str, ...],
    folds: int | None,
    errors: int,
    as_json: bool,
    plot: str | None,
    min_confidence: float | None,
    jobs: int,
    cluster: str | None,
    limits: lfdsl.Limits,
    **training: Any,
) -> None:
    """Measure a GRAMMAR on labelled turns, and show its errors by cause.

    With --folds, train from the sources given, if any, on all folds but one, for each in turn.
    """
    workers = lfdsl.Workers(jobs, cluster)
    if plot:
        options.protect(plot, [*sources, *data], "")
        curves.check_output(plot)
    if folds:
        evaluation = lfdsl.cross_validate(
            *sources,
            data=data,
            folds=folds,
            limits=limits,
            workers=workers,
            min_confidence=min_confidence,
            on_fold=lambda k, so_far: click.echo(
                f"fold {k}/{folds}: {so_far.accuracy:.1%} so far", err=True
            ),
            **training,
        )
    elif sources:
        grammar = lfdsl.load(*sources, limits=limits)
        if min_confidence is not None:
            grammar = grammar.with_min_confidence(min_confidence)
        evaluation = lfdsl.evaluate(grammar, data, training["window"], workers, misses=errors)
    else:
        raise click.UsageError("give a GRAMMAR, or --folds to train one")
    for problem in evaluation.problems:
        click.echo(problem, err=True)
    if not evaluation.groups["all"].turns:
        raise lfdsl.LfdslError("there is no labelled turn to measure on")
    if as_json:
        click.echo(json.dumps(evaluation.to_json(), ensure_ascii=False))
    else:
        click.echo("\n".join([*_errors(evaluation, errors), *_figures(evaluation)]))
    if plot:
        write_atomically(plot, curves.precision_against_coverage(evaluation, plot))


def _errors(evaluation: Evaluation, shown: int) -> Iterator[str]:
    for cause, times in evaluation.causes.most_common():
        yield f"{cause}: {times}" + (f" ({CAUSES[cause]})" if cause in CAUSES else "")
        for miss in [miss for miss in evaluation.misses if miss.cause == cause][:shown]:
            yield f"  {miss.path}:{miss.line}: {miss.text}"
            yield f"    {miss.difference}"
        yield ""


def _figures(evaluation: Evaluation) -> Iterator[str]:
    whole = evaluation.groups["all"]
    yield f"exact match  {evaluation.accuracy:.1%} ({whole.right:,} of {whole.turns:,})"
    if evaluation.min_confidence:
        outcomes = "right {right:.1%}  refused {refused:.1%}  wrong {wrong:.1%}"
        yield f"{f'at {evaluation.min_confidence:g}':<12} {outcomes.format(**evaluation.outcomes)}"
    for name, scores in (("exact", evaluation.exact), ("partial", evaluation.partial)):
        yield "{:<12} precision {precision:.1%}  recall {recall:.1%}  F1 {f1:.1%}".format(
            name, **scores
        )
    yield f"reachable    {share(evaluation.reachable, whole.turns):.1%}"
    yield f"median time  {evaluation.milliseconds():.1f} ms"
    if evaluation.problems:
        yield f"bad rows     {len(evaluation.problems):,}, which are not counted"
    if len(evaluation.groups) > 1:
        yield f"\n{'':<20}{'turns':>7}{'predicted context':>20}{'gold context':>15}"
        for name, tally in sorted(evaluation.groups.items()):
            gold = share(tally.right_in_gold_context, tally.turns)
            yield f"{name:<20}{tally.turns:>7,}{tally.accuracy:>20.1%}{gold:>15.1%}"
