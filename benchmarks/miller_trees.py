"""The probabilistic decision trees of the Miller baseline."""

from collections.abc import Hashable, Sequence

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction import DictVectorizer

Facts = frozenset[str]


class Decision:
    """P(outcome | facts), from trees grown by entropy reduction.

    Each node's distribution is mixed with its parent's, which counts as `smoothing` examples. One
    tree sees all the examples and facts; several are a random forest, and are averaged.
    """

    def __init__(
        self, examples: Sequence[tuple[Facts, Hashable]], smoothing: float, trees: int = 1
    ) -> None:
        self._outcomes = list(dict.fromkeys(outcome for _, outcome in examples))
        self._columns = DictVectorizer(dtype=np.float32, sparse=False)
        rows = self._columns.fit_transform([dict.fromkeys(facts, 1) for facts, _ in examples])
        forest = RandomForestClassifier(
            trees,
            criterion="entropy",
            bootstrap=trees > 1,
            max_features=0.3 if trees > 1 else None,
            random_state=0,
        ).fit(rows, [self._outcomes.index(outcome) for _, outcome in examples])
        self._trees = []
        for tree in (estimator.tree_ for estimator in forest.estimators_):
            sizes, shares = tree.weighted_n_node_samples, tree.value[:, 0]
            shares = shares / shares.sum(axis=1, keepdims=True)
            mixed = np.empty_like(shares)
            stack = [(0, np.full(len(self._outcomes), 1 / len(self._outcomes)))]
            while stack:
                node, above = stack.pop()
                own = sizes[node] / (sizes[node] + smoothing)
                mixed[node] = own * shares[node] + (1 - own) * above
                children = tree.children_left[node], tree.children_right[node]
                stack += [(child, mixed[node]) for child in children if child >= 0]
            self._trees.append((tree, mixed))
        self._known: dict[Facts, dict[Hashable, float]] = {}

    def scores(self, facts: Facts) -> dict[Hashable, float]:
        """The log probability of each outcome that was seen in training."""
        if facts not in self._known:
            row = self._columns.transform([dict.fromkeys(facts, 1)])
            chances = np.mean([mixed[tree.apply(row)[0]] for tree, mixed in self._trees], axis=0)
            self._known[facts] = dict(zip(self._outcomes, np.log(chances).tolist(), strict=True))
        return self._known[facts]
