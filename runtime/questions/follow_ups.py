"""A follow-up elaborates the last request, less the clauses that it deletes.

These are the steps of Zettlemoyer and Collins (2009). Since a column, a group and an order are
conjuncts just as a condition is, one step adds, replaces or drops any of them.
"""

from collections.abc import Iterator, Sequence

from lfdsl.logic.terms import Term
from lfdsl.runtime.discourse.analyses import Move
from lfdsl.runtime.discourse.antecedents import Antecedent, Offer, Site
from lfdsl.runtime.discourse.deletions import Part
from lfdsl.runtime.discourse.step_features import Cues, EarlierTurn, Stated
from lfdsl.runtime.model.features import DELETE_FOR, DROP, STEP, STEP_STATING, FeatureBlock
from lfdsl.runtime.questions.clauses import Clause, ClauseSet
from lfdsl.runtime.questions.requests import CONDITIONS, CUTS, DIRECTIONS, RANKS, request_term
from lfdsl.runtime.questions.schema_features import AFRESH, NARROWING

FOLLOW = "follow"

_FAMILIES = {
    **dict.fromkeys(CONDITIONS, "where"),
    **dict.fromkeys(RANKS, "highest"),
    **dict.fromkeys(CUTS, "takes"),
    **dict.fromkeys(DIRECTIONS, "ascending"),
    "everything": "shows",
    "leading": "takes",
}


def _family(clause: Clause) -> str:
    if clause.is_mention:
        return "table"
    return (
        "having"
        if clause.kind == "where" and clause.aggregate
        else _FAMILIES.get(clause.kind, clause.kind)
    )


class _StatedClauses(Stated):
    """Judges an earlier request's clauses by those that the new turn states."""

    def __init__(
        self, new: Sequence[Clause], old: dict[int, Clause], cues: Cues, stance: str
    ) -> None:
        self.cues, self._stance = cues, stance
        self._new, self._old = new, old
        self._families = sorted({_family(clause) for clause in new})
        self._tables = {table for clause in new for table in clause.tables}

    def step_features(
        self, kind: str, source: EarlierTurn, antecedent: Antecedent
    ) -> list[FeatureBlock]:
        before = {table for clause in self._old.values() for table in clause.tables}
        stating = [*self._families, *dict.fromkeys(clause.shape for clause in self._new)]
        stating.append(" and ".join(self._families))
        stating += [AFRESH] * (self._stance == AFRESH)
        if "shows" not in self._families:
            stating.append("nothing to show")
        if self._tables:
            shared = (
                "no" if not self._tables & before else "only" if self._tables <= before else "some"
            )
            stating.append(f"{shared} earlier tables")
        rows = [STEP.name, *STEP_STATING.rows(stating)]
        return [(rows, (FOLLOW,), 1), (self.cues.stepping, (FOLLOW,), 1)]

    def part_features(self, part: Part, dropped: bool, offer: Offer) -> Sequence[FeatureBlock]:
        old = self._old.get(part.bit)
        if old is None or not dropped:
            return []
        family, stating = _family(old), list(self._families)
        for new in self._new:
            alike = _family(new) == family
            stating += ["the same kind"] * alike
            if new.shape == old.shape:
                stating.append("the same shape")
            if _is_same_field(new, old):
                stating.append("the same field" if alike else f"its field in {_family(new)}")
            if new.kind == "shows":
                stating.append("a total shown" if new.aggregate else f"a {new.subject} shown")
        if self._stance == NARROWING and "the same field" not in stating:
            stating.append(NARROWING)
        if old.tables and self._tables:
            stating.append("its table" if self._tables.intersection(old.tables) else "other tables")
        rows = [DROP.name, *DELETE_FOR.rows(dict.fromkeys(stating))]
        columns = tuple(dict.fromkeys((family, f"a {old.shape}")))
        return [(rows, columns, 1), (self.cues.dropping, (family,), 1)]


def _is_same_field(one: Clause, other: Clause) -> bool:
    if one.attributes or other.attributes:
        return not set(one.attributes).isdisjoint(other.attributes)
    return bool(one.tables) and one.tables == other.tables


class FollowUps:
    """The ways in which one turn's requests can follow an earlier one."""

    def __init__(
        self, source: EarlierTurn, request: Term, reader: ClauseSet, cues: Cues, stance: str
    ) -> None:
        self._stance = stance
        self._source, self._reader, self._cues = source, reader, cues
        self._antecedent = Antecedent(request, (), Site((0,), 0, ()))
        self._parts = [part for part in self._antecedent.tree.children[0].parts if part]
        self._old = {part.bit: reader.read(part.term) for part in self._parts}

    def of(self, new: Sequence[Clause], width: int) -> Iterator[tuple[list[Clause], Move]]:
        """The best deletions, and then those that differ from them in one doubtful choice."""
        stated, source = _StatedClauses(new, self._old, self._cues, self._stance), self._source
        score = self._cues.score
        base = score(stated.step_features(FOLLOW, source, self._antecedent))
        gains = {
            part.bit: score(stated.part_features(part, True, source.offer))
            for part in self._parts
            if self._old[part.bit] not in new
        }
        best = sum(bit for bit, gain in gains.items() if gain > 0)
        alike: dict[object, list[int]] = {}
        for bit, gain in gains.items():
            alike.setdefault((_family(self._old[bit]), gain > 0), []).append(bit)
        flips = sorted(alike.values(), key=lambda bits: sum(abs(gains[bit]) for bit in bits))
        for dropped in [best, *[best ^ sum(bits) for bits in flips]][:width]:
            kept = [clause for bit, clause in self._old.items() if not bit & dropped]
            if any(clause not in new for clause in kept):
                clauses = self._joined(kept, new)
                total = base + sum(gain for bit, gain in gains.items() if bit & dropped)
                step = source, self._antecedent, dropped, stated, total, request_term(clauses)
                yield clauses, Move("elaborate", *step)

    def _joined(self, kept: Sequence[Clause], new: Sequence[Clause]) -> list[Clause]:
        """What is said of "the top three" is said of those three, and does not choose them anew."""
        if any(clause.kind in DIRECTIONS for clause in new):
            kept = [clause for clause in kept if clause.kind not in DIRECTIONS]
        shown = [clause for clause in self._old.values() if clause.kind == "shows"]
        tables = {table for clause in shown for table in clause.tables}
        narrows = any(
            _family(clause) in ("where", "highest", "sorts")
            or (
                clause.kind == "shows"
                and (clause.aggregate or not tables.issuperset(clause.tables))
            )
            for clause in new
        )
        replaces = any(
            n.kind == k.kind != "shows" and _is_same_field(n, k) for n in new for k in kept
        )
        if replaces or not (narrows and shown and any(clause.kind in CUTS for clause in kept)):
            return [*kept, *new]
        stays = [clause for clause in kept if _family(clause) in ("shows", "distinct")]
        earlier = request_term([shown[0], *[clause for clause in kept if clause not in stays]])
        return [*stays, self._reader.make("also", earlier), *new]
