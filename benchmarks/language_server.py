"""How long an edit in a file of 10,000 entries waits for its diagnostics, at a real LSP client.

    python benchmarks/language_server.py

This is wall time, because the wait spans two processes. Each edit brings an error or removes it.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from lsprotocol import types as lsp
from pytest_lsp import client_capabilities, make_test_lsp_client

ENTRIES = 10_000
ROUNDS = 10
TARGET_MS = 200


def lexicon() -> list[str]:
    """Names that declare themselves, declared predicates, template uses and full meanings."""
    lines = ["type city", "category N : <e,t>", "start N", "const flight : <e,t>"]
    lines += ["template kind(p) :- N/N : λf.λx.f(x) ∧ p(x)"]
    lines += [f"const role{k} : <e,<city,t>>" for k in range(500)]
    lines += [f"const kind{k} : <e,t>" for k in range(500)]
    for k in range(ENTRIES // 4):
        lines += [
            f"town {k} :- NP : town{k}:city",
            f"adjective {k} :- kind(kind{k % 500})",
            f"noun {k} :- N : λx.flight(x) ∧ role{k % 500}(x,town{k})",
            f"preposition {k} :- (N\\N)/NP : λy.λf.λx.f(x) ∧ role{k % 500}(x,y)",
        ]
    return lines


async def main(folder: str) -> int:
    lines, uri = lexicon(), (Path(folder) / "large.lex").as_uri()
    client = make_test_lsp_client()
    await client.start_io(sys.executable, "-m", "lfdsl", "lsp")
    await client.initialize_session(lsp.InitializeParams(client_capabilities("visual-studio-code")))

    async def wait(errors: bool) -> float:
        start = time.perf_counter()
        while True:
            await client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
            if any(found.severity == 1 for found in client.diagnostics[uri]) == errors:
                return (time.perf_counter() - start) * 1000

    item = lsp.TextDocumentItem(uri, "lex", 0, "\n".join(lines) + "\n")
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
    print(f"opening, with the whole check: {await wait(False):,.0f} ms")
    entry = lines.index("noun 1200 :- N : λx.flight(x) ∧ role200(x,town1200)")
    cases = [
        ("an entry", entry, lines[entry].replace("flight", "fligt{}"), 0.1),
        ("a declaration that 2,500 entries use", 3, "const flight{} : <e,t>", 0.1),
        ("an entry, while a whole check runs", entry, lines[entry].replace("flight", "f{}"), 0.6),
    ]
    version, slowest = 0, 0.0
    for name, line, broken, pause in cases:
        times = []
        for round_ in range(ROUNDS):
            for text in (broken.format(round_), lines[line]):
                await asyncio.sleep(pause)
                version += 1
                span = lsp.Range(lsp.Position(line, 0), lsp.Position(line + 1, 0))
                change = lsp.TextDocumentContentChangePartial(span, text + "\n")
                document = lsp.VersionedTextDocumentIdentifier(version, uri)
                client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
                times.append(await wait(text != lines[line]))
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
        slowest = max(slowest, *times)
    await client.shutdown_session()
    await client.stop()
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(scratch)))
