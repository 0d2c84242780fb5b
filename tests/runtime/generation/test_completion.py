"""Ways to go on from a prefix."""

import pytest
from helpers import lfc

import lfdsl

ROWS = """\
flights from boston to denver\tλx.flight(x) ∧ from(x,boston:ci) ∧ to(x,denver:ci)
flights from boston to new york\tλx.flight(x) ∧ from(x,boston:ci) ∧ to(x,new_york:ci)
flights from denver to boston\tλx.flight(x) ∧ from(x,denver:ci) ∧ to(x,boston:ci)
flights to new york\tλx.flight(x) ∧ to(x,new_york:ci)
flights to denver\tλx.flight(x) ∧ to(x,denver:ci)
"""


@pytest.fixture(scope="module")
def flights():
    return lfdsl.load("flights_by_hand")


@pytest.mark.parametrize(
    "prefix",
    ["", "fl", "Flights  from ", "flights to san ", "flights to St. L", "flights under 300"],
)
def test_every_completion_starts_so_and_has_its_reading(flights, prefix):
    found = flights.complete(prefix)
    assert found
    assert len({text for text, _ in found}) == len(found)
    assert all(text.startswith(prefix) and flights.parse(text).lf == lf for text, lf in found)


def test_a_name_of_several_words_is_finished(flights):
    texts = [text for text, _ in flights.complete("flights to san ", 10)]
    assert {text.split()[3] for text in texts} >= {"diego", "francisco", "jose"}


@pytest.mark.parametrize("prefix", ["flights to zzz", "zzz flights ", "a " * 300])
def test_a_hopeless_prefix_has_none(flights, prefix):
    assert flights.complete(prefix) == []


def test_a_fragment_is_completed_only_where_it_has_something_to_follow(flights):
    dialogue = flights.dialogue()
    dialogue.say("flights to boston")
    text, lf = flights.complete("on frid", 1, dialogue)[0]
    assert "to(x,boston:ci)" in str(lf)
    assert text not in [other for other, _ in flights.complete("on frid")]
    assert len(dialogue.forms) == 1


def test_training_counts_what_people_say_next(tmp_path):
    (tmp_path / "rows.tsv").write_text(ROWS * 3, "utf-8")
    lfdsl.train(data=tmp_path / "rows.tsv").save(tmp_path / "model.lfc")
    model = lfdsl.load(tmp_path / "model.lfc").with_min_confidence(0)
    assert [text.split()[1] for text, _ in model.complete("flights ", 2)] == ["from", "to"]
    assert model.complete("flights from new york ")[0].text.startswith("flights from new york to ")


def test_the_command():
    assert lfc("complete flights_by_hand", "flights to bost").stdout.startswith("flights to boston")
    assert "no turn was found" in lfc("complete flights_by_hand zzz", status=1).stderr
