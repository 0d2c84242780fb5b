"""Corpus files: each format and notation is recognised, and no row is dropped in silence."""

import json

import pytest
from helpers import ROOT
from small_corpora import python

import lfdsl
from lfdsl.api.datasets.corpus_files import raw_files
from lfdsl.logic.signature import Signature
from lfdsl.runtime.corpus.transcripts import read_files

ROWS = [
    ("flights to boston, please", "λx.flight(x) ∧ to(x,boston:ci)"),
    ("# of flight(s) to denver", "count(λx.flight(x) ∧ to(x,denver:ci))"),
    ('where is "zürich"', "zürich:ci"),
]


def quoted(text):
    return '"' + text.replace('"', '""') + '"'


def each(pattern, rows=ROWS):
    return "".join(
        pattern.format(t=text, f=form, T=quoted(text), F=quoted(form), k=k)
        for k, (text, form) in enumerate(rows)
    )


def objects(text="text", form="lf", rows=ROWS):
    return [{text: t, form: f} for t, f in rows]


def lines(values):
    return "".join(json.dumps(value) + "\n" for value in values)


def read(paths, signature=None):
    files = raw_files(paths, labels=True)
    found, problems = read_files(files, signature or Signature(), lfdsl.Limits())
    turns = [turn for file in found for transcript in file for turn in transcript.turns]
    return [(t.text, t.lf) for t in turns if t.lf], [(p.line, p.message) for p in problems]


@pytest.fixture
def reading(tmp_path):
    def run(content, signature=None):
        (tmp_path / "corpus").write_bytes(content.encode())
        return read(tmp_path / "corpus", signature)

    return run


def expected(rows=ROWS):
    return [(text, lfdsl.term(form)) for text, form in rows]


FORMATS = {
    "tabs": each("{t}\t{f}\n"),
    "windows": "\ufeff" + each("{t}\t{f}\r\n"),
    "old mac": each("{t}\t{f}\r"),
    "empty rows and cells": each(" {t} \t {f} \t\t\n\t\t\n\n"),
    "comments": "# a note\n// another\n" + each("{t}\t{f}\n"),
    "form first": each("{f}\t{t}\n"),
    "numbered": each("row_{k}\t{t}\t{f}\n"),
    "header": "Note\tLogical Form\tSENTENCE\n"
    + each("a longer note than any sentence here\t{f}\t{t}\n"),
    "header repeated": each("text\tlf\n{t}\t{f}\n"),
    "commas": "text,lf\n" + each("{T},{F}\n"),
    "line breaks in a cell": each("{T}\t{f}\n").replace(" to ", "\nto\n"),
    "commas, forms unquoted": each("{T}, {f}\n"),
    "semicolons": "sep=;\n" + each("{t};{f};\n;;\n"),
    "bars": each("{t} | {f}\n"),
    "json lines": lines(objects()),
    "json with other keys": lines(objects("Sentence", "Logical Form")),
    "json dialogue": lines([{"id": 1, "turns": objects()}]),
    "json array": json.dumps(objects()),
    "json array, indented": json.dumps(objects(), indent=2),
    "json objects, indented": "\n".join(json.dumps(row, indent=2) for row in objects()),
    "blocks": each("{t}\n{f}\n\n"),
    "blocks with comments": each("# a note\n{t}\n{f}\n# more\n\n// old\n// λx.old(x)\n\n"),
    "blocks without gaps": each("{t}\n{f}\n"),
    "blocks with properties": each("{t}\nid={k}\n{f}\n\n"),
    "blocks, wrapped": each("{t}\n{f}\n\n").replace("count(λx.", "count(\n\tλx.\n  "),
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_is_recognised(reading, name):
    assert reading(FORMATS[name]) == (expected(), [])


@pytest.mark.parametrize("notation", ["unicode", "ascii", "spf", "atis"])
@pytest.mark.parametrize("pattern", ["{t}\t{f}\n", "{T},{f}\n", "{t}\n{f}\n\n"])
def test_a_notation_is_recognised(reading, notation, pattern):
    rows = [(text, form.show(notation)) for text, form in expected()]
    assert reading(each(pattern, rows)) == (expected(), [])


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("My corpus\n" + FORMATS["tabs"], 1, "has no form"),
        ("My corpus\n\n" + FORMATS["blocks"], 1, "has no form"),
        ("My corpus\n" + FORMATS["json lines"], 1, "not JSON"),
        ("input\toutput\n" + FORMATS["tabs"], 1, "taken for a header"),
        ('"stray\n' + FORMATS["tabs"], 1, "has no form"),
        (FORMATS["tabs"] + "\tλx.flight(x)\n", 4, "has no sentence"),
        (FORMATS["tabs"] + "flights λx.flight(x)\n", 4, "has no form"),
        (FORMATS["tabs"] + "flights\tλx.flight(x\n", 4, "cannot be read at column"),
        (FORMATS["tabs"] + "flights\tflight(a) ∧ 3\n", 4, "cannot be read at column"),
        (FORMATS["tabs"] + "those\tλx.!f(x)\n", 4, "holds a reference"),
        (FORMATS["commas"] + "well, flights,λx.flight(x)\n", 5, "3 fields, not 2"),
        (FORMATS["blocks"] + "λx.flight(x)\n", 10, "follows no sentence"),
        ("flights\nλx.flight(x\n" + FORMATS["blocks without gaps"], 2, "cannot be read"),
        (FORMATS["json lines"] + '{"text": "cut', 4, "not JSON"),
        (FORMATS["json lines"] + "[1]", 4, "expected a JSON object"),
        (FORMATS["json lines"] + "[" * 100_000, 4, "nests too deep"),
        (FORMATS["json lines"] + '{"lf": "true"}', 4, "needs `text`"),
        (FORMATS["json lines"] + '{"text": 3}', 4, "`text` must be a string"),
        (FORMATS["json lines"] + '{"text": "\\ud800"}', 4, "cannot be read"),
        (FORMATS["json lines"] + '{"turns": []}', 4, "no turns"),
        (FORMATS["json lines"] + '{"text": "a", "speaker": "bot"}', 4, "not `bot`"),
        (FORMATS["json lines"] + '{"text": "a", "today": "01/02/2024"}', 4, "2019-03-01"),
        (FORMATS["json array, indented"][:-2] + ',\n{"text": }]', 14, "rest of the file"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_row_is_reported_by_line_and_the_rest_are_kept(reading, content, line, message):
    turns, [problem] = reading(content)
    assert turns == expected()
    assert problem[0] == line
    assert message in problem[1]


def test_the_format_is_found_though_most_rows_are_bad(reading):
    turns, problems = reading("no form here\n" * 9 + FORMATS["tabs"])
    assert (turns, [line for line, _ in problems]) == (expected(), [*range(1, 10)])


def test_another_encoding_is_refused_by_line(tmp_path):
    (tmp_path / "latin.tsv").write_bytes("a\ttrue\nzürich\ttrue\n".encode("latin-1"))
    with pytest.raises(lfdsl.LfdslError, match=r"latin\.tsv:2: this is not UTF-8"):
        read(tmp_path / "latin.tsv")


def test_bare_sentences_are_parsed_as_they_stand(tmp_path):
    texts = ["flights, please; thanks", "(maybe) flights", "flight(s) to boston", "yes"]
    (tmp_path / "plain.txt").write_text("\n".join(texts))
    results = lfdsl.parse_file(lfdsl.loads(""), tmp_path / "plain.txt")
    assert [result.text for result in results] == texts


def test_an_argument_gets_the_least_sort_above_its_uses(reading):
    signature = lfdsl.loads("type place\ntype ci, ap <: place").lexicon.signature
    forms = ["λx.to(x,a:ci)", "λx.to(x,b:ap)", "λx.in(x,a:ci)", "λx.leaves(x) < 900:ti"]
    assert reading(each("{t}\t{f}\n", [("s", form) for form in forms]), signature)[1] == []
    assert [signature.lookup(name)[0].parameters[1] for name in ("to", "in")] == ["place", "ci"]
    assert signature.parents["ti"] == "i"


@pytest.mark.parametrize(
    ("notation", "pattern", "least"),
    [
        ("atis", "atis/*.tsv", 4970),
        ("spf", "geo/fold*.ccg", 600),
        *[
            ("unicode", f"{name}/[dt]*.jsonl", 1000)
            for name in ("woz", "dstc2", "sgd-flights", "flight-dialogues")
        ],
    ],
)
def test_published_forms_print_back_in_their_own_notation(shared, notation, pattern, least):
    script, paths = ROOT / "tests/support/round_trip.py", (shared / "data").glob(pattern)
    count, failures = json.loads(python(script, notation, *sorted(paths)).communicate()[0])
    assert failures == []
    assert count >= least


@pytest.mark.parametrize("tag", ["train", "geo:train", "7", "row{k}", "as the team wrote it down"])
@pytest.mark.parametrize("form", ["SELECT * FROM {0}", "[all {0}]", "LIST {0} NOW"])
def test_unreadable_forms_are_reported_beside_a_constant_column(tmp_path, form, tag):
    nouns = enumerate(["rivers", "lakes", "towns"])
    rows = [f"list {noun}\t{form.format(noun)}\t{tag.format(k=k)}\n" for k, noun in nouns]
    (tmp_path / "rows.tsv").write_text("".join(rows))
    problems = []
    with pytest.raises(lfdsl.LfdslError, match="no turn to learn from"):
        lfdsl.train(data=tmp_path / "rows.tsv", on_problem=problems.append)
    assert [problem.line for problem in problems] == [1, 2, 3]
