"""Fits the library's weights for questions, and their confidence, and writes question_weights.lex.

python benchmarks/fit_questions.py [--dialogues N] [--keep FOLDER]

The weights that are there already only find the readings to be judged. Fitting starts afresh.
"""

import argparse
import gc
import hashlib
import json
import pickle
import random
import sys
from collections import Counter
from pathlib import Path

from attrs import evolve
from measure import ROOT, data
from questions import TODAY, corpus, is_right
from terse_questions import Filler

import lfdsl
from lfdsl.logic.terms import constants
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning import calibration
from lfdsl.runtime.learning.answers.fitting import fit
from lfdsl.runtime.learning.answers.rankings import AnsweredTurn, rankings, searching_widely
from lfdsl.runtime.model.features import CONFIDENCE
from lfdsl.runtime.questions.grounds import question_grounds
from lfdsl.runtime.questions.schema_features import NAMING, PRIOR

OUTPUT = ROOT / "grammar" / "library" / "question_weights.lex"
HEADER = """\
# The weights of `questions`, written by benchmarks/fit_questions.py. Do not edit them here.
#
# They were fitted on the training questions of Spider, SParC and CoSQL (Yu et al. 2018 and 2019,
# CC BY-SA 4.0), and on model-written short questions about their databases. They hold the library's
# own words alone: no sentence, schema name or cell.

"""
PASSES = 5
TERSE = 20
"""How many short dialogues are made up for each database."""
HELD_OUT = 4
"""One database in so many is kept from the weights on which confidence is fitted."""
FEWEST_DATABASES, SMALLEST = 3, 0.04
"""A feature is kept if so many databases show it, and if it weighs so much."""
SPOILT, STIFFNESS = 0.25, 10.0


class Subject:
    """A database with its starter grammar, its dialogues, and what has been judged on it."""

    def __init__(self, name, dialogues, keep):
        self.name, self.dialogues = name, dialogues
        self._path = data(f"questions/databases/{name}")
        self._text = lfdsl.starter(self._path)
        self._file = keep and keep / name
        self._terse, self._verdicts = None, {}
        if self._file and self._file.exists():
            self._verdicts = pickle.loads(self._file.read_bytes())

    def __enter__(self):
        self.database = lfdsl.connect(lfdsl.loads(self._text), self._path, seconds=1, rows=4000)
        self._answers = {}
        if self._terse is None:
            self._terse = Filler(self.database, random.Random(self.name)).dialogues(TERSE)
            self.dialogues += [
                {"turns": [{"text": text, "form": form} for text, form in turns]}
                for turns in self._terse
            ]
        return self

    def __exit__(self, *_):
        self.database.close()
        del self.database, self._answers
        if self._file:
            self._file.write_bytes(pickle.dumps(self._verdicts))

    def loss(self, turn, form):
        label = turn["form"].key if "form" in turn else turn["sql"]
        key = hashlib.md5((form.key + label).encode()).digest()[:8]
        if key not in self._verdicts:
            self._verdicts[key] = self._is_right(turn, form)
        return float(not self._verdicts[key])

    def _is_right(self, turn, form):
        """Where the label is a form, its rows are often few, so the constants must agree too."""
        if "form" not in turn:
            shown = form.key.count("Show:") if "Cell" not in form.key else 0
            return shown <= len(turn["rows"][0]) + 1 and is_right(self._rows(form), turn)
        if gist(form) != gist(turn["form"]):
            return False
        return form == turn["form"] or self._rows(form) == self._rows(turn["form"])

    def _rows(self, form):
        if form not in self._answers:
            self._answers[form] = self.database.answer(form, today=TODAY).rows
        return self._answers[form]

    def rankings(self):
        grammar = self.database.grammar
        decoder = Decoder(searching_widely(grammar.lexicon), grammar.limits)
        for dialogue in self.dialogues:
            turns = [
                AnsweredTurn(
                    t["text"], (lambda f, t=t: self.loss(t, f)) if is_labelled(t) else None
                )
                for t in dialogue["turns"]
            ]
            yield from (ranking for ranking, _ in rankings(decoder, turns, Context(TODAY)))

    def trials(self, weights, chance):
        """Each dialogue as it would go, refusals and all; and spoilt copies of some first turns."""
        grammar = self.database.grammar
        confidence = {CONFIDENCE.name: grammar.lexicon.weights.get(CONFIDENCE.name, {})}
        grammar = lfdsl.Grammar(evolve(grammar.lexicon, weights=weights | confidence))
        for dialogue in self.dialogues:
            live = grammar.dialogue(TODAY)
            for number, turn in enumerate(dialogue["turns"]):
                readings = live.say(turn["text"], 16).readings
                if readings and is_labelled(turn):
                    right = not self.loss(turn, readings[0].lf)
                    yield evidence(readings), right, 1.0
                    if right and not number and chance.random() < SPOILT:
                        copy = grammar.dialogue(TODAY).say(spoilt(readings[0], chance), 16).readings
                        yield from [(evidence(copy), False, 1.0)] if copy else []


def is_labelled(turn):
    return "rows" in turn or "form" in turn


def gist(form):
    """The constants that two forms of one meaning are sure to share."""
    loose = ("Show", "Ascending", "Descending", "First", "Top", "Bottom", "Per", "Distinct")
    return {
        c.name
        for c in constants(form)
        if c.name not in loose and c.kind != "operator" and (not c.parameters or c.result != "t")
    }


def evidence(readings):
    best, *rivals = [reading.trace.analysis for reading in readings]
    return question_grounds(readings[0].trace.turn, best, rivals)


def spoilt(reading, chance):
    """A turn with a made-up word in place of a value, or else before a table's name."""
    word = "".join(chance.choice("bfklmpvz") + chance.choice("aiou") for _ in range(3))
    tokens, classes = reading.tokens, reading.trace.turn.classes
    if "value" in classes and chance.random() < 0.7:
        start = end = classes.index("value")
        while classes[end : end + 1] == ["value"]:
            end += 1
    else:
        start = end = classes.index("table") if "table" in classes else len(tokens)
    return " ".join([*tokens[:start], word, *tokens[end:]])


def fitted(lessons):
    """The weights for some databases' rankings, less those that are rare or small."""
    seen = Counter()
    for found in lessons:
        blocks = {block for ranking in found if ranking.teaches for block in ranking.blocks}
        seen.update(
            {(row, column) for rows, columns, _ in blocks for row in rows for column in columns}
        )
    weights = fit(PRIOR, [ranking for found in lessons for ranking in found], PASSES, 0)
    kept = {}
    for row, columns in weights.items():
        for column, weight in columns.items():
            common = seen[row, column] >= FEWEST_DATABASES and abs(weight) >= SMALLEST
            if common or column in PRIOR.get(row, ()):
                kept.setdefault(row, {})[column] = round(weight, 2)
    return kept


def general(ranking, shared):
    """A ranking without the features that name the schema. Equal blocks become one object."""
    blocks = [b if not b[0][0].startswith(NAMING.name) else ((), (), 1) for b in ranking.blocks]
    return ranking._replace(blocks=[shared.setdefault(block, block) for block in blocks])


def written(weights):
    lines = []
    for row, columns in sorted(weights.items()):
        items = [f"{json.dumps(c, ensure_ascii=False)} {w:g}" for c, w in sorted(columns.items())]
        lines.append(f"weight {json.dumps(row, ensure_ascii=False)}: " + ", ".join(items))
    return HEADER + "\n".join(lines) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dialogues", type=int, default=60, help="at most, for each database")
    parser.add_argument(
        "--keep", type=Path, help="a folder for verdicts, while the planner is unchanged"
    )
    options, chance = parser.parse_args(), random.Random(0)
    gc.set_threshold(100_000, 50, 1000)
    subjects, lessons, shared = [], [], {}
    for name, dialogues in corpus("train").items():
        random.Random(0).shuffle(dialogues)
        with Subject(name, dialogues[: options.dialogues], options.keep) as subject:
            lessons.append([general(ranking, shared) for ranking in subject.rankings()])
        subjects.append(subject)
        solved = sum(ranking.solved for ranking in lessons[-1])
        print(f"{name}: {solved} of {len(lessons[-1])} right so far", file=sys.stderr)
    if options.keep:
        (options.keep / "lessons").write_bytes(pickle.dumps(lessons))
    weights, trials = fitted([found for k, found in enumerate(lessons) if k % HELD_OUT]), []
    for subject in subjects[::HELD_OUT]:
        with subject:
            trials += subject.trials(weights, chance)
    if options.keep:
        (options.keep / "trials").write_bytes(pickle.dumps(trials))
    often = Counter(name for found, _, _ in trials for name in found)
    trials = [({k: v for k, v in found.items() if often[k] >= 8}, *rest) for found, *rest in trials]
    confidence = calibration.fit(trials, {"bias": 0.0}, STIFFNESS)
    OUTPUT.write_text(written(fitted(lessons) | {CONFIDENCE.name: confidence}), "utf-8")


if __name__ == "__main__":
    main()
