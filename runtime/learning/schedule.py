"""How many passes training makes, and what each takes in which order."""

import random
from collections.abc import Iterator, Sequence

from lfdsl.runtime.learning.hyperparameters import Hyperparameters


class Schedule:
    """`main` are the dialogues, of `turns` turns in all. `auxiliary` are lone sentences among them.

    Those would drown what only a few dialogues show. So all are seen in the first pass, then as
    many as there are turns of dialogue, then ever fewer, while the dialogues go twice.
    """

    def __init__(
        self,
        main: Sequence[int],
        turns: int,
        auxiliary: Sequence[int],
        passes: int | None,
        seed: int,
        hyper: Hyperparameters,
    ) -> None:
        self._thinned = turns < len(auxiliary)
        self._main = list(main) * (1 + self._thinned)
        self._auxiliary = auxiliary
        self._sampled = min(len(auxiliary), turns)
        self._seed = seed
        wanted = round(hyper.turns_in_all / (turns * (1 + self._thinned) + self._sampled))
        self.passes = passes or min(hyper.most_passes, max(hyper.fewest_passes, wanted))

    def is_early(self, number: int) -> bool:
        """Whether a pass's weights are mostly mistakes, and enough passes follow to drop them."""
        return number <= 1 + self._thinned < self.passes - 1

    def __iter__(self) -> Iterator[list[int]]:
        chance, auxiliary = random.Random(self._seed), self._auxiliary
        for number in range(1, self.passes + 1):
            size = self._sampled >> 2 * max(0, number - 2) * self._thinned
            places = [*self._main, *(auxiliary if number == 1 else chance.sample(auxiliary, size))]
            chance.shuffle(places)
            yield places
