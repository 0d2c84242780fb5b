"""Twenty kinds of question on a million rows, against the SQL that a person would write.

python benchmarks/large_database.py [--url POSTGRESQL_URL] [--keep FOLDER] [--only N,N] [--names]

With no URL it uses SQLite, and times are CPU times. On a server they are the clock's, and the
tables are made in the schemas `plain` and `indexed`. Each time is the best of three.
"""

import argparse
import datetime
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sqlalchemy as sa

import lfdsl

CUSTOMERS, ORDERS, PRODUCTS = 200_000, 1_000_000, 1000
SOURCE = """
import english
type customer, order, product, country, status
const customer : <customer,t>
const order : <order,t>
const country : <customer,country>
const age : <customer,i>
const buyer : <order,customer>
const by : <order,<customer,t>>
const product : <order,product>
const amount : <order,i>
const status : <order,status>
const placed : <order,date>
start N
search repairs
bind customer: id from customers show name named name as NP
bind order: id from orders
bind product: id from products show name named name as NP
bind country: country from customers as NP
bind status: status from orders as NP
bind customer(id) from customers
bind country(id, country) from customers
bind age(id, age) from customers
bind order(id) from orders
bind buyer(id, customer_id) from orders
bind by(id, customer_id) from orders
bind product(id, product_id) from orders
bind amount(id, amount) from orders
bind status(id, status) from orders
bind placed(id, placed) from orders
order :- noun(order)
by :- preposition(by)
"""
BOTH = "customers c join orders o on o.customer_id = c.id"
# NAME is a customer's name, and YEAR is the database's way to take the year of `placed`.
QUESTIONS = {
    "count": ("count(order)", "select count(*) from orders"),
    "count with a test": (
        "count(λx.amount(x) > 900)",
        "select count(*) from orders where amount > 900",
    ),
    "one row by its key": ("amount(77777:order)", "select amount from orders where id = 77777"),
    "rows of a name": (
        "λx.by(x,`NAME`:customer)",
        f"select o.id from {BOTH} where c.name = 'NAME'",
    ),
    "sum through a join": (
        "sum(λx.country(buyer(x)) = peru:country, amount)",
        f"select sum(amount) from {BOTH} where country = 'Peru'",
    ),
    "several aggregates": (
        "λx.order(x) ∧ Show(Mean(amount(x))) ∧ Show(Max(amount(x)))",
        "select avg(amount), max(amount) from orders",
    ),
    "distinct values": (
        "λx.order(x) ∧ Show(status(x)) ∧ Distinct(x)",
        "select distinct status from orders",
    ),
    "groups": (
        "λx.order(x) ∧ Per(status(x)) ∧ Show(Count(x))",
        "select status, count(*) from orders group by status",
    ),
    "groups through a join": (
        "λx.order(x) ∧ Per(country(buyer(x))) ∧ Show(Sum(amount(x)))",
        f"select country, sum(amount) from {BOTH} group by country",
    ),
    "a test on groups": (
        "λx.customer(x) ∧ ∃y.by(y,x) ∧ Count(y) > 15",
        f"select c.name from {BOTH} group by c.id, c.name having count(*) > 15",
    ),
    "superlative": (
        "argmax(order, amount)",
        "select id from orders where amount = (select max(amount) from orders)",
    ),
    "top five": (
        "λx.order(x) ∧ Top(amount(x),5) ∧ Show(amount(x))",
        "select amount from orders order by amount desc limit 5",
    ),
    "top groups": (
        "λx.customer(x) ∧ Top(sum(λy.by(y,x), amount),5)",
        f"select c.name from {BOTH} group by c.id, c.name order by sum(amount) desc limit 5",
    ),
    "superlative of a count": (
        "argmax(customer, λx.count(λy.by(y,x)))",
        f"select c.name from {BOTH} group by c.id, c.name order by count(*) desc limit 1",
    ),
    "none": (
        "λx.customer(x) ∧ ¬∃y.by(y,x)",
        "select name from customers c left join (select distinct customer_id from orders) o "
        "on o.customer_id = c.id where o.customer_id is null",
    ),
    "some": (
        "λx.customer(x) ∧ ∃y.by(y,x) ∧ amount(y) > 999",
        "select name from customers where id in "
        "(select customer_id from orders where amount > 999)",
    ),
    "above the mean": (
        "count(λx.amount(x) > MeanOf(order, amount))",
        "select count(*) from orders where amount > (select avg(amount) from orders)",
    ),
    "a period": (
        "count(λx.Year(placed(x)) = 2022)",
        "select count(*) from orders where placed >= '2022-01-01' and placed < '2023-01-01'",
    ),
    "per year": (
        "λx.order(x) ∧ Per(Year(placed(x))) ∧ Show(Sum(amount(x)))",
        "select cast(YEAR as integer), sum(amount) from orders group by 1",
    ),
    "containment": (
        'λx.customer(x) ∧ Contains(x,"bakoda")',
        "select name from customers where lower(name) like '%bakoda%'",
    ),
}


def names():
    rng = random.Random(0)
    syllables = [c + v for c in "bdfgklmnprstvz" for v in "aeiou"]
    found = {}
    while len(found) < CUSTOMERS:
        first, last = ("".join(rng.choices(syllables, k=k)).title() for k in (2, 4))
        found[f"{first} {last}"] = None
    return list(found)


def build(engine, indexed):
    rng, start = random.Random(1), datetime.date(2015, 1, 1)
    countries = ["Peru", *(f"Land {c}{d}" for c in "abcdefg" for d in "abcdefg")]
    tables = {
        "customers (id integer primary key, name text, country text, age integer)": (
            (k, name, rng.choice(countries), rng.randint(18, 90)) for k, name in enumerate(names())
        ),
        "products (id integer primary key, name text)": ((k, f"Part {k}") for k in range(PRODUCTS)),
        "orders (id integer primary key, customer_id integer references customers (id), product_id "
        "integer references products (id), amount double precision, status text, placed date)": (
            (
                *(k, rng.randrange(CUSTOMERS), rng.randrange(PRODUCTS), rng.random() * 1000),
                rng.choice(["open", "sent", "paid", "lost"]),
                str(start + datetime.timedelta(rng.randrange(4000))),
            )
            for k in range(ORDERS)
        ),
    }
    with engine.begin() as connection:
        cursor = connection.connection.cursor()
        for table, rows in tables.items():
            cursor.execute(f"create table {table}")
            name, width = table.split()[0], table.count(",") + 1
            if engine.name == "sqlite":
                cursor.executemany(f"insert into {name} values ({','.join('?' * width)})", rows)
                continue
            with cursor.copy(f"copy {name} from stdin") as copy:
                for row in rows:
                    copy.write_row(row)
        indexes = ["customers (name)", "customers (country)"]
        indexes += [f"orders ({column})" for column in ("customer_id", "amount", "placed")]
        for k, index in enumerate(indexes * indexed):
            cursor.execute(f"create index i{k} on {index}")
        cursor.execute("analyze")


def database(url, folder, indexed):
    name = "indexed" if indexed else "plain"
    if url:
        url = sa.make_url(url).set(drivername="postgresql+psycopg")
        engine = sa.create_engine(url.update_query_dict({"options": f"-csearch_path={name}"}))
        with engine.begin() as connection:
            connection.exec_driver_sql(f"create schema if not exists {name}")
    else:
        engine = sa.create_engine(f"sqlite:///{folder}/{name}.sqlite")
    if not sa.inspect(engine).has_table("orders"):
        build(engine, indexed)
    return engine


def timed(work, clock):
    start = clock()
    result = work()
    return result, 1000 * (clock() - start)


def as_set(rows):
    return {tuple(round(c, 2) if isinstance(c, float) else c for c in row) for row in rows}


def compare(engine, clock, only):
    year = "strftime('%Y', placed)" if engine.name == "sqlite" else "extract(year from placed)"
    name, ratios = names()[1234], []
    with (
        lfdsl.connect(lfdsl.loads(SOURCE), engine.url, seconds=120) as ours,
        engine.connect() as db,
    ):
        for k, (kind, (form, sql)) in enumerate(QUESTIONS.items(), start=1):
            if only and k not in only:
                continue
            form, sql = form.replace("NAME", name), sql.replace("NAME", name).replace("YEAR", year)
            mine, theirs = [], []
            for _ in range(3):
                mine.append(timed(lambda form=form: ours.answer(form), clock))
                theirs.append(timed(lambda sql=sql: db.execute(sa.text(sql)).all(), clock))
            answer, a, b = mine[0][0], min(t for _, t in mine), min(t for _, t in theirs)
            ties = "superlative" in kind and as_set(answer.rows) > as_set(theirs[0][0])
            same = as_set(answer.rows) == as_set(theirs[0][0]) or ties
            ratios.append((a, b))
            note = "" if same else f"  OTHER ROWS {answer.problem or ''}"
            print(f"{k:3} {kind:24}{a:9.1f} ms {b:9.1f} ms by hand {a / b:6.1f}x{note}", flush=True)
    within = sum(a <= 2 * b for a, b in ratios)
    nearly = sum(2 * b < a <= b + 10 for a, b in ratios)
    total = sum(a for a, _ in ratios) / sum(b for _, b in ratios)
    print(f"    {within} within 2x, {nearly} more within 10 ms; all together {total:.2f}x")


def first_turns(url, clock):
    """In a process of its own, so that its memory is its own."""
    picked = sys.stdin.read().splitlines()
    with lfdsl.connect(lfdsl.loads(SOURCE), url) as ours:
        assert ours.ask(f"orders by {picked[0]}").problem is None
        print(f"    first answer: {clock() - (START if clock is time.perf_counter else 0):.2f} s")
        slips = [name[:-3] + name[-2:] for name in picked]
        for kind, typed in {
            "known": picked,
            "misspelt": slips,
            "unknown": [f"Qx{n[::-1]}" for n in picked],
        }.items():
            dialogue = ours.dialogue().dialogue
            read = [
                timed(lambda n=n, d=dialogue: d.read(f"orders by {n}"), time.process_time)
                for n in typed
            ]
            times, found = [t for _, t in read], sum(result.lf is not None for result, _ in read)
            print(
                f"    {kind} names: {found} of {len(read)} read, in a median of "
                f"{statistics.median(times):.1f} ms and at most {max(times):.1f} ms"
            )
    print(f"    memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


def starter(url, clock):
    _, milliseconds = timed(lambda: lfdsl.starter(url), clock)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"    starter grammar: {milliseconds / 1000:.2f} s, {memory} MB")


START = time.perf_counter()

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url")
    parser.add_argument("--keep", help="a folder in which the SQLite files stay")
    parser.add_argument("--only", type=lambda text: set(map(int, text.split(","))))
    parser.add_argument("--names", action="store_true", help="time names and `lfc init` instead")
    parser.add_argument("--step", help=argparse.SUPPRESS)
    options = parser.parse_args()
    served = options.url and not options.url.startswith("sqlite")
    timer = time.perf_counter if served else time.process_time
    if options.step:
        sys.exit({"turns": first_turns, "starter": starter}[options.step](options.url, timer))
    with tempfile.TemporaryDirectory() as temporary:
        for has_indexes in (False, True):
            print("with indexes" if has_indexes else "with primary keys alone", flush=True)
            made = database(options.url, Path(options.keep or temporary), has_indexes)
            if not options.names:
                compare(made, timer, options.only)
                continue
            for step in ("starter", "turns"):
                call = [__file__, "--step", step, "--url", made.url.render_as_string(False)]
                subprocess.run(
                    [sys.executable, *call], input="\n".join(names()[::10_000]), text=True
                )
