"""What a logged conversation says about one of its user's turns, and the losses that follow.

After Artzi and Zettlemoyer (2011): a form is rewarded for each property that the system goes on
to mention, and charged for each that the system contradicts. Beyond them, a question is evidence
too, since a system does not ask for what it has just been told.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from attrs import Factory, define

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import Term
from lfdsl.runtime.corpus.transcripts import Transcript
from lfdsl.runtime.discourse.context import Property
from lfdsl.runtime.model.constraints import Argument, literals, violations

ACT_WEIGHTS = {"confirm": 1.0, "fail": 1.0, "offer": 0.5, "select": 0.5}
"""How much each act's mentioning a value says about what the user wants."""

LONGEST_SEGMENT = 60
_ASKED_AGAIN = _UNASKED = 0.5

Fact: TypeAlias = tuple[str, tuple[Argument, ...]]
"""A predicate's name, with its arguments after the first."""


class Mentioned(NamedTuple):
    """A property in one of the system's turns."""

    turn: int
    """Counted from the user's turn, so that the system's turn just before it is -1."""
    position: float
    """Where that turn lies in the segment, from 0 to 1."""
    property: Property


def segment(transcript: Transcript, k: int) -> Iterator[Mentioned]:
    """The properties from the turn before turn `k` up to the next `open`, or the end."""
    turns = transcript.turns
    first, stop = max(0, k - 1), min(len(turns), k + LONGEST_SEGMENT)
    opens = (j for j in range(k + 1, stop) if any(a.kind == "open" for a in turns[j].acts or ()))
    stop = next(opens, stop)
    for j in range(first, stop):
        for act in turns[j].acts or ():
            for found in act.properties():
                yield Mentioned(j - k, (j - first) / max(1, stop - 1 - first), found)


@define
class Evidence:
    """One user's turn of a log, as a loss sees it."""

    text: str
    objects: tuple[str, ...]
    mentions: list[Mentioned]
    lexicon: Lexicon
    answered: bool
    """Whether the system's next turn has any act."""
    renamed: Mapping[str, int]
    """For each sort, the next user's turn that names something of that sort."""
    settable: Collection[str] = ()
    """The roles that the system, in any log, asks about or confirms."""
    named: Collection[Term] = ()
    """The values that this turn names, but not in a phrase that is never taken up: "one way"."""
    wildcards: Collection[Term] = ()
    """Values such as "any", which no offer contradicts."""
    previous: Term | None = None
    """What the turn before is now thought to mean."""
    _rewards: dict[str, dict[Fact, float]] = Factory(dict)

    def loss(self, form: Term) -> float:
        return self.conversation_loss(form) + self.domain_loss(form)

    def domain_loss(self, form: Term) -> float:
        """How many times the form breaks a `unique` or `forbid` statement."""
        return violations(form, self.lexicon)

    def conversation_loss(self, form: Term) -> float:
        """A lone variable is the object in hand. Several each take the best object left."""
        earlier = _described(self.previous) if self.previous else []
        described = _described(form)
        described += [set()] * (max(1, len(earlier)) - len(described))
        near = [m.property.subject for m in self.mentions if abs(m.turn) == 1]
        free = list(dict.fromkeys([*near, *self.objects])) or [""]
        if len(described) == 1:
            free = free[:1]
        total = 0.0
        for facts, known in zip(described, [*earlier, *[set()] * len(described)], strict=False):
            options = [(self._object_loss(facts, known, subject), subject) for subject in free]
            loss, subject = min(options, key=lambda o: o[0], default=(len(facts), None))
            total += loss
            free = [other for other in free if other != subject]
        return total

    def _object_loss(self, facts: set[Fact], known: set[Fact], subject: str) -> float:
        rewards, roles = self.rewards(subject), {name for name, _ in facts}
        asked: dict[int, set[str]] = {-1: set(), 1: set()}
        for turn, _, (_, predicate, about, values) in self.mentions:
            if turn in asked and values is None and about == subject:
                asked[turn].add(predicate.name)
        # What was said stays said, and what was asked and is not asked again has been answered.
        loss = float(sum(name not in roles for name, _ in known))
        loss += len(asked[-1] - asked[1] - roles) * self.answered
        for fact in sorted(facts, key=str):
            name, given = fact
            if fact in known:
                continue
            if not given:
                loss += rewards.get(fact, 0.0)
            elif given[0] not in self.named or (self.settable and name not in self.settable):
                loss += 1.0
            else:
                loss += rewards.get(fact) or self._contradiction(fact, known, subject)
                loss += _ASKED_AGAIN * (name in asked[1])
                loss += _UNASKED * (given[0] in self.wildcards and name not in asked[-1])
        return loss

    def _contradiction(self, fact: Fact, known: set[Fact], subject: str) -> float:
        """How firmly the system gives the role another value, before the user names another.

        If it goes on with the old value, it may only have missed the turn.
        """
        role, wild = fact[0], fact[1][0] in self.wildcards
        weights = [
            ACT_WEIGHTS.get(act, 0.0)
            for turn, _, (act, predicate, about, values) in self.mentions
            if values and predicate.name == role and about == subject
            if (role, values) not in known and not (wild and act == "offer")
            if 0 < turn < self.renamed.get(str(predicate.parameters[-1]), turn + 1)
        ]
        return max(weights, default=0.0)

    def rewards(self, subject: str) -> dict[Fact, float]:
        """The loss of each property of an object. Later ones earn more, for they correct."""
        if subject not in self._rewards:
            found: dict[Fact, list[tuple[float, float]]] = {}
            for _, position, (act, predicate, about, values) in self.mentions:
                if about == subject and values is not None and act in ACT_WEIGHTS:
                    places = found.setdefault((predicate.name, values), [])
                    places.append((ACT_WEIGHTS[act], position))
            means = {
                fact: sum(w * p for w, p in places) / sum(w for w, _ in places)
                for fact, places in found.items()
            }
            span = min(means.values(), default=0.0) + max(means.values(), default=0.0)
            # The paper's loss is 0 for an object's first property, which a match must still beat.
            self._rewards[subject] = {f: 0.25 * (span - m - 1) - 0.85 for f, m in means.items()}
        return self._rewards[subject]


Loss: TypeAlias = Callable[[Term, Evidence], float]


def _described(form: Term) -> list[set[Fact]]:
    """What a form says of each of its variables, the outermost first."""
    facts: dict[int, set[Fact]] = {}
    for name, (subject, *values) in literals(form):
        if isinstance(subject, int):
            facts.setdefault(subject, set()).add((name, tuple(values)))
    return [facts[variable] for variable in sorted(facts)]
