"""The lines of a chat, as they are typed at a terminal."""

import os
from collections.abc import Iterator
from pathlib import Path

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from lfdsl.workbench.chatting import Chat


def typed_lines(chat: Chat, *, keep_history: bool) -> Iterator[str]:
    """Tab completes commands and the grammar's words. Ctrl-C drops a line, and Ctrl-D ends."""

    def choices() -> list[str]:
        words = {word for entry in chat.grammar.lexicon.entries for word in entry.words.split()}
        return [f":{name}" for name in chat.commands] + sorted(w for w in words if "{" not in w)

    session: PromptSession[str] = PromptSession(
        "> ",
        history=_saved_history() if keep_history else InMemoryHistory(),
        auto_suggest=AutoSuggestFromHistory(),
        completer=WordCompleter(choices, ignore_case=True, WORD=True),
        complete_while_typing=False,
    )
    click.echo("`:help` lists the commands, and Ctrl-D leaves.", err=True)
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _saved_history() -> History:
    path = Path(click.get_app_dir("lfdsl")) / "history"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    except OSError:
        click.echo(f"note: {path} cannot be written, so history is not kept", err=True)
        return InMemoryHistory()
    return FileHistory(path)
