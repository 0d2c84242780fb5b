"""An editor's open files, and the grammars that they are part of."""

import os
from contextlib import suppress
from pathlib import Path

from lfdsl.api.files import decode, read_bytes
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.workbench.documents import Document
from lfdsl.workbench.snapshots import Snapshot


class Project:
    """Sources are named by their real paths. An open file's text is used in place of the disk's."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.open: dict[str, Document] = {}
        self.roots: dict[str, str] = {}
        """For each open file, the file whose grammar it is checked in."""
        self.snapshots: dict[str, Snapshot] = {}
        """By root, the last snapshot that was checked."""

    def read(self, path: str) -> Document:
        real = os.path.realpath(path)
        if real in self.open:
            return self.open[real]
        text = decode(read_bytes(real, self.limits.source_bytes), real)
        return Document(real, text.removeprefix("\ufeff"))  # an editor drops the mark as it opens

    def snapshot(self, root: str) -> Snapshot:
        return Snapshot(self.read(root), self.read, self.limits, self.snapshots.get(root))

    def current(self, path: str) -> Snapshot:
        """The grammar of an open file, as it is now."""
        known = self.snapshots.get(self.roots[path])
        if known and all(self.open.get(s.name, s) is s for s in known.sources.values()):
            fresh = known
        else:
            fresh = self.snapshot(self.roots[path])
        return fresh if fresh.holds(path) else self.snapshot(path)

    def grammars(self, path: str) -> list[Snapshot]:
        """The grammars that hold a file: its outermost importers, or else the file's own.

        Importers are looked for among the open files, beside the file, and in the folder above.
        """
        folder = Path(path).parent
        nearby = [
            str(f.resolve()) for at in (folder, folder.parent) for f in sorted(at.glob("*.lex"))
        ]
        texts = {}
        for other in dict.fromkeys([*self.open, *nearby]):
            with suppress(LfdslError):
                texts[other] = self.read(other).text
        reached = [path]
        for name in reached:  # grows, so that importers of importers are found
            mention = f'{os.path.basename(name)}"'
            reached += [
                other for other in texts if mention in texts[other] and other not in reached
            ]
        holding = [s for s in map(self.snapshot, reached) if s.holds(path)]
        outermost = [
            s for s in holding if not any(o.holds(s.root.name) for o in holding if o is not s)
        ]
        return outermost or holding[:1]
