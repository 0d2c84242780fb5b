"""Random sentences from a grammar's productions. Sorts are left for the parser to check."""

import datetime
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.categories import Category
from lfdsl.logic.terms import Value, constants
from lfdsl.runtime.generation.phrasebook import Phrasebook
from lfdsl.runtime.generation.productions import Gap, Production, from_entry, from_rules

_DEEPEST = 5
_STOPPING = 0.3
"""With each level, how much likelier it gets that a phrase takes no arguments."""
_VALUES: Sequence[Value] = (2, 3, 10, 15, 100, 300, 900, 1800, datetime.time(9), datetime.time(18))


class Deriver:
    def __init__(self, phrasebook: Phrasebook) -> None:
        self._book = phrasebook
        self._entries: dict[LexicalTemplate, list[Entry]] = {}
        for entry in phrasebook.lexicon.entries:
            if not any(c.kind == "reference" for c in constants(entry.template.term)):
                self._entries.setdefault(entry.template, []).append(entry)
        self._options = lru_cache(maxsize=1000)(self._find_options)

    def _find_options(self, kind: Category) -> list[tuple[bool, list[Entry] | Production]]:
        """Each way to make a phrase, and whether it needs other phrases. Content counts double."""
        options: list[tuple[bool, list[Entry] | Production]] = []
        for entries in self._entries.values():
            if production := from_entry(entries[0], kind):
                share = 1 + min(len(entries), 8) if entries[0].constants else 1
                options += [(_has_phrases(production), entries)] * share
        rules = list(from_rules(self._book.lexicon, kind))
        return options + [(True, production) for production in rules]

    def phrase(self, kind: Category, random: Random, today: datetime.date, depth: int = 0) -> str:
        """Some words of a category; none, if the derivation comes to a dead end."""
        options = self._options(kind)
        if random.random() < depth * _STOPPING:
            options = [option for option in options if not option[0]] or options
        if not options or depth > _DEEPEST:
            return ""
        chosen = random.choice(options)[1]
        production = from_entry(random.choice(chosen), kind) if isinstance(chosen, list) else chosen
        words = []
        for part in production.layout if production else ():
            if isinstance(part, str):
                words.append(part)
            elif isinstance(part.kind, str):
                words.append(self.value(part.kind, random, today))
            else:
                words.append(self.phrase(part.kind, random, today, depth + 1))
            if isinstance(part, Gap) and not words[-1]:
                return ""
        return " ".join("".join(words).split())

    def value(self, token_class: str, random: Random, today: datetime.date) -> str:
        values = random.sample([*_VALUES, today], len(_VALUES) + 1)
        return next(filter(None, (self._book.tokens.write(token_class, v) for v in values)), "")


def _has_phrases(production: Production) -> bool:
    return any(isinstance(p, Gap) and not isinstance(p.kind, str) for p in production.layout)
