"""Fills in the short dialogues of terse_questions.txt from a database's schema and cells."""

import re
from pathlib import Path

from lfdsl.compiler.word_forms import inflect
from lfdsl.runtime.parsing.lookup import is_name
from lfdsl.runtime.questions.clauses import Senseless
from lfdsl.runtime.questions.requests import Request
from lfdsl.runtime.questions.schema_vocabulary import Vocabulary
from lfdsl.runtime.questions.scoping import Scoping

CLAUSES = {
    "is": "where(q,λx.{0} = {1})",
    "also": "also(q,λq.where(q,λx.{0} = {1}))",
    "isn't": "¬where(q,λx.{0} = {1})",
    "either": "where(q,λx.{0} = {1} ∨ {0} = {2})",
    "over": "where(q,λx.{0} > {1})",
    "under": "where(q,λx.{0} < {1})",
    "between": "where(q,λx.{0} ≥ {1} ∧ {0} ≤ {2})",
    "above": "where(q,λx.{0} > answer(λr.shows(r,λx.Mean({0}))))",
    "year": "where(q,λx.Year({0}) = {1})",
    "ago": "where(q,λx.{0} = {1})",
    "flag": "where(q,λx.{F})",
    "no": "¬where(q,λx.{F})",
    "takes": "takes(q,{0})",
    "takes_nth": "takes_nth(q,{0})",
    "whether": "whether(q)",
    "descending": "descending(q)",
}
"""Any other clause is its own name, said of a field."""
_SLOT = re.compile(r"\{?\b([A-Z])\b\}?")


def patterns():
    """Each dialogue, as a list of turns: their wordings and their clauses."""
    dialogues = []
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            dialogues += [] if line.startswith(" ") else [[]]
            wordings, clauses = line.strip().split(" => ")
            dialogues[-1].append((wordings.split(" | "), clauses))
    return dialogues


class Filler:
    def __init__(self, database, chance):
        self._database, self._chance = database, chance
        self._vocabulary = vocabulary = Vocabulary(database.grammar.lexicon)
        self._graph = vocabulary.graph
        self._words, self._flags, self._names = {}, {}, {}
        for (words, name), lexeme in vocabulary.matcher.lexemes.items():
            self._words.setdefault(name, words)
            for entry in lexeme.entries:
                if (
                    len(values := [c for c in entry.constants if not c.parameters]) == 1
                    and values[0].name != "0"
                ):
                    self._flags[name] = words, f"{name}(x) = {values[0]}"
        for entry in filter(is_name, vocabulary.lexicon.entries):
            if entry.words.replace(" ", "").isalpha() and 3 < len(entry.words) < 30:
                self._names.setdefault(entry.constants[0].type, []).append(entry)

    def dialogues(self, count):
        """Up to `count` of them, as lists of a text and its form. Those about dates come first."""
        found, known = [], patterns()
        tables = [t for t in self._graph.tables if t in self._words and not self._graph.is_link(t)]
        self._chance.shuffle(known)
        rare = [k for k, turns in enumerate(known) if re.search(r"\b[DKR]\b|flag", turns[-1][1])]
        for turns in [*[known[k] for k in rare[: count // 2]], *known] if tables else ():
            for table in self._chance.sample(tables, min(len(tables), 3)):
                try:
                    slots = self._slots(table)
                    found.append([self._turn(*turn, slots) for turn in turns])
                    break
                except (KeyError, Senseless):
                    continue
            if len(found) == count:
                break
        return found

    def _slots(self, table):
        """For each slot that this table can fill, its words and its meaning."""
        graph, choice, slots = self._graph, self._chance.choice, {}
        columns = [a for a in graph.columns[table] if a.constant.name in self._words]
        kinds = {
            kind: [a for a in columns if a.kind == kind] for kind in ("number", "text", "date")
        }
        keys = [a for a in graph.columns[table] if a.kind == "reference"]

        def column(slot, attribute):
            slots[slot] = self._words[attribute.constant.name], f"{attribute.constant.name}(x)"

        def rows(slot, sort, names):
            slots[slot] = self._words.get(sort, ""), f"each({sort},x)"
            values(names, sort)

        def values(names, sort):
            entries = self._names.get(sort, [])
            chosen = self._chance.sample(entries, min(len(entries), len(names)))
            for slot, entry in zip(names, chosen, strict=False):
                typed = entry.words.title() if self._chance.random() < 0.6 else entry.words
                slots[slot] = typed, str(entry.constants[0])

        def cells(field, *names):
            found = self._database.answer(f"λx.{table}(x) ∧ Show({field})").rows
            found = sorted({int(cell) for (cell,) in found if isinstance(cell, int | float)})
            for slot, cell in zip(names, found[len(found) // 2 :] + found, strict=False):
                slots[slot] = str(cell), str(cell)

        rows("T", table, "L")
        slots["J"] = (str(self._chance.randint(2, 5)),) * 2
        if flags := [a for a in columns if a.constant.name in self._flags]:
            slots["F"] = self._flags[choice(flags).constant.name]
        amounts = [a for a in kinds["number"] if a not in flags]
        if amounts := [a for a in amounts if not re.search("id|year|code", a.constant.name)]:
            column("M", choice(amounts))
            cells(slots["M"][1], "N")
        if texts := [a for a in kinds["text"] if len(self._names.get(a.sort, ())) > 1]:
            column(
                "C",
                text := min(choice(texts), choice(texts), key=lambda a: len(self._names[a.sort])),
            )
            values("VW", text.sort)
        if kinds["date"]:
            column("D", kinds["date"][0])
            cells(f"Year({slots['D'][1]})", "Y", "Z")
        if parents := [a.sort for a in keys if a.sort in graph.named and a.sort != table]:
            rows("P", choice(parents), "AB")
        if named := [a for a in keys if a in columns]:
            column("R", key := choice(named))
            values("G", key.sort)
        linked = [t for t in graph.named if graph.distance(t, [table]) == 2]
        if linked := [
            t
            for t in sorted(linked)
            if graph.is_link(graph.tree(table, (t,), frozenset()).joins[0].table)
        ]:
            rows("K", choice(linked), "H")
        return slots

    def _turn(self, wordings, clauses, slots):
        plural = self._vocabulary.lexicon.forms["plural"]
        words = {slot: text for slot, (text, _) in slots.items() if text}
        words |= {f"{slot}s": inflect(words[slot], plural)[0] for slot in "TP" if slot in words}
        text = self._chance.choice(wordings).format_map(words)
        form = self._request(clauses, slots)
        reader = self._vocabulary.clauses
        request = Request(reader.of(self._database.grammar.term(f"λq.{form}")), reader)
        return text, Scoping(
            request, reader, self._database.grammar.decoder.semantics.evaluator
        ).form()

    def _request(self, clauses, slots):
        said = []
        for clause in clauses.split("; "):
            kind, *fields = clause.split(" ")
            if kind == "among":
                said.append(f"also(q,λq.{self._request(clause[6:].replace(', ', '; '), slots)})")
            elif kind in ("where", "none"):
                table = slots[fields[0]][1].removeprefix("each(").removesuffix(",x)")
                said.append(f"{'¬' * (kind == 'none')}where(q,{table})")
            else:
                fields = [_SLOT.sub(lambda found: slots[found[1]][1], field) for field in fields]
                flag = slots["F"][1] if "flag" in clause else ""
                said.append(CLAUSES.get(kind, kind + "(q,λx.{0})").format(*fields, F=flag))
        return " ∧ ".join(said)
