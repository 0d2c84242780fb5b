"""Questions put to an untouched starter grammar, with default settings."""

import datetime
import sqlite3
from contextlib import closing

import pytest

import lfdsl

TODAY = datetime.date(2027, 1, 4)
SHOP = """
create table Customers (CustomerId integer primary key, FirstName text, LastName text,
    Country text, Email text, Age integer);
create table Employees (id integer primary key, name text, ReportsTo integer references Employees);
create table Categories (id integer primary key, name text);
create table Products (id integer primary key, name text, price real, discontinued integer,
    category_id integer references Categories);
create table Orders (OrderId integer primary key, CustomerId integer references Customers,
    OrderDate date, ShippedDate date, Total real);
create table OrderLines (OrderId integer references Orders, ProductId integer references Products,
    Quantity integer, primary key (OrderId, ProductId));
insert into Customers values (1, 'Ada', 'Byrne', 'Canada', 'ada@x.ca', 41),
    (2, 'Luis', 'Rojas', 'France', 'luis@x.fr', 29), (3, 'Mia', 'Soto', 'France', 'mia@x.fr', 35),
    (4, 'Ken', 'Mori', 'Germany', 'ken@x.de', 52), (5, 'Eva', 'Lind', 'Mexico', null, 23),
    (6, 'Tom', 'Ruiz', 'Mexico', 'tom@x.mx', 30), (7, 'Ian', 'Vega', 'Mexico', 'ian@x.mx', 44);
insert into Employees values (1, 'Nora Webb', null), (2, 'Omar Diaz', 1), (3, 'Pia Holm', 2);
insert into Categories values (1, 'Beverages'), (2, 'Seafood');
insert into Products values (1, 'Chai', 18, 0, 1), (2, 'Ipoh Coffee', 46, 0, 1),
    (3, 'Konbu', 6, 1, 2), (4, 'Ikura', 31, 0, 2), (5, 'Lager', 14, 0, 1);
insert into Orders values (10, 1, '2025-03-04', '2025-03-06', 120),
    (11, 2, '2025-11-20', '2025-11-21', 45), (12, 2, '2026-01-15', '2026-01-20', 80),
    (13, 4, '2026-12-09', null, 10), (14, 2, '2026-12-30', '2027-01-02', 5);
insert into OrderLines values (10, 1, 3), (10, 2, 1), (11, 1, 2), (11, 3, 9),
    (12, 4, 2), (13, 3, 1), (14, 3, 1);
"""


def opened(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return lfdsl.connect(lfdsl.loads(lfdsl.starter(path)), path)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with opened(tmp_path_factory.mktemp("shop") / "shop.sqlite", SHOP) as database:
        yield database


def cells(reply):
    """An answer as one string, with `|` between its rows."""
    assert reply.problem is None, (reply.problem, reply.result.readings)
    rows = [[f"{c:g}" if isinstance(c, float) else str(c) for c in row] for row in reply.rows]
    return " | ".join(map(" ".join, rows))


def same(found, expected):
    return sorted(found.split(" | ")) == sorted(expected.split(" | "))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("customers in Germany", "Ken Mori"),
        ("Could you please tell me the email and age of Luis Rojas?", "luis@x.fr 29"),
        ("what is Ada Byrne's email", "ada@x.ca"),
        ("how many customers are not in Mexico", "4"),
        ("how many different countries are there", "4"),
        ("products between $10 and $20", "Chai | Lager"),
        ("products that cost more than the average price", "Ipoh Coffee | Ikura"),
        ("customers older than Ian Vega", "Ken Mori"),
        ("the price of coffee", "46"),
        ("products whose name contains 'ag'", "Lager"),
        ("discontinued products", "Konbu"),
        ("is Chai discontinued?", "False"),
        ("are there any customers in Canada", "True"),
        ("the average and maximum price of products", "23 46"),
        ("average price by category", "Beverages 26 | Seafood 18.5"),
        ("countries with at least 2 customers", "France | Mexico"),
        ("the most common country", "Mexico"),
        ("the youngest customer", "Eva Lind"),
        ("which customer has the most orders", "Luis Rojas"),
        ("how many customers have no orders", "4"),
        ("how many customers have fewer than 2 orders", "6"),
        ("customers who ordered both Chai and Konbu", "Luis Rojas"),
        ("how many orders in 2025", "2"),
        ("how many orders last month", "2"),
        ("how many orders haven't shipped", "1"),
        ("number of orders per year", "2025 2 | 2026 3"),
        ("who reports to Omar Diaz", "Pia Holm"),
        ("custmers in Germny", "Ken Mori"),
    ],
)
def test_a_question(shop, question, answer):
    found = cells(shop.ask(question, TODAY))
    assert same(found, answer), found


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("the top 2 products by price", "Ipoh Coffee | Ikura"),
        ("the 2 cheapest products", "Konbu | Lager"),
        ("the second most expensive product", "Ikura"),
        ("list the categories in reverse alphabetical order", "Seafood | Beverages"),
        ("names of products sorted by price", "Konbu | Lager | Chai | Ikura | Ipoh Coffee"),
    ],
)
def test_an_order(shop, question, answer):
    assert cells(shop.ask(question, TODAY)) == answer


@pytest.mark.parametrize(
    ("turns", "answer"),
    [
        ("list all customers / only the ones in France / how many is that", "2"),
        ("customers in Canada / what are their emails / and in Germany?", "ken@x.de"),
        ("the names of seafood products / also show their prices", "Konbu 6 | Ikura 31"),
        ("beverages products / which one is the cheapest", "Lager"),
        ("products over $15 / how about over $40", "Ipoh Coffee"),
        ("the top 3 products by price / which of those are seafood", "Ikura"),
        ("customers in Canada / how many products are there", "5"),
    ],
)
def test_a_follow_up_in_a_dialogue_that_is_saved_between_turns(shop, turns, answer):
    dialogue = shop.dialogue(TODAY)
    for turn in turns.split(" / "):
        found = cells(dialogue.say(turn))
        dialogue = shop.restore(dialogue.to_json())
    assert same(found, answer), found


@pytest.mark.parametrize(
    "question",
    [
        "customers in Narnia",
        "customers in narnia",
        "how many organic products are there",
        "tell me a joke",
        "what is the weather in France",
        "the top 3 customers",
    ],
)
def test_what_it_cannot_place_is_refused(shop, question):
    assert shop.ask(question, TODAY).problem


def test_a_count_by_group_is_not_the_whole_count(shop):
    assert same(cells(shop.ask("how many products by category")), "Beverages 3 | Seafood 2")


def test_a_total_is_summed_and_not_listed(shop):
    assert cells(shop.ask("the total of orders in France")) == "130"


def test_and_between_values_of_one_column_means_either(shop):
    assert same(
        cells(shop.ask("customers in Canada and France")), "Ada Byrne | Luis Rojas | Mia Soto"
    )


def test_what_about_a_name_keeps_the_question(shop):
    dialogue = shop.dialogue()
    assert cells(dialogue.say("how many customers are in Germany")) == "1"
    assert cells(dialogue.say("what about Mexico")) == "3"


@pytest.mark.parametrize("turn", ["what about 2025", "what about Mexico", "list them"])
def test_a_follow_up_to_nothing_has_nothing_to_refer_to(shop, turn):
    assert shop.ask(turn).problem.kind == "no-antecedent"


def test_a_sum_over_a_link_table_takes_only_the_rows_asked_for(shop):
    assert cells(shop.ask("the total quantity of orders of Chai")) == "5"


def test_a_value_that_a_tables_own_column_lacks_is_not_sought_in_another(tmp_path):
    script = """
    create table makers (id integer primary key, name text, country text);
    create table shops (id integer primary key, name text, country text,
        maker_id references makers);
    insert into makers values (1, 'Hoshi', 'Japan');
    insert into shops values (1, 'Corner', 'Peru', 1);
    """
    with opened(tmp_path / "trade.sqlite", script) as trade:
        assert trade.ask("shops in Japan").rows == []
        assert cells(trade.ask("shops with makers in Japan")) == "Corner"


def test_a_link_tables_columns_belong_to_its_rows(tmp_path):
    script = """
    create table student (id text primary key, name text);
    create table course (id text primary key);
    create table enrolment (student text references student,
        course text references course, score integer);
    insert into student values ('s1', 'Ann'), ('s2', 'Bob');
    insert into course values ('math'), ('art');
    insert into enrolment values ('s1', 'math', 90), ('s1', 'art', 40), ('s2', 'math', 60);
    """
    with opened(tmp_path / "school.sqlite", script) as school:
        assert cells(school.ask("students in math with score under 50")) == ""
        assert cells(school.ask("students in art with score under 50")) == "Ann"
        assert cells(school.ask("the total score of students in math")) == "150"


def test_repeated_rows_are_never_merged(tmp_path):
    path = tmp_path / "expenses.csv"
    path.write_text("name,amount\ncoffee,3\ncoffee,3\nlunch,12\n,4\n")
    with lfdsl.connect(lfdsl.loads(lfdsl.starter(path)), path) as database:
        assert cells(database.ask("how many expenses")) == "4"
        assert cells(database.ask("how many")) == "4"
        assert cells(database.ask("the total amount")) == "22"


def test_a_guessed_key_is_checked_past_the_sample(tmp_path):
    script = """
    create table city (id integer, size integer);
    create table shop (name text, city_id integer);
    with recursive n(k) as (select 1 union all select k + 1 from n where k < 5001)
    insert into city select min(k, 5000), 1 from n;
    insert into shop values ('Corner', 1);
    """
    with opened(tmp_path / "towns.sqlite", script) as towns:
        assert cells(towns.ask("how many cities are there")) == "5001"


def test_odd_cells_and_views(tmp_path):
    script = """
    create table lamps (id integer primary key, name text, room text, watts real,
        bought date, stock text);
    insert into lamps values (1, 'Desk Lamp', 'study', 2, 19800930, '1200'),
        (2, 'Desk Lamp', 'hall', 150, 20010101, '35'), (3, 'Torch', 'shed', 'n/a', 20020202, '');
    create view bright_spots as select room as place from lamps where watts = 150;
    create virtual table notes using fts5(body);
    """
    with opened(tmp_path / "home.sqlite", script) as home:
        assert cells(home.ask("how many lamps have watts over 100")) == "1"
        assert cells(home.ask("the watts of the desk lamp in the study")) == "2"
        assert cells(home.ask("how many lamps were bought before 2000")) == "1"
        assert cells(home.ask("the total stock of lamps")) == "1235"
        assert cells(home.ask("list the bright spots")) == "hall"
        assert not any(
            "notes_" in binding.table.text for binding in home.grammar.lexicon.schema.sorts
        )


def test_an_authors_command_acts_on_what_was_listed(tmp_path):
    path = tmp_path / "shop.sqlite"
    opened(path, SHOP).close()
    mine = "const retire : <product,t>\nretire :- S/NP : λx.retire(x)\nthem :- NP : the(!f)\n"
    with lfdsl.connect(lfdsl.loads(lfdsl.starter(path) + mine), path) as database:
        retired = []

        @database.action("retire")
        def retire(product: int) -> None:
            retired.append(product)

        dialogue = database.dialogue()
        assert dialogue.say("retire Chai").problem is None
        assert dialogue.say("seafood products").problem is None
        assert dialogue.say("please retire them").problem is None
        assert dialogue.say("retire Lager unless stocked").problem
        assert sorted(retired) == [1, 3, 4]


@pytest.mark.parametrize(
    ("name", "question", "answer"),
    [
        ("northwind", "the total quantity of orders of Chai", "828"),
        ("chinook", "the total of invoices in Norway", "39.62"),
        ("chinook", "how many customers in Canada and France", "13"),
    ],
)
def test_the_sample_databases(shared, name, question, answer):
    path = shared / f"data/questions/databases/{name}.sqlite"
    with lfdsl.connect(lfdsl.loads(lfdsl.starter(path)), path) as database:
        assert cells(database.ask(question)) == answer
