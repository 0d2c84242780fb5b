"""A compiled grammar: what the compiler makes, a `.lfc` file holds and the runtime runs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from attrs import Factory, define, evolve

from lfdsl.compiler.schema import Schema
from lfdsl.compiler.search_settings import EXACT, SearchSettings
from lfdsl.logic.categories import Category, Slash
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import AND, OR, App, Const, Lam, Term, Var, constants, relabel, subterms
from lfdsl.logic.tokenisers import PLAIN, Tokeniser
from lfdsl.logic.types import Type, simple
from lfdsl.logic.words import Capture

FAMILIES = (
    *("application", "composition", "raising", "coordination", "ellipsis"),
    *("relaxed", "skipping", "joining", "reordering"),
    *("crossing", "substitution", "generalised"),
)
DEFAULT_FAMILIES = frozenset(FAMILIES[:5])
DEFAULT_WINDOW = 10
CONFIRMED = "confirmed"
"""The built-in rewrite that accepts what the system has just confirmed or offered."""

Weights: TypeAlias = dict[str, dict[str, float]]
"""A feature is a pair of strings, its row and its column."""

Calculation: TypeAlias = list[Any]
"""A function's name and its arguments; or `number`, `text` or `name`, and a spelling."""


class LexicalTemplate:
    """A category and a meaning with holes, which many entries share (Kwiatkowski et al. 2011).

    `term` takes one argument for each of `holes` and then has `type`. A coordinator's is ∧ or ∨.
    """

    __slots__ = ("category", "holes", "term", "type")

    def __init__(self, category: Category, type_: Type, term: Term, holes: int) -> None:
        self.category = category
        self.type = type_
        self.term = term
        self.holes = holes

    @property
    def hole_types(self) -> list[Type]:
        types: list[Type] = []
        term = self.term
        while len(types) < self.holes and isinstance(term, Lam):
            types.append(term.type)
            term = term.body
        return types

    @property
    def connective(self) -> str:
        """A coordinator's symbol; empty for any other shape."""
        return "∧" if self.term is AND else "∨" if self.term is OR else ""


class Entry:
    """`words` are its tokens with spaces between. `pattern` is set if some of them are captured."""

    __slots__ = ("constants", "pattern", "template", "weight", "words")

    def __init__(
        self,
        words: str,
        template: LexicalTemplate,
        constants: tuple[Const, ...],
        weight: float = 0.0,
        pattern: tuple[str | Capture, ...] = (),
    ) -> None:
        self.words = words
        self.template = template
        self.constants = constants
        self.weight = weight
        self.pattern = pattern


class NamedTemplate(NamedTuple):
    """One `template` line of a source. The holes of its lexical template are its parameters."""

    name: str
    template: LexicalTemplate
    form: str
    weight: float


class UnaryRule(NamedTuple):
    """An author's rule. `term` is a function, of `type`, from the input's meaning."""

    name: str
    input: Category
    output: Category
    type: Type
    term: Term
    weight: float


class TokenRule(NamedTuple):
    name: str
    pattern: tuple[str | Capture, ...]
    value: Calculation
    condition: Calculation | None


TURN = "Turn"
"""The kind of `say` line that says a whole turn."""
HOLE_KINDS = WORD, UNSAID, SUBJECT, JOINED = "word", "unsaid", "subject", "joined"
"""The built-in kinds of a `say` line's holes."""


class Phrasing(NamedTuple):
    """A `say` line. `term` takes its holes first, and each hole's `token_class` is its kind."""

    kind: str
    parts: tuple[str | Capture, ...]
    term: Term
    weight: float

    @property
    def holes(self) -> list[str]:
        return list(dict.fromkeys(p.name for p in self.parts if isinstance(p, Capture)))


class TestTurn(NamedTuple):
    """A `test` or `then` line. `expected` is None where there should be no reading."""

    text: str
    expected: Term | None
    place: str


class NameSource(Protocol):
    """The names in a database. Where there are very many, most are not among the entries."""

    longest: int
    """The most words in a name that is not among the entries."""

    def unlisted(self, words: str) -> list[Entry]:
        """The entries for a phrase, of the names that the lexicon does not list."""

    def vocabulary(self) -> Iterable[str]:
        """The words of those names."""

    def holding(self, words: Sequence[str], most: int = 5) -> list[Entry]:
        """Any names that hold these words in a row, as `led zeppelin` holds `zeppelin`."""

    def starting(self, prefix: str, most: int = 5) -> list[Entry]:
        """Any names that start with these letters."""

    def naming(self, constant: Const) -> list[Entry]:
        """The names that mean this constant."""


class Written(NamedTuple):
    """The written grammar that a trained one was made from, and which reads each turn first."""

    lexicon: "Lexicon"
    deferred: frozenset[str] = frozenset()
    """The wordings that training saw it misread. They are left to the learned entries."""
    taught: frozenset[str] = frozenset()
    """The wordings of the examples that it could not read, with their labels."""


@define(eq=False, repr=False)
class Lexicon:
    """Never changed once it is compiled or trained; `attrs.evolve` makes a variant."""

    signature: Signature = Factory(Signature)
    categories: dict[str, Type | None] = Factory(dict)
    starts: list[Category] = Factory(list)
    families: frozenset[str] = DEFAULT_FAMILIES
    entries: list[Entry] = Factory(list)
    templates: list[NamedTemplate] = Factory(list)
    unary_rules: list[UnaryRule] = Factory(list)
    conflicts: list[list[str]] = Factory(list)
    rewrites: dict[str, dict[str, str]] = Factory(dict)
    """For each rewrite, the new name of each predicate, which is empty if it is dropped."""
    unique: list[str] = Factory(list)
    forbidden: list[Term] = Factory(list)
    required: dict[str, str] = Factory(dict)
    """The roles that a request needs, each with the question that asks for it."""
    forms: dict[str, list[tuple[str, str]]] = Factory(dict)
    token_rules: list[TokenRule] = Factory(list)
    tokeniser: Tokeniser = PLAIN
    numerals: list[str] = Factory(list)
    phrasings: list[Phrasing] = Factory(list)
    weights: Weights = Factory(dict)
    scorers: frozenset[str] = frozenset()
    search: SearchSettings = EXACT
    min_confidence: float | None = None
    """The least confidence at which a reading is given. With None, readings are not weighed."""
    filler: list[str] = Factory(list)
    """Phrases that mean nothing, and are passed over where the grammar has no use for them."""
    window: int = DEFAULT_WINDOW
    tests: list[list[TestTurn]] = Factory(list)
    schema: Schema = Factory(Schema)
    written: Written | None = None

    def in_both(self, change: Callable[["Lexicon"], "Lexicon"]) -> "Lexicon":
        """This lexicon after a change, which is also made to the written one that it keeps."""
        if self.written is None:
            return change(self)
        written = self.written._replace(lexicon=change(self.written.lexicon))
        return evolve(change(self), written=written)

    names: NameSource | None = None
    """Set while the grammar is connected to a database. It is never stored."""


def category_type(
    category: Category,
    declared: Mapping[str, Type | None],
    fresh: Callable[[], int],
    variables: dict[str, Type],
) -> Type:
    """The simple type that a category asks for, with a fresh variable where it leaves a choice."""
    if isinstance(category, Slash):
        argument = category_type(category.argument, declared, fresh, variables)
        return argument, category_type(category.result, declared, fresh, variables)
    if isinstance(category, str):
        return variables.setdefault(category, fresh())
    type_ = declared.get(category.name)
    return fresh() if type_ is None else simple(type_)


def abstract(term: Term, taken: Sequence[Const]) -> Term:
    """A function from the constants `taken` to `term`."""
    index = {constant.key: len(taken) - 1 - k for k, constant in enumerate(taken)}
    term = relabel(term, lambda c, depth: Var(depth + index[c.key]) if c.key in index else c)
    for constant in reversed(taken):
        term = Lam(simple(constant.type), term)
    return term


class TemplatePool:
    """Factors meanings into a template and its constants, with one object for each template."""

    def __init__(self) -> None:
        self._known: dict[tuple[Category, Type, str], LexicalTemplate] = {}

    def factor(
        self, category: Category, type_: Type, term: Term
    ) -> tuple[LexicalTemplate, tuple[Const, ...]]:
        taken = tuple(dict.fromkeys(c for c in constants(term) if is_content(c)))
        return self.intern(
            LexicalTemplate(category, type_, abstract(term, taken), len(taken))
        ), taken

    def intern(self, template: LexicalTemplate) -> LexicalTemplate:
        return self._known.setdefault(
            (template.category, template.type, layout(template.term)), template
        )


def is_content(constant: Const) -> bool:
    """Whether a constant belongs to a word, and not to the template of its meaning."""
    return constant.kind in ("name", "capture") or (
        constant.kind == "literal" and constant.type != "t"
    )


def layout(term: Term) -> str:
    """Like a term's key, but it also tells apart orders of conjuncts and sorts of binders."""
    return " ".join(
        str(len(t.args)) if isinstance(t, App) else f"λ{t.type}" if isinstance(t, Lam) else t.key
        for t in subterms(term)
    )
