"""Compiles templates, entries, unary rules and tests."""

from collections.abc import Iterator

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import (
    Entry,
    LexicalTemplate,
    NamedTemplate,
    TemplatePool,
    TestTurn,
    UnaryRule,
    abstract,
)
from lfdsl.compiler.precedents import Checked, Precedents
from lfdsl.compiler.token_rules import captured, token_classes
from lfdsl.compiler.type_checking import Checker
from lfdsl.compiler.word_forms import inflect
from lfdsl.grammar import syntax
from lfdsl.grammar.copies import Copy
from lfdsl.grammar.phrases import write_phrase
from lfdsl.logic.categories import Category, Slash, coordinated, rename
from lfdsl.logic.expressions import Name, Span
from lfdsl.logic.spelling import counted
from lfdsl.logic.terms import CONNECTIVES, Const, Lam, Term, constants, relabel, subterms
from lfdsl.logic.types import Type, function, spine
from lfdsl.logic.words import Capture

_MOST_HOLES = 40


def compile_templates(unit: Unit, checker: Checker) -> None:
    lexicon = unit.lexicon
    arities: dict[str, int] = {}
    for statement, node in unit.each(syntax.TemplateLine):
        name, definition, holes = node.name.text, node.definition, len(node.parameters)
        form = node.form.text if node.form else ""
        if arities.setdefault(name, holes) != holes:
            message = f"`{name}` is already a template with {counted(arities[name], 'parameter')}"
            unit.error(statement, node.name.span, message)
        elif repeated := _repeated(node.parameters):
            unit.error(statement, repeated.span, f"`{repeated.text}` is a parameter twice")
        elif node.form and form not in lexicon.forms:
            hint = unit.suggest(form, lexicon.forms) or f"declare it with `form {form}: * => *s`"
            unit.error(statement, node.form.span, f"there is no word form `{form}`", hint)
        elif isinstance(definition.meaning, str):
            message = "a coordinator is an entry, not a template"
            hint = f"write `WORD :- (X\\X)/X : {definition.meaning}`"
            unit.error(statement, statement.span, message, hint)
        elif unit.known_category(statement, definition.category):
            category = definition.category.category
            if checked := checker.meaning(statement, category, definition.meaning, node.parameters):
                parameters, result = spine(checked[1])
                type_ = function(*parameters[holes:], result)
                template = LexicalTemplate(rename(category), type_, checked[0], holes)
                lexicon.templates.append(NamedTemplate(name, template, form, definition.weight))


def _repeated(names: list[Name]) -> Name | None:
    texts = [name.text for name in names]
    return next((name for k, name in enumerate(names) if name.text in texts[:k]), None)


class EntryCompiler:
    """Runs after all other meanings, since it ends by checking the sorts of every one."""

    def __init__(self, unit: Unit, checker: Checker) -> None:
        self.unit = unit
        self.checker = checker
        self.origins: dict[Entry, tuple[syntax.Statement, Span]] = {}
        """Where each entry was first written."""
        self._pool = TemplatePool()
        self._classes = token_classes(unit)
        self._written = {node.name.text for _, node in unit.each(syntax.TemplateLine)}
        self._written |= checker.unread_names("template")
        self._templates: dict[str, list[NamedTemplate]] = {}
        for named in unit.lexicon.templates:
            self._templates.setdefault(named.name, []).append(named)
        self._precedents = Precedents(unit, self._templates, self._checked)
        self._alike: dict[object, tuple[Entry, Checked] | dict[object, Entry]] = {}
        """Entries by their words and constants. Where those are shared, by their meanings too."""

    def run(self) -> None:
        for statement in self.unit.statements(syntax.EntryLine):
            if isinstance(statement, Copy):
                phrases, weight = statement.phrases, statement.weight
                meanings = self._precedents.meanings(statement)
            else:
                node = statement.node
                assert isinstance(node, syntax.EntryLine)
                phrases, weight = node.phrases, node.body.weight
                meanings = [(meaning, meaning.taken) for meaning in self._checked(statement)]
            self._enter(statement, phrases, meanings, weight)
        self.unit.lexicon.entries = list(self.origins)
        # Copies that followed a precedent with a clash are checked after all, each to be reported.
        if doubtful := self._precedents.followers(self.checker.check_sorts()):
            for copy in doubtful:
                self._checked(copy)
            self.checker.check_sorts()

    def _enter(
        self,
        statement: syntax.Statement,
        phrases: list[syntax.Phrase],
        meanings: list[tuple[Checked, tuple[Const, ...]]],
        weight: float,
    ) -> None:
        """Add an entry for each meaning and each form of each phrase."""
        phrases = [phrase for phrase in phrases if self._has_words(statement, phrase)]
        unused = {phrase.span for phrase in phrases if meanings}
        for meaning, taken in meanings:
            for phrase in phrases:
                captures = self._captured(statement, phrase, taken)
                for items in self._inflected(phrase, meaning.form):
                    words = write_phrase(items) if captures else " ".join(map(str, items))
                    pattern = items if captures else ()
                    entry = Entry(words, meaning.template, taken, meaning.weight + weight, pattern)
                    self._add(entry, meaning, statement, phrase.span)
                    unused.discard(phrase.span)
        for span in unused:
            form = min(meaning.form for meaning, _ in meanings)
            message = f"this entry can never be used: it has no `{form}` form"
            hint = f"add a rule for it to `form {form}`"
            self.unit.problems.append(statement.warning(span, message, hint))

    def _checked(self, statement: syntax.Statement) -> list[Checked]:
        assert isinstance(statement.node, syntax.EntryLine)
        meanings = self._meanings(statement, statement.node.body)
        return [
            Checked(*self._factor(rename(category), type_, term), term, form, weight)
            for category, type_, term, form, weight in meanings
        ]

    def _captured(
        self, statement: syntax.Statement, phrase: syntax.Phrase, taken: tuple[Const, ...]
    ) -> list[str]:
        names = captured(self.unit, statement, phrase, self._classes)
        for constant in taken:
            if constant.kind == "capture" and (name := constant.name) not in names:
                message = f"these words do not capture `{{{name}}}`"
                hint = f"write `{{{name}:number}}`, or another token class, among them"
                self.unit.error(statement, phrase.span, message, hint)
        return names

    def _factor(
        self, category: Category, type_: Type, term: Term
    ) -> tuple[LexicalTemplate, tuple[Const, ...]]:
        """Each hole is a level of nesting, so a long flat meaning keeps its constants in place."""
        found = dict.fromkeys(constants(term))
        if len(found) <= _MOST_HOLES:
            return self._pool.factor(category, type_, term)
        taken = tuple(constant for constant in found if constant.kind == "capture")
        return self._pool.intern(
            LexicalTemplate(category, type_, abstract(term, taken), len(taken))
        ), taken

    def _has_words(self, statement: syntax.Statement, phrase: syntax.Phrase) -> bool:
        if not phrase.items:
            message = "this entry can never be used: matching ignores punctuation"
            hint = f"make it a word, with `separate {_quoted(statement, phrase)}`"
            self.unit.problems.append(statement.warning(phrase.span, message, hint))
        elif statement.text[phrase.span[0]] in "\"'\u2019" and _is_clitic(statement, phrase):
            message = f"this matches the word `{phrase.items[0]}`, and never the end of another"
            hint = f"make it a clitic, with `separate {_quoted(statement, phrase)}`"
            self.unit.problems.append(statement.warning(phrase.span, message, hint))
        return bool(phrase.items)

    def _inflected(self, phrase: syntax.Phrase, form: str) -> list[tuple[str | Capture, ...]]:
        items, at = phrase.items, phrase.inflected % len(phrase.items)
        word = items[at]
        if not form or isinstance(word, Capture):
            return [] if form else [items]
        forms, split = (
            inflect(word, self.unit.lexicon.forms[form]),
            self.unit.lexicon.tokeniser.split,
        )
        return [(*items[:at], *new, *items[at + 1 :]) for new in map(split, forms) if new]

    def _add(self, entry: Entry, meaning: Checked, statement: syntax.Statement, span: Span) -> None:
        key = entry.words, *sorted([constant.key for constant in entry.constants])
        first, alike = entry, self._alike.get(key)
        if alike is None:
            self._alike[key] = entry, meaning
        else:
            if isinstance(alike, tuple):
                alike = self._alike[key] = {_identity(*alike): alike[0]}
            first = alike.setdefault(_identity(entry, meaning), entry)
        origin = self.origins.setdefault(first, (statement, span))
        first.weight = max(first.weight, entry.weight)
        if origin != (statement, span):
            message = f"`{entry.words}` already has this entry, at {origin[0].place}"
            hint = "remove one of them; the highest weight counts"
            self.unit.problems.append(statement.warning(span, message, hint))

    def _meanings(
        self, statement: syntax.Statement, body: syntax.Definition | syntax.Use
    ) -> Iterator[tuple[Category, Type, Term, str, float]]:
        unit = self.unit
        if isinstance(body, syntax.Use):
            for _, template, form, weight in self._family(statement, body):
                type_ = function(*template.hole_types, template.type)
                checked = self.checker.use(statement, body, template.term, type_, template.category)
                if not checked:
                    return
                yield template.category, checked[1], checked[0], form, weight
        elif unit.known_category(statement, body.category):
            category = body.category.category
            if not isinstance(body.meaning, str):
                if checked := self.checker.meaning(statement, category, body.meaning):
                    yield category, checked[1], checked[0], "", 0.0
            elif coordinated(category):
                yield category, "t", CONNECTIVES[body.meaning], "", 0.0
            else:
                message = f"a bare `{body.meaning}` makes a coordinator, which joins like with like"
                unit.error(statement, body.category.span, message, "its category is (X\\X)/X")

    def _family(self, statement: syntax.Statement, use: syntax.Use) -> list[NamedTemplate]:
        name = use.template.text
        family = self._templates.get(name, [])
        if name not in self._written:
            message = f"there is no template `{name}`"
            hint = self.unit.suggest(name, self._written)
            hint = hint or "an entry is `words :- CATEGORY : meaning`"
            self.unit.error(statement, use.template.span, message, hint)
        elif family and (holes := family[0].template.holes) != len(use.args):
            message = f"`{name}` takes {counted(holes, 'argument')}, but is given {len(use.args)}"
            self.unit.error(statement, use.span, message)
            return []
        return family


def _quoted(statement: syntax.Statement, phrase: syntax.Phrase) -> str:
    return '"{}"'.format(statement.text[slice(*phrase.span)].strip('"'))


def _is_clitic(statement: syntax.Statement, phrase: syntax.Phrase) -> bool:
    """Whether a phrase is one word that has lost the apostrophe before it."""
    return _quoted(statement, phrase).replace("\u2019", "'") == f'"\'{phrase.items[0]}"'


def _identity(entry: Entry, meaning: Checked) -> object:
    """What a duplicate of `entry` shares with it, beside its words."""
    own = {old.key: new for old, new in zip(meaning.taken, entry.constants, strict=True)}
    term = relabel(meaning.term, lambda leaf, _: own.get(leaf.key, leaf))
    sorts = [part.type for part in subterms(term) if isinstance(part, Lam)]
    return entry.template.category, entry.template.type, term.key, *sorts


def compile_unary_rules(unit: Unit, checker: Checker) -> None:
    for statement, node in unit.each(syntax.RuleLine):
        known = [unit.known_category(statement, side) for side in (node.input, node.output)]
        if all(known):
            whole = Slash(node.output.category, "/", node.input.category)
            if checked := checker.meaning(statement, whole, node.meaning):
                _refuse_captures(unit, statement, checked[0])
                sides = node.input.category, node.output.category
                rule = UnaryRule(node.name.text, *sides, checked[1], checked[0], node.weight)
                unit.lexicon.unary_rules.append(rule)


def compile_tests(unit: Unit, checker: Checker) -> None:
    source = None
    for statement, node in unit.each(syntax.Test):
        if node.continues and statement.source is not source and not _follows(statement, checker):
            hint = "start the dialogue with `test`"
            unit.error(statement, statement.span, "this `then` follows no `test`", hint)
        if not node.continues or statement.source is not source:
            unit.lexicon.tests.append([])
        source = statement.source
        checked = node.expected and checker.meaning(statement, None, node.expected)
        if checked:
            _refuse_captures(unit, statement, checked[0])
        turn = TestTurn(node.text.text, checked[0] if checked else None, statement.place)
        unit.lexicon.tests[-1].append(turn)


def _follows(statement: syntax.Statement, checker: Checker) -> bool:
    """Whether a `test` that could not be read stands before this statement."""
    return any(
        keyword == "test" and source is statement.source and offset < statement.offset
        for source, offset, keyword, _ in checker.unread
    )


def _refuse_captures(unit: Unit, statement: syntax.Statement, term: Term) -> None:
    for constant in constants(term):
        if constant.kind == "capture":
            message = f"`{{{constant.name}}}` has a value only in an entry that captures it"
            unit.error(statement, statement.find(f"{{{constant.name}}}"), message)
