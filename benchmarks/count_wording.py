"""Writes the library's `question_wording.lex`, from the training questions.

    python benchmarks/count_wording.py > grammar/library/question_wording.lex

Tables, columns and values count as classes. Another word is kept only if questions about many
databases have it, so that the file holds no schema's names and no cells.
"""

import json
import textwrap
from collections import Counter, defaultdict

from measure import data

import lfdsl
from lfdsl.runtime.generation.completer import count_turns
from lfdsl.runtime.model.features import NEXT

FEWEST_DATABASES = 20
FEWEST_TIMES = 12

HEADER = """\
# How often each word or class followed two others in questions about databases, for completion.
# `benchmarks/count_wording.py` counts them in the training sets of Spider, SParC and CoSQL (Yu et
# al. 2018 and 2019, CC BY-SA 4.0).
"""


def main():
    turns = defaultdict(list)
    for line in data("questions/train.jsonl").read_text("utf-8").splitlines():
        dialogue = json.loads(line)
        turns[dialogue["db"]] += [(not k, t["text"]) for k, t in enumerate(dialogue["turns"])]
    rows, spread = defaultdict(Counter), Counter()
    for name, found in turns.items():
        path = data("questions/databases") / name
        with lfdsl.connect(lfdsl.loads(lfdsl.starter(path)), path) as database:
            counts = count_turns(database.grammar.decoder, found, any_schema=True)
        counts = {row: units for row, units in counts.items() if row.startswith(NEXT.name)}
        spread.update({unit for units in counts.values() for unit in units})
        for row, units in counts.items():
            rows[row].update(units)

    def general(unit):
        return unit[0] == "<" or spread[unit] >= FEWEST_DATABASES

    print(HEADER)
    for row, units in sorted(rows.items()):
        kept = [(unit, n) for unit, n in units.most_common() if n >= FEWEST_TIMES and general(unit)]
        if kept and all(map(general, row.removeprefix(NEXT.row("")).split(" | "))):
            items = [f"{json.dumps(unit)} {n:.0f}".replace(" ", "\0") for unit, n in kept]
            line = f"weight {json.dumps(row)}: ".replace(" ", "\0") + ", ".join(items)
            lines = textwrap.wrap(line, 100, subsequent_indent="    ", break_long_words=False)
            print("\n".join(lines).replace("\0", " "))


if __name__ == "__main__":
    main()
