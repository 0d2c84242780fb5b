"""Converts Cornell SPF's type, ontology and lexicon files."""

from collections.abc import Sequence

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon, TemplatePool, category_type
from lfdsl.grammar import spf
from lfdsl.grammar.literals import refuse_rewrites
from lfdsl.grammar.source import Diagnostic, Misspelt, Source
from lfdsl.logic.categories import Atom, Category, atoms, rename
from lfdsl.logic.evaluation import Evaluator, SortClash
from lfdsl.logic.expressions import Expr, Name, written_types
from lfdsl.logic.inference import Inference
from lfdsl.logic.limits import LimitError, Limits
from lfdsl.logic.terms import CONNECTIVES, Term
from lfdsl.logic.types import BUILT_IN_SORTS, Type, renumber


def convert_spf(sources: Sequence[Source], limits: Limits) -> tuple[Lexicon, list[Diagnostic]]:
    """All that can be taken from the files, in any order, and an error for each thing left."""
    lexicon = Lexicon(starts=[Atom("S")])
    signature = lexicon.signature
    items, problems = [], []
    for source in sources:
        found, mistakes = spf.read_file(source, limits)
        items += [(source, item) for item in found]
        problems += mistakes
    for source, item in items:
        if isinstance(item, spf.Sort) and item.name not in ("e", "t", *BUILT_IN_SORTS):
            if item.parent == "t" or item.name in signature.ancestors(item.parent):
                message = f"`{item.name}` cannot lie below `{item.parent}`"
                problems.append(Diagnostic(source, *item.span, message))
                continue
            signature.parents[item.name] = item.parent
            signature.declare_sorts(item.parent)
    for _, item in items:
        if isinstance(item, Name) and item.type is not None:
            signature.declare(item.text, item.type)
        elif isinstance(item, spf.SpfEntry) and not isinstance(item.meaning, str):
            for constant, type_ in written_types(item.meaning):
                if constant:
                    signature.declare(constant.text, type_)
    converter = _Converter(lexicon, {item.name for _, item in items if isinstance(item, spf.Sort)})
    for source, item in items:
        if isinstance(item, spf.SpfEntry):
            try:
                lexicon.entries.append(converter.entry(item))
            except Misspelt as error:
                problems.append(error.at(source, item.offset))
    return lexicon, sorted(problems, key=lambda problem: (problem.source.name, problem.start))


class _Converter:
    def __init__(self, lexicon: Lexicon, placed: set[str]) -> None:
        self.lexicon = lexicon
        self.placed = placed | {"e", *BUILT_IN_SORTS}
        self.template_pool = TemplatePool()
        self.evaluator = Evaluator(lexicon.signature.masks())

    def entry(self, item: spf.SpfEntry) -> Entry:
        if isinstance(item.meaning, str):
            template = LexicalTemplate(item.category, "t", CONNECTIVES[item.meaning], 0)
            return Entry(item.words, self.template_pool.intern(template), (), item.weight)
        try:
            term, type_ = self._typed(item.meaning, item.category)
        except (SortClash, LimitError) as error:
            raise Misspelt(item.meaning.span, str(error)) from None
        lexicon = self.lexicon
        term = lexicon.signature.adopt(term)
        for atom in atoms(item.category):
            if isinstance(atom, Atom):
                lexicon.categories.setdefault(atom.name, None)
        template, taken = self.template_pool.factor(rename(item.category), type_, term)
        return Entry(item.words, template, taken, item.weight)

    def _typed(self, meaning: Expr, category: Category) -> tuple[Term, Type]:
        refuse_rewrites(meaning)
        inference = Inference(self.lexicon.signature.lookup, open_world=True)
        found = inference.infer(meaning)
        if not inference.unify(found, category_type(category, {}, inference.fresh, {})):
            message = f"the meaning takes fewer arguments than {category} gives it"
            raise Misspelt(meaning.span, message)
        inference.solve(generalise=any(isinstance(atom, str) for atom in atoms(category)))
        if inference.mistakes:
            raise Misspelt(*inference.mistakes[0][:3])
        type_ = renumber(inference.resolve(found))
        term = inference.term([meaning], type_, lambda: self.evaluator)
        self._check_sorts(term, type_)
        return term, type_

    def _check_sorts(self, term: Term, type_: Type) -> None:
        """A sort that no types file places goes below the first sort that it is used as."""
        signature = self.lexicon.signature
        try:
            self.evaluator.normalise(term, type_)
        except SortClash as clash:
            found, wanted = str(clash.found), str(clash.wanted)
            if found in self.placed:
                raise
            self.placed.add(found)
            signature.parents[found] = wanted
            self.evaluator = Evaluator(signature.masks())
            self._check_sorts(term, type_)
