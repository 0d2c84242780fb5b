"""Holds the SQL for clauses and the plain evaluator to rows that are made with each request."""

import datetime
import random
import re
from collections import Counter
from collections.abc import Callable
from operator import eq, ge, gt, le, lt
from statistics import mean
from typing import NamedTuple

import pytest
from databases import KINDS, scratch
from records import GRAMMAR, store

import lfdsl
from lfdsl.logic.structures import Structure
from lfdsl.logic.terms import Lam

TODAY = datetime.date(2027, 2, 10)
COMPARISONS = {"=": eq, "<": lt, ">": gt, "≤": le, "≥": ge}


class Artist(NamedTuple):
    id: int
    name: str
    country: str
    age: int


class Album(NamedTuple):
    id: int
    artist: int
    price: int
    title: str
    released: datetime.date
    opens: None = None


class Value(NamedTuple):
    """A term, the variable whose value it is, and how to work it out for a row or a group."""

    text: str
    of: Callable
    owner: str = ""


def known(function, *args):
    return None if None in args else function(*args)


class Requests:
    """Makes a database, then forms about it, each with the rows that it should give."""

    def __init__(self, rng):
        def maybe(*values):
            return rng.choice([None, *values, *values])

        self.rng = rng
        days = [TODAY - datetime.timedelta(rng.randint(-40, 500)) for _ in range(4)]
        self.artists = {
            k: Artist(k, rng.choice("abcde"), maybe("fr", "uk"), maybe(20, 30, 40))
            for k in range(5)
        }
        self.albums = [
            Album(k, maybe(0, 1, 2, 3), maybe(0, 1, 2, 5), maybe("x", "y", "z"), maybe(*days))
            for k in range(rng.randint(3, 10))
        ]
        self.tags = [(rng.choice(self.albums).id, maybe("p", "q", "r")) for _ in range(12)]

    def structure(self):
        artists, albums = self.artists.values(), self.albums
        facts = {"artist": set(artists), "album": set(albums), "today": TODAY}
        for things, names in ((artists, "country age"), (albums, "price title released")):
            facts |= {name: {t: getattr(t, name) for t in things} for name in names.split()}
        facts["maker"] = {album: self.artists.get(album.artist) for album in albums}
        facts["by"] = set(facts["maker"].items())
        facts["tagged"] = {(albums[k], tag) for k, tag in self.tags}
        return Structure({"artist": artists, "album": albums, "tag": "pqr"}, facts)

    def of_artist(self, term, owner, find):
        def column(name):
            return Value(f"{name}({term})", lambda r: known(getattr, find(r), name), owner)

        return [column("age")], [column("country")]

    def of_album(self, v):
        def column(name):
            return Value(f"{name}({v})", lambda r: getattr(r[v], name), v)

        def dated(name, function):
            return Value(f"{name}(released({v}))", lambda r: known(function, r[v].released), v)

        def quarter(day):
            return (day.month + 2) // 3

        def monday(day):
            return day - datetime.timedelta(day.weekday())

        numbers = [
            dated("Year", lambda d: d.year),
            dated("Quarter", quarter),
            dated("Month", lambda d: d.month),
            dated("Day", lambda d: d.day),
            dated("Weekday", lambda d: d.isoweekday()),
            dated("YearsAgo", lambda d: TODAY.year - d.year),
            dated("QuartersAgo", lambda d: 4 * (TODAY.year - d.year) + 1 - quarter(d)),
            dated("MonthsAgo", lambda d: 12 * (TODAY.year - d.year) + 2 - d.month),
            dated("WeeksAgo", lambda d: (monday(TODAY) - monday(d)).days // 7),
            dated("DaysAgo", lambda d: (TODAY - d).days),
            Value(f"Times(Plus(price({v}),1),3)", lambda r: known(lambda p: 3 * p + 3, r[v][2]), v),
            Value(f"Ratio(5,price({v}))", lambda r: 5 / r[v].price if r[v].price else None, v),
        ]
        others = [
            column("released"),
            dated("MonthStart", lambda d: d.replace(day=1)),
            dated("QuarterStart", lambda d: datetime.date(d.year, quarter(d) * 3 - 2, 1)),
            dated("WeekStart", monday),
        ]
        pick = self.rng.choice
        return [column("price"), pick(numbers)], [column("title"), pick(others)]

    def start(self):
        """Some conditions with room for clauses; their rows, numbers and other values."""
        kind, artists = self.rng.randrange(4), self.artists
        if kind == 0:
            numbers, others = self.of_artist("x", "x", lambda r: r["x"])
            made = {k: [a for a in self.albums if a.artist == k] for k in artists}
            numbers += [
                Value("count(λy.by(y,x))", lambda r: len(made[r["x"].id]), "x"),
                Value(
                    "sum(λy.by(y,x),price)", lambda r: sum(a[2] or 0 for a in made[r["x"].id]), "x"
                ),
            ]
            return "artist(x) ∧ ", [{"x": a} for a in artists.values()], numbers, others
        if kind == 1:
            rows = [{"x": artists[a.artist], "y": a} for a in self.albums if a.artist is not None]
            own, more = self.of_artist("x", "x", lambda r: r["x"]), self.of_album("y")
            return "artist(x) ∧ ∃y.by(y,x) ∧ ", rows, own[0] + more[0], own[1] + more[1]
        own = self.of_album("x")
        more = self.of_artist("maker(x)", "x", lambda r: artists.get(r["x"].artist))
        numbers, others = own[0] + more[0], own[1] + more[1]
        if kind == 2 and self.rng.random() < 0.6:
            value, symbol = own[0][1], self.rng.choice(list(COMPARISONS))
            bound = round(value.of({"x": self.rng.choice(self.albums)}) or 0)
            rows = [{"x": album} for album in self.albums]
            rows = [row for row in rows if known(COMPARISONS[symbol], value.of(row), bound)]
            return f"album(x) ∧ {value.text} {symbol} {bound} ∧ ", rows, numbers, others
        if kind == 2:
            rows = [{"x": a} for a in self.albums if a.title == "x" or a.price != 1]
            return 'album(x) ∧ (Named(title(x),"X") ∨ price(x) ≠ 1) ∧ ', rows, numbers, others
        rows = [{"x": self.albums[k], "y": tag} for k, tag in set(self.tags) if tag]
        return "∃y.tagged(x,y) ∧ ", rows, numbers, [*others, Value("y", lambda r: r["y"], "y")]

    def aggregate(self, numbers, others):
        name = self.rng.choice(["Count", "Count", "Sum", "Mean", "Min", "Max"])
        value = self.rng.choice(numbers)
        if name == "Count":
            value = self.rng.choice([Value("x", lambda r: r["x"], "x"), *others])
            return Value(f"Count({value.text})", lambda g: len({*map(value.of, g)} - {None}))
        function = {"Sum": sum, "Mean": mean, "Min": min, "Max": max}[name]

        def of(group):
            found = {row[value.owner]: value.of(row) for row in group}.values()
            found = [number for number in found if number is not None]
            return function(found) if found else None

        return Value(f"{name}({value.text})", of)

    def rank(self, value):
        """A clause, and a function that keeps the rows or groups that it lets through."""
        name, n = self.rng.choice(["Top", "Bottom", "NthTop", "NthBottom"]), self.rng.randint(1, 3)
        sign = -1 if "Top" in name else 1

        def keep(rows):
            rows = [row for row in rows if value.of(row) is not None]
            units = {
                (r[value.owner] if value.owner else k, value.of(r)) for k, r in enumerate(rows)
            }

            def better(row):
                return [v for _, v in units if sign * v < sign * value.of(row)]

            if "Nth" in name:
                return [row for row in rows if len(set(better(row))) == n - 1]
            return [row for row in rows if len(better(row)) < n]

        return f"{name}({value.text},{n})", keep, (value, sign < 0)

    def request(self):
        """A set's text; its groups, or its rows as groups of one; and the cells of each."""
        rng, clauses, order = self.rng, [], []
        text, rows, numbers, others = self.start()
        key, grouped = rng.choice(others), rng.random() < 0.5
        per = rng.random() < 0.7 if grouped else False
        if rng.random() < 0.25:
            value = rng.choice(numbers)
            clauses.append(f"{value.text} ≥ Mean({value.text})")
            rows = [
                row
                for group in split(rows, key if per else None)
                for found in [
                    {r[value.owner]: value.of(r) for r in group if value.of(r) is not None}
                ]
                for row in group
                if value.of(row) is not None and value.of(row) >= mean(found.values()) - 1e-9
            ]
        value = rng.choice(numbers)
        if rng.random() < 0.4 and key.text not in value.text:
            clause, keep, by = self.rank(value)
            clauses.append(clause)
            rows = [row for group in split(rows, key if per else None) for row in keep(group)]
            order = [] if grouped else [(first_row(value), by[1])]
        if grouped:
            return self.grouped(
                text,
                clauses,
                split(rows, key if per else None),
                key if per else None,
                numbers,
                others,
            )
        shown = rng.sample(numbers + others, 2)
        clauses += [f"Show({value.text})" for value in shown]
        if "∃y" in text and not re.search(r"\by\b", " ".join(clauses)):
            rows = list({row["x"]: row for row in rows}.values())
        groups = [[row] for row in rows]
        if rng.random() < 0.4:
            value, descending = rng.choice(shown), rng.random() < 0.5
            clauses.append(f"{'De' if descending else 'A'}scending({value.text})")
            order = [(first_row(value), descending)]
        if rng.random() < 0.3 and all(v.text in [s.text for s in shown] for v, _ in order):
            clauses.append("Distinct(x)")
            groups = split(rows, Value("", lambda row: tuple(value.of(row) for value in shown)))
        return self.cut(text, clauses, groups, list(map(first_row, shown)), order)

    def grouped(self, text, clauses, groups, key, numbers, others):
        rng, order = self.rng, []
        totals = {t.text: t for t in (self.aggregate(numbers, others) for _ in range(2))}
        shown = [*totals.values()]
        clauses += [f"Show({total.text})" for total in shown]
        if key is None:
            zero = [
                Value(t.text, lambda g, t=t: t.of(g) or 0) if "Sum(" in t.text else t for t in shown
            ]
            return self.cut(text, clauses, groups or [[]], zero, [])
        clauses.append(f"Per({key.text})")
        if rng.random() < 0.4:
            test, wanted = self.aggregate(numbers, others), rng.random() < 0.5
            clauses.append(f"{'' if wanted else '¬'}({test.text} > 1)")
            groups = [group for group in groups if ((test.of(group) or 0) > 1) == wanted]
        if rng.random() < 0.4:
            clause, keep, by = self.rank(self.aggregate(numbers, others))
            clauses.append(clause)
            groups, order = keep(groups), [by]
        return self.cut(text, clauses, groups, [first_row(key), *shown], order)

    def cut(self, text, clauses, groups, shown, order):
        for value, descending in reversed([*order, *[(value, False) for value in shown]]):
            present = [group for group in groups if value.of(group) is not None]
            missing = [group for group in groups if value.of(group) is None]
            groups = sorted(present, key=value.of, reverse=descending) + missing
        if self.rng.random() < 0.3:
            name, n = self.rng.choice(["First", "Last", "Nth"]), self.rng.randint(1, 3)
            clauses.append(f"{name}(x,{n})")
            groups = {"First": groups[:n], "Last": groups[-n:], "Nth": groups[n - 1 : n]}[name]
        rows = [tuple(value.of(group) for value in shown) for group in groups]
        return f"λx.{text}{' ∧ '.join(clauses)}", groups, rows


def first_row(value):
    return Value(value.text, lambda group: value.of(group[0]))


def split(rows, key):
    groups = {}
    for row in rows:
        groups.setdefault(key and key.of(row), []).append(row)
    return list(groups.values())


def rounded(rows):
    return [tuple(round(c, 6) if isinstance(c, float) else c for c in row) for row in rows]


def compare(engine, seed, count):
    requests, filled = Requests(random.Random(seed)), 0
    store(engine, requests.artists.values(), requests.albums, requests.tags, keys=seed % 2)
    with lfdsl.connect(GRAMMAR, engine.url, seconds=60) as database:
        for turn in range(count):
            form, groups, rows = requests.request()
            cases = {form: rows}
            if turn % 4 == 0:
                cases[f"Rows({form})"] = [(len(rows),)]
            if "Per(" in form and "Top(" in form:
                cases[f"count({form})"] = [(len({row["x"] for group in groups for row in group}),)]
            for asked, expected in cases.items():
                term, plain = GRAMMAR.term(asked), requests.structure()
                found = plain.table(term) if asked == form else plain.rows(term)
                assert rounded(found) == rounded(expected), asked
                answer = database.answer(asked, today=TODAY)
                assert (answer.problem, rounded(answer.rows)) == (None, rounded(expected)), asked
            filled += bool(rows)
    return filled


@pytest.mark.parametrize("kind", KINDS)
def test_tables_agree_with_plain_evaluation(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        assert sum(compare(engine, seed, 14) for seed in range(2)) > 15


def any_clauses(rng):
    """A set of artists with clauses in any combination, whether or not anyone would ask for it."""
    joined = rng.random() < 0.6
    y = "y" if joined else "the(λy.by(y,x))"
    numbers = ["age(x)", f"price({y})", f"Year(released({y}))", "count(λz.by(z,x))"]
    keys = ["x", "country(x)", f"title({y})", "age(x)"]

    def total():
        name = rng.choice(["Count", "Count", "Sum", "Mean", "Max"])
        return f"{name}({rng.choice([*keys, y] if name == 'Count' else numbers)})"

    def number():
        return rng.choice([total(), rng.choice(numbers)])

    makers = [
        lambda: f"Show({rng.choice(keys + numbers)})",
        lambda: f"Show({total()})",
        lambda: f"Per({rng.choice(keys)})",
        lambda: "Distinct(x)",
        lambda: f"{rng.choice(['Top', 'Bottom', 'NthTop'])}({number()},{rng.randint(1, 2)})",
        lambda: f"{total()} {rng.choice('<>≠')} {rng.choice(['1', '2', number()])}",
        lambda: f"Descending({number()})",
    ]
    clauses = " ∧ ".join(rng.choice(makers)() for _ in range(rng.randint(1, 4)))
    form = f"λx.artist(x) ∧ {'∃y.by(y,x) ∧ ' * joined}{clauses}"
    return rng.choice([form, form, f"count({form})", f"Rows({form})"])


def compare_any(engine, seed, count):
    rng = random.Random(seed)
    requests = Requests(rng)
    store(engine, requests.artists.values(), requests.albums, requests.tags, keys=seed % 2)
    with lfdsl.connect(GRAMMAR, engine.url, seconds=60) as database:
        for asked in (GRAMMAR.term(any_clauses(rng)) for _ in range(count)):
            answer, plain = database.answer(asked), requests.structure()
            rows = plain.table(asked) if isinstance(asked, Lam) else plain.rows(asked)
            expected = [tuple(getattr(cell, "name", cell) for cell in row) for row in rows]
            assert Counter(rounded(answer.rows)) == Counter(rounded(expected)), (asked, answer)


@pytest.mark.parametrize("kind", KINDS)
def test_any_combination_of_clauses_agrees_with_plain_evaluation(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        for seed in range(2):
            compare_any(engine, seed, 10)
