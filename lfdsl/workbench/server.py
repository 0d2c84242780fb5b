"""The language server: the protocol's messages, in and out of a `Project`."""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from lfdsl import __version__
from lfdsl.grammar.source import Diagnostic, Source
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.workbench import navigation
from lfdsl.workbench.completion import completions
from lfdsl.workbench.documents import Document, EditingProtocol, column_of
from lfdsl.workbench.formatting import format_source
from lfdsl.workbench.navigation import Place
from lfdsl.workbench.projects import Project
from lfdsl.workbench.snapshots import Findings, Snapshot

SMALL = 300
"""A grammar of up to this many statements is checked whole at every edit."""
_PAUSE = 0.4
"""Seconds without an edit, after which a large grammar is checked whole."""
_MOST_COMPLETIONS = 200
_MOST_DIAGNOSTICS = 200
_KINDS = {
    "constant": lsp.CompletionItemKind.Constant,
    "variable": lsp.CompletionItemKind.Variable,
    "category": lsp.CompletionItemKind.Class,
    "sort": lsp.CompletionItemKind.TypeParameter,
    "template": lsp.CompletionItemKind.Function,
    "library": lsp.CompletionItemKind.Module,
}


class Server(LanguageServer):
    def __init__(self, limits: Limits) -> None:
        super().__init__("lfc", __version__, protocol_cls=EditingProtocol)
        self.project = Project(limits)
        self._uris: dict[str, str] = {}
        self._checks: dict[str, asyncio.Task[None]] = {}
        self._published: dict[str, list[lsp.Diagnostic]] = {}
        self._helper: ProcessPoolExecutor | None = None

    def _path(self, uri: str) -> str:
        """A document with no file is named as if it were in the working folder."""
        path = os.path.realpath(to_fs_path(uri) or uri.replace("/", "_"))
        self._uris[path] = uri
        return path

    def uri(self, source: Source) -> str:
        return self._uris.get(source.name) or Path(source.name).as_uri()

    def range(self, source: Source, start: int, end: int) -> lsp.Range:
        def position(offset: int) -> lsp.Position:
            line, column = source.position(min(offset, len(source.text)))
            assert isinstance(source, Document)
            before = source.written_lines[line - 1][: source.written_column(line - 1, column - 1)]
            return lsp.Position(line - 1, self.workspace.position_codec.client_num_units(before))

        return lsp.Range(position(start), position(end))

    def locations(self, places: Iterable[Place]) -> list[lsp.Location]:
        spans = [(place.statement.source, place.span) for place in places]
        return [lsp.Location(self.uri(source), self.range(source, *at)) for source, at in spans]

    def source(self, uri: str) -> Document:
        if (source := self.project.open.get(self._path(uri))) is None:
            raise JsonRpcInvalidParams(f"{uri} is not open")
        return source

    def locate(self, uri: str, position: lsp.Position) -> tuple[Snapshot, Source, int]:
        source = self.source(uri)
        line = min(position.line, len(source.lines) - 1)
        column = source.source_column(
            line, column_of(self.workspace.position_codec, source.written_lines[line], position)
        )
        return self.project.current(source.name), source, source.starts[line] + column

    def changed(self, uri: str, *, find_root: bool = False) -> None:
        project, path = self.project, self._path(uri)
        project.open[path] = Document(path, self.workspace.get_text_document(uri).source)
        if find_root or path not in project.roots:
            project.roots[path] = project.grammars(path)[0].root.name
        self._published.pop(path, None)  # so that every edit gets an answer
        self._schedule(path)

    def closed(self, uri: str) -> None:
        project, path = self.project, self._path(uri)
        project.open.pop(path, None)
        root = project.roots.pop(path, path)
        if root not in project.roots.values():
            project.snapshots.pop(root, None)
            if task := self._checks.pop(root, None):
                task.cancel()
        self._published.pop(path, None)
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
        self._schedule(path)

    def _schedule(self, path: str) -> None:
        """Check again each grammar that holds a file."""
        project = self.project
        for root in set(project.roots.values()):
            known = project.snapshots.get(root)
            if known is None or known.holds(path) or project.roots.get(path) == root:
                if root in self._checks:
                    self._checks[root].cancel()
                self._checks[root] = asyncio.create_task(self._check(root))

    async def _check(self, root: str) -> None:
        project, old = self.project, self.project.snapshots.get(root)
        await asyncio.sleep(0.002)  # lets edits that are already on their way replace this one
        try:
            snapshot = project.snapshot(root)
        except LfdslError:  # the importer is gone, so each of its files stands alone
            for path in [path for path in project.roots if project.roots[path] == root]:
                project.roots[path] = path
                self._schedule(path)
            return
        project.snapshots[root] = snapshot
        if old is None or len(snapshot.statements) <= SMALL:
            snapshot.accept(snapshot.whole_check()())
        else:
            snapshot.check_changes(old)
            self._publish(snapshot)
            await asyncio.sleep(_PAUSE)
            snapshot.accept(await self._in_background(snapshot.whole_check()))
        self._publish(snapshot)

    async def _in_background(self, work: Callable[[], Findings]) -> Findings:
        """In a process, because a thread would share the interpreter's lock with the next edit."""
        spawn = multiprocessing.get_context("spawn")
        self._helper = self._helper or ProcessPoolExecutor(1, spawn, _follow_parent)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._helper, work)
        except BrokenExecutor:
            self._helper = None
            return work()

    def _publish(self, snapshot: Snapshot) -> None:
        problems = snapshot.syntax_problems + snapshot.problems
        for path, root in self.project.roots.items():
            if root != snapshot.root.name:
                continue
            own = [problem for problem in problems if problem.source.name == path]
            own += snapshot.imported_errors(problems) if path == root else []
            own.sort(key=lambda problem: (problem.severity, problem.start))
            found = [self._diagnostic(problem) for problem in own[:_MOST_DIAGNOSTICS]]
            if found != self._published.get(path):
                self._published[path] = found
                uri = self._uris[path]
                version = self.workspace.get_text_document(uri).version
                params = lsp.PublishDiagnosticsParams(uri, found, version)
                self.text_document_publish_diagnostics(params)

    def _diagnostic(self, problem: Diagnostic) -> lsp.Diagnostic:
        return lsp.Diagnostic(
            self.range(problem.source, problem.start, problem.end),
            problem.message + (f"\nhint: {problem.hint}" if problem.hint else ""),
            lsp.DiagnosticSeverity[problem.severity.capitalize()],
            source="lfc",
        )


def _follow_parent() -> None:
    """Let the helper process give way to the server, and end with it even if that is killed."""
    if hasattr(os, "nice"):
        os.nice(5)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow, daemon=True).start()


def make_server(limits: Limits) -> Server:
    server = Server(limits)
    for method, handler in _HANDLERS.items():
        server.feature(method, _OPTIONS.get(method))(handler)
    return server


def _opened(ls: Server, params: lsp.DidOpenTextDocumentParams) -> None:
    ls.changed(params.text_document.uri, find_root=True)


def _changed(ls: Server, params: lsp.DidChangeTextDocumentParams) -> None:
    ls.changed(params.text_document.uri)


def _saved(ls: Server, params: lsp.DidSaveTextDocumentParams) -> None:
    ls.changed(params.text_document.uri, find_root=True)


def _closed(ls: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    ls.closed(params.text_document.uri)


def _hover(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    text = navigation.hover(*ls.locate(params.text_document.uri, params.position))
    fence = "`" * (3 + text.count("``"))
    content = lsp.MarkupContent(lsp.MarkupKind.Markdown, f"{fence}lex\n{text}\n{fence}")
    return lsp.Hover(content) if text else None


def _definition(ls: Server, params: lsp.DefinitionParams) -> list[lsp.Location] | None:
    snapshot, source, offset = ls.locate(params.text_document.uri, params.position)
    if place := navigation.place_at(snapshot, source, offset):
        return ls.locations(navigation.definitions(snapshot, place))
    statement = navigation.statement_in(snapshot, source, offset)
    imported = statement and snapshot.imported(statement)
    return [lsp.Location(ls.uri(imported), ls.range(imported, 0, 0))] if imported else None


def _references(ls: Server, params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    snapshot, source, offset = ls.locate(params.text_document.uri, params.position)
    if (place := navigation.place_at(snapshot, source, offset)) is None:
        return None
    unwanted = [] if params.context.include_declaration else navigation.definitions(snapshot, place)
    return ls.locations(use for use in navigation.uses(snapshot, place) if use not in unwanted)


def _completion(ls: Server, params: lsp.CompletionParams) -> lsp.CompletionList:
    snapshot, source, offset = ls.locate(params.text_document.uri, params.position)
    start, found = completions(snapshot, source, offset)
    items = [
        lsp.CompletionItem(
            text,
            kind=_KINDS.get(kind, lsp.CompletionItemKind.Keyword),
            detail=detail or kind,
            text_edit=lsp.TextEdit(ls.range(source, start, offset), text),
        )
        for text, kind, detail in found[:_MOST_COMPLETIONS]
    ]
    return lsp.CompletionList(is_incomplete=len(found) > len(items), items=items)


def _prepare_rename(ls: Server, params: lsp.PrepareRenameParams) -> lsp.Range | None:
    snapshot, source, offset = ls.locate(params.text_document.uri, params.position)
    if (place := navigation.place_at(snapshot, source, offset)) is None:
        return None
    try:
        navigation.check_renamable(snapshot, place)
    except LfdslError as error:
        raise JsonRpcInvalidParams(str(error)) from None
    return ls.range(source, *place.span)


def _rename(ls: Server, params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    snapshot, source, offset = ls.locate(params.text_document.uri, params.position)
    if (place := navigation.place_at(snapshot, source, offset)) is None:
        return None
    # Every grammar that shares the declaration must follow it.
    homes = [found.statement.source.name for found in navigation.definitions(snapshot, place)]
    shared = [] if place.symbol.binder else dict.fromkeys([source.name, *homes])
    edits: dict[str, dict[tuple[int, int], lsp.TextEdit]] = {}
    try:
        navigation.check_renamable(snapshot, place)
        for grammar in [g for path in shared for g in ls.project.grammars(path)] or [snapshot]:
            for use, text in navigation.rename(grammar, place, params.new_name):
                file = use.statement.source
                edit = lsp.TextEdit(ls.range(file, *use.span), text)
                edits.setdefault(ls.uri(file), {})[use.span] = edit
    except LfdslError as error:
        raise JsonRpcInvalidParams(str(error)) from None
    return lsp.WorkspaceEdit({uri: list(by_span.values()) for uri, by_span in edits.items()})


def _formatting(ls: Server, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    source = ls.source(params.text_document.uri)
    *new, _ = format_source(source.text, limits=ls.project.limits, strict=False).split("\n")
    edits = [
        lsp.TextEdit(ls.range(source, start, start + len(old)), line)
        for start, old, line in zip(source.starts, source.lines, new, strict=False)
        if line != old
    ]
    end = source.starts[len(new) - 1] + len(source.lines[len(new) - 1]) if new else 0
    if source.text[end:] != (ending := "\n" if new else ""):
        edits.append(lsp.TextEdit(ls.range(source, end, len(source.text)), ending))
    return edits


_HANDLERS: dict[str, Callable[..., object]] = {
    lsp.TEXT_DOCUMENT_DID_OPEN: _opened,
    lsp.TEXT_DOCUMENT_DID_CHANGE: _changed,
    lsp.TEXT_DOCUMENT_DID_SAVE: _saved,
    lsp.TEXT_DOCUMENT_DID_CLOSE: _closed,
    lsp.TEXT_DOCUMENT_HOVER: _hover,
    lsp.TEXT_DOCUMENT_DEFINITION: _definition,
    lsp.TEXT_DOCUMENT_REFERENCES: _references,
    lsp.TEXT_DOCUMENT_COMPLETION: _completion,
    lsp.TEXT_DOCUMENT_PREPARE_RENAME: _prepare_rename,
    lsp.TEXT_DOCUMENT_RENAME: _rename,
    lsp.TEXT_DOCUMENT_FORMATTING: _formatting,
}
_OPTIONS = {lsp.TEXT_DOCUMENT_COMPLETION: lsp.CompletionOptions(trigger_characters=[":", "!", "("])}
