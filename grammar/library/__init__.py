"""The grammars that come with lfdsl."""

from pathlib import Path

LIBRARY = Path(__file__).parent


def library_names() -> list[str]:
    return sorted(path.stem for path in LIBRARY.glob("*.lex"))
