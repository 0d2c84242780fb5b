"""Why a turn was read as it was, in any of four formats."""

from collections.abc import Sequence

from attrs import define

from lfdsl.runtime.model.results import Result
from lfdsl.workbench.display import drawing, figures, typesetting
from lfdsl.workbench.display.figures import Section
from lfdsl.workbench.display.layout import PAGE


@define(repr=False)
class Explanation:
    """Displays itself in Jupyter, and prints as text."""

    blocks: Sequence[Section]

    def text(self, width: int = 100, notation: str = "unicode", *, colour: bool = False) -> str:
        return drawing.to_text(self.blocks, width, notation, colour=colour)

    def svg(self, width: int = PAGE, notation: str = "unicode") -> str:
        return drawing.to_svg(self.blocks, width, notation)

    def html(self, width: int = PAGE, notation: str = "unicode") -> str:
        return drawing.to_page(self.blocks, width, notation)

    def latex(self, width: int = PAGE) -> str:
        return typesetting.to_latex(self.blocks, width)

    def __repr__(self) -> str:
        return self.text().rstrip("\n")

    def _repr_html_(self) -> str:
        return drawing.to_html(self.blocks)


def explain(result: Result) -> Explanation:
    """Each reading's derivation, steps and score; or why the turn has no reading."""
    return Explanation(figures.result_blocks(result))
