"""What formatting changes, as a unified diff.

The formatter moves nothing to another line, so lines pair up by number. `difflib` would search for
the pairs, in time that grows with the square of the file.
"""

import io
from collections.abc import Iterator
from itertools import groupby, zip_longest

_CONTEXT = 3


def unified_diff(old: str, new: str, name: str) -> Iterator[str]:
    """Lines with their endings, which `patch` can apply."""
    before, after = (io.StringIO(text, newline="").readlines() for text in (old, new))
    pairs = list(zip_longest(before, after))
    changed = [number for number, (a, b) in enumerate(pairs) if a != b]
    shown = {near for number in changed for near in range(number - _CONTEXT, number + _CONTEXT + 1)}
    if changed:
        yield from (f"--- {name}\n", f"+++ {name}\n")
    for is_shown, run in groupby(range(len(pairs)), shown.__contains__):
        if not is_shown:
            continue
        numbers = list(run)
        start, end = numbers[0], numbers[-1] + 1
        yield f"@@ -{_range(start, before[start:end])} +{_range(start, after[start:end])} @@\n"
        for same, alike in groupby(pairs[start:end], lambda pair: pair[0] == pair[1]):
            olds, news = zip(*alike, strict=True)
            for mark, lines in [(" ", olds)] if same else [("-", olds), ("+", news)]:
                yield from (mark + _ended(line) for line in lines if line is not None)


def _range(start: int, lines: list[str]) -> str:
    return f"{start + 1},{len(lines)}" if lines else f"{start},0"


def _ended(line: str) -> str:
    return line if line.endswith(("\n", "\r")) else f"{line}\n\\ No newline at end of file\n"
