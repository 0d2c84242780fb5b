"""Turns a right analysis whose new slashes point both ways into one with directed slashes.

Each slash points to the side on which its argument stood. Around a verb, the words that are left
over get identity entries: "to" marks an argument as `PP[to]`, so that the verb's frame can ask for
it, and "was" passes on the phrase after it.
"""

from collections.abc import Iterator, Sequence

from attrs import define

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, abstract
from lfdsl.logic.categories import Atom, Category, Slash
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.terms import App, Const
from lfdsl.logic.types import SET, Type, is_ground
from lfdsl.runtime.decoding.forced import ForcedDecoder
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.learning.factored_lexicon import FactoredLexicon
from lfdsl.runtime.learning.fragments import CLAUSE, MARKED, NAME
from lfdsl.runtime.parsing.chart import Leaf
from lfdsl.runtime.parsing.kbest import Item
from lfdsl.runtime.parsing.lattice import NEVER

_WORK, _PATIENCE = 20_000, 24
_RIGHT, _LEFT, _EITHER = "/", "\\", "|"
_FUNCTORS = {">": 0, ">r": 0, ">B": 0, "absorb": 0, "<": 1, "<r": 1, "<B": 1}
"""For each rule that fills a slash, which of its two phrases has the slash."""


@define
class _Slot:
    """One argument of an entry, and the phrase that it was applied to, if it was."""

    place: int
    direction: str
    category: Category
    filler: Item | None = None


class Orienter:
    def __init__(self, factored: FactoredLexicon, verb_final: bool) -> None:
        """`verb_final`: verbs end their clauses, and so markers follow what they mark."""
        self._factored = factored
        self._genlex = factored.genlex
        self._verb_final = verb_final

    def orient(self, analysis: Analysis, forced: ForcedDecoder) -> Analysis | None:
        """The same reading by directed entries, if they give it. The source's stay as they are."""
        slots: dict[int, list[_Slot]] = {}
        _fill(analysis.parse.item, slots)
        tokens, spare = forced.turn.utterance.tokens, set(analysis.skipped())
        leaves, arcs = analysis.leaves(), []
        for start, end, entry in leaves:
            new = entry not in self._factored.given and is_ground(entry.template.type)
            if new and (own := slots[start]):
                if self._genlex.verb(entry.constants):
                    for position, category, type_ in self._markers(start, own, tokens, spare):
                        spare.remove(position)
                        identity = self._identity(tokens[position], category, type_)
                        arcs.append((position, position + 1, identity))
                arcs.append((start, end, self._directed(entry, own)))
            else:
                arcs.append((start, end, entry))
        if arcs == leaves:
            return analysis
        skips = [0.0 if position in spare else NEVER for position in range(len(tokens))]
        spans = [(start, end, [(0.0, entry)]) for start, end, entry in arcs]
        return forced.parse(spans, skips, _WORK, _PATIENCE)

    def _directed(self, entry: Entry, slots: list[_Slot]) -> Entry:
        """A slash that no argument met, as in a function passed to another, goes the usual way."""
        open_ = any(slot.direction == _EITHER for slot in slots)
        variants = [self._pointing(entry, slots, way) for way in (_RIGHT, _LEFT)[: 1 + open_]]
        found = max(variants, key=lambda variant: self._factored.uses[variant.template])
        return self._factored.own(found) or found

    def _pointing(self, entry: Entry, slots: list[_Slot], default: str) -> Entry:
        """The entry with its slots' directions, taking the arguments on its right first."""
        result, type_, holes = entry.template.category, entry.template.type, []
        for slot in slots:
            assert isinstance(result, Slash)
            assert isinstance(type_, tuple)
            holes.append(Const(str(slot.place), type_[0], "hole"))
            result, type_ = result.result, type_[1]
        modifier = slots[-1].category == result != NAME and not self._genlex.verb(entry.constants)
        if all(slot.filler for slot in slots) and not modifier:
            slots = sorted(slots, key=lambda slot: slot.direction != _RIGHT)
        body = UNCHECKED.normalise(App(entry.template.term, (*entry.constants, *holes)), type_)
        for slot in reversed(slots):
            direction = default if slot.direction == _EITHER else slot.direction
            result, type_ = Slash(result, direction, slot.category), (holes[slot.place].type, type_)
        term = abstract(body, [holes[slot.place] for slot in slots])
        template, taken = self._genlex.template_pool.factor(result, type_, term)
        return Entry(entry.words, template, taken, 0.0, entry.pattern)

    def _markers(
        self, verb: int, slots: Sequence[_Slot], tokens: Sequence[str], spare: set[int]
    ) -> Iterator[tuple[int, Category, Type]]:
        """The spare words between a verb and its arguments, each with a category and the type
        that it passes on. The slots of marked arguments are changed to ask for their markers."""
        for slot in slots:
            if isinstance(slot.category, Slash):  # a verb phrase, whose subject would come first
                slot.category = slot.category._replace(direction=_LEFT)
            if slot.direction == _EITHER:  # its subject comes from a verb of control
                slot.direction = _LEFT
            right = slot.direction == _RIGHT
            if slot.filler is None or not (right or self._verb_final):
                continue
            position, plain = slot.filler.start - 1 if right else slot.filler.end - 1, slot.category
            if position in spare:
                if plain == NAME and tokens[position].isalpha():
                    slot.category = Atom(MARKED, (("", tokens[position]),))
                yield position, Slash(slot.category, slot.direction, plain), slot.filler.sense.type
        subject = slots[-1]
        if verb - 1 in spare and subject.filler and subject.direction == _LEFT:
            phrase = Slash(CLAUSE, _LEFT, subject.category)
            yield verb - 1, Slash(phrase, _RIGHT, phrase), (subject.filler.sense.type, SET)

    def _identity(self, word: str, category: Category, type_: Type) -> Entry:
        term = UNCHECKED.read_back(lambda meaning: meaning, (type_, type_))[0]
        template = LexicalTemplate(category, (type_, type_), term, 0)
        found = Entry(word, self._genlex.template_pool.intern(template), ())
        return self._factored.own(found) or found


def _fill(item: Item, slots: dict[int, list[_Slot]]) -> list[_Slot]:
    """Note the slots of each leaf, by its start. Give those that the phrase has still to fill."""
    if isinstance(item.how, Leaf):
        own = slots[item.start] = []
        category = item.how.entry.template.category
        while isinstance(category, Slash) and not item.how.entry.template.connective:
            own.append(_Slot(len(own), category.direction, category.argument))
            category = category.result
        return own
    parts = [part for part in (item.left, item.right) if part]
    waiting = [_fill(part, slots) for part in parts]
    name = item.how.name
    side = _FUNCTORS.get(name)
    if side is None or not waiting[side]:
        return []
    slot, *rest = waiting[side]
    if slot.direction == _EITHER:
        slot.direction = (_RIGHT, _LEFT)[side]
    if name == "absorb":
        return waiting[side]
    if name.endswith("B"):
        return waiting[1 - side][:1] + rest
    slot.filler = parts[1 - side]
    return rest
