"""A slow and obvious parser to hold the engine to: substitution, and CKY with no normal form.

A term is ("var", name), ("const", constant), ("lam", name, body) or ("app", function, argument).
A category's type follows from its name, so there are no types to unify.

The two may differ in one way. A constant of sort `e` fits two sorts that clash on a variable, so a
derivation outside normal form can pass the check of sorts where the one in normal form fails it.
"""

from functools import cache, reduce
from itertools import count, product

from lfdsl.compiler.writing import entry_term
from lfdsl.logic.categories import Atom, Slash, match, merged, outline, rename, substitute, unfold
from lfdsl.logic.terms import AND, OR, TRUE, App, Const, Lam, Var
from lfdsl.runtime.model.weights import UNTRAINED

EITHER = Const("either", OR.type, "operator")
"""The ∨ of coordination, which moves what its sides share out in front."""

N, NP = Atom("N"), Atom("NP")
MODIFIER = Slash(N, "\\", N)
ARITY = {"S": 0, "N": 1, "PP": 1}
"""For each category whose meaning ends in a truth value, how many arguments that takes."""

_names = count()


def lam(make_body):
    name = next(_names)
    return "lam", name, make_body(("var", name))


def app(function, *args):
    return reduce(lambda f, a: ("app", f, a), args, function)


def named(term, scope=()):
    """One of the package's terms as one of ours."""
    if isinstance(term, Var):
        return scope[term.index]
    if isinstance(term, Lam):
        return lam(lambda x: named(term.body, (x, *scope)))
    if isinstance(term, App):
        return app(named(term.head, scope), *[named(arg, scope) for arg in term.args])
    return "const", term


def put(term, name, value):
    """Substitution. Every binder on the way is renamed, so nothing is captured."""
    if term[0] == "app":
        return "app", put(term[1], name, value), put(term[2], name, value)
    if term[0] == "lam":
        return lam(lambda x: put(put(term[2], term[1], x), name, value))
    return value if term == ("var", name) else term


def beta(term):
    if term[0] == "lam":
        return "lam", term[1], beta(term[2])
    if term[0] != "app":
        return term
    function = beta(term[1])
    if function[0] == "lam":
        return beta(put(function[2], function[1], term[2]))
    return "app", function, beta(term[2])


def head_and_args(term):
    args = []
    while term[0] == "app":
        args.insert(0, term[2])
        term = term[1]
    return term, args


def members(connective, form):
    return form[1] if form[0] == connective else frozenset([form])


def joined(connective, forms):
    parts = frozenset().union(*[members(connective, form) for form in forms])
    return next(iter(parts)) if len(parts) == 1 else (connective, parts)


def canonical(term, scope=(), *, factor=True):
    """A value that equal normal forms share. `true` is the empty conjunction."""
    if term[0] == "lam":
        return "λ", canonical(term[2], (term[1], *scope), factor=factor)
    head, args = head_and_args(term)
    forms = [canonical(arg, scope, factor=factor) for arg in args]
    if head[0] == "var":
        return scope.index(head[1]), *forms
    if head[1] is EITHER and factor:
        left, right = (members("∧", form) for form in forms)
        if left <= right or right <= left:
            return joined("∧", left & right)
        rest = joined("∨", [joined("∧", left - right), joined("∧", right - left)])
        return joined("∧", [*(left & right), rest])
    if head[1] in (AND, OR, TRUE):
        return joined("∨" if head[1] is OR else "∧", forms)
    return head[1].key, *forms


def well_sorted(term, signature):
    """Whether everything fits where it stands, and each variable fits all its places at once."""
    sorts = {}

    def visit(part, wanted):
        if part[0] == "lam":
            return visit(part[2], "e")
        head, args = head_and_args(part)
        parameters = head[1].parameters if head[0] == "const" else ()
        if isinstance(wanted, str) and wanted not in ("e", "t"):
            own = [head[1].result] if head[0] == "const" else []
            sorts.setdefault(head[1] if head[0] == "var" else object(), own).append(wanted)
        for arg, parameter in zip(args, [*parameters, *["e"] * len(args)], strict=False):
            visit(arg, parameter)
        return None

    visit(term, "e")
    above = signature.ancestors
    return all(
        a in above(b) or b in above(a) for uses in sorts.values() for a in uses for b in uses
    )


def arity(category):
    """How many arguments a meaning takes before it is a truth value; None if it never is."""
    result, taken = unfold(category)
    own = ARITY.get(getattr(result, "name", None))
    return None if own is None else own + len(taken)


def pointwise(connective, left, right, arguments):
    if arguments:
        return lam(lambda x: pointwise(connective, app(left, x), app(right, x), arguments - 1))
    return app(("const", AND if connective == "∧" else EITHER), left, right)


def raised(term):
    return lam(lambda f: app(f, term))


def lifts(category, wanted, bound):
    """Whether `wanted` is T/(T\\X) or T\\(T/X) for the atom X."""
    return isinstance(category, Atom) and any(
        match(wanted, Slash("T", outer, Slash("T", inner, category)), trial := dict(bound))
        and isinstance(wanted, Slash)
        and isinstance(wanted.argument, Slash)
        and not bound.update(trial)
        for outer, inner in ("/\\", "\\/")
    )


def points(category, slash):
    return category.direction[0] in (slash, "|")


def allows(category, crossing):
    """Whether a slash's modality allows the crossing rules, or else the harmonic ones."""
    return category.direction[1:] in ("", "×" if crossing else "⋄")


def compose(f, g, degree):
    return lam(lambda x: compose(f, app(g, x), degree - 1)) if degree else app(f, g)


def substituted(functor, other, way, slash):
    if not (isinstance(other, Slash) and isinstance(inner := functor.result, Slash)):
        return
    crossed = not points(other, slash)
    shaped = points(inner, slash) and points(functor, slash) != crossed
    if shaped and all(allows(part, crossed) for part in (functor, inner, other)):
        bound = {}
        if match(inner.argument, other.result, bound) and match(
            functor.argument, other.argument, bound
        ):
            gap = merged(functor.argument, other.argument)
            result = done(Slash(inner.result, other.direction, gap), bound)
            yield f"{way}S", result, lambda f, g: lam(lambda x: app(f, x, app(g, x)))


def done(category, bound):
    return rename(substitute(category, bound))


class Reference:
    """An item is a kind, a category and a meaning.

    The kind is empty for a phrase. A `half` is a coordinator and its right conjunct, and a `group`
    is conjoined entities: the meaning of each is a tuple that starts with the connective. A
    `cluster` is arguments that have been raised and composed.
    """

    def __init__(self, lexicon):
        self.lexicon = lexicon
        self.families = lexicon.families
        self.cell = cache(self.cell)

    def parse(self, text):
        """Each reading's canonical form, with its best score."""
        best = {}
        for phrases, skipped in self.segmentations(text.split()):
            for (kind, category, term), score in self.cell(phrases):
                if not kind and any(match(s, category, {}) for s in self.lexicon.starts):
                    form, total = canonical(term), score + skipped * UNTRAINED["skip"]["any word"]
                    best[form] = max(total, best.get(form, total))
        return best

    def segmentations(self, tokens):
        if not tokens:
            yield (), 0
        for size in range(1, len(tokens) + 1):
            phrase = " ".join(tokens[:size])
            for rest, skipped in self.segmentations(tokens[size:]):
                if any(entry.words == phrase for entry in self.lexicon.entries):
                    yield (phrase, *rest), skipped
                if size == 1 and "skipping" in self.families:
                    yield rest, skipped + 1

    def cell(self, phrases):
        found = []
        for entry in self.lexicon.entries:
            if (entry.words,) == phrases:
                template = entry.template
                kind = "coordinator" if template.connective else ""
                meaning = template.connective or named(entry_term(entry))
                found.append(((kind, template.category, meaning), entry.weight))
        for split in range(1, len(phrases)):
            for left, a in self.cell(phrases[:split]):
                for (kind, category, meaning), b in self.cell(phrases[split:]):
                    for name, item in self.binary(left, (kind, rename(category, "'"), meaning)):
                        found.append((item, a + b + UNTRAINED["rule"].get(name, 0)))
        built = self.distinct(found)
        return self.distinct([shifted for item in built for shifted in self.unary(*item, ())])

    def distinct(self, scored):
        best = {}
        for (kind, category, meaning), score in sorted(scored, key=lambda pair: -pair[1]):
            if kind:
                best.setdefault((kind, category, meaning), ((kind, category, meaning), score))
            elif well_sorted(meaning := beta(meaning), self.lexicon.signature):
                key = category, canonical(meaning, factor=False)
                best.setdefault(key, ((kind, category, meaning), score))
        return list(best.values())

    def unary(self, item, score, used):
        """An item, and what up to three different unary rules make of it."""
        yield item, score
        kind, category, term = item
        if kind or len(used) == 3:
            return
        steps, weights = [], UNTRAINED["rule"]
        for rule in self.lexicon.unary_rules:
            if match(rule.input, category, {}):
                steps.append((rule.name, rule.output, app(named(rule.term), term), rule.weight))
        if "relaxed" in self.families and match(category, NP, {}):
            for constant in self.lexicon.signature:
                if len(constant.parameters) == 2:
                    steps.append((constant, MODIFIER, role(constant, term), weights["role"]))
        nominal = match(category, MODIFIER, {}) and arity(category)
        if "relaxed" in self.families and nominal:
            anything = app(term, lam(lambda _: ("const", TRUE)))
            steps.append(("null head", category.result, anything, weights["null head"]))
        for name, result, meaning, weight in steps:
            if name not in used:
                yield from self.unary(("", result, meaning), score + weight, (*used, name))

    def binary(self, left, right):
        if not left[0] and not right[0]:
            for name, category, make in self.rules(left[1], right[1]):
                yield name, ("", category, make(left[2], right[2]))
        elif "coordination" in self.families:
            yield from self.coordinated(left, right)
        if self.families.issuperset(["coordination", "raising", "composition"]):
            yield from self.clusters(left, right)

    def rules(self, left, right):
        yield from self.directed(left, right, ">", "/")
        for name, category, make in self.directed(right, left, "<", "\\"):
            yield name, category, lambda a, b, make=make: make(b, a)

    def directed(self, functor, other, way, slash):
        on = self.families.issuperset
        for degree in range(1, 4 if on(["generalised"]) else 2):
            yield from self.composed(functor, other, way, slash, degree)
        if not isinstance(functor, Slash):
            return
        if on(["substitution"]):
            yield from substituted(functor, other, way, slash)
        mark = "" if points(functor, slash) else "r"
        if mark and not on(["relaxed"]):
            return
        if on(["application"]) and match(functor.argument, other, bound := {}):
            yield way + mark, done(functor.result, bound), app
        if on(["application", "raising"]) and lifts(other, functor.argument, bound := {}):
            yield f"{way}T{mark}", done(functor.result, bound), lambda f, a: app(f, raised(a))

    def composed(self, functor, other, way, slash, degree):
        """Composition of one degree. An atom is raised for it, over what it is composed with."""
        on, passed, name = self.families.issuperset, [], "B" if degree == 1 else f"B{degree}"
        while isinstance(other, Slash) and len(passed) < degree:
            passed.insert(0, other)
            other = other.result
        crossed = [part for part in passed if not points(part, slash)]
        if len(passed) < degree or not all(allows(p, not points(p, slash)) for p in passed):
            return
        relaxed = on(["relaxed", "composition"]) and degree == 1
        harmonic = on(["composition"]) or on(["generalised"])
        licensed = on(["crossing"]) if crossed else harmonic
        name, lift = name + "x" * bool(crossed), lambda f: f
        if isinstance(functor, Atom) and on(["raising"]) and licensed and isinstance(other, Slash):
            if other.direction[0] == slash or any(match(functor, p.argument, {}) for p in crossed):
                return
            seeking = Slash(other.result, other.direction, functor)
            functor = Slash(other.result, slash + other.direction[1:], seeking)
            name, lift = f"T{name}", raised
        if not isinstance(functor, Slash):
            return
        mark = "" if points(functor, slash) else "r"
        modal = allows(functor, bool(crossed)) and allows(functor, not points(passed[0], slash))
        if modal and (relaxed or (licensed and not mark)):
            result = functor.result
            for part in passed:
                result = Slash(result, part.direction, part.argument)
            if match(functor.argument, other, bound := {}):
                yield (
                    way + name + mark,
                    done(result, bound),
                    lambda f, g: compose(lift(f), g, degree),
                )

    def raisings(self, category, term, slash):
        """A phrase raised over each function that an entry is or leaves, other than a modifier."""
        for entry in self.lexicon.entries:
            frame = rename(entry.template.category, '"')
            while isinstance(frame, Slash) and arity(frame) and "?" not in outline(frame):
                wants = frame.direction[0] == slash
                wants = wants and outline(frame.argument) != outline(frame.result)
                if (
                    wants
                    and "?" not in outline(category)
                    and match(frame.argument, category, bound := {})
                ):
                    back = ("\\" if slash == "/" else "/") + frame.direction[1:]
                    yield done(Slash(frame.result, back, frame), bound), raised(term)
                frame = frame.result

    def clusters(self, left, right):
        """Two neighbours compose, once the one that is nearer to their verb has been raised."""
        for near, far, wants, slash in ((left, right, "/", "\\"), (right, left, "\\", "/")):
            if near[0] not in ("", "cluster") or far[0] or "?" in outline(far[1]):
                continue
            nears = [near[1:]] if near[0] else list(self.raisings(*near[1:], wants))
            for (inner, g), (outer, f) in product(
                nears, [far[1:], *self.raisings(*far[1:], wants)]
            ):
                inner, outer = rename(inner), rename(outer, "'")
                if not all(isinstance(c, Slash) and points(c, slash) for c in (inner, outer)):
                    continue
                modal = allows(inner, False) and allows(outer, False)
                if modal and match(outer.argument, inner.result, bound := {}):
                    whole = Slash(outer.result, inner.direction, inner.argument)
                    yield "cluster", ("cluster", done(whole, bound), compose(f, g, 1))

    def coordinated(self, left, right):
        (kind, mine, a), (other_kind, theirs, b) = left, right
        raising, kinds = "raising" in self.families, (kind, other_kind)
        alike = match(mine, theirs, bound := {})
        category = done(mine, bound)
        if kind == "coordinator" and other_kind in ("", "cluster"):
            yield "and", (f"{other_kind} half".strip(), rename(theirs), (a, b))
        elif other_kind.endswith("half") and kind in ("", "group", "cluster") and alike:
            if kinds == ("cluster", "cluster half"):
                rest = pointwise(b[0], a, b[1], arity(category))
                yield "cluster list", (other_kind, category, (b[0], rest))
            if arity(category) is not None:
                yield "&", ("", category, pointwise(b[0], a, b[1], arity(category)))
            elif raising and isinstance(unfold(category)[0], Atom):
                yield "&T", ("group", category, (b[0], a, b[1]))
        elif kinds == ("", "half") and raising:
            if lifts(mine, theirs, {}) and arity(theirs):
                yield "&T", ("", rename(theirs), pointwise(b[0], raised(a), b[1], arity(theirs)))
            if lifts(theirs, mine, {}) and arity(mine):
                yield "&T", ("", mine, pointwise(b[0], a, raised(b[1]), arity(mine)))
        elif kinds in (("group", ""), ("", "group")):
            for name, result, make in self.rules(mine, theirs):
                if arity(result) is not None:
                    yield name, ("", result, spread(make, a, b, arity(result)))
            if other_kind and alike:
                yield "list", ("group", category, (b[0], a, b))


def role(predicate, value):
    def modified(f, x):
        return app(("const", AND), app(f, x), app(("const", predicate), x, value))

    return lam(lambda f: lam(lambda x: modified(f, x)))


def spread(make, a, b, arguments):
    """Combine with each member of the group that is `a` or `b`, and conjoin the results."""
    if a[0] in "∧∨":
        return pointwise(a[0], *[spread(make, part, b, arguments) for part in a[1:]], arguments)
    if b[0] in "∧∨":
        return pointwise(b[0], *[spread(make, a, part, arguments) for part in b[1:]], arguments)
    return make(a, b)
