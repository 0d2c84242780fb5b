"""The factored lexicon (Kwiatkowski et al. 2011): what one word shows, words like it can use.

A *role* is a meaning found for a name, such as `λx.from(x,boston:ci)`, which every name of that
sort then gets. A *lexeme* is a word with its constants; it gets every lexical template that
has been used a few times with constants of those types.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.terms import Const
from lfdsl.logic.types import Type
from lfdsl.logic.words import Capture
from lfdsl.runtime.decoding.supertags import Supertag
from lfdsl.runtime.learning.frequencies import Frequencies
from lfdsl.runtime.learning.genlex import Genlex
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.parsing.lookup import SILENCE, Lookup, captures, is_name

Lexeme = tuple[str, tuple[Const, ...]]
Role = tuple[LexicalTemplate, tuple[Const | None, ...]]
"""A template and its constants, with None in the name's place."""

_CLASS_SORTS = {"digits": "i", "number": "i", "ordinal": "i", "date": "date", "time": "time"}


class FactoredLexicon:
    def __init__(
        self,
        entries: Iterable[Entry],
        lookup: Lookup,
        genlex: Genlex,
        hyper: Hyperparameters,
        *,
        learned: bool,
        sharing: bool,
    ) -> None:
        """`lookup` starts empty. `learned` says that the entries come from earlier training."""
        self.lookup = lookup
        self.genlex = genlex
        self.sharing = sharing
        self._hyper = hyper
        self._frequencies: Frequencies | None = None
        self.entries: dict[tuple[str, Supertag], Entry] = {}
        self.uses: Counter[object] = Counter()
        """How often each template, and each word with each supertag, was in a right reading."""
        self.learned: Counter[tuple[Entry, bool]] = Counter()
        """What `learn` has been given lately, which is enough to teach another lexicon."""
        self._names: dict[Type, list[Entry]] = {}
        self._named: set[tuple[str, Const]] = set()
        self._roles: dict[Type, dict[Role, None]] = {}
        self._lexemes: dict[tuple[Type, ...], dict[Lexeme, None]] = {}
        self._templates: dict[tuple[Type, ...], dict[LexicalTemplate, None]] = {}
        for entry in entries:
            self.add(genlex.copy(entry, entry.weight))
        self.given = set(self.entries.values())
        self._given_names = set(self._named)
        for entry in list(self.entries.values()) if learned else ():
            if (name := genlex.of(entry).name) and (entry.words, name) in self._named:
                self._add_role(genlex.of(entry))

    def __getstate__(self) -> dict[str, Any]:
        """The lookup belongs to a decoder, which stays behind. See `fill`."""
        return {name: value for name, value in vars(self).items() if name != "lookup"}

    def fill(self, lookup: Lookup) -> None:
        """Keep the entries in this empty lookup from now on."""
        self.lookup = lookup
        for entry in self.entries.values():
            lookup.add(entry)

    def own(self, entry: Entry) -> Entry | None:
        """The lexicon's own entry for the same words and meaning."""
        return self.entries.get((entry.words, self.genlex.of(entry)))

    def add(self, entry: Entry) -> None:
        key = entry.words, self.genlex.of(entry)
        if key not in self.entries:
            self.entries[key] = entry
            self.lookup.add(entry)
            if is_name(entry):
                self._named.add((entry.words, entry.constants[0]))
                self._names.setdefault(_sort(entry), []).append(entry)
                for role in self._roles.get(_sort(entry), ()):
                    self._give(role, entry)
            entry.weight += self._first_weight(entry)

    def weigh_by(self, frequencies: Frequencies) -> None:
        """Add a first weight to each entry, now and as it comes."""
        self._frequencies = frequencies
        for entry in self.entries.values():
            entry.weight += self._first_weight(entry)

    def _first_weight(self, entry: Entry) -> float:
        if self._frequencies is None:
            return 0.0
        return self._frequencies.weight(entry, self.is_named(entry), self.is_given(entry))

    def _give(self, role: Role, name: Entry) -> None:
        taken = tuple(constant or name.constants[0] for constant in role[1])
        self.add(Entry(name.words, role[0], taken, 0.0, name.pattern))

    def _add_role(self, supertag: Supertag) -> None:
        assert supertag.name
        role = (
            supertag.template,
            tuple(None if c is supertag.name else c for c in supertag.constants),
        )
        roles = self._roles.setdefault(supertag.name.type, {})
        if role not in roles and len(supertag.constants) > 1:
            roles[role] = None
            for name in list(self._names.get(supertag.name.type, ())):
                self._give(role, name)

    def learn(self, entry: Entry, on_name: bool, times: int = 1) -> None:
        """Take in an entry of a right reading. `on_name`: its words are a name for its entity."""
        supertag = self.genlex.of(entry)
        self.learned[entry, on_name] += times
        self.uses[supertag.template] += times
        self.uses[entry.words, supertag] += times
        if on_name:
            if not captures(entry.words) and (entry.words, supertag.name) in self._named:
                self.add(entry)
            self._add_role(supertag)
            return
        if captures(entry.words):
            return
        self.add(entry)
        if self.sharing and supertag.constants and not supertag.name and entry.words != SILENCE:
            self._share(entry.words, supertag, times)

    def _share(self, words: str, supertag: Supertag, times: int) -> None:
        types = tuple(constant.type for constant in supertag.constants)
        lexemes, templates = (
            self._lexemes.setdefault(types, {}),
            self._templates.setdefault(types, {}),
        )
        self.uses[supertag.template, types] += times
        if (words, supertag.constants) not in lexemes:
            lexemes[words, supertag.constants] = None
            for template in templates:
                self.add(Entry(words, template, supertag.constants))
        if (
            supertag.template not in templates
            and self.uses[supertag.template, types] >= self._hyper.established
        ):
            templates[supertag.template] = None
            for other, taken in lexemes:
                self.add(Entry(other, supertag.template, taken))

    def is_given(self, entry: Entry) -> bool:
        """Whether the source has this entry or its name, or the name is spelt as its entity is."""
        name = self.genlex.of(entry).name
        if entry in self.given or name is None or not self.is_named(entry):
            return entry in self.given
        spelling = name.name.replace("_", " ").lower()
        return (entry.words, name) in self._given_names or spelling.startswith(entry.words)

    def is_named(self, entry: Entry) -> bool:
        return (entry.words, self.genlex.of(entry).name) in self._named

    def forget(self, live: set[Lexeme]) -> None:
        """Drop the learned lexemes that are not `live`."""
        self.learned.clear()
        for key, entry in list(self.entries.items()):
            lexeme = entry.words, entry.constants
            if not (entry in self.given or lexeme in live or self.is_named(entry)):
                del self.entries[key]
                self.lookup.remove(entry)
                self._lexemes.get(tuple(c.type for c in entry.constants), {}).pop(lexeme, None)


def _sort(name: Entry) -> Type:
    """The sort of a name's entity. A token captured as it is has the sort of its class."""
    entity = name.constants[0]
    for item in name.pattern:
        if isinstance(item, Capture) and item.name == entity.name and not entity.shown:
            return _CLASS_SORTS.get(item.token_class, "e")
    return entity.type
