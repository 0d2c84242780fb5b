"""What kind of forms a corpus has, which decides how they are cut into the meanings of words.

In neo-Davidsonian forms such as `λe.give(e) ∧ agent(e,ann)`, roles have no words of their own. A
verb brings them along, and takes its arguments in a *frame*. A noun leaves its roles to
prepositions.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.categories import Atom, unfold
from lfdsl.logic.terms import App, Const, Lam, Term, Var, conjuncts, subterms, type_of
from lfdsl.logic.types import SET, simple, spine
from lfdsl.runtime.learning.alignment import Alignment, Pair

_FEWEST_VERBS = 4
_COMMONEST = 0.45
"""The most that one verb may have of all events. A domain's main noun has more."""
_NEARLY_ALL = 0.95
_SHORT = 4


class Typology(NamedTuple):
    verbs: frozenset[str] = frozenset()
    """The keys of the predicates that describe events."""
    statements: bool = False
    """Whether most forms are statements, whose quantifiers have words of their own."""

    def verb(self, body: Term) -> App | None:
        """The conjunct that makes an event of a binder's variable."""
        kinds = described(body)[0] if self.verbs else ()
        return next((kind for kind in kinds if kind.head.key in self.verbs), None)

    def is_verb_final(self, pairs: Iterable[Pair], alignment: Alignment) -> bool:
        """Whether the main verb is one of the last two words in most sentences of some length."""
        votes = 0
        for (*words, _), keys in pairs if self.verbs else ():
            verb = next((key for key in keys if key in self.verbs), None)
            if verb and len(words) > _SHORT:
                scores = [alignment.score(word, verb) for word in words]
                votes += 1 if max(scores) in scores[-2:] else -1
        return votes > 0


def typology_of(forms: Sequence[Term], entries: Iterable[Entry] = ()) -> Typology:
    """The verbs of `entries`, which an earlier training may have made, stay verbs."""
    verbs = _verbs(forms) | {entry.constants[0].key for entry in entries if _is_a_verb(entry)}
    statements = sum(type_of(form) == "t" for form in forms)
    return Typology(verbs, 2 * statements > len(forms))


def _is_a_verb(entry: Entry) -> bool:
    """Whether an entry takes the arguments of a clause, and gives a set of events with roles."""
    if len(entry.constants) < 2 or simple(entry.constants[0].type) != SET:
        return False
    result, arguments = unfold(entry.template.category)
    return result == Atom("S") and spine(entry.template.type)[0][len(arguments) :] == ("e",)


def described(body: Term) -> tuple[list[App], list[App]]:
    """What a binder's body says of its variable: with one-place predicates, and with roles."""
    parts = [
        part
        for part in conjuncts(body)
        if isinstance(part, App)
        and isinstance(part.head, Const)
        and part.head.kind == "name"
        and part.head.result == "t"
        and isinstance(part.args[0], Var)
        and part.args[0].index == 0
    ]
    return [p for p in parts if len(p.args) == 1], [p for p in parts if len(p.args) == 2]


def _variables(forms: Iterable[Term]) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    for form in forms:
        for part in subterms(form):
            if isinstance(part, Lam):
                kinds, roles = described(part.body)
                if kinds or roles:
                    yield tuple(p.head.key for p in kinds), tuple(p.head.key for p in roles)


def _verbs(forms: Iterable[Term]) -> frozenset[str]:
    """The keys of the verbs among the forms' one-place predicates.

    Predicates that share variables make a group. A group describes events if its variables nearly
    always have both a role and a one-place predicate, of which there are many and none prevails.
    """
    variables = Counter(_variables(forms))
    groups: dict[str, set[str]] = {}
    for kinds, roles in variables:
        group = set[str]().union(*[groups.get(key, {key}) for key in kinds + roles])
        groups.update(dict.fromkeys(group, group))
    verbs: set[str] = set()
    for group in {min(group): group for group in groups.values()}.values():
        own = {(k, r): n for (k, r), n in variables.items() if (k + r)[0] in group}
        total = sum(own.values())
        alone = Counter[str]()
        for (kinds, _), times in own.items():
            alone[kinds[0] if kinds else ""] += times * (len(kinds) == 1)
        alone = +alone
        if (
            len(alone) >= _FEWEST_VERBS
            and len({role for _, roles in own for role in roles}) > 1
            and max(alone.values()) <= _COMMONEST * total
            and sum(times for key, times in own.items() if all(key)) >= _NEARLY_ALL * total
        ):
            verbs.update(alone)
    return frozenset(verbs)
