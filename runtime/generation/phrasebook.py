"""A grammar's productions, indexed by what they say."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from lfdsl.compiler.lexicon import Entry, Lexicon, is_content
from lfdsl.compiler.word_forms import inflect
from lfdsl.logic.categories import Atom, Category
from lfdsl.logic.terms import Const, Lam, Term
from lfdsl.runtime.generation.habits import Habits
from lfdsl.runtime.generation.inverse_tokens import TokenWriter
from lfdsl.runtime.generation.productions import (
    NOUN,
    Production,
    from_coordinator,
    from_entry,
    from_phrasing,
    from_rules,
)
from lfdsl.runtime.parsing.lookup import is_name

PLURAL = "plural"
"""The word form, if a grammar has one of this name, that nouns take when they stand for a set."""
_RARE = 0.05
"""A learned entry is likely noise if it was used this much less than another for its constant."""


def inflected(lexicon: Lexicon, words: str, form: str) -> str:
    """A phrase with its last word in a word form."""
    start, space, last = words.rpartition(" ")
    forms = inflect(last, lexicon.forms.get(form, ()))
    return start + space + forms[0] if forms else words


class Phrasebook:
    """A pure cache, safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.tokens = TokenWriter(lexicon.token_rules)
        self._habits = Habits(lexicon)
        kinds = {*lexicon.categories, *(phrasing.kind for phrasing in lexicon.phrasings)}
        self.phrasings: dict[str, list[Production]] = {}
        for phrasing in sorted(lexicon.phrasings, key=lambda phrasing: -phrasing.weight):
            self.phrasings.setdefault(phrasing.kind, []).append(from_phrasing(phrasing, kinds))
        self._holding: dict[str, list[Entry]] = {}
        """Entries by their first constant; under the empty key, those that have none."""
        self._coordinators: list[Entry] = []
        for entry in lexicon.entries:
            if entry.template.connective:
                self._coordinators.append(entry)
            else:
                key = next((c.key for c in entry.constants if c.kind != "capture"), "")
                self._holding.setdefault(key, []).append(entry)
        self._of_entries = lru_cache(maxsize=20_000)(self._from_entries)
        self._of_rules = lru_cache(maxsize=1000)(lambda kind: list(from_rules(lexicon, kind)))
        self._of_coordinator = lru_cache(maxsize=1000)(from_coordinator)

    def productions(
        self, kind: Category, form: Term, held: Sequence[Const], many: bool
    ) -> Iterator[Production]:
        """What might say `form`, whose constants are `held`, the likeliest first.

        The last conjunct is said first, as the outermost phrase, so that the form's order is kept.
        """
        if isinstance(kind, Atom):
            yield from self.phrasings.get(kind.name, ())
            if kind.name not in self.lexicon.categories:
                return
        places = {c.key: place for place, c in enumerate(held) if is_content(c)}
        content = dict.fromkeys(filter(is_content, held))
        found = [p for constant in content for p in self._of_entries(constant, kind, many)]
        found += [rule for rule in self._of_rules(kind) if not rule.needs.isdisjoint(places)]

        def rank(production: Production) -> tuple[bool, int, int]:
            said = [places[key] for key in production.needs if key in places]
            return production.rare, -len(said), -max(said)

        yield from sorted(found, key=rank)
        types = []
        while isinstance(form, Lam):
            types.append(form.type if isinstance(form.type, tuple) else "e")
            form = form.body
        joined = [self._of_coordinator(entry, kind, tuple(types)) for entry in self._coordinators]
        yield from (production for production in joined if production and not production.padding)
        yield from (rule for rule in self._of_rules(kind) if rule.needs.isdisjoint(places))
        yield from (production for production in joined if production and production.padding)
        yield from self._of_entries(None, kind, many)

    def _entries(self, constant: Const | None) -> list[Entry]:
        entries = self._holding.get(constant.key if constant else "", [])
        names = self.lexicon.names
        if constant and not entries and not constant.parameters and names:
            return list(names.naming(constant))
        return entries

    def _from_entries(self, constant: Const | None, kind: Category, many: bool) -> list[Production]:
        entries, habits = self._entries(constant), self._habits
        plurals = self._plurals([e for e in entries if e.template.category == NOUN])
        ranked = sorted(
            entries,
            key=lambda e: (-habits.uses(e), -habits.strength(e), (e.words in plurals) != many),
        )
        most = max(map(habits.uses, entries), default=0)
        productions = []
        for entry in ranked:
            if production := from_entry(entry, kind, habits.cue(entry)):
                production.rare = habits.uses(entry) < _RARE * most
                production.padding += production.rare
                productions.append(production)
        return productions

    def _plurals(self, entries: Collection[Entry]) -> set[str]:
        return {inflected(self.lexicon, entry.words, PLURAL) for entry in entries}

    def words(self, constant: Const) -> list[str]:
        """What the grammar calls a constant, with its names first."""
        entries = [e for e in self._entries(constant) if len(e.constants) == 1 and not e.pattern]
        entries.sort(key=lambda entry: (not is_name(entry), entry.weight < 0))
        return list(dict.fromkeys(entry.words for entry in entries))
