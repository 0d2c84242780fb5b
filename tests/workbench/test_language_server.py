"""A real client drives `lfc lsp`. One server serves every test, each with files of its own."""

import asyncio
import sys
from unicodedata import normalize

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

import lfdsl
from lfdsl.grammar.source import Source
from lfdsl.workbench import navigation
from lfdsl.workbench.server import SMALL
from lfdsl.workbench.snapshots import Snapshot

in_session = pytest.mark.asyncio(loop_scope="module")

BASE = """\
type city
const flight : <e,t>
const to : <e,<city,t>>
category N : <e,t>
start N
template role(p) :- (N\\N)/NP : λy.λf.λx.f(x) ∧ p(x,y)
"""
MAIN = """\
import "base.lex"
flights :- N : λx.flight(x)
to :- role(to)  # to
"😀" boston :- NP : BOS:city
test "flights to boston" => λx.flight(x) ∧ to(x,BOS)
"""


@pytest_lsp.fixture(
    config=pytest_lsp.ClientServerConfig([sys.executable, "-m", "lfdsl", "lsp"]),
    scope="module",
    loop_scope="module",
)
async def client(lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    await lsp_client.initialize_session(lsp.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


class Document:
    def __init__(self, client, path):
        self.client, self.path, self.uri = client, path, path.as_uri()
        self.text, self.version = path.read_text(encoding="utf-8"), 0
        self.id = lsp.TextDocumentIdentifier(self.uri)

    async def open(self):
        item = lsp.TextDocumentItem(self.uri, "lex", 0, self.text)
        self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        return await self.diagnostics()

    async def edit(self, old, new):
        self.text, self.version = self.text.replace(old, new, 1), self.version + 1
        document = lsp.VersionedTextDocumentIdentifier(self.version, self.uri)
        change = lsp.TextDocumentContentChangeWholeDocument(self.text)
        self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        return await self.diagnostics()

    async def diagnostics(self):
        """The next ones, each as the text that it marks and its message."""
        self.client.diagnostics.pop(self.uri, None)
        async with asyncio.timeout(30):
            while self.uri not in self.client.diagnostics:
                await asyncio.sleep(0.005)
        found = self.client.diagnostics[self.uri]
        return [(self.text[slice(*offsets(self.text, d.range))], d.message) for d in found]

    def at(self, marked):
        """The position of the `‸` in a piece of the text."""
        before = self.text[: self.text.index(marked.replace("‸", "")) + marked.index("‸")]
        line = before.rpartition("\n")[2]
        return self.id, lsp.Position(before.count("\n"), len(line.encode("utf-16-le")) // 2)


def offsets(text, span):
    lines = text.split("\n")
    return [
        sum(len(line) + 1 for line in lines[: p.line])
        + len(lines[p.line].encode("utf-16-le")[: 2 * p.character].decode("utf-16-le"))
        for p in (span.start, span.end)
    ]


def edited(text, edits):
    for (start, end), new in sorted([(offsets(text, e.range), e.new_text) for e in edits])[::-1]:
        text = text[:start] + new + text[end:]
    return text


@pytest.fixture
def files(client, tmp_path):
    (tmp_path / "base.lex").write_text(BASE, encoding="utf-8")
    (tmp_path / "main.lex").write_text(MAIN, encoding="utf-8")
    return Document(client, tmp_path / "main.lex"), Document(client, tmp_path / "base.lex")


@in_session
async def test_diagnostics_follow_edits_across_files(files):
    main, base = files
    assert await main.open() == []
    [(marked, message)] = await main.edit("BOS:city", "BOS:city\n😀 :- N : fligt")
    assert marked == "fligt"
    assert "did you mean `flight`?" in message
    assert await main.edit("fligt", "flight") == []
    await base.open()
    await base.edit("const to : <e,<city,t>>", "const into : <e,<town,t>>\nstart NQ")
    marked = [d.range.start.line for d in main.client.diagnostics[main.uri]]
    assert marked == [0, 2, 5]  # the import of a file with an error, and both uses of `to`


@in_session
async def test_an_imported_file_is_checked_with_its_importer(client, files, tmp_path):
    (tmp_path / "main.lex").write_text(MAIN + 'import "more.lex"\n', encoding="utf-8")
    (tmp_path / "more.lex").write_text("into :- role(to)\n")
    assert await Document(client, tmp_path / "more.lex").open() == []


@in_session
async def test_a_large_file_gets_errors_at_once_and_warnings_after(client, tmp_path):
    names = "".join(f"town {k} :- NP : t{k}:city\n" for k in range(SMALL))
    (tmp_path / "large.lex").write_text(BASE + names + "to :- role(to)\n", encoding="utf-8")
    large = Document(client, tmp_path / "large.lex")
    await large.open()
    found = await large.edit("to :- role(to)", "to :- role(to)\nto :- role(to)\nf :- N : flight")
    assert not [message for _, message in found if "already" in message]
    assert "already has this entry" in (await large.diagnostics())[0][1]
    assert (await large.edit(": flight", ": λx.to(x,t7) ∧ to(x,t777)"))[0][0] == "t777"


@in_session
async def test_hover_gives_inferred_types(client, files):
    main, base = files
    await main.open()
    await base.open()
    for document, marked, expected in [
        (main, "λx.fl‸ight", "const flight : <e,t>"),
        (main, "‸to :- role", "to :- (N\\N)/NP : λx.λf.λy.f(y) ∧ to(y,x)  # <e,<<e,t>,<e,t>>>"),
        (main, "BOS:c‸ity", "type city <: e"),
        (main, ":- ‸N :", "category N : <e,t>"),
        (main, "r‸ole", "template role(p)"),
        (base, "λx.‸f(x)", "f : <e,t>"),
    ]:
        hover = await client.text_document_hover_async(lsp.HoverParams(*document.at(marked)))
        assert expected in hover.contents.value
    assert await client.text_document_hover_async(lsp.HoverParams(*main.at("# t‸o"))) is None


@in_session
async def test_definition(client, files):
    main, base = files
    await main.open()
    for marked, document, line in [
        ("role(‸to)", base, 2),
        ("‸role", base, 5),
        ("BOS:‸city", base, 0),
        ("(x,‸BOS)", main, 3),
        ("flight(‸x)", main, 1),
        ("‸base", base, 0),
    ]:
        [found] = await client.text_document_definition_async(
            lsp.DefinitionParams(*main.at(marked))
        )
        assert (found.uri, found.range.start.line) == (document.uri, line)


@in_session
async def test_completion(client, files):
    main, _ = files
    await main.open()
    await main.edit("flights :-", "a :- N : λfoo.f\nb :- r\nconst c : <e,ci\nrules co\nflights :-")
    for marked, expected in [
        ("λfoo.f‸", ["foo", "flight"]),
        ("b :- r‸", ["role"]),
        ("<e,ci‸", ["city"]),
        ("rules co‸", ["composition", "coordination"]),
        ("# t‸o", []),
    ]:
        found = await client.text_document_completion_async(lsp.CompletionParams(*main.at(marked)))
        assert [item.label for item in found.items] == expected


@in_session
async def test_rename_changes_the_symbol_and_nothing_spelt_like_it(client, files):
    main, base = files
    await main.open()

    async def rename(marked, name):
        document, position = main.at(marked)
        params = lsp.RenameParams(text_document=document, position=position, new_name=name)
        changes = (await client.text_document_rename_async(params)).changes
        return [edited(d.text, changes.get(d.uri, [])) for d in (main, base)]

    assert await rename("role(‸to)", "x") == [
        MAIN.replace("role(to)", "role(x)").replace("to(x", "`x`(x"),
        BASE.replace("const to", "const x"),
    ]
    assert await rename("BOS:‸city", "town") == [t.replace("city", "town") for t in (MAIN, BASE)]
    assert await rename("flight(‸x)", "y") == [MAIN.replace("x.flight(x", "y.flight(y", 1), BASE]
    for marked, name, reason in [("role(‸to)", "flight", "in use"), (":- ‸NP", "DP", "built in")]:
        with pytest.raises(JsonRpcException, match=reason):
            await rename(marked, name)


@in_session
async def test_formatting_passes_over_a_broken_statement(client, tmp_path):
    (tmp_path / "a.lex").write_text("a:-N:(\ntype  a,b\n\n\n")
    document = Document(client, tmp_path / "a.lex")
    await document.open()
    params = lsp.DocumentFormattingParams(document.id, lsp.FormattingOptions(4, True))
    edits = await client.text_document_formatting_async(params)
    assert edited(document.text, edits) == "a:-N:(\ntype a, b\n"


def opener(path):
    return lfdsl.api.files.read_source(path, lfdsl.Limits())


def snapshot(text):
    return Snapshot(Source("a.lex", text), opener, lfdsl.Limits())


EDITED = BASE + (
    "const price : <e,i>\nconst cost : <e,usd>\ncheap :- N : λx.cost(x) < 5\n"
    "bad :- N : nothing\nboston :- NP : BOS:city\nfriday :- NP : FRI:day\n"
    '  home :- N : λx.to(x,BOS)\nto :- role(to)\ntest "a" => BOS\nthen "b" => price(BOS)\n'
)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("to(x,BOS)", "to(x,FRI)"),
        ("BOS:city", "SEA:city"),
        ("const to :", "\n\nconst into :"),
        ("role(p)", "role(p, q)"),
        ("<e,<city,t>>", "<e,<city,"),
        ("category N : <e,t>", "category N : e"),
        ("price(BOS)", "price(BOS) = cost(BOS)"),
        ("const flight", "const nothing, flight"),
    ],
)
def test_the_quick_check_finds_the_errors_of_the_whole_check(old, new):
    before, after = snapshot(EDITED), snapshot(EDITED.replace(old, new))
    before.accept(before.whole_check()())
    after.check_changes(before)
    quick = {p[1:4] for p in after.problems if p.severity == "error"}
    after.accept(after.whole_check()())
    assert quick == {p[1:4] for p in after.problems if p.severity == "error"}


def test_renaming_spares_tables_and_columns():
    text = (
        "type city\nconst big, huge : <city,t>\nbind city : city from city\n"
        "bind big(city:big) from big\nbind huge = λx:city.big(x)\n"
    )
    grammar = snapshot(text)
    for name, lines in [("city", [1, 2, 3, 4, 5]), ("big", [2, 4, 5])]:
        place = navigation.place_at(grammar, grammar.root, text.index(name))
        renamed = navigation.rename(grammar, place, "new")
        assert [grammar.root.position(use.span[0])[0] for use, _ in renamed] == lines


def test_the_librarys_names_are_not_renamed():
    text = "import travel\nf :- N : flight\n"
    grammar = snapshot(text)
    place = navigation.place_at(grammar, grammar.root, text.index("flight"))
    with pytest.raises(lfdsl.LfdslError, match="library"):
        navigation.rename(grammar, place, "trip")


ACCENTS = normalize("NFD", "const p : <e,t>\ncafé été :- N  :  λx.p(x) ∧ p(élève:e) ∧ p(x)\n")


@in_session
async def test_edits_count_in_the_clients_text_on_a_line_with_decomposed_accents(client, tmp_path):
    for name, text in (("open.lex", "\ufeff" + ACCENTS), ("plain.lex", ACCENTS)):
        (tmp_path / name).write_text(text, encoding="utf-8")
        document = Document(client, tmp_path / name)
        await document.open()
        file, position = document.at(":e) ∧ ‸p(x)")
        renaming = lsp.RenameParams(text_document=file, position=position, new_name="flyer")
        edits = (await client.text_document_rename_async(renaming)).changes[document.uri]
        assert edited(text, edits) == text.replace("p(", "flyer(").replace(" p ", " flyer ")
        params = lsp.DocumentFormattingParams(file, lsp.FormattingOptions(4, True))
        formatted = edited(text, await client.text_document_formatting_async(params))
        assert formatted.endswith("\ncafé été :- N : λx.p(x) ∧ p(élève:e) ∧ p(x)\n")


@in_session
async def test_lines_end_only_at_lf_and_cr(client, tmp_path):
    text = "# one\x0c two\u2028 three\x85\nconst p : <e,t>\nstart N\na :- N : p\n"
    (tmp_path / "feed.lex").write_text(text, encoding="utf-8")
    document = Document(client, tmp_path / "feed.lex")
    assert await document.open() == []
    span = lsp.Range(lsp.Position(3, 9), lsp.Position(3, 10))
    change = lsp.TextDocumentContentChangePartial(span, "missing")
    version = lsp.VersionedTextDocumentIdentifier(1, document.uri)
    client.text_document_did_change(lsp.DidChangeTextDocumentParams(version, [change]))
    document.text = text.replace(": p\n", ": missing\n")
    assert [marked for marked, _ in await document.diagnostics()] == ["missing"]


def test_abbreviations_and_base_types_can_be_renamed():
    text = "base s\ntype prop = <s,t>\ncategory VP = S\\NP\nconst p : <e,prop>\n"
    text += "a :- VP/x VP : λf.λx.λw:s.f(x) ∧ p(x,w)\n"
    source = Source("/a.lex", text)
    snapshot = Snapshot(source, lambda path: source, lfdsl.Limits())
    for name, uses in (("s\n", 3), ("prop", 2), ("VP", 3)):
        place = navigation.place_at(snapshot, source, text.index(name))
        assert len(navigation.rename(snapshot, place, "new")) == uses
