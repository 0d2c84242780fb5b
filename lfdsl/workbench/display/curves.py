"""Draws what each threshold of confidence would give: how many answers, and how many right."""

import io
from importlib.util import find_spec
from pathlib import Path

from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.corpus.metrics import Evaluation, share

_SUFFIXES = (".svg", ".png", ".pdf")


def check_output(name: str) -> None:
    """Refuse, before any work is done, a plot that could not be drawn."""
    if Path(name).suffix.lower() not in _SUFFIXES:
        raise LfdslError(f"cannot draw {name}: its name must end in {', '.join(_SUFFIXES)}")
    if not Path(name).parent.is_dir():
        raise LfdslError(f"cannot write {name}: its folder is missing")
    if find_spec("matplotlib") is None:
        raise LfdslError("a plot needs matplotlib: install lfdsl with its extra `plot`")


def precision_against_coverage(evaluation: Evaluation, name: str) -> bytes:
    """The curve, with the grammar's own threshold marked, in the format that `name` ends in."""
    from matplotlib.figure import Figure  # an extra, and slow to import

    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes, points, whole = figure.subplots(), evaluation.curve(), evaluation.groups["all"]
    axes.plot([100 * point[1] for point in points], [100 * point[2] for point in points])
    if whole.accepted:
        place = (
            100 * share(whole.accepted, whole.turns),
            100 * share(whole.accepted_right, whole.accepted),
        )
        axes.plot(*place, "o", label=f"confidence {evaluation.min_confidence:g} or more")
        axes.legend(loc="lower left")
    axes.set(xlabel="coverage: turns answered (%)", ylabel="precision: answers right (%)")
    axes.set_xlim(0, 100)
    axes.grid(alpha=0.3)
    figure.savefig(drawn := io.BytesIO(), format=Path(name).suffix[1:].lower())
    return drawn.getvalue()
