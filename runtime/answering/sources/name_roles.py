"""The roles that training found for some names of a sort, for the others that a database brings."""

from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon
from lfdsl.compiler.search_settings import SUPERTAGGER
from lfdsl.logic.terms import Const
from lfdsl.logic.types import Type
from lfdsl.runtime.parsing.lookup import is_name


class LearnedRole(NamedTuple):
    """An entry such as `spain :- N : λx.country(x,spain)`, with None in the name's place."""

    template: LexicalTemplate
    constants: tuple[Const | None, ...]
    weight: float

    def given_to(self, name: Entry) -> Entry:
        filled = tuple(constant or name.constants[0] for constant in self.constants)
        return Entry(name.words, self.template, filled, self.weight)


def learned_roles(lexicon: Lexicon) -> dict[Type, list[LearnedRole]]:
    """By sort. Training never saw the new names, so a role gets its least weight with any name."""
    if SUPERTAGGER not in lexicon.scorers:
        return {}
    names = {(entry.words, entry.constants[0]) for entry in lexicon.entries if is_name(entry)}
    least: dict[tuple[Type, LexicalTemplate, tuple[Const | None, ...]], float] = {}
    for entry in lexicon.entries:
        for name in entry.constants if entry.constants[1:] else ():
            if (entry.words, name) in names:
                others = tuple(None if c is name else c for c in entry.constants)
                key = name.type, entry.template, others
                least[key] = min(entry.weight, least.get(key, entry.weight))
    roles: dict[Type, list[LearnedRole]] = {}
    for (sort, template, others), weight in least.items():
        roles.setdefault(sort, []).append(LearnedRole(template, others, weight))
    return roles
