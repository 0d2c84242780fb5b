"""`lfc test`"""

import datetime

import click

import lfdsl
from lfdsl.cli import answer_output, options
from lfdsl.compiler.lexicon import Entry
from lfdsl.compiler.writing import write_entry
from lfdsl.runtime.corpus.differences import difference
from lfdsl.workbench.coverage import own_entries, unused_entries
from lfdsl.workbench.sources import source_files


@click.command("test")
@click.argument("grammar")
@click.option("--unused", is_flag=True, help="List every entry that no test uses.")
@answer_output.db_option
@options.rules_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    unused: bool,
    db: tuple[str, ...],
    rules: list[str] | None,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Run the `test` and `then` lines of a GRAMMAR."""
    loaded = options.load_grammar(grammar, limits, rules)
    outcomes = answer_output.with_names(loaded, db).test(today)
    failures = [outcome for outcome in outcomes if not outcome.passed]
    for outcome in failures:
        result = outcome.result
        click.echo(outcome)
        if outcome.expected and result.lf:
            click.echo(f"      diff: {difference(outcome.expected, result.lf)}")
    if failures:
        answer_output.note_missing_names(loaded, db)
    if not outcomes:
        click.echo(f"{grammar} has no `test` lines", err=True)
    if outcomes or unused:
        _report_unused(loaded, own_entries(loaded, source_files(grammar, limits)), outcomes, unused)
    click.echo(f"{len(outcomes) - len(failures)} passed, {len(failures)} failed")
    raise SystemExit(1 if failures else 0)


def _report_unused(
    grammar: lfdsl.Grammar, own: list[Entry], outcomes: list[lfdsl.TestOutcome], listed: bool
) -> None:
    """The list is a result that was asked for, and the bare count only a remark."""
    if not (entries := unused_entries(own, outcomes)):
        return
    tally = f"no passing test uses {len(entries):,} of {len(own):,} entries"
    if not listed:
        click.echo(f"{tally}; --unused lists them", err=True)
        return
    click.echo(f"{tally}:")
    for entry in entries:
        click.echo(f"  {write_entry(entry, grammar.lexicon.categories)}")
