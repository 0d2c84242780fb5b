"""The lines of a chat, as they are typed at a terminal."""

import os
from collections.abc import Iterator
from pathlib import Path

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from lfdsl.workbench.chatting import Chat


class _WholeLines(Completer):
    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed = document.text_before_cursor
        return (Completion(line, -len(typed)) for line in self._chat.complete(typed))


def typed_lines(chat: Chat, *, keep_history: bool) -> Iterator[str]:
    """Tab completes commands and turns. Ctrl-C drops a line, and Ctrl-D ends."""
    session: PromptSession[str] = PromptSession(
        "> ",
        history=_saved_history() if keep_history else InMemoryHistory(),
        auto_suggest=AutoSuggestFromHistory(),
        completer=_WholeLines(chat),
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
