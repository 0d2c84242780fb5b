"""`lfc serve`"""

import datetime
import socket
from contextlib import suppress

import click

import lfdsl
from lfdsl.api.files import reason
from lfdsl.cli import answer_output, options
from lfdsl.workbench.sources import source_files


@click.command("serve")
@click.argument("grammar")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Listen here (127.0.0.1).")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="8000; 0 for any."
)
@click.option(
    "--allow-host", multiple=True, metavar="NAME", help="Also answer to this name (may repeat)."
)
@click.option(
    "--dialogues",
    type=click.IntRange(1),
    default=1000,
    metavar="N",
    help="Hold at most N dialogues (1000).",
)
@click.option("--log", metavar="FILE", help="Add each dialogue to FILE when it ends.")
@answer_output.database_options
@options.today_option
@options.limits_option
def command(
    grammar: str,
    host: str,
    port: int,
    allow_host: tuple[str, ...],
    dialogues: int,
    log: str | None,
    db: tuple[str, ...],
    seconds: float,
    max_rows: int,
    today: datetime.date | None,
    limits: lfdsl.Limits,
) -> None:
    """Serve a page for asking questions, and its JSON API.

    Turns are answered from --db, or else from the tables that a library grammar comes with.
    There is no login: whoever can reach the address can ask.
    """
    try:
        import uvicorn

        from lfdsl.web import create_app
        from lfdsl.web.guards import LOOPBACK
    except ModuleNotFoundError as error:
        hint = "install the extra with `pip install 'lfdsl[serve]'`"
        raise lfdsl.LfdslError(f"serving needs {error.name}; {hint}") from None
    if log is not None:
        options.check_log(log, [*source_files(grammar, limits), *db])
    loaded = options.load_grammar(grammar, limits)
    db = db or answer_output.own_tables(grammar)
    source = answer_output.open_database(loaded, db, seconds, max_rows) or loaded
    answer_output.note_missing_names(loaded, db)
    lfdsl.Assistant(source).complete("")  # refuses missing parameters now, and fills the caches
    hosts = (*LOOPBACK, host, *allow_host)
    app = create_app(source, hosts=hosts, log=log, today=today, dialogues=dialogues)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise lfdsl.LfdslError(f"cannot listen on {host} port {port}: {reason(error)}") from None
    if host not in LOOPBACK:
        click.echo("note: there is no login, so whoever can reach this address can ask", err=True)
    name = f"[{host}]" if ":" in host else host
    print(f"http://{name}:{listener.getsockname()[1]}/", flush=True)
    # The access log is off, since a path holds its dialogue's id.
    config = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False)
    with listener, suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
