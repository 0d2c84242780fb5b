"""`lfc init`"""

import os
import shlex

import click

import lfdsl
from lfdsl.api.databases.starting import NoEncoder, can_propose_synonyms
from lfdsl.api.files import write_atomically
from lfdsl.cli.answer_output import db_option
from lfdsl.cli.options import protect


@click.command("init")
@db_option
@click.option(
    "-o", "--output", default="grammar.lex", metavar="FILE", help="Where to write (grammar.lex)."
)
@click.option(
    "--synonyms/--no-synonyms",
    default=None,
    help="Propose other words for the names. On if the extra `synonyms` is installed.",
)
def command(db: tuple[str, ...], output: str, synonyms: bool | None) -> None:
    """Write a starter grammar, with bindings and tests, from a database's schema."""
    if not db:
        raise click.UsageError("name the database with --db")
    protect(output, db, ".lex")
    if os.path.lexists(output):
        raise lfdsl.LfdslError(f"{output} already exists; remove it, or choose a name with -o")
    try:
        text = lfdsl.starter(db, synonyms=can_propose_synonyms() if synonyms is None else synonyms)
    except NoEncoder as error:
        if synonyms:
            raise
        click.echo(f"warning: {error}; going on without them", err=True)
        text = lfdsl.starter(db)
    write_atomically(output, text.encode())
    given = ["URL"] if "://" in db[0] else db  # a URL may hold a password
    chat = shlex.join(["lfc", "chat", output, *(word for path in given for word in ("--db", path))])
    click.echo(f"wrote {output}; try `{chat}`", err=True)
