"""Converts the lexicons of `nltk.ccg`, whose meanings have no types and may be missing."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon, TemplatePool
from lfdsl.grammar import nltk_lexicon as nltk
from lfdsl.grammar.source import Diagnostic, Misspelt, Source
from lfdsl.grammar.spf import COORDINATOR
from lfdsl.logic.categories import Atom, Category, Slash, atoms, coordinated, rename, unfold
from lfdsl.logic.expressions import Binder, Call, Expr, Name, Operation
from lfdsl.logic.inference import UNCHECKED, Inference
from lfdsl.logic.limits import LimitError, Limits
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import CONNECTIVES, Const, Term, constants
from lfdsl.logic.tokenisers import UNSPACED, Tokeniser, is_separable
from lfdsl.logic.types import Type, function, ground, leaves, renumber, spine
from lfdsl.logic.words import fold, tokenise

_UNMARKED = "_"


def convert_nltk(
    sources: Sequence[Source], limits: Limits
) -> tuple[Lexicon, list[Diagnostic], list[Entry]]:
    """All that can be taken, a diagnostic for each thing left or changed, and the hidden entries.

    Those are the ones that NLTK never uses. They are kept apart so that the readings stay NLTK's.
    """
    reader = nltk.Reader(sources, limits)
    converter = _Converter(reader)
    lexicon, problems = converter.lexicon, reader.problems
    hidden, seen = [], set()
    for item in reader.entries:
        try:
            entry = converter.entry(item)
        except Misspelt as error:
            problems.append(item.report(error))
            continue
        except LimitError as error:
            problems.append(item.report(Misspelt(item.span, str(error))))
            continue
        if (key := (entry.words, entry.template, entry.constants)) in seen:
            continue
        seen.add(key)
        if item.hidden:
            hidden.append(entry)
            message = f"NLTK never uses this entry: `{entry.words}` already has this category"
            hint = "it is written as a comment at the end; remove the `#` to get its readings too"
            problems.append(item.report(Misspelt(item.span, message, hint), "warning"))
            continue
        lexicon.entries.append(entry)
    if any(entry.template.connective for entry in lexicon.entries):
        lexicon.families |= {"coordination"}
    problems.sort(key=lambda problem: (problem.source.name, problem.start))
    return lexicon, problems, hidden


def _tokeniser(words: Sequence[str]) -> Tokeniser:
    """NLTK matches words exactly. Case is kept only where it tells two of them apart."""
    marks = {fold(word) for word in words if not tokenise(word) or "'" in (word[0], word[-1])}
    cased = len(set(map(fold, words))) < len(set(words))
    unspaced = any(map(UNSPACED.search, words))
    return Tokeniser(tuple(sorted(filter(is_separable, marks))), cased, unspaced)


class _Converter:
    def __init__(self, reader: nltk.Reader) -> None:
        self.subscripts: dict[str, set[str]] = defaultdict(set)
        self.several: set[str] = set()
        """The primitives that somewhere have two subscripts at once."""
        for atom in (atom for item in reader.entries for atom in atoms(item.category)):
            if isinstance(atom, Atom):
                self.subscripts[atom.name].update(dict(atom.features))
                self.several.update([atom.name] if atom.features[1:] else [])
        start = next(iter(reader.primitives), "S")
        self.lexicon = Lexicon(
            categories=dict.fromkeys(reader.primitives),
            starts=[self._features(Atom(start), wanted=False)],
            families=frozenset(
                ("application", "composition", "raising", "crossing", "substitution")
            ),
            tokeniser=_tokeniser([item.word for item in reader.entries]),
        )
        self.template_pool = TemplatePool()
        self.built_in = Signature().lookup
        self.meaningful = any(item.meaning for item in reader.entries)
        self.usual = {start: "t", **self._usual_types(reader.entries)}

    def _features(self, category: Category, *, wanted: bool) -> Category:
        """In NLTK an argument must have each subscript that is wanted, and may have more.

        Ours agree unless they differ, so what is offered must also say which it lacks.
        """
        if isinstance(category, Slash):
            result = self._features(category.result, wanted=wanted)
            return Slash(result, category.direction, self._features(category.argument, wanted=True))
        if isinstance(category, str) or not self.subscripts[category.name]:
            return category
        has = dict(category.features)
        if category.name in self.several:
            lacks = {} if wanted else dict.fromkeys(self.subscripts[category.name], "no")
            return Atom(category.name, tuple(sorted((lacks | has).items())))
        marks = list(has) or ([] if wanted else [_UNMARKED])
        return Atom(category.name, tuple(("", mark) for mark in marks))

    def _infer(self, item: nltk.NltkEntry) -> tuple[Inference, Type, list[tuple[str, Type]]]:
        """The meaning's type, and the type that it gives each primitive in the category."""
        assert item.meaning
        inference = Inference(self.built_in, open_world=True)
        found, variable = inference.infer(item.meaning), inference.fresh()
        places: list[tuple[str, Type]] = []

        def wanted(category: Category) -> Type:
            if isinstance(category, Slash):
                return wanted(category.argument), wanted(category.result)
            if isinstance(category, str):
                return variable
            places.append((category.name, inference.fresh()))
            return places[-1][1]

        if not inference.unify(found, wanted(item.category)):
            message = f"the meaning has no simple type that fits {item.category}"
            raise Misspelt(item.meaning.span, message)
        return inference, found, places

    def _usual_types(self, items: Sequence[nltk.NltkEntry]) -> dict[str, Type]:
        """For each primitive, the commonest type among the meanings that say something of it."""
        votes: dict[str, Counter[Type]] = defaultdict(Counter)
        for item in (item for item in items if item.meaning):
            try:
                inference, _, places = self._infer(item)
                types = [(name, inference.resolve(type_)) for name, type_ in places]
            except (Misspelt, LimitError):
                continue
            for name, type_ in () if inference.mistakes else types:
                parameters, result = spine(type_)
                if parameters or result == "t":
                    votes[name][ground(function(*parameters, "e" if result == "e" else "t"))] += 1
        return {name: counts.most_common(1)[0][0] for name, counts in votes.items()}

    def entry(self, item: nltk.NltkEntry) -> Entry:
        if self.meaningful and item.meaning is None:
            raise Misspelt(item.span, "this has no meaning, though other entries do", "add `{…}`")
        words = " ".join(self.lexicon.tokeniser.split(item.word))
        if coordinated(item.category) == coordinated(COORDINATOR) and (
            symbol := _connective(item.meaning)
        ):
            template = self.template_pool.intern(
                LexicalTemplate(item.category, "t", CONNECTIVES[symbol], 0)
            )
            return Entry(words, template, ())
        term, type_ = self._typed(item) if item.meaning else self._invented(item)
        term = self.lexicon.signature.adopt(term)
        category = rename(self._features(item.category, wanted=False))
        return Entry(words, *self.template_pool.factor(category, type_, term))

    def _typed(self, item: nltk.NltkEntry) -> tuple[Term, Type]:
        """A constant has one type, which the usual types settle. The rest stays polymorphic."""
        term, type_ = self._solved(item, hinted=False)
        if any(constant.kind == "name" for constant in constants(term)):
            return self._solved(item, hinted=True)
        return term, type_

    def _solved(self, item: nltk.NltkEntry, *, hinted: bool) -> tuple[Term, Type]:
        assert item.meaning
        inference, found, places = self._infer(item)
        if hinted:
            for name, type_ in places:
                if name in self.usual:
                    inference.unify(type_, self.usual[name])
            for _, type_ in places:
                inference.unify(type_, "e")
        inference.solve(generalise=True)
        if inference.mistakes:
            raise Misspelt(*inference.mistakes[0][:3])
        term = inference.term([item.meaning], found, lambda: UNCHECKED)
        return term, renumber(inference.resolve(found))

    def _invented(self, item: nltk.NltkEntry) -> tuple[Term, Type]:
        """The word as a function of its arguments, so that a reading shows what took what."""

        def type_of(category: Category) -> Type:
            if isinstance(category, Slash):
                return type_of(category.argument), type_of(category.result)
            return 0 if isinstance(category, str) else "t"

        type_ = type_of(item.category)
        if 0 not in leaves(type_):
            name = "_".join(self.lexicon.tokeniser.split(item.word))
            return UNCHECKED.normalise(Const(name, type_), type_), type_
        result, arguments = unfold(item.category)
        if result not in arguments or not isinstance(result, str):
            raise Misspelt(item.span, "no meaning can be made up for this use of `var`")
        meaning: Expr = Name(f"x{arguments.index(result)}")
        for position in reversed(range(len(arguments))):
            meaning = Binder("λ", Name(f"x{position}"), meaning)
        return self._solved(item._replace(meaning=meaning), hinted=False)


def _connective(meaning: Expr | None) -> str:
    """∧ or ∨, if the meaning just joins two arguments, as `\\P Q x.(P(x) & Q(x))` does."""
    if meaning is None:
        return "∧"
    names = []
    while isinstance(meaning, Binder) and meaning.symbol == "λ":
        names.append(meaning.variable.text)
        meaning = meaning.body
    if not isinstance(meaning, Operation) or meaning.symbol not in "∧∨":
        return ""
    sides = [[side.head, *side.args] if isinstance(side, Call) else [side] for side in meaning.args]
    spelt = [[part.text if isinstance(part, Name) else "" for part in side] for side in sides]
    joins = sorted(spelt) == sorted([name, *names[2:]] for name in names[:2])
    return meaning.symbol if joins else ""
