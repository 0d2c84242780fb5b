"""Text as it shows in a terminal: how wide it is, and how it wraps."""

import unicodedata


def cell_len(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    if text.isascii():
        return len(text)
    spacing = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey. Joiners stay."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)


def wrap(text: str, width: int) -> list[str]:
    """Lines no wider than `width`, broken after a space where there is one, else after a `.`."""
    lines = [""]
    for word in printable(text).split(" "):
        if lines[-1] and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for piece in word.replace(".", ".\0").replace("(", "(\0").split("\0"):
            for part in [piece] if cell_len(piece) <= width else piece:
                if cell_len(lines[-1] + part) > width:
                    lines.append("")
                lines[-1] += part
    return lines
