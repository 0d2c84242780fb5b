"""From the text of a form to its term."""

from collections.abc import Mapping

from lfdsl.compiler.abbreviations import spelt_out
from lfdsl.grammar.forms import read_expression
from lfdsl.grammar.source import Misspelt, Source, SourceError
from lfdsl.logic.evaluation import Evaluator
from lfdsl.logic.expressions import Binder, Expr, Name, parts
from lfdsl.logic.inference import Inference
from lfdsl.logic.limits import DEFAULT_LIMITS, LimitError, Limits, within_stack
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import Term
from lfdsl.logic.types import Type


def read_form(
    text: str,
    signature: Signature | None = None,
    notation: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
    types: Mapping[str, Type] = {},
) -> Term:
    """The normal term for `text`. Names that the signature lacks are new constants.

    A name that is in `types`, and that nothing in the form binds, has that type.
    """
    source = Source("<form>", text)
    try:
        with within_stack(limits.depth):
            expr = read_expression(source.text, notation, limits.depth)
        if types:
            _give_types(expr, types)
        return infer_form(expr, signature or Signature(), limits)
    except Misspelt as error:
        raise SourceError([error.at(source)]) from None


def _give_types(expr: Expr, types: Mapping[str, Type]) -> None:
    found = parts(expr)
    bound = {part.variable.text for part in found if isinstance(part, Binder)}
    for part in found:
        if isinstance(part, Name) and part.text in types and part.text not in bound:
            part.type = part.type or types[part.text]


def infer_form(expr: Expr, signature: Signature, limits: Limits = DEFAULT_LIMITS) -> Term:
    """Raises `Misspelt` with the first mistake."""
    inference = Inference(signature.lookup, open_world=True)
    try:
        with within_stack(limits.depth):
            expr = spelt_out(expr, signature) if signature.abbreviations else expr
            type_ = inference.infer(expr)
            inference.solve()
            if not inference.mistakes:
                term = inference.term([expr], type_, lambda: Evaluator(signature.masks()))
    except LimitError as error:
        raise Misspelt(expr.span, str(error)) from None
    if inference.mistakes:
        raise Misspelt(*inference.mistakes[0][:3])
    return term
