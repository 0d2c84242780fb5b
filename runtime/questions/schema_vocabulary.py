"""What a grammar for questions knows, indexed once: its own words, its schema's, and its gaps."""

from functools import cached_property
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon
from lfdsl.logic.categories import Atom, Category, atoms
from lfdsl.logic.queries import AGGREGATES
from lfdsl.logic.terms import Const, constants
from lfdsl.runtime.parsing.lookup import is_name
from lfdsl.runtime.questions.clauses import UNSAID, ClauseSet
from lfdsl.runtime.questions.schema_graph import Attribute, SchemaGraph
from lfdsl.runtime.questions.schema_matching import SINGULAR, SchemaMatcher

_CATEGORIES = frozenset(("Q", "Say", "Ifs", "Field", "Val", "Bound", "Num", "Text"))
_SILENT = ("any", "each", "where", "∧")
"""Constants that say too little to be part of a tag."""
_OPEN = {
    "some_row": (),
    "some_field": (),
    "some_column": (),
    "some_key": ("key",),
    "some_label": ("label",),
    "some_text": ("label", "text"),
    "some_number": ("number",),
    "some_date": ("date",),
}
"""The gaps that any column of some kinds may fill. The others go by the words that they have."""
_MONEY = ("some_price", "some_amount")
_MOST_TAGS = 20_000


def is_of_questions(category: Category) -> bool:
    """Whether a category is one that `requests.lex` declares, or is built from one."""
    return any(isinstance(part, Atom) and part.name in _CATEGORIES for part in atoms(category))


class GapFiller(NamedTuple):
    """A column that may fill a gap, and how its name suggests that."""

    attribute: Attribute
    fit: str


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.graph = SchemaGraph(lexicon)
        self.clauses = ClauseSet(lexicon, self.graph)
        self.filler = frozenset(lexicon.filler)
        self.words = set(self.filler)
        """The library's words: all that a feature may name."""
        self.matcher = SchemaMatcher(lexicon, self.graph, self.filler, self.words)
        self.negations: set[str] = set()
        self.aggregates: set[str] = set()
        self.pronouns: set[str] = set()
        self.superlatives: set[str] = set()
        self.own: set[Entry] = set()
        """The entries in the categories of questions, but for the schema's."""
        self.authored: set[Entry] = set()
        """Those in other categories that name something: an author's verbs and adjectives."""
        self.of_schema: set[Entry] = set()
        self._gap_words: dict[str, dict[str, None]] = {}
        self._tags: dict[object, str] = {}
        self._made: dict[tuple[str, str, str], list[Entry]] = {}
        for entry in lexicon.entries:
            if not is_name(entry):
                self._add(entry)

    def _add(self, entry: Entry) -> None:
        category = entry.template.category
        ours = is_of_questions(category)
        names = [c for c in entry.constants if c.kind == "name" and c.parameters]
        noun = len(names) == 1 and names[0].name in self.graph.tables
        if (ours or noun) and self.matcher.add(entry):
            self.of_schema.add(entry)
        elif ours:
            self.own.add(entry)
            self.words.update(word for word in entry.words.split(" ") if word[0] != "{")
            if (
                " " not in entry.words
                and str(category).startswith("Bound")
                and self.tag(entry).endswith("] ¬")
            ):
                self.negations.add(entry.words)
            if self.tag(entry) == "Say[show] shows some_field":
                self.pronouns.add(entry.words)
            if any(constant.name in ("highest", "lowest") for constant in names):
                self.superlatives.add(entry.words)
            if any(constant.name in AGGREGATES for constant in names):
                self.aggregates.add(entry.words)
            gaps = [c.name for c in names if c.name.startswith(UNSAID)]
            if (
                isinstance(category, Atom)
                and category.name == "Field"
                and len(gaps) == 1
                and all(c.name in (gaps[0], "any") for c in names)
            ):
                self._gap_words.setdefault(gaps[0], {})[entry.words] = None
        elif any(c.name not in ("count", "the") for c in names):
            self.authored.add(entry)

    @cached_property
    def fillers(self) -> dict[str, list[GapFiller]]:
        """For each constant that stands for an unsaid column, the columns that it may be."""
        signature, found = self.lexicon.signature, {}
        for name in dict.fromkeys([*_OPEN, *self._gap_words]):
            fits = {
                a: "any" for a in self.graph.attributes.values() if a.kind in _OPEN.get(name, ())
            }
            ordered = signature.lookup(name)[0].result != "e"
            for rank, phrase in enumerate(self._gap_words.get(name, ())):
                tokens = phrase.split(" ")
                for mention in self.matcher.mentions(tokens):
                    attribute = self.graph.attributes.get(mention.lexeme.constant.name)
                    whole = mention.end - mention.start == len(tokens) and not mention.qualified
                    if not attribute or not whole or mention.looseness > SINGULAR:
                        continue
                    if attribute.kind in ("number", "date") or not ordered or name == "some_date":
                        head = mention.lexeme.words[-1] not in mention.missing
                        fit = "its name" if mention.whole else "its head" if head else "a word"
                        fit += " first" * (rank == 0)
                        if fits.get(attribute, "any") == "any":
                            fits[attribute] = fit
            found[name] = [GapFiller(*pair) for pair in fits.items()]
        money = {a for name in _MONEY for a, _ in found.get(name, ())}
        found["some_number"] = [
            GapFiller(a, "being money" if a in money else fit) for a, fit in found["some_number"]
        ]
        return found

    def can_fill(self, entry: Entry) -> bool:
        """Whether the schema has a column for each gap in an entry's meaning."""
        gaps = [c.name for c in entry.constants if c.name.startswith(UNSAID)]
        return all(self.fillers.get(gap) or _OPEN.get(gap) == () for gap in gaps)

    def tag(self, entry: Entry) -> str:
        """An entry's category and the library's constants in it: `Say[show]/Field shows Mean`."""
        graph = self.graph
        names = [c.name for c in entry.constants if c.kind == "name" and c.parameters]
        names = [n for n in names if n not in graph.attributes and n not in graph.tables]
        key = entry.template, *names
        if key not in self._tags:
            if len(self._tags) > _MOST_TAGS:
                self._tags = {}
            inner = [c.name for c in constants(entry.template.term) if c.parameters]
            said = [name for name in dict.fromkeys([*names, *inner]) if name not in _SILENT]
            category = str(entry.template.category).replace(" ", "")
            self._tags[key] = " ".join([category, *said])
        return self._tags[key]

    def entries(self, family: str, words: str, *given: Const) -> list[Entry]:
        """What the library's templates of one name make of a value."""
        key = family, words, " ".join(constant.key for constant in given)
        if key not in self._made:
            if len(self._made) > _MOST_TAGS:
                self._made = {}
            self._made[key] = [
                Entry(words, template, given, weight)
                for template, weight in self._families.get(family, ())
            ]
        return self._made[key]

    @cached_property
    def _families(self) -> dict[str, list[tuple[LexicalTemplate, float]]]:
        families: dict[str, list[tuple[LexicalTemplate, float]]] = {}
        for named in self.lexicon.templates:
            families.setdefault(named.name, []).append((named.template, named.weight))
        return families

    @cached_property
    def value_columns(self) -> dict[str, list[Attribute]]:
        """For each sort of value, the columns that hold it. A row's name is in its label."""
        found: dict[str, list[Attribute]] = {table: [] for table in self.graph.tables}
        for attribute in self.graph.attributes.values():
            found.setdefault(attribute.sort, []).append(attribute)
            if attribute.kind in ("label", "key"):
                found[attribute.table].append(attribute)
        return found
