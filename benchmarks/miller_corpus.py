"""Dialogues as the Miller baseline sees them: words in classes, system acts, and frames."""

import datetime
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from miller_parser import Labels, Word

import lfdsl
from lfdsl.logic.words import tokenise
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.parsing.lookup import is_name

Frame: TypeAlias = dict[str, str]
"""Slots and their values, as a form writes them."""

_LITERAL = re.compile(r"(\w+)\(\w+, ?([^)]+)\)")


class Heard(NamedTuple):
    """All that the baseline may see of a turn that it is tested on."""

    words: tuple[Word, ...]
    acts: tuple[tuple[str, str, str], ...]
    """The kind, slot and value of each act of the system's last turn."""

    @property
    def asked(self) -> frozenset[str]:
        return frozenset(slot for kind, slot, _ in self.acts if kind == "ask")


class Turn(NamedTuple):
    heard: Heard
    mentions: dict[str, str]
    said: Frame
    before: Frame
    after: Frame


Dialogues: TypeAlias = Sequence[Sequence[Turn]]


def read(path: Path, grammar: lfdsl.Grammar) -> Dialogues:
    """The user's turns of each dialogue."""
    dialogues = []
    for line in path.read_text("utf-8").splitlines():
        row = json.loads(line)
        context = Context(datetime.date.fromisoformat(row["today"]))
        turns: list[Turn] = []
        acts: list[tuple[str, str, str]] = []
        for turn in row["turns"]:
            if turn["speaker"] == "system":
                acts += [(a["act"], *p) for a in turn["acts"] for p in _frame(a["lf"]).items()]
                continue
            heard = Heard(tuple(_words(turn["text"], grammar, context)), tuple(acts))
            said, after = _frame(turn["said"]), _frame(turn["lf"])
            before = turns[-1].after if turns else {}
            turns.append(Turn(heard, dict(turn["mentions"]), said, before, after))
            acts = []
        dialogues.append(turns)
    return dialogues


def _frame(form: str) -> Frame:
    return dict(_LITERAL.findall(form))


def _words(text: str, grammar: lfdsl.Grammar, context: Context) -> Iterator[Word]:
    """Where the grammar's names, numbers, dates and times overlap, the longest wins."""
    tokens = tokenise(text)
    found = [
        (start, end, entry)
        for start, end, entries in grammar.decoder.look_up(tokens, context).matches
        for entry in entries
        if is_name(entry)
    ]
    words: list[Word | None] = [Word(token, token) for token in tokens]
    taken: set[int] = set()
    for start, end, entry in sorted(found, key=lambda m: (m[0] - m[1], -m[2].weight, m[0])):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            value = entry.constants[0]
            word = Word(f"<{value.type}>", " ".join(tokens[start:end]), str(value))
            words[start:end] = [word, *[None] * (end - start - 1)]
    return filter(None, words)


def align(turns: Sequence[Turn]) -> list[Labels]:
    """Where each turn states its values. One that the grammar does not find is left out.

    A mention gives words but no position, and "one" may be in a turn twice. The place chosen is
    the one whose neighbours are commonest around that slot in the turns that leave no doubt.
    """
    usual: Counter[tuple[str, int, str]] = Counter()
    for turn in turns:
        for slot in turn.said:
            if len(places := _places(turn, slot)) == 1:
                usual.update(_neighbours(turn, slot, places[0]))
    aligned = []
    for turn in turns:
        labels: dict[int, str] = {}
        for slot in turn.said:
            fits = {
                at: sum(usual[near] for near in _neighbours(turn, slot, at))
                for at in _places(turn, slot)
                if at not in labels
            }
            if fits:
                labels[max(fits, key=fits.__getitem__)] = slot
        aligned.append(tuple(sorted(labels.items())))
    return aligned


def _places(turn: Turn, slot: str) -> list[int]:
    words, mention = turn.heard.words, " ".join(tokenise(turn.mentions.get(slot, "")))
    places = [at for at, word in enumerate(words) if word.value == turn.said[slot]]
    if mention.isdecimal():  # the corpus writes a count in digits, however it was said
        return places
    return [at for at in places if mention in words[at].text] or places


def _neighbours(turn: Turn, slot: str, at: int) -> list[tuple[str, int, str]]:
    words = turn.heard.words
    return [(slot, k, words[at + k].symbol) for k in (-1, 1) if 0 <= at + k < len(words)]
