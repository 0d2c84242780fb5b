"""A database's names as lexical entries. Very many are made only when a turn holds them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from attrs import evolve

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon, TemplatePool
from lfdsl.logic.categories import Category, rename
from lfdsl.logic.queries import QUERY_BUILT_INS
from lfdsl.logic.terms import Const
from lfdsl.logic.tokenisers import PLAIN, Tokeniser
from lfdsl.logic.types import Type
from lfdsl.runtime.answering.sources.name_roles import LearnedRole, learned_roles
from lfdsl.runtime.answering.sources.names import Directory, joined, name_words, slug

_MOST_LISTED = 20_000
"""How many names are entries from the start. The sorts with the fewest come first."""


def with_names(lexicon: Lexicon, directories: Mapping[str, Directory]) -> Lexicon:
    """The lexicon with each name that is bound `as` a category."""
    return lexicon.in_both(lambda each: _with_names(each, directories))


def _with_names(lexicon: Lexicon, directories: Mapping[str, Directory]) -> Lexicon:
    listed, room, roles = set(), _MOST_LISTED, learned_roles(lexicon)
    for sort in sorted(directories, key=lambda sort: len(directories[sort].namings)):
        room -= len(directories[sort].namings) * (1 + len(roles.get(sort, ())))
        if room >= 0:
            listed.add(sort)
    unlisted = [sort for sort in directories if sort not in listed]
    index = NameIndex(directories, unlisted, lexicon.tokeniser, roles)
    signature, entries = lexicon.signature.copy(), list(lexicon.entries)
    known = {(e.words, e.template.category, e.constants) for e in entries}
    for sort in filter(listed.__contains__, directories):
        for spelt in directories[sort].slugs:
            for entry in index.of_slug(sort, spelt):
                if (entry.words, entry.template.category, entry.constants) in known:
                    continue
                if (name := entry.constants[0].name) not in QUERY_BUILT_INS:
                    entry.constants[0].family = signature.declare(name, sort).family
                entries.append(entry)
                entries += [role.given_to(entry) for role in roles.get(sort, ())]
    return evolve(lexicon, signature=signature, entries=entries, names=index)


class NameIndex:
    """The `NameSource` of a lexicon that is connected to a database."""

    def __init__(
        self,
        directories: Mapping[str, Directory],
        unlisted: Sequence[str],
        tokeniser: Tokeniser,
        roles: Mapping[Type, Sequence[LearnedRole]],
    ) -> None:
        self._roles = roles
        self._tokeniser = tokeniser._replace(cased=False)
        self._directories = directories
        self._unlisted = unlisted
        self._templates: dict[Category, LexicalTemplate] = {}
        self._pool = TemplatePool()
        slugs = (spelt for sort in unlisted for spelt in directories[sort].slugs)
        self.longest = max((spelt.count("_") + 1 for spelt in slugs), default=0)
        self.longest *= 1 if self._tokeniser == PLAIN else 2  # marks may be tokens too

    def of_slug(self, sort: str, spelt: str) -> list[Entry]:
        directory, found = self._directories[sort], []
        spoken = [(self._words(name), category) for name, category in directory.spoken(spelt)]
        for words, category in dict.fromkeys(spoken):
            constant = Const(directory.constant(spelt), sort, shown=True)
            if category not in self._templates:
                self._templates[category] = self._pool.factor(rename(category), "e", constant)[0]
            found.append(Entry(words, self._templates[category], (constant,)))
        return found

    def _words(self, name: str) -> str:
        if self._tokeniser == PLAIN:
            return name_words(name)
        return " ".join(self._tokeniser.split(name.replace("_", " ")))

    def unlisted(self, words: str) -> list[Entry]:
        spelt = joined(words) if self._tokeniser == PLAIN else slug(words.replace(" '", "'"))
        found = [entry for sort in self._unlisted for entry in self.of_slug(sort, spelt)]
        alike = {(entry.template, entry.constants): entry for entry in found}
        names = [Entry(words, template, constants) for template, constants in alike]
        roles = self._roles
        return names + [r.given_to(n) for n in names for r in roles.get(n.constants[0].type, ())]

    def vocabulary(self) -> Iterator[str]:
        for sort in self._unlisted:
            yield from filter(str.isalpha, dict.fromkeys(self._texts[sort].split("_")))

    @cached_property
    def _texts(self) -> dict[str, str]:
        """Each sort's slugs, one a line. To search 200,000 so takes a millisecond or two."""
        return {s: "\n_" + "_\n_".join(d.slugs) + "_\n" for s, d in self._directories.items()}

    def _containing(self, part: str) -> Iterator[Entry]:
        for sort, text in self._texts.items():
            end = 0
            while (place := text.find(part, end)) >= 0:
                start, end = text.rfind("\n", 0, place + 1), text.find("\n", place + 1)
                yield from self.of_slug(sort, text[start + 2 : end - 1])

    def holding(self, words: Sequence[str], most: int = 5) -> list[Entry]:
        return list(islice(self._containing(f"_{joined(' '.join(words))}_"), most))

    def starting(self, prefix: str, most: int = 5) -> list[Entry]:
        part = slug(prefix) + "_" * (prefix[-1:] == " " and bool(prefix.strip()))
        return list(islice(self._containing(f"\n_{part}"), most))

    def naming(self, constant: Const) -> list[Entry]:
        if (directory := self._directories.get(sort := str(constant.type))) is None:
            return []
        spelt = directory.slug_of(constant.name)
        return [entry for entry in self.of_slug(sort, spelt) if entry.constants == (constant,)]
