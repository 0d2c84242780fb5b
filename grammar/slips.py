"""What word processors and spreadsheets do to a line, and habits from other notations."""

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


_TYPE = "a function type is written `<e,t>`, and one that takes a function `<<e,t>,t>`"
_HABITS = (
    (r"\w\0['\u2019\u2032]", "a name has no prime: write `sleep`, or put it in backquotes"),
    (r"\b(?:all|every) +\0\w+ *\.", "write `∀x.` or `forall x.`"),
    (r"\b(?:some|exist) +\0\w+ *\.", "write `∃x.` or `exists x.`"),
    (r"\blambda +\0\w+ *[.:]", "write `λx.` or `\\x.`"),
    (
        r"\0(?:and|or|implies|iff)\b|\bnot +\0\w",
        "the connectives are `¬ ∧ ∨ → ↔`, or `~ & | -> <->`",
    ),
    (r"\0(?:->|→)|: *\0[(\u27e8\u3008]\s*\w+\s*(?:,|->|→)|<\w+\0>", _TYPE),
)
"""What textbooks and other toolkits write. A null stands for the place of the error."""


def habit_hint(line: str, column: int) -> str:
    """How to write what someone who knows another notation meant at `line[column]`."""
    near = f"{line[max(0, column - 20) : column]}\0{line[column : column + 40]}"
    return next((hint for pattern, hint in _HABITS if re.search(pattern, near)), "")
