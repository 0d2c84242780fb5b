"""Python callables that stand for predicates, functions and actions, checked with typeguard."""

import datetime
import inspect
import typing
from collections.abc import Callable, Collection, Iterable, Sequence
from decimal import Decimal
from typing import Any

from lfdsl.logic.limits import LfdslError
from lfdsl.logic.signature import BUILT_INS, Signature
from lfdsl.logic.spelling import counted, did_you_mean
from lfdsl.logic.terms import Const
from lfdsl.logic.types import Masks, show_type, simple

_VALUES: dict[str, tuple[Any, ...]] = {
    "t": (True,),
    "date": (datetime.date.min,),
    "time": (datetime.time.min,),
    "i": (1, 1.5, Decimal(1)),
    "string": ("",),
}
"""For each sort whose Python types are fixed, a value of each."""


class HostError(LfdslError):
    """A callable that does not fit its constant, or that returned something that does not."""


class Host:
    """A callable and the constant that it stands for. An action's result is not checked."""

    def __init__(
        self, signature: Signature, name: str, function: Callable[..., Any], *, action: bool = False
    ) -> None:
        self.name = name
        self._function = function
        self._action = action
        self.confirm = False
        """Whether the user is asked before this action is carried out."""
        self._masks = signature.masks()
        if not _fits(function, Callable) or inspect.iscoroutinefunction(function):
            raise HostError(f"`{name}` must be bound to a plain callable")
        try:
            self._signature = inspect.signature(function, eval_str=True)
        except (NameError, ValueError) as error:
            raise HostError(f"cannot read the signature given for `{name}`: {error}") from None
        self.constant = self._choose(signature)
        self.sorts = [str(sort) for sort in self.constant.parameters]
        self.result = str(self.constant.result)
        self._hints = self._parameter_hints(len(self.sorts))
        self.takes_all = [action and _element(hint) is not None for hint in self._hints]
        """For each argument of an action, whether the callable takes all its values at once."""
        for hint, sort, many in zip(self._hints, self.sorts, self.takes_all, strict=True):
            if not self._admits(_element(hint) if many else hint, sort):
                raise HostError(f"`{name}` is given the sort `{sort}`, which is no {_name(hint)}")

    def _choose(self, signature: Signature) -> Const:
        name = self.name
        family = [c for c in signature.lookup(name) if all(simple(p) == "e" for p in c.parameters)]
        if not family or name in BUILT_INS:
            hint = did_you_mean(name, signature.families)
            raise HostError(f"`{name}` is no predicate or function of the grammar. {hint}".strip())
        fitting = [c for c in family if self._takes(len(c.parameters))]
        fitting = [c for c in fitting if c.parameters or c.result == "t"]
        if not fitting:
            takes = " or ".join(
                dict.fromkeys(counted(len(c.parameters), "argument") for c in family)
            )
            raise HostError(f"`{name}` takes {takes}, but the callable takes {self._signature}")
        returns = _hint(self._signature.return_annotation)
        if self._action:
            fitting = [c for c in fitting if c.result == "t"]
        else:
            fitting = [c for c in fitting if self._admits(returns, str(c.result))]
        if len(fitting) != 1:
            types = " or ".join(show_type(c.type) for c in family)
            cause = "fits more than one" if fitting else f"returns {_name(returns)}"
            cause = "is an action, whose type ends in t" if self._action and not fitting else cause
            raise HostError(f"`{name}` has type {types}, but the callable {cause}")
        return fitting[0]

    def _takes(self, count: int) -> bool:
        try:
            self._signature.bind(*[None] * count)
        except TypeError:
            return False
        return True

    def _parameter_hints(self, count: int) -> list[Any]:
        positional = [p for p in self._signature.parameters.values() if p.kind <= p.VAR_POSITIONAL]
        return [_hint(positional[min(k, len(positional) - 1)].annotation) for k in range(count)]

    def _admits(self, hint: Any, sort: str) -> bool:
        samples = _samples(sort, self._masks)
        return any(_fits(sample, hint) for sample in samples) if samples else hint is not bool

    def __call__(self, *args: Any) -> Any:
        for arg, hint in zip(args, self._hints, strict=True):
            if not _fits(arg, hint):
                raise HostError(f"`{self.name}` takes {_name(hint)}, but the database has {arg!r}")
        returned = self._function(*args)
        promised = _hint(self._signature.return_annotation)
        if not _fits(returned, promised):
            raise HostError(f"`{self.name}` returned {returned!r}, which is no {_name(promised)}")
        if not self._action and (returned is not None or self.result == "t"):
            kinds = [type(sample) for sample in _samples(self.result, self._masks)]
            truth = isinstance(returned, bool) == (self.result == "t")
            if not truth or not any(_fits(returned, kind) for kind in kinds or [typing.Hashable]):
                what = f"of the sort `{self.result}`" if self.result != "t" else "True or False"
                raise HostError(f"`{self.name}` returned {returned!r}, which is not {what}")
        return returned


def _samples(sort: str, masks: Masks) -> tuple[Any, ...]:
    if sort == "t":
        return _VALUES[sort]
    return next((v for s, v in _VALUES.items() if s != "t" and masks.is_below(sort, s)), ())


def _fits(value: Any, hint: Any) -> bool:
    import typeguard

    every_item = typeguard.CollectionCheckStrategy.ALL_ITEMS
    config = typeguard.TypeCheckConfiguration(collection_check_strategy=every_item)
    try:
        typeguard.check_type_internal(value, hint, typeguard.TypeCheckMemo({}, {}, config=config))
    except typeguard.TypeCheckError:
        return False
    return True


def _hint(annotation: Any) -> Any:
    return Any if annotation is inspect.Parameter.empty else annotation


def _name(hint: Any) -> str:
    return inspect.formatannotation(hint)


def _element(hint: Any) -> Any:
    """What a list holds; None for a hint that is not of a list."""
    if (typing.get_origin(hint) or hint) not in (list, Sequence, Collection, Iterable):
        return None
    return next(iter(typing.get_args(hint)), Any)
