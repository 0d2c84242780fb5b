"""Figures as terminal text, SVG and HTML. All three place the same marks on a character grid."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from lfdsl.logic.text_width import cell_len, printable, wrap
from lfdsl.runtime.model.results import Derivation, Reading, Result
from lfdsl.workbench.display import figures
from lfdsl.workbench.display.figures import Heading, Notes, Section, number
from lfdsl.workbench.display.layout import PAGE, Layout, Panel

_ADVANCE, _LINE, _RULE_LINE, _MARGIN = 8, 18, 12, 12
_FONT = "'DejaVu Sans Mono',Menlo,Consolas,monospace"
_COLOURS = {"category": "#0b5cad", "label": "#a4400e", "rule": "#6b7280", "borrowed": "#6b7280"}
_INK = "#1b1f24"
_TERMINAL = {"words": "1", "heading": "1", "category": "36", "label": "33", "rule": "2"}


class Mark(NamedTuple):
    """Text centred in `width` characters. A `rule` or `borrowed` mark is a line, with no text."""

    style: str
    left: int
    width: int
    text: str = ""


Line = list[Mark]


def _at(style: str, left: int, text: str) -> Mark:
    return Mark(style, left, cell_len(text), text)


def _panel_lines(panel: Panel) -> Iterator[Line]:
    if panel.name:
        yield [_at("label", 0, panel.name)]
    words = [(cell, wrap(cell.node.words, cell.width)) for cell in panel.rows[0]]
    for k in range(-max(len(lines) for _, lines in words), 0):
        yield [Mark("words", c.left, c.width, lines[k]) for c, lines in words if len(lines) >= -k]
    for row in panel.rows:
        rules = []
        for cell in row:
            label = cell.node.label
            length = cell.width - (cell_len(label) + 1 if label else 0)
            rules.append(Mark("borrowed" if cell.node.borrowed else "rule", cell.left, length))
            rules += [_at("label", cell.left + length + 1, label)] if label else []
        yield rules
        yield [Mark("category", c.left, c.width, c.node.category) for c in row if c.node.category]
        for k in range(max(len(cell.lines) for cell in row)):
            yield [Mark("meaning", c.left, c.width, c.lines[k]) for c in row if k < len(c.lines)]


def _fact_lines(facts: Notes, width: int, notation: str) -> Iterator[Line]:
    scores = ["" if row.score is None else number(row.score) for row in facts.rows]
    end = max(cell_len(row.label) for row in facts.rows) + 2 + max(map(len, scores))
    left = end + 2 * any(scores)
    for (label, value, _), score in zip(facts.rows, scores, strict=True):
        opening = [_at("category", 0, printable(label)), _at("label", end - len(score), score)]
        text = value if isinstance(value, str) else value.show(notation)
        for line in wrap(text, max(width - left, 20)):
            yield [*opening, _at("meaning", left, line)]
            opening = []


def _lines(blocks: Sequence[Section], width: int, notation: str = "unicode") -> list[Line]:
    lines: list[Line] = []
    layout = Layout(width, notation)
    for block in blocks:
        if isinstance(block, Heading):
            lines += [*[[_at("heading", 0, line)] for line in wrap(block.text, width)], []]
        elif isinstance(block, Notes):
            lines += [*_fact_lines(block, width, notation), []]
        else:
            lines += [line for panel in layout.panels(block) for line in (*_panel_lines(panel), [])]
    return lines[:-1]


def to_text(
    blocks: Sequence[Section], width: int = 100, notation: str = "unicode", *, colour: bool = False
) -> str:
    strokes = (
        {"rule": "-", "borrowed": "."} if notation == "ascii" else {"rule": "─", "borrowed": "┄"}
    )
    texts = []
    for line in _lines(blocks, width, notation):
        text, column = "", 0
        for style, left, room, content in (mark for mark in line if mark.width):
            content = strokes[style] * room if style in strokes else content
            start = left + (room - cell_len(content)) // 2
            styled = f"\x1b[{_TERMINAL[style]}m{content}\x1b[0m" if style in _TERMINAL else content
            text += " " * (start - column) + (styled if colour else content)
            column = start + cell_len(content)
        texts.append(text)
    return "\n".join(texts) + "\n"


def to_svg(blocks: Sequence[Section], width: int = PAGE, notation: str = "unicode") -> str:
    return _svg(_lines(blocks, width, notation))


def _svg(lines: Sequence[Line]) -> str:
    shapes, top, right = [], _MARGIN, 0
    for line in lines:
        height = _RULE_LINE if line and line[0].style in ("rule", "borrowed") else _LINE
        middle = top + height // 2
        for style, left, room, text in (mark for mark in line if mark.width):
            x, length = _MARGIN + left * _ADVANCE, room * _ADVANCE
            colour = _COLOURS.get(style, _INK)
            right = max(right, x + length)
            if not text:
                dashes = ' stroke-dasharray="2 3"' if style == "borrowed" else ""
                shapes.append(f'<path d="M{x} {middle}.5h{length}" stroke="{colour}"{dashes}/>')
                continue
            look = ' font-weight="bold"' if style in ("words", "heading") else ""
            # A fixed length keeps columns apart whichever font the viewer has.
            look += f' textLength="{cell_len(text) * _ADVANCE}" lengthAdjust="spacingAndGlyphs"'
            place = f'x="{x + length // 2}" y="{middle + 4}"'
            shapes.append(f'<text {place} fill="{colour}"{look}>{escape(text)}</text>')
        top += height
    width, height = right + _MARGIN, top + _MARGIN
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="{_FONT}" font-size="13.3"'
        ' text-anchor="middle" xml:space="preserve">'
    )
    return "\n".join(
        [opening, '<rect width="100%" height="100%" fill="#fff"/>', *shapes, "</svg>\n"]
    )


def to_html(blocks: Sequence[Section], width: int = PAGE, notation: str = "unicode") -> str:
    """A fragment that needs no style sheet, as a notebook wants."""
    parts, layout = [], Layout(width, notation)
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"<h3>{escape(printable(block.text))}</h3>")
        elif isinstance(block, Notes):
            parts.append(_table(block, notation))
        else:
            pictures = [_svg(list(_panel_lines(panel))) for panel in layout.panels(block)]
            parts += [f'<div style="overflow-x:auto">{picture}</div>' for picture in pictures]
    return "\n".join(parts)


def _table(facts: Notes, notation: str) -> str:
    rows, cell = [], "padding:.2em .7em;vertical-align:baseline;text-align:"
    for label, value, score in facts.rows:
        text = escape(printable(value if isinstance(value, str) else value.show(notation)))
        weight = "normal" if label.startswith(" ") else "bold"
        rows.append(
            f'<tr><th style="{cell}left;white-space:pre;font-weight:{weight}">{escape(label)}</th>'
            f'<td style="{cell}right">{"" if score is None else number(score)}</td>'
            f'<td style="{cell}left">{text if isinstance(value, str) else f"<code>{text}</code>"}'
            "</td></tr>"
        )
    return "\n".join(['<table style="margin:1em 0">', *rows, "</table>"])


def to_page(blocks: Sequence[Section], width: int = PAGE, notation: str = "unicode") -> str:
    """A whole HTML page, which loads nothing and runs nothing."""
    title = next((block.text for block in blocks if isinstance(block, Heading)), "lfdsl")
    return f"""<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>{escape(printable(title))}</title>
<style>
body {{ font-family: system-ui, sans-serif; margin: 2em; color: {_INK}; background: #fff }}
code {{ font: 13.3px {_FONT} }}
</style></head><body>
{to_html(blocks, width, notation)}
</body></html>
"""


def notebook_html(shown: Result | Reading | Derivation) -> str:
    """What Jupyter displays for a result, a reading or a derivation."""
    if isinstance(shown, Result):
        return to_html(figures.result_blocks(shown))
    if isinstance(shown, Reading):
        return to_html(figures.reading_blocks(shown))
    return to_html(figures.derivation_blocks(shown))
