"""CSV tables as spreadsheets save them: the clean rows, or a message that names the cause."""

import datetime

import pytest

import lfdsl

DAYS = [datetime.date(2027, 3, 1), datetime.date(2027, 12, 25)]
TIMES = [datetime.time(9, 5), datetime.time(18)]


def connect(folder, content, sort="i"):
    (folder / "stock.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    source = f"type item\nconst value : <item,{sort}>\nbind value(name, value) from stock"
    return lfdsl.connect(lfdsl.loads(source), folder / "stock.csv")


def rows(folder, content, sort="i"):
    with connect(folder, content, sort) as database:
        return database.answer("value").rows


def table(separator, *cells):
    lines = [f'{name}{separator}"{cell}"' for name, cell in zip("ab", cells, strict=True)]
    return "\n".join([f"name{separator}value", *lines])


@pytest.mark.parametrize(
    "content",
    [
        'name,value\n007,2\n"a, b",1.5\nc,\n',
        '\ufeffName,VALUE\r\n007,2\r\n\r\n,\r\n"a, b",1.5\r\n',
        "name;value\n007;2\na, b;1,5",
        "sep=|\nname|value\n007|2\na, b|1.5",
        "name\tvalue\t\n007\t2\t\na, b\t 1.5 \t\n",
        'Stock,,\nas of today,,\n,,\nname,value,\n007,2,\n"a, b",1.5,',
        "Stock, March\n\nname;value\n007;2\na, b;1,5",
    ],
)
def test_layouts(tmp_path, content):
    assert rows(tmp_path, content) == [("007", 2), ("a, b", 1.5)]


@pytest.mark.parametrize(
    ("content", "sort", "values"),
    [
        (table(",", "1,200", "3"), "i", [1200, 3]),
        (table(",", "1.200", "3"), "i", [1.2, 3]),
        (table(",", "$1,200.50", "-$3"), "i", [1200.5, -3]),
        (table(",", "1,25", "3"), "i", [1.25, 3]),
        (table(";", "1,200", "3"), "i", [1.2, 3]),
        (table(";", "1.200,50 €", "−3 €"), "i", [1200.5, -3]),
        (table("\t", "1\u00a0200", "1'000'000"), "i", [1200, 1_000_000]),
        ("name;value;weight\na;1.200;0,5\nb;3;1", "i", [1200, 3]),
        (table(",", "3/1/2027", "12/25/2027"), "date", DAYS),
        (table(",", "01/03/2027 09:00", "25/12/2027 18:00"), "date", DAYS),
        (table(";", "1.3.2027", "25.12.2027"), "date", DAYS),
        (table(",", "2027/3/1", "2027/12/25"), "date", DAYS),
        (table(",", "March 1, 2027", "December 25, 2027"), "date", DAYS),
        (table(",", "1-MAR-2027", "25-Dec-2027"), "date", DAYS),
        (table(",", "9:05", "18:00"), "time", TIMES),
        (table(",", "9:05:00 AM", "6:00:00 PM"), "time", TIMES),
    ],
)
def test_cells(tmp_path, content, sort, values):
    assert [value for _, value in rows(tmp_path, content, sort)] == values


@pytest.mark.parametrize(
    ("content", "sort", "message"),
    [
        (table(",", "some", "n/a"), "i", "holds text such as `"),
        (table(",", "3", "12%"), "i", "holds text such as `12%`"),
        ("name,value\ntext,kg\na,1\nb,2", "i", "stock.csv:2: this row has `kg` above a column"),
        ("name,value\na,1\nb,2\nTotal,4", "i", "stock.csv:4: this row looks like a total"),
        ("name,value\na,1\nb,2\nc,4\nd,8\nKokku,15", "i", "stock.csv:6: .* like a total"),
        (table(",", "$3", "€3"), "i", r"holds text such as `\$3`"),
        (table(";", "1.200", "3"), "i", "holds text such as `1.200`"),
        (table("\t", "3", "1,200"), "i", "holds text such as `1,200`"),
        (table(",", "01/03/2027", "02/03/2027"), "date", "`01/03/2027`, which is not clearly"),
        (table(",", "2027-03-01", "in 3 days"), "date", "`in 3 days`, which is not clearly a date"),
        (table(",", "46447", "46448"), "date", "`46447`, which is not clearly a date"),
        (table(",", "09:00", "9ish"), "time", "`9ish`, which is not clearly a time"),
        ("name\nSmith, Jo\nDoe, Al", "i", "stock.csv:2: .* quote cells that hold ','"),
        ("name,value\na\n", "i", "stock.csv:2: this row has 1 cell"),
        ("name,,value\na,b,1\n", "i", "stock.csv:2: this row has a cell under no heading"),
        ('name,value\n"a,1\n', "i", "not valid CSV"),
        ("name,name\n", "i", "duplicate column name"),
        ("", "i", "is empty"),
        ("name,value\nä,1".encode("latin-1"), "i", "not UTF-8"),
    ],
)
def test_a_bad_table_names_its_cause(tmp_path, content, sort, message):
    with pytest.raises(lfdsl.LfdslError, match=message):
        rows(tmp_path, content, sort)


@pytest.mark.parametrize(
    "lines",
    [
        "a,1.5|b,2|c,4|Total,7.5",
        "a,1.5|b,2|c,4|GRAND TOTAL:,7.5",
        "a,1.5|b,2|c,4|,7.5",
        "Total,7.5|a,1.5|b,2|c,4",
        "a,1.5|b,2|North total,3.5|c,4|Subtotal,4|Summe,7.5",
        "a,1.5|b,2|c,4|Total,7.5|Average,2.5",
        ",kg|a,1.5|b,2|c,4",
        "(text),(m2)|a,1.5|b,2|c,4|Total,7.5",
        "a,１．５|b,２|c,４|合計,７．５",
    ],
)
def test_totals_units_and_wide_digits_give_the_clean_files_rows(tmp_path, lines):
    content = "\n".join(["name,value", *lines.split("|")])
    assert rows(tmp_path, content) == [("a", 1.5), ("b", 2), ("c", 4)]


@pytest.mark.parametrize("lines", ["a,1|b,2|c,3", "Total,9|a,1|b,2", "a,2|Total Recall,2|b,1"])
def test_a_row_that_only_resembles_a_total_is_kept(tmp_path, lines):
    assert len(rows(tmp_path, "\n".join(["name,value", *lines.split("|")]))) == 3


@pytest.mark.parametrize(
    ("cell", "sort", "value"),
    [("1,200", "i", 1200), ("25/12/2027", "date", DAYS[1]), ("18:00", "time", TIMES[1])],
)
def test_an_odd_cell_is_missing_and_is_named(tmp_path, cell, sort, value):
    with connect(tmp_path, table(",", "n/a", cell), sort) as database:
        answer = database.answer("value")
    assert answer.rows == [("b", value)]
    assert answer.notes == ["in `value`, cells such as `n/a` are taken as missing"]


def test_a_date_is_no_number(tmp_path):
    with connect(tmp_path, table(",", *DAYS), "date") as database:
        assert database.answer("λx.value(x) > 2027-06-01").rows == [("b",)]
        for form in ("λx.value(x) > 2030", "λx.value(x) = 2027", "count(λx.value(x) > 2030)"):
            assert database.answer(form).problem.message == "cannot compare a date with a number"
        assert (
            database.answer("sum(λx.value(x) > 2027-01-01,value)").problem.message
            == "cannot add up dates"
        )


def test_a_starter_grammar_knows_times_and_units(tmp_path):
    path = tmp_path / "trails.csv"
    path.write_text("name,Length (km),starts\nMist,8.7,7:30\nHoh,28,10:00\n")
    with lfdsl.connect(lfdsl.loads(lfdsl.starter(path)), path) as database:
        assert database.ask("trails with starts before 8am").rows == [("Mist",)]
        assert database.ask("trails with length over 9").rows == [("Hoh",)]
