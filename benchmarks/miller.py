"""The system of Miller, Stallard, Bobrow and Schwartz (1996), as a baseline on sgd-flights.

A statistical parser proposes trees, decision trees fill a frame from each, and more decision trees
say which slots are inherited from the turn before. The best product of the three wins. It trains on
`mentions`, `said` and `lf`, and has the names, numbers, dates, times and constraints of
examples/trips.lex.

    python benchmarks/miller.py           accuracy on dev.jsonl
    python benchmarks/miller.py --tune    choose the settings, on train.jsonl alone
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from measure import ROOT, cpu_time, data
from miller_corpus import Dialogues, Frame, Heard, align, read
from miller_parser import Labels, Parser, tree
from miller_trees import Decision, Facts

import lfdsl
from lfdsl.runtime.model.constraints import violations


class Settings(NamedTuple):
    lead: int = 6
    """How many words before a value belong to its phrase. `tail` is how many after."""
    tail: int = 3
    word_smoothing: float = 1
    trees: int = 50
    """How many decision trees are averaged in filling a frame."""
    tree_smoothing: float = 1
    fill_weight: float = 3
    """The exponent of a frame's probability in the product."""
    beam: int = 60


TUNED = Settings()
CHOICES: dict[str, tuple[Any, ...]] = {
    "fill_weight": (1, 2, 3, 5),
    "trees": (1, 50),
    "lead": (3, 6, 10),
    "tail": (0, 1, 2, 3),
    "word_smoothing": (0.5, 1, 2, 4),
    "tree_smoothing": (0.3, 1, 3),
}
_FOLDS = 4
_INHERITANCE_BEAM = 4
_SIBLINGS, _NEARBY = 2, 6


class Miller:
    def __init__(
        self, grammar: lfdsl.Grammar, dialogues: Dialogues, settings: Settings = TUNED
    ) -> None:
        self.settings = settings
        self._grammar = grammar
        turns = [turn for dialogue in dialogues for turn in dialogue]
        labelled = list(zip(turns, align(turns), strict=True))
        self._parser = Parser(
            (
                (
                    t.heard.words,
                    tree(t.heard.words, ls, settings.lead, settings.tail),
                    t.heard.asked,
                )
                for t, ls in labelled
            ),
            settings.word_smoothing,
        )
        self._parse = cache(self._parser.parse)
        self._slots = sorted({slot for turn in turns for slot in turn.after})
        fills = [e for t, ls in labelled for e in _fills(t.heard, t.before, ls)]
        self._filling = Decision(fills, settings.tree_smoothing, settings.trees)
        tacit: dict[str, list[tuple[Facts, bool]]] = {}
        for turn in turns:
            facts = self._comparison(turn.heard, turn.before, turn.said)
            for slot in sorted(turn.before.keys() - turn.said.keys()):
                kept = slot in turn.after
                tacit.setdefault(slot, []).append((facts, kept))
                facts |= {f"{slot} inherited {kept}"}
        self._inheriting = {s: Decision(e, settings.tree_smoothing) for s, e in tacit.items()}

    def understand(self, heard: Heard, before: Frame) -> Frame:
        """All that the user has asked for, given what they had asked for `before`."""
        readings = []
        for labels, score in self._parse(heard.words, heard.asked, self.settings.beam):
            said = {slot: str(heard.words[at].value) for at, slot in labels}
            if len(said) == len(labels):
                readings.append((score + self._frame_score(heard, before, labels), said))
        best: tuple[float, Frame] = (float("-inf"), before)
        for score, said in sorted(readings, key=lambda reading: -reading[0]):
            if score <= best[0]:  # inheriting can only lower a score
                break
            cost, frame = self._inherit(heard, before, said)
            if score + cost > best[0] and _allowed(self._grammar, frozenset(frame.items())):
                best = score + cost, frame
        return best[1]

    def _frame_score(self, heard: Heard, before: Frame, labels: Labels) -> float:
        return self.settings.fill_weight * sum(
            self._filling.scores(facts).get(slot, float("-inf"))
            for facts, slot in _fills(heard, before, labels)
        )

    def _inherit(self, heard: Heard, before: Frame, said: Frame) -> tuple[float, Frame]:
        """Decide each tacit slot in turn. One that was never tacit in training is inherited."""
        beam = [(0.0, said, self._comparison(heard, before, said))]
        for slot in sorted(before.keys() - said.keys()):
            decision = self._inheriting.get(slot)
            grown = [
                (
                    score + cost,
                    {**frame, slot: before[slot]} if kept else frame,
                    facts | {f"{slot} inherited {kept}"},
                )
                for score, frame, facts in beam
                for kept, cost in (decision.scores(facts) if decision else {True: 0.0}).items()
            ]
            beam = sorted(grown, key=lambda path: -path[0])[:_INHERITANCE_BEAM]
        return beam[0][:2]

    def _comparison(self, heard: Heard, before: Frame, said: Frame) -> Facts:
        """The paper's label for each slot, and the system's acts."""
        facts = {f"{kind} {slot}" for kind, slot, _ in heard.acts}
        for slot in self._slots:
            if slot not in said:
                label = "tacit" if slot in before else "irrelevant"
            elif slot not in before:
                label = "initial"
            else:
                label = "reiterate" if said[slot] == before[slot] else "change"
            facts.add(f"{slot} is {label}")
        return frozenset(facts)


@lru_cache(maxsize=10_000)
def _allowed(grammar: lfdsl.Grammar, fills: frozenset[tuple[str, str]]) -> bool:
    form = " ∧ ".join(["λx.flight(x)", *[f"{slot}(x,{value})" for slot, value in fills]])
    return not violations(grammar.term(form), grammar.lexicon)


def _fills(heard: Heard, before: Frame, labels: Labels) -> Iterator[tuple[Facts, str | None]]:
    """For each word that has a value, what the decision trees see, and the slot that it fills."""
    words, slots = heard.words, dict(labels)
    for at, word in enumerate(words):
        if word.value is None:
            continue
        facts = {f"class {word.symbol}", f"text {word.text}"}
        for near in range(max(0, at - _NEARBY), min(len(words), at + _NEARBY + 1)):
            if near != at:
                facts.add(f"{'left' if near < at else 'right'} {words[near].symbol}")
                if abs(near - at) <= _SIBLINGS:
                    facts.add(f"{near - at:+} {words[near].symbol}")
        facts |= {f"filled {slot}" for earlier, slot in labels if earlier < at}
        for kind, slot, value in [*heard.acts, *[("had", *pair) for pair in before.items()]]:
            facts |= {kind, f"{kind} {slot}", f"{word.symbol} {kind} {slot}"}
            if value == word.value:
                facts.add(f"same as {kind} {slot}")
        yield frozenset(facts), slots.get(at)


class Figures(NamedTuple):
    """Shares of user turns whose whole meaning is exactly right."""

    turns: int
    accuracy: float
    gold_context: float
    changing_turns: int
    changing: float
    changing_gold_context: float


def evaluate(model: Miller, dialogues: Dialogues) -> Figures:
    """As in `lfc eval`, a dialogue's first turn counts as changing the meaning."""
    every: Counter[str] = Counter()
    changing: Counter[str] = Counter()
    for dialogue in dialogues:
        frame: Frame = {}
        for number, turn in enumerate(dialogue):
            ideal = model.understand(turn.heard, turn.before)
            frame = ideal if frame == turn.before else model.understand(turn.heard, frame)
            counts = {"turns": 1, "own": frame == turn.after, "gold": ideal == turn.after}
            every.update(counts)
            if len(dialogue) > 1 and (number == 0 or turn.after != turn.before):
                changing.update(counts)

    def shares(tally: Counter[str]) -> tuple[int, float, float]:
        turns = int(tally["turns"])
        return turns, tally["own"] / max(turns, 1), tally["gold"] / max(turns, 1)

    return Figures(*shares(every), *shares(changing))


def _grammar(folder: Path) -> lfdsl.Grammar:
    return lfdsl.load(ROOT / "examples" / "trips.lex", folder / "names.lex")


def figures(folder: Path | None = None, settings: Settings = TUNED) -> Figures:
    """Train on a folder's train.jsonl and score its dev.jsonl. The default is sgd-flights."""
    folder = folder or data("sgd-flights")
    grammar = _grammar(folder)
    model = Miller(grammar, read(folder / "train.jsonl", grammar), settings)
    return evaluate(model, read(folder / "dev.jsonl", grammar))


def tune(folder: Path) -> Settings:
    """Vary one setting at a time until none helps, by cross-validation on train.jsonl."""
    grammar = _grammar(folder)
    dialogues = read(folder / "train.jsonl", grammar)

    @cache
    def merit(trial: Settings) -> float:
        folds = []
        for fold in range(_FOLDS):
            rest = [dialogue for n, dialogue in enumerate(dialogues) if n % _FOLDS != fold]
            folds.append(evaluate(Miller(grammar, rest, trial), dialogues[fold::_FOLDS]))
        own, gold = mean(f.accuracy for f in folds), mean(f.gold_context for f in folds)
        print(f"{own:.1%}, {gold:.1%} in gold context: {trial}", flush=True)
        return own + gold

    best, previous = TUNED, None
    while best != previous:
        previous = best
        for name, values in CHOICES.items():
            best = max([best, *[best._replace(**{name: value}) for value in values]], key=merit)
    return best


def main() -> None:
    options = argparse.ArgumentParser(description="The Miller baseline on sgd-flights.")
    options.add_argument("--tune", action="store_true", help="choose settings on train.jsonl")
    if options.parse_args().tune:
        print("best:", tune(data("sgd-flights")))
        return
    found, seconds = cpu_time(figures)
    for name, (turns, own, gold) in ("all", found[:3]), ("changing", found[3:]):
        print(f"{name}, {turns} turns: {own:.1%} in its own context, {gold:.1%} in gold context")
    print(f"{seconds:.0f} s to train and score")


if __name__ == "__main__":
    main()
