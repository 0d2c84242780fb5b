"""`lfc generate`"""

import datetime
import json
import sys

import click

import lfdsl
from lfdsl.cli import answer_output, options
from lfdsl.grammar.forms import READABLE

_SAMPLES = 10


@click.command("generate")
@click.argument("grammar")
@click.argument("forms", nargs=-1, metavar="[FORM]...")
@click.option(
    "--nbest", type=click.IntRange(1, 100), default=1, metavar="N", help="Up to N, between tabs."
)
@click.option(
    "--sample",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Print N random sentences, each with a tab and its form.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Sets which sentences are sampled.")
@click.option(
    "--notation", type=click.Choice(READABLE), help="How forms are written. By default, recognised."
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each form.")
@answer_output.db_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    forms: tuple[str, ...],
    nbest: int,
    sample: int | None,
    seed: int,
    notation: str | None,
    as_json: bool,
    db: tuple[str, ...],
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Say each logical FORM, or each line of standard input, so that it parses back.

    A form that cannot be said gives an empty line. With no form at all, sentences are sampled.
    """
    if sample and forms:
        raise click.UsageError("give FORM or --sample, not both")
    loaded = answer_output.with_names(options.load_grammar(grammar, limits), db)
    answer_output.note_missing_names(loaded, db)
    failed, number = False, 0
    lines = forms or (() if sample or sys.stdin.isatty() else sys.stdin)
    for number, line in enumerate(lines, start=1):
        text, sentences, problem = line.removeprefix("\ufeff").strip(), [], None
        try:
            if text:
                sentences = loaded.generate(loaded.term(text, notation), nbest, today)
                problem = None if sentences else "no sentence was found that parses back to this"
        except lfdsl.SourceError as error:
            first = error.diagnostics[0]
            problem = f"{first.message}, at column {first.column}"
        if as_json:
            said = {"lf": text, "sentences": sentences, "problem": problem}
            print(json.dumps(said, ensure_ascii=False), flush=True)
        else:
            print("\t".join(sentences), flush=True)
        if problem:
            failed = True
            click.echo(f"{'form ' if forms else '<stdin>:'}{number}: error: {problem}", err=True)
    if not number:
        pairs = loaded.sample(sample or _SAMPLES, seed, today)
        for text, lf in pairs:
            shown = lf.show(notation or "unicode")
            pair = json.dumps({"text": text, "lf": shown}, ensure_ascii=False)
            print(pair if as_json else f"{text}\t{shown}")
        if len(pairs) < (sample or 1):
            click.echo(f"note: only {len(pairs):,} different forms were found", err=True)
    raise SystemExit(int(failed))
