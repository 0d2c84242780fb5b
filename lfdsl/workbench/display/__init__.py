"""Readings as people see them: text, SVG, HTML and LaTeX. Nothing here prints."""
