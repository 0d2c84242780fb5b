"""Sphinx's settings. `make docs` builds the manual, and tests/test_docs.py runs its examples."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import lfdsl
from lfdsl.workbench.highlighting import LexLexer

project = "lfdsl"
release = lfdsl.__version__
extensions = ["myst_parser"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3
html_show_copyright = False


def setup(app):
    app.add_lexer("lex", LexLexer)
