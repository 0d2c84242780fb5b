"""What word processors and spreadsheets do to a line, which is hard to see by looking at it."""

import re
import unicodedata

from lfdsl.logic.spelling import QUOTED

_LOOK_ALIKES = {
    **dict.fromkeys("“”„«»″", '"'),
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("˄⋀", "∧"),
    **dict.fromkeys("˅⋁", "∨"),
    "⇒": "=>",
    "∶": ":",
}
_DECIMAL_COMMA = re.compile(r"[@\s][-+]?\d+,\d+\s*$")


def show_character(character: str) -> str:
    if character.isprintable():
        return f"`{character}`"
    return f"the invisible character U+{ord(character):04X}"


def slip_hint(line: str) -> str:
    """The likely cause of a syntax error in `line`, if it is of this kind."""
    if "\0" in line:
        return "this line holds null bytes, as UTF-16 does; save the file as UTF-8"
    code = re.sub(QUOTED, "", line).partition("#")[0].split(":-", 1)[-1]
    for character in dict.fromkeys(code):
        plain = _LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
        if character.isspace():
            continue
        if not character.isprintable():
            return f"remove {show_character(character)}"
        if plain != character and (plain == "λ" or not plain.isalnum()):
            return f"write `{plain}` in place of `{character}`"
    return "write a decimal point, not a comma" if _DECIMAL_COMMA.search(code) else ""
