"""From a form to words, top down: the first production that matches, and words for its holes."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lfdsl.compiler.lexicon import JOINED, SUBJECT, UNSAID, WORD, is_content
from lfdsl.logic.categories import Category
from lfdsl.logic.queries import query_built_in
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.terms import App, Const, Lam, Term, constants
from lfdsl.runtime.generation.binders import Binders
from lfdsl.runtime.generation.higher_order import Filling, Matcher
from lfdsl.runtime.generation.inverse_tokens import value_of
from lfdsl.runtime.generation.phrasebook import Phrasebook, inflected
from lfdsl.runtime.generation.productions import Gap, Production

_DEEPEST = 60
_MOST_COMPARED = 6
"""How far to look for a wording with fewer words that say nothing."""

Alternative = Production | tuple[str, str]
"""A production; or a constant's key and some words for it."""


class PhraseUse(NamedTuple):
    choice: Alternative
    form: Term


class Realisation(NamedTuple):
    text: str
    uses: tuple[PhraseUse, ...] = ()
    """What was chosen for each part of the form, the outermost first."""
    padding: int = 0
    lossy: bool = False
    """Whether it leaves out a value, which only parsing can show to go without saying."""


Task = tuple[Category, Term, bool]
"""A kind of phrase, its form, and whether its nouns stand for many things."""


class Realiser:
    """The wordings of one form. Each but the first avoids some choices of an earlier one."""

    def __init__(self, phrasebook: Phrasebook) -> None:
        self._book = phrasebook
        self._binders = Binders()
        self._matcher = Matcher(self._binders)
        self._free: dict[Task, Realisation | None] = {}
        """What was found with no choice banned."""
        self._found = self._free
        self._banned: frozenset[Alternative] = frozenset()
        self._open: set[Task] = set()
        self._constants: dict[Term, tuple[list[Const], frozenset[str]]] = {}

    @property
    def exhausted(self) -> bool:
        return self._matcher.exhausted

    def realise(
        self, kind: Category, form: Term, banned: frozenset[Alternative]
    ) -> Realisation | None:
        self._banned, self._found = banned, {} if banned else self._free
        wording = self._say((kind, form, True))
        return wording and wording._replace(text=" ".join(wording.text.split()))

    def _say(self, task: Task) -> Realisation | None:
        if task in self._found:
            return self._found[task]
        if task in self._free:  # a ban changes only the wordings that use what it bans
            known = self._free[task]
            if known is None or self._banned.isdisjoint(use.choice for use in known.uses):
                return known
        if task in self._open or len(self._open) > _DEEPEST:
            return None
        self._open.add(task)
        best = None
        for wording in islice(self._wordings(*task), _MOST_COMPARED):
            if best is None or wording.padding < best.padding:
                best = wording
            if not best.padding:
                break
        self._open.remove(task)
        self._found[task] = best
        return best

    def _wordings(self, kind: Category, form: Term, many: bool) -> Iterator[Realisation]:
        if form not in self._constants:
            held = constants(form)
            self._constants[form] = held, frozenset([constant.key for constant in held])
        held, keys = self._constants[form]
        if isinstance(form, App) and isinstance(form.head, Const) and form.head.result == "e":
            many = False
        for production in self._book.productions(kind, form, held, many):
            if self.exhausted:
                return
            if production.needs <= keys and production not in self._banned:
                pattern, scope, loose = production.pattern, production.scope, production.loose
                for filling in self._matcher.match(pattern, form, scope, {}, loose):
                    if wording := self._filled(production, filling, form, many):
                        yield wording

    def _filled(
        self, production: Production, filling: Filling, form: Term, many: bool
    ) -> Realisation | None:
        gaps = [part for part in production.layout if isinstance(part, Gap)]
        if any(gap.hole not in filling for gap in gaps):
            return None
        said: dict[Gap, Realisation] = {}
        for gap in sorted(gaps, key=lambda gap: len(filling[gap.hole].key)):  # small ones fail soon
            value = filling[gap.hole]
            if isinstance(gap.kind, str):
                wording = self._word(gap, gap.kind, value)
            else:
                wording = self._say((gap.kind, value, many))
            if wording is None:
                return None
            said[gap] = wording
        text = "".join(p if isinstance(p, str) else said[p].text for p in production.layout)
        uses = (PhraseUse(production, form), *[use for gap in gaps for use in said[gap].uses])
        padding = production.padding + sum(wording.padding for wording in said.values())
        return Realisation(text, uses, padding, any(wording.lossy for wording in said.values()))

    def _word(self, gap: Gap, kind: str, form: Term) -> Realisation | None:
        book = self._book
        if kind == UNSAID:
            return Realisation("", lossy=isinstance(form, App))
        if kind in (SUBJECT, JOINED):
            return Realisation("") if kind == self._binders.roles.get(form) else None
        if kind != WORD and kind not in book.lexicon.forms:
            if not isinstance(form, Const) or not is_content(form):
                return None
            if gap.sort not in (None, form.type) and (gap.sort != "i" or form.kind != "literal"):
                return None
            text = book.tokens.write(kind, value_of(form))
            return None if text is None else Realisation(text)
        constant = self._binders.nouns.get(form) or _sole_constant(form)
        if constant is None or query_built_in(constant) or constant.name in BUILT_INS:
            return None
        for words in dict.fromkeys(book.words(constant) + _spellings(constant)):
            if (choice := (constant.key, words)) not in self._banned:
                text = words if kind == WORD else inflected(book.lexicon, words, kind)
                return Realisation(text, (PhraseUse(choice, form),))
        return None


def _sole_constant(form: Term) -> Const | None:
    """The constant that a form is, or applies to nothing but its own variables."""
    while isinstance(form, Lam):
        form = form.body
    if isinstance(form, App):
        if any(isinstance(arg, Const | App) for arg in form.args):
            return None
        form = form.head
    return form if isinstance(form, Const) and is_content(form) else None


def _spellings(constant: Const) -> list[str]:
    """Words made from a constant's own name. A column's may start with that of its table."""
    if constant.type == "string":
        return [json.dumps(constant.name, ensure_ascii=False)]
    name = constant.name.removeprefix(f"{constant.parameters[0]}_" if constant.parameters else "")
    return [name.replace("_", " ").strip()]
