"""How `lfc init` reads the names of a schema, and the synonyms that it proposes."""

import sqlite3
import sys
import types
from contextlib import closing

import numpy as np
import pytest
from helpers import lfc, write

import lfdsl
from lfdsl.api.databases import starting

LIKE = {"track": [1, 0, 0], "song": [0.9, 0.1, 0], "mood": [0, 1, 0], "style": [0.1, 0.9, 0]}


class Vectors:
    """Stands in for the encoder."""

    words = ("song", "songs", "style", "styles", "spoon", "spoons")

    def __init__(self, model):
        if model == "missing":
            raise OSError("no such model")

    def of(self, phrases):
        return np.array([LIKE.get(p, [0, 0, 0.1 if p == "spoon" else -0.1]) for p in phrases])


@pytest.fixture
def encoder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("tracks.csv", "name,mood\nAlive,Rock\nLigia,Jazz\n")
    module = types.ModuleType("word_vectors")
    module.WordVectors = Vectors
    monkeypatch.setitem(sys.modules, "lfdsl.runtime.answering.schema.word_vectors", module)
    monkeypatch.setattr(starting, "_EXTRA", ())


def test_proposed_synonyms_are_ordinary_entries(encoder):
    text = lfdsl.starter("tracks.csv", synonyms=True)
    assert "song :- table(track) @ -1" in text and "spoon" not in text
    with lfdsl.connect(lfdsl.loads(text), "tracks.csv") as database:
        assert database.ask("the style of each song").rows == [("Jazz",), ("Rock",)]


def test_init_goes_on_without_an_encoder_unless_it_was_asked_for(encoder, monkeypatch):
    monkeypatch.setenv("LFDSL_ENCODER", "missing")
    assert "no such model" in lfc("init --db tracks.csv --synonyms", status=1).stderr
    assert "going on without them" in lfc("init --db tracks.csv").stderr


def test_names_become_words_and_keys_are_guessed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "school.sqlite")) as connection:
        connection.executescript("""
        create table tbl_Dorms (dormid integer primary key, dname text, "Area (sq m)" text);
        create table STUDENTS (StuID integer primary key, stu_fname text, LName text, dormid int);
        insert into tbl_Dorms values (1, 'Elm', '12.5');
        insert into STUDENTS values (7, 'Ann', 'Lee', 1);
        """)
    lines = lfdsl.starter(tmp_path / "school.sqlite").splitlines()
    words = [line.partition("(")[0] for line in lines if " :- " in line and line[0] != "#"]
    assert words == [
        *("student :- table", "id :- numbering", "first name :- column", "last name :- column"),
        *("dorm :- table", "id :- numbering", "name :- label", "area | area sq m :- measure"),
    ]
    assert "const student_dormid : <student,tbl_dorm>" in lines
