"""The dialogues that a server holds in memory, by ids that cannot be guessed."""

import asyncio
import secrets
import time
from collections import OrderedDict
from collections.abc import Hashable, Mapping

from attrs import Factory, define

from lfdsl.api.assistant import Assistant, Response


@define
class OpenDialogue:
    assistant: Assistant
    parameters: Mapping[str, Hashable]
    used: float = Factory(time.monotonic)
    last: Response | None = None
    turns: int = 0
    """How many turns its log holds."""
    lock: asyncio.Lock = Factory(asyncio.Lock)
    """Requests wait here, so that one busy dialogue cannot take up every thread."""


class OpenDialogues:
    """For the event loop's thread alone."""

    def __init__(self, most: int, idle_seconds: float) -> None:
        self._most = most
        self._idle_seconds = idle_seconds
        self._held: OrderedDict[str, OpenDialogue] = OrderedDict()

    def add(self, dialogue: OpenDialogue) -> str:
        id_ = secrets.token_urlsafe(24)
        self._held[id_] = dialogue
        return id_

    def get(self, id_: str, parameters: Mapping[str, Hashable]) -> OpenDialogue | None:
        """A dialogue is there only for requests with the parameters that it was opened with."""
        dialogue = self._held.get(id_)
        if dialogue is None or dialogue.parameters != parameters:
            return None
        dialogue.used = time.monotonic()
        self._held.move_to_end(id_)
        return dialogue

    def remove(self, id_: str) -> None:
        self._held.pop(id_, None)

    def expire(self, *, everything: bool = False) -> list[OpenDialogue]:
        """Take out those that have been idle too long, and the least recent past the limit."""
        ended, most = [], 0 if everything else self._most
        while self._held:
            oldest = next(iter(self._held.values()))
            if len(self._held) <= most and time.monotonic() - oldest.used < self._idle_seconds:
                break
            ended.append(self._held.popitem(last=False)[1])
        return ended
