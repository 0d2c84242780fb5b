"""Every diagnostic beside its source, in cases/diagnostics.txt.

To add one, write `=== name`, its source and `---` there. Then write the snapshots afresh with
`python -m tests.test_diagnostics`, and read the difference.
"""

import re

import pytest
from helpers import CASES

from lfdsl import LfdslError
from lfdsl.compiler.pipeline import compile_sources
from lfdsl.grammar.source import Source

SNAPSHOTS = CASES / "diagnostics.txt"
CASES = re.findall(
    r"=== (\w+)\n(.*?)^---\n(.*?)(?=^===|\Z)", SNAPSHOTS.read_text("utf-8"), re.S | re.M
)


def open_other(path):
    if path != "other.lex":
        raise LfdslError(f"cannot read {path}: no such file or directory")
    return Source(path, 'import "main.lex"')


def report(text):
    return "\n".join(map(str, compile_sources([Source("main.lex", text)], open_other)[1]))


@pytest.mark.parametrize(("source", "said"), [c[1:] for c in CASES], ids=[c[0] for c in CASES])
def test_snapshot(source, said):
    assert re.match(r"\w+\.lex:\d+:\d+: (error|warning): ", said)
    assert report(source) == said.strip()
    assert report("\ufeff" + source.replace("\n", "\r\n")) == said.strip()


if __name__ == "__main__":
    cases = [f"=== {name}\n{source}---\n{report(source)}\n" for name, source, _ in CASES]
    SNAPSHOTS.write_text("\n".join(cases), "utf-8")
