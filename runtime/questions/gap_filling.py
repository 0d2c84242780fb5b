"""Takes a question's parses to forms: fills their gaps, follows the context, and adds the joins."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from lfdsl.logic.terms import App, Const, Lam, Term, constants
from lfdsl.runtime.discourse.analyses import Analysis, Best, Move
from lfdsl.runtime.discourse.antecedents import REQUEST as REQUEST_SORT
from lfdsl.runtime.discourse.resolution import Resolver
from lfdsl.runtime.discourse.step_features import Cues, EarlierTurn
from lfdsl.runtime.model.features import FeatureBlock
from lfdsl.runtime.parsing.chart import Leaf
from lfdsl.runtime.parsing.kbest import Item, Parse
from lfdsl.runtime.parsing.semantics import Semantics
from lfdsl.runtime.questions.clauses import Clause, Senseless
from lfdsl.runtime.questions.follow_ups import FollowUps
from lfdsl.runtime.questions.gaps import Gaps
from lfdsl.runtime.questions.requests import Request, request_term
from lfdsl.runtime.questions.schema_features import ACROSS, FOLLOWING, REQUEST, REQUEST_WHEN
from lfdsl.runtime.questions.scoping import Scoping
from lfdsl.runtime.questions.tagging import SchemaTurn, last_request

_STEP_WORK = 200
_FARTHEST = 4


class GapResolver(Resolver):
    """Resolves requests. A parse of any other kind, such as a command, goes the usual way."""

    def __init__(self, turn: SchemaTurn, semantics: Semantics, rivals: dict[str, set[str]]) -> None:
        vocabulary, context = turn.vocabulary, turn.utterance.context
        super().__init__(context, vocabulary.lexicon, semantics, rivals, Cues(turn.model))
        self._turn = turn
        self._reader = vocabulary.clauses
        self._gaps = Gaps(vocabulary, turn.model, turn.earlier, "unknown" in turn.classes)
        self._follow_ups = None
        if found := last_request(context):
            source = EarlierTurn(found[0], context.offers[found[0] - 1])
            opening = " ".join(seen[0] for seen in turn.seen[:2])
            cues = Cues(turn.model, [*turn.heard, f"∅ {opening}"])
            self._follow_ups = FollowUps(source, found[1], self._reader, cues, turn.stance)
        self._asked = REQUEST_WHEN.rows(turn.heard)
        self._asked.append(REQUEST_WHEN.row("∅ " + " ".join(seen[0] for seen in turn.seen[:2])))
        self._by_cues: dict[str, float] = {}
        self._completed: dict[
            tuple[Clause, ...], tuple[Term, Term, list[FeatureBlock], float] | None
        ] = {}

    def resolve(self, parse: Parse, best: Best) -> int:
        if not _is_request(parse.term):
            return self._resolve_other(parse, best)
        said = self._reader.of(parse.term)
        if not all(clause.sensible for clause in said):
            return 0
        across = list(self._across(parse.item))
        start, work = parse.score + self.model.score(across), 0
        width = self.lexicon.search.antecedents or 1
        for score, clauses, notes in self._gaps.fill(said, width):
            pairs = _pairs(clauses)
            score += start + self.model.score(pairs)
            ways: list[tuple[Sequence[Clause], tuple[Move, ...]]] = []
            if self._stands_alone(parse.term, said):
                ways.append((clauses, ()))
            if self._follow_ups:
                ways += [(both, (move,)) for both, move in self._follow_ups.of(clauses, width)]
            for whole, moves in ways:
                work += _STEP_WORK
                if completed := self._complete(tuple(whole)):
                    form, request, blocks, gain = completed
                    total = score + gain + sum(move.score for move in moves)
                    all_notes = (*across, *notes, *pairs, *blocks)
                    best.add(Analysis(total, form, parse, moves, all_notes, request))
        return work

    def _resolve_other(self, parse: Parse, best: Best) -> int:
        """A command may pass over nothing but filler."""
        skipped = Analysis(0.0, parse.term, parse).skipped()
        if any(self._turn.classes[k] != "filler" for k in skipped):
            return 0
        return super().resolve(parse, best)

    def _stands_alone(self, term: Term, said: Sequence[Clause]) -> bool:
        """A bare value, such as "what about 2025", asks for nothing by itself."""
        graph = self._reader.graph
        named = any(c.name in graph.attributes or c.name in graph.tables for c in constants(term))
        entity = any(isinstance(c.type, str) and c.type in graph.tables for c in constants(term))
        return named or entity or any(clause.kind != "where" for clause in said)

    def _complete(
        self, clauses: tuple[Clause, ...]
    ) -> tuple[Term, Term, list[FeatureBlock], float] | None:
        """A request's form, the request with all that it implies, its features and their score."""
        if clauses not in self._completed:
            try:
                request = Request(clauses, self._reader)
                scoping = Scoping(request, self._reader, self.semantics.evaluator)
                form = scoping.form()
            except Senseless:
                self._completed[clauses] = None
            else:
                outline = _outline(request)
                traits = [*request.traits, *scoping.traits, *outline, *_oddities(request)]
                traits.append(", ".join(outline))
                blocks = [REQUEST.block(traits), (self._asked, outline, 1)]
                score = self.model.score(blocks[:1]) + sum(map(self._cued, outline))
                self._completed[clauses] = form, request_term(request.clauses), blocks, score
        return self._completed[clauses]

    def _cued(self, column: str) -> float:
        if column not in self._by_cues:
            self._by_cues[column] = self.model.score([(self._asked, (column,), 1)])
        return self._by_cues[column]

    def _across(self, item: Item) -> Iterator[FeatureBlock]:
        """Features of the words that are skipped between a function and its argument."""
        stack = [item]
        while stack:
            item = stack.pop()
            left, right, rule = item.left, item.right, item.how
            stack += [child for child in (left, right) if child]
            if not left or not right or isinstance(rule, Leaf) or _name(right) == "clause":
                continue
            last, function = left, left if rule.name == ">" else right
            while not isinstance(last.how, Leaf):
                last = last.right or last.left or last
            while function.left and function.right:
                function = function.left if _name(function) == ">" else function.right
            if between := [seen[0] for seen in self._turn.seen[last.how.end : last.end]]:
                how = function.how
                name = self._turn.vocabulary.tag(how.entry) if isinstance(how, Leaf) else how.name
                far = f"{min(len(between), _FARTHEST)} words"
                yield ACROSS.rows([far, *dict.fromkeys(between)]), ("any", name), 1


def _name(item: Item) -> str:
    return "" if isinstance(item.how, Leaf) else item.how.name


def _is_request(term: Term) -> bool:
    if not isinstance(term, Lam):
        return False
    body = term.body
    while isinstance(body, App) and isinstance(body.head, Const) and body.head.kind == "operator":
        body = body.args[0]
    head = body.head if isinstance(body, App) else None
    return isinstance(head, Const) and head.parameters[:1] == (REQUEST_SORT,)


def _pairs(clauses: Sequence[Clause]) -> list[FeatureBlock]:
    """Features of each clause with the next, and with any other about the same column."""
    blocks: list[FeatureBlock] = [((FOLLOWING.row("∅"),), (clauses[0].shape,), 1)]
    for k, one in enumerate(clauses):
        columns = []
        for distance, other in enumerate(clauses[k + 1 :]):
            same = bool(one.attributes) and one.attributes == other.attributes
            near = not set(one.tables).isdisjoint(other.tables)
            relation = "of its column" if same else "of its table" if near else "of another table"
            if same or not distance:
                columns += [f"{other.shape} {relation}", f"{other.kind} {relation}"]
        blocks.append(((FOLLOWING.row(one.shape), FOLLOWING.row(one.kind)), columns or ["∅"], 1))
    return blocks


def _outline(request: Request) -> list[str]:
    """What kind of request this is, in a few words."""
    shown = ["a row" if c.subject == "row" else "a column" for c in request.plain]
    shown += ["a count" if c.aggregate == "Count" else "a total" for c in request.totals]
    outline = [f"shows {kind}" for kind in sorted(set(shown))]
    outline += ["shows several"] * (len(request.shown) > 1)
    groups = ["groups rows" if c.subject == "row" else "groups values" for c in request.groups]
    outline += sorted(set(groups))
    outline += ["ranks totals" if c.aggregate else "ranks" for c in request.ranks]
    outline += ["either value"] * any("∨" in c.term.key for c in request.conditions if c.pattern)
    kinds = {"having": request.having, "sorts": request.orders, "cuts": request.cut}
    outline += [name for name, present in kinds.items() if present]
    return outline + [kind for kind in ("¬", "∨", "also", "whether") if request.says(kind)]


def _oddities(request: Request) -> Iterator[str]:
    for one, other in combinations(request.plain, 2):
        if one.tables == other.tables and "row" in (one.subject, other.subject):
            yield "row shown with its column"
        elif one.tables != other.tables:
            yield "columns of two tables"
    fixed = {field for c in request.conditions for field, test, _ in c.tests if test == "="}
    tested = [
        a for c in request.conditions if any(t[0] in fixed for t in c.tests) for a in c.attributes
    ]
    for clause in request.shown:
        if clause.attributes and clause.attributes[0] in tested:
            yield "shows what it was told"
        yield f"a column of {clause.subject}"
        for group in request.groups:
            if clause.aggregate:
                own = "its own" if clause.tables == group.tables else "another"
                yield f"{clause.subject} per {group.subject} of {own} table"
    for clause in (*request.having, *request.ranks):
        for group in request.groups:
            own = "its own" if clause.tables == group.tables else "another"
            yield f"chooses by {clause.subject} per {group.subject} of {own} table"
