"""Opens a form's binders, so that a body can be matched and said in parts."""

from lfdsl.compiler.lexicon import JOINED, SUBJECT
from lfdsl.logic.queries import AGGREGATES, CLAUSES, query_built_in
from lfdsl.logic.terms import AND, App, Const, Lam, Term, Var, conjuncts, constants, join, relabel

VARIABLE = "variable"
"""The kind of the constant that stands for a bound variable, once its binder has been opened."""


class Binders:
    """The binders of one form. Each is opened once, so that equal parts stay equal."""

    def __init__(self) -> None:
        self.nouns: dict[Term, Const] = {}
        """For a variable, the first property that its body gives it, such as its table."""
        self.roles: dict[Term, str] = {}
        """Each variable is a `SUBJECT`, unless it is only `JOINED` to the rows of an answer."""
        self._opened: dict[Term, tuple[Const, Term]] = {}

    def open(self, function: Lam, role: str = SUBJECT) -> tuple[Const, Term]:
        """A new constant for a closed function's variable, and the body with that in place."""
        if function not in self._opened:
            variable = Const(str(len(self.roles)), function.type, VARIABLE)
            self.roles[variable] = role

            def fill(leaf: Term, depth: int) -> Term:
                return variable if type(leaf) is Var and leaf.index == depth else leaf

            body = relabel(function.body, fill)
            for part in conjuncts(body):
                said = isinstance(part, App) and part.args == (variable,) and part.head
                if isinstance(said, Const) and said.kind == "name" and not query_built_in(said):
                    self.nouns.setdefault(variable, said)
            if any(map(_joins_rows, conjuncts(body))):
                body = join(AND, [flat for part in conjuncts(body) for flat in self._flat(part)])
            self._opened[function] = variable, body
        return self._opened[function]

    def _flat(self, part: Term) -> list[Term]:
        """A conjunct; or, if it joins a table to the answer's rows, all it says but the join."""
        if not _joins_rows(part):
            return [part]
        assert isinstance(part, App) and isinstance(part.args[0], Lam)
        variable, body = self.open(part.args[0], JOINED)
        noun = self.nouns.get(variable)
        membership = App(noun, (variable,)) if noun else None
        return [said for said in conjuncts(body) if said != membership and not self._is_key(said)]

    def _is_key(self, part: Term) -> bool:
        """Whether a conjunct is `key(y) = x`, of two variables."""
        if not isinstance(part, App) or _name(part) != "=":
            return False
        left, right = part.args
        return right in self.roles and isinstance(left, App) and left.args[0] in self.roles


def _name(part: App) -> str:
    return part.head.name if isinstance(part.head, Const) else ""


def _joins_rows(part: Term) -> bool:
    """Whether a conjunct is an ∃ whose variable the answer shows, groups, sorts or counts."""
    if not isinstance(part, App) or _name(part) != "∃" or not isinstance(part.args[0], Lam):
        return False
    return any(_joins_rows(inner) or _lists(inner) for inner in conjuncts(part.args[0].body))


def _lists(part: Term) -> bool:
    if not isinstance(part, App):
        return False
    heads = [part.head, *(arg.head for arg in part.args if isinstance(arg, App))]
    return any(query_built_in(c) in (*CLAUSES, *AGGREGATES) for h in heads for c in constants(h))
