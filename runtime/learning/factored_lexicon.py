"""The factored lexicon (Kwiatkowski et al. 2011): what one word shows, words like it can use.

A *role* is a meaning found for a name, such as `λx.from(x,boston:ci)`, which every name of that
sort then gets. A *lexeme* is a word with its constants; it gets every lexical template that
has been used a few times with constants of those types.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.terms import Const, Term
from lfdsl.logic.types import Type
from lfdsl.logic.words import Capture
from lfdsl.runtime.decoding.supertags import Supertag
from lfdsl.runtime.learning.frequencies import Frequencies
from lfdsl.runtime.learning.genlex import Frame, Genlex, Lexeme
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.parsing.lookup import SILENCE, Lookup, captures, is_name

LexemeUse = tuple[Lexeme, Frame]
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
        """How often right readings had each template, each frame, and each of the `habits`."""
        self.learned: Counter[tuple[Entry, bool]] = Counter()
        """What `learn` has been given lately, which is enough to teach another lexicon."""
        self._names: dict[Type, list[Entry]] = {}
        self._named: set[tuple[str, Const]] = set()
        self._roles: dict[Type, dict[Role, None]] = {}
        self._lexemes: dict[object, dict[Lexeme, None]] = {}
        self._frames: dict[object, dict[Frame, None]] = {}
        """The lexemes of each word class, and the frames that they all get."""
        for entry in entries:
            self.add(genlex.copy(entry, entry.weight))
        self.given = set(self.entries.values())
        self.sure_names = set(self._named)
        """The words and entities that are more than a guess at a name."""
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
        weigh = self._frequencies.name_weight if self.is_named(entry) else self._frequencies.weight
        return weigh(entry, self.is_given(entry))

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

    def hypothesise_roles(self, form: Term) -> None:
        """Let any bare name take a role that a name of its sort has in a form (ZC07)."""
        for supertag in self.genlex.roles(form):
            self._add_role(supertag)

    def learn(self, entry: Entry, on_name: bool, times: int = 1) -> None:
        """Take in an entry of a right reading. `on_name`: its words are a name for its entity."""
        supertag = self.genlex.of(entry)
        self.learned[entry, on_name] += times
        for key in (supertag.template, *habits(entry.words, supertag)):
            self.uses[key] += times
        if on_name:
            if not captures(entry.words) and (entry.words, supertag.name) in self._named:
                self.add(entry)
            self._add_role(supertag)
            return
        if captures(entry.words):
            return
        self.add(entry)
        if self.sharing and supertag.constants and not supertag.name and entry.words != SILENCE:
            self._share(*self.genlex.factor(entry), times)

    def _word_class(self, lexeme: Lexeme) -> object:
        return (
            "verb"
            if self.genlex.verb(lexeme.constants)
            else tuple(c.type for c in lexeme.constants)
        )

    def _share(self, lexeme: Lexeme, frame: Frame, times: int) -> None:
        class_ = self._word_class(lexeme)
        lexemes, frames = self._lexemes.setdefault(class_, {}), self._frames.setdefault(class_, {})
        self.uses[frame, class_] += times
        self.uses["any frame", class_] += times
        if lexeme not in lexemes:
            lexemes[lexeme] = None
            for known in frames:
                self.add(known.entry(lexeme))
        if frame not in frames and self._is_established(frame, class_):
            frames[frame] = None
            for other in lexemes:
                self.add(frame.entry(other))

    def _is_established(self, frame: Frame, class_: object) -> bool:
        """A verb's frames are all shared: they are few, and each verb shows only some of them."""
        share = self._hyper.established_share * (class_ != "verb")
        least = max(self._hyper.established, share * self.uses["any frame", class_])
        return self.uses[frame, class_] >= least

    def is_given(self, entry: Entry) -> bool:
        """Whether the source has this entry or its name, or the name is spelt as its entity is."""
        name = self.genlex.of(entry).name
        if entry in self.given or name is None or not self.is_named(entry):
            return entry in self.given
        spelling = name.name.replace("_", " ").lower()
        return (entry.words, name) in self.sure_names or spelling.startswith(entry.words)

    def is_named(self, entry: Entry) -> bool:
        return (entry.words, self.genlex.of(entry).name) in self._named

    def forget(self, uses: Counter[LexemeUse], heard: Counter[str]) -> None:
        """Drop the learned entries that right analyses hardly use, for how common their words are.

        A lexeme that stays keeps the shared frames too, and a name keeps all its roles.
        """
        self.learned.clear()
        meanings = Counter[Lexeme]()
        for (lexeme, _), times in uses.items():
            meanings[self._meaning(lexeme)] += times

        def usual(times: int, words: str) -> bool:
            return times > 0 and self._hyper.common * times * times >= heard[words]

        for class_, frames in self._frames.items():
            for frame in [f for f in frames if not self._is_established(f, class_)]:
                del frames[frame]
        dropped = []
        for key, entry in self.entries.items():
            if not self.is_given(entry) and not entry.pattern:
                lexeme, frame = self.genlex.factor(entry)
                shared = self.is_named(entry) or frame in self._frames.get(
                    self._word_class(lexeme), ()
                )
                if not usual(meanings[self._meaning(lexeme)], entry.words):
                    self._lexemes.get(self._word_class(lexeme), {}).pop(lexeme, None)
                    dropped.append(key)
                elif not shared and not usual(4 * uses[lexeme, frame], entry.words):
                    dropped.append(key)
        for key in dropped:
            self.lookup.remove(entry := self.entries.pop(key))
            if is_name(entry):
                self._named.discard((entry.words, entry.constants[0]))
                self._names[_sort(entry)].remove(entry)

    def _meaning(self, lexeme: Lexeme) -> Lexeme:
        """A name's lexeme without its role."""
        names = [c for c in lexeme.constants if (lexeme.words, c) in self._named]
        return Lexeme(lexeme.words, (names[0],)) if names else lexeme


def habits(words: str, supertag: Supertag) -> tuple[object, object]:
    """Keys for the words' use of a meaning, and for any use of its kind, whatever the slashes."""
    template = supertag.template
    return (words, supertag.counts, template.type), (template.type, template.holes)


def _sort(name: Entry) -> Type:
    """The sort of a name's entity. A token captured as it is has the sort of its class."""
    entity = name.constants[0]
    for item in name.pattern:
        if isinstance(item, Capture) and item.name == entity.name and not entity.shown:
            return _CLASS_SORTS.get(item.token_class, "e")
    return entity.type
