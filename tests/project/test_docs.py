"""Runs the examples of the README and of every page of the manual, and builds the manual.

A page runs from top to bottom in a folder of its own, which starts with a copy of `examples`:

- a `python` block with `>>>` is a doctest, and shares its names with the page's other blocks;
- in a `console` block each `$ ` line goes to the shell, and what follows it is its standard output
  and standard error together. In both kinds, `...` stands for any text;
- a block after `<!-- file: NAME -->` is written to NAME, and one after `<!-- not run -->` is left.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

BLOCK = re.compile(
    r"(?:^ *<!-- (?P<note>[^\n]*?) -->\n\n?)?"
    r"^ *(?P<fence>`{3,})(?P<language>[^\n]*)\n(?P<body>.*?)^ *(?P=fence)$",
    re.MULTILINE | re.DOTALL,
)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LAUNCH = f"""
python() {{ {shlex.quote(sys.executable)} "$@"; }}
lfc() {{ python -m lfdsl "$@"; }}
"""


def console_failures(body, place):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1", "COLUMNS": "100"}
    for command, expected in COMMAND.findall(body):
        output = subprocess.run(
            ["bash", "-c", LAUNCH + command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=environment,
            timeout=120,
        ).stdout
        if not doctest.OutputChecker().check_output(expected, output, FLAGS):
            yield f"{place}: $ {command}\nExpected:\n{expected}Got:\n{output}"


def page_failures(text, name):
    """Run a page in the current folder, and describe each example that went otherwise."""
    failures, names = [], {}
    for block in BLOCK.finditer(text):
        note, body = block["note"] or "", textwrap.dedent(block["body"])
        line = text.count("\n", 0, block.start("body"))
        if note.startswith("file: "):
            path = Path(note.removeprefix("file: "))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(body, "utf-8")
        elif note == "not run":
            continue
        elif block["language"] == "console":
            failures += console_failures(body, f"{name}:{line}")
        elif block["language"] in ("python", "pycon"):
            test = doctest.DocTestParser().get_doctest(body, names, name, name, line)
            doctest.DocTestRunner(optionflags=FLAGS).run(test, None, failures.append, False)
            names = test.globs
    return failures


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, folder):
    if failures := page_failures(page.read_text("utf-8"), page.name):
        pytest.fail("\n".join(failures), pytrace=False)


@pytest.mark.parametrize(
    ("page", "count"),
    [
        ("<!-- file: a.txt -->\n```text\none\n```\n```console\n$ cat a.txt\none\n```", 0),
        ("```console\n$ echo one\ntwo\n$ echo three\n```", 2),
        ("<!-- not run -->\n```console\n$ echo one\ntwo\n```", 0),
        ("```python\n>>> a = 1\n```\n```python\n>>> a\n1\n>>> a\n2\n```", 1),
    ],
)
def test_a_wrong_example_is_noticed(page, count, folder):
    assert len(page_failures(page, "page")) == count


def test_the_manual_builds_without_a_warning(tmp_path):
    command = [sys.executable, "-m", "sphinx", "-q", "-W", ROOT / "docs", tmp_path]
    built = subprocess.run(command, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    assert (tmp_path / "tutorial.html").is_file()
