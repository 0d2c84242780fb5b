"""A turn as features see it: each name is one unit, known by its sort."""

from collections.abc import Sequence

from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.features import FIRST_TURN, LATER_TURN, SYSTEM
from lfdsl.runtime.parsing.lookup import SILENCE, Match, is_name

_USUAL = -2.0
"""An entry's weight is about the log of how often it is right. Above this, it is a usual one."""


class Units:
    """For "to new york", `units` is `[("to",), (":city",), ("∅",)]`, and `at` is `[0, 1, 1, 2]`."""

    __slots__ = ("acts", "at", "hinted", "units", "words")

    def __init__(self, words: Sequence[str], matches: Sequence[Match], context: Context) -> None:
        tokens = [*words, SILENCE]
        self.units: list[tuple[str, ...]] = []
        """A word; or a name's sorts, and then its word if it has only one."""
        self.at: list[int] = []
        """The unit that each token is part of."""
        names: dict[int, tuple[int, str]] = {}
        for start, end, entries in matches:
            sorts = {f":{e.constants[0].type}" for e in entries if is_name(e)}
            if sorts and end > names.get(start, (0, ""))[0]:
                names[start] = end, "".join(sorted(sorts))
        while (start := len(self.at)) < len(tokens):
            end, sorts_ = names.get(start, (start + 1, ""))
            self.at += [len(self.units)] * (end - start)
            word = (tokens[start],) if end == start + 1 else ()
            self.units.append((sorts_, *word) if sorts_ else word)
        self.words = list(dict.fromkeys([word for unit in self.units[:-1] for word in unit]))
        """Each word and sort of the turn, once."""
        acts = [f"{p.act} {p.predicate.name}" for p in context.properties()]
        acts += [act.kind for act in context.acts]
        place = LATER_TURN if context.offers else FIRST_TURN
        self.acts = [*SYSTEM.rows(dict.fromkeys(acts)), place.name]
        """Rows for what the system has just done, and for whether this is the first turn."""
        self.hinted: set[str] = set()
        """The constants that the words usually mean, whether or not a parse uses them."""
        for _, _, entries in matches if context.offers else ():
            if entries[0].words != SILENCE:
                usual = max(entries, key=lambda entry: (is_name(entry), entry.weight))
                if is_name(usual) or usual.weight > _USUAL:
                    self.hinted.update(constant.name for constant in usual.constants)
