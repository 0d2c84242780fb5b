"""Files as editors and spreadsheets save them give the clean result, or the cause."""

import csv
import io
import re
import unicodedata

import pytest

import lfdsl
from lfdsl.api.datasets.corpus_files import raw_files
from lfdsl.logic.signature import Signature
from lfdsl.runtime.corpus.transcripts import read_files

FILES = {
    "lex": r"""# A note
const to : <e,<city,t>>
start N
to zürich | "o'hare" :- N : λx.to(x,zürich:city) @ -0.5
test "o'hare" =>
    λx.to(x,zürich)
""",
    "spf": """// A note
são paulo :- NP : são_paulo:c\t-0.5
rivers :- N : (lambda $0:e (river:<r,t> $0))\t2
""",
    "ontology": "(\n(lo e)\n(café lo)\n)\n",
    "nltk": ":- S, N\ncafé => S {\\x.café(x)}\n",
    "corpus": 'to zürich\tλx.to(x,zürich:ci)\nany "a"\tλx.named(x,"a",3.5)\nrome\trome:ci\n',
}


@pytest.fixture
def read(tmp_path):
    def run(kind, text):
        """What the file means, and what is said of it."""
        path = tmp_path / "FILE.TXT"
        path.write_bytes(text.encode())
        if kind == "corpus":
            files = raw_files(path, labels=True)
            [rows], problems = read_files(files, Signature(), lfdsl.Limits())
            meaning = [turn.lf for row in rows for turn in row.turns]
        elif kind == "lex":
            problems = lfdsl.check(path)
            meaning = problems or lfdsl.load(path).to_source().partition("test")[0]
        else:
            meaning, problems = lfdsl.convert("nltk" if kind == "nltk" else "spf", path)
        return meaning, "\n".join(map(str, problems))

    return run


def sheet(text, **dialect):
    saved = io.StringIO()
    csv.writer(saved, **dialect).writerows(line.split("\t") for line in text.splitlines())
    return saved.getvalue()


ANY_FILE = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "joined files": lambda text: text.replace("\n", "\n\ufeff"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "empty cells and rows": lambda text: text.replace("\n", "\t\t\n\t\t\n"),
    "tabs turned to spaces": lambda text: text.replace("\t", "    "),
}
TABLES = {
    "some cells quoted": lambda text: sheet(text, delimiter="\t"),
    "all cells quoted": lambda text: sheet(text, delimiter="\t", quoting=csv.QUOTE_ALL),
}
CORPORA = {"csv": sheet, "csv typed by hand": lambda text: text.replace("\t", ",")}
CHANGES = ANY_FILE | TABLES | CORPORA


@pytest.mark.parametrize(
    ("kind", "change"),
    [(kind, change) for kind in FILES for change in ANY_FILE]
    + [(kind, change) for kind in ("spf", "corpus") for change in TABLES]
    + [("corpus", change) for change in CORPORA],
)
def test_the_meaning_is_unchanged(read, kind, change):
    assert read(kind, CHANGES[change](FILES[kind])) == (read(kind, FILES[kind])[0], "")


@pytest.mark.parametrize(
    ("kind", "old", "new", "cause"),
    [
        ("lex", r'test "(.*)"', r"test “\1”", 'write `"` in place of `“`'),
        ("lex", "-0.5", "−0.5", "write `-` in place of `−`"),
        ("lex", "-0.5", "-0,5", "write a decimal point"),
        ("lex", ":-", ":–", "write `-` in place of `–`"),
        ("lex", "λ", "𝜆", "write `λ` in place of `𝜆`"),
        ("lex", "N\n", "N\u200b\n", "invisible character U+200B"),
        ("lex", "start", "  start", "remove the indent"),
        ("lex", "(.)", "\\1\0", "save the file as UTF-8"),
        ("spf", "-0.5", "-0,5", "write a decimal point"),
        ("ontology", "^", "# Sorts\n", "a comment starts with `//`"),
        ("nltk", "=>", "⇒", "write `=>` in place of `⇒`"),
        ("corpus", "3.5", "3.5\u200b", "invisible character U+200B"),
    ],
    ids=ascii,
)
def test_the_cause_is_named(read, kind, old, new, cause):
    assert cause in read(kind, re.sub(old, new, FILES[kind]))[1]
