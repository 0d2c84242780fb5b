"""`lfc complete`"""

import datetime
import json

import click

import lfdsl
from lfdsl.cli import answer_output, options


@click.command("complete")
@click.argument("grammar")
@click.argument("prefix")
@click.option(
    "--after", multiple=True, metavar="TEXT", help="An earlier turn of the dialogue (may repeat)."
)
@click.option("--nbest", type=click.IntRange(1, 100), default=5, metavar="N", help="Up to N (5).")
@click.option("--json", "as_json", is_flag=True, help="Print JSON lines, with the forms.")
@answer_output.db_option
@options.notation_option
@options.today_option
@options.limits_option
def command(
    grammar: str,
    prefix: str,
    after: tuple[str, ...],
    nbest: int,
    as_json: bool,
    db: tuple[str, ...],
    notation: str,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Print whole turns that start with PREFIX and have a reading, the likeliest first.

    A PREFIX that ends in a space asks for the next word; any other, for the rest of its last one.
    """
    loaded = answer_output.with_names(options.load_grammar(grammar, limits), db)
    answer_output.note_missing_names(loaded, db)
    dialogue = loaded.dialogue(today)
    for text in after:
        if problem := dialogue.say(text).problem:
            raise lfdsl.LfdslError(f'the earlier turn "{text}" has no reading: {problem}')
    completions = loaded.complete(prefix, nbest, dialogue)
    for text, lf in completions:
        pair = json.dumps({"text": text, "lf": lf.show(notation)}, ensure_ascii=False)
        print(pair if as_json else text)
    if not completions:
        click.echo("error: no turn was found that starts so and has a reading", err=True)
        raise SystemExit(1)
