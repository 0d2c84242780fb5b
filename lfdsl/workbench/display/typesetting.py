"""Figures as LaTeX. A derivation is a plain `tabular`, so that it can be pasted into a paper."""

import re
from collections.abc import Iterator, Sequence

from lfdsl.logic.notations import latex_text
from lfdsl.logic.terms import Term
from lfdsl.logic.text_width import printable
from lfdsl.workbench.display.figures import Heading, Notes, Section, number
from lfdsl.workbench.display.layout import GAP, PAGE, Box, Layout, Panel

_EM = 0.53
"""The room for one character of a meaning."""
_SYMBOLS = {"λ": "lambda", "∃": "exists", "∀": "forall", "¬": "neg", "∧": "wedge", "∨": "vee"}
_SYMBOLS |= {"→": "rightarrow", "≠": "neq", "≤": "leq", "≥": "geq", "↑": "uparrow"}
_SYMBOLS |= {"↔": "leftrightarrow", "ι": "iota", "⋆": "star", "⋄": "diamond", "×": "times"}
_IN_MATH = {ord(symbol): f"\\ensuremath{{\\{name}}}" for symbol, name in _SYMBOLS.items()}

_OPENING = r"""\documentclass{article}
\usepackage[a4paper,landscape,margin=15mm]{geometry}
\usepackage{amstext,iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\else\usepackage{fontspec}\fi
\pagestyle{empty}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1em}
\begin{document}"""


def to_latex(blocks: Sequence[Section], width: int = PAGE) -> str:
    """A whole document. Words outside the Latin script need XeLaTeX or LuaLaTeX, and a font."""
    parts, layout = [_OPENING], Layout(width)
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"\\subsection*{{{_text(block.text)}}}")
        elif isinstance(block, Notes):
            parts.append("\n".join(_facts(block)))
        else:
            parts += ["\n".join(_panel(panel)) for panel in layout.panels(block)]
    return "\n\n".join([*parts, "\\end{document}\n"])


def _text(text: str) -> str:
    return _literal(latex_text(text))


def _literal(escaped: str) -> str:
    """With no symbol that pdfLaTeX lacks, and no ligature such as `--`."""
    return re.sub(r"([-,!?`'])(?=[-,`'])", r"\1{}", printable(escaped).translate(_IN_MATH))


def _form(term: Term) -> str:
    return f"${_literal(term.show('latex'))}$"


def _facts(facts: Notes) -> Iterator[str]:
    yield "\\begin{tabular}{@{}lrp{0.75\\linewidth}@{}}"
    for label, value, score in facts.rows:
        name = f"\\quad {_text(label)}" if label.startswith(" ") else f"\\textbf{{{_text(label)}}}"
        content = _text(value) if isinstance(value, str) else _form(value)
        share = "" if score is None else f"${number(score)}$"
        yield f"{name} & {share} & \\raggedright {content} \\tabularnewline"
    yield "\\end{tabular}"


def _panel(panel: Panel) -> Iterator[str]:
    columns, gap = len(panel.rows[0]), f"@{{\\hspace{{{GAP * _EM:g}em}}}}"

    def line(row: Sequence[Box], contents: Sequence[str], align: str = "t") -> str:
        cells, column = [], 0
        for cell, content in zip(row, contents, strict=True):
            box = f"\\parbox[{align}]{{{cell.width * _EM:.2f}em}}"
            box += f"{{\\centering\\strut {content}\\strut}}"
            if (span := cell.last - cell.first) > 1:
                shape = "@{}c" + (gap if cell.last < columns else "@{}")
                box = f"\\multicolumn{{{span}}}{{{shape}}}{{{box}}}"
            cells += [""] * (cell.first - column) + [box]
            column = cell.last
        return " & ".join(cells) + " \\tabularnewline"

    name = f"\\leavevmode\\llap{{{panel.name}\\ }}" if panel.name else ""
    yield f"{name}\\begin{{tabular}}[t]{{@{{}}{gap.join('c' * columns)}@{{}}}}"
    yield line(panel.rows[0], [f"\\textbf{{{_text(c.node.words)}}}" for c in panel.rows[0]], "b")
    for row in panel.rows:
        yield line(row, [_rule(cell) for cell in row]) + "[-0.6ex]"
        yield line(row, [f"\\textsf{{{_text(cell.node.category)}}}" for cell in row])
        yield line(row, [_form(c.node.meaning) if c.node.meaning else "" for c in row]) + "[-0.6ex]"
    yield "\\end{tabular}"


def _rule(cell: Box) -> str:
    label = f"\\,{{\\scriptsize {_text(cell.node.label)}}}" if cell.node.label else ""
    fill = (
        "\\dotfill" if cell.node.borrowed else "\\leaders\\hrule height 0.55ex depth -0.45ex\\hfill"
    )
    return f"\\makebox[\\linewidth]{{{fill}{label}}}"
