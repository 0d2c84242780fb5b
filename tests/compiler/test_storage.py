"""A `.lfc` file is whole and stands alone, or is refused clearly."""

import json
import os
import zlib
from random import Random

import pytest
from helpers import CASES

import lfdsl
from lfdsl.compiler import storage


@pytest.fixture(scope="module")
def grammar():
    return lfdsl.load(CASES / "dialogue.lex")


@pytest.fixture(scope="module")
def content(grammar):
    return storage.dumps(grammar.lexicon)


def test_a_compiled_grammar_passes_its_tests_and_saves_alike(content, tmp_path):
    (tmp_path / "a.lfc").write_bytes(content)
    loaded = lfdsl.load(tmp_path / "a.lfc")
    assert [outcome.passed for outcome in loaded.test()] == [True] * 13
    loaded.save(tmp_path / "b.lfc")
    assert (tmp_path / "b.lfc").read_bytes() == content


def test_a_truncated_or_altered_file_is_refused(content):
    damaged = [content[:size] for size in range(0, len(content), 37)] + [content + b"x"]
    for at in range(0, len(content), 41):
        damaged.append(content[:at] + bytes([content[at] ^ 0x55]) + content[at + 1 :])
    for bad in damaged:
        with pytest.raises(lfdsl.LfdslError, match=r"x\.lfc .*damaged"):
            storage.loads(bad, "x.lfc")


def test_a_newer_file_is_refused(content):
    newer = b"lfdsl-lfc %d\n" % (storage.VERSION + 1) + content.partition(b"\n")[2]
    with pytest.raises(lfdsl.LfdslError, match="newer lfdsl"):
        storage.loads(newer, "x.lfc")


def test_wrong_content_with_a_right_checksum_is_refused_or_runs(content):
    header, _, packed = content.partition(b"\n")
    random, refused = Random(0), 0
    for _ in range(60):
        data = holder = json.loads(zlib.decompress(packed))
        key = random.choice(["shapes", "entries", "entries", "signature", "starts", "tests"])
        while isinstance(holder[key], list | dict) and holder[key] and random.random() < 0.9:
            holder = holder[key]
            key = random.choice(list(holder if isinstance(holder, dict) else range(len(holder))))
        holder[key] = random.choice([None, -1, 7, "", "e", [], {}, 1.5])
        try:
            lexicon = storage.loads(header + b"\n" + zlib.compress(json.dumps(data).encode()), "x")
        except lfdsl.LfdslError:
            refused += 1
        else:
            lfdsl.Grammar(lexicon).test()
    assert refused > 30


def test_a_failed_write_leaves_the_old_file_whole(grammar, tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.lfc").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(lfdsl.LfdslError, match="no space left"):
        grammar.save(tmp_path / "a.lfc")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_format_1_is_refused_with_the_way_out(content):
    old = b"lfdsl-lfc 1\n" + content.partition(b"\n")[2]
    with pytest.raises(lfdsl.LfdslError, match=r"has format 1, .*compile or train it again"):
        storage.loads(old, "x.lfc")


def test_an_entry_whose_number_is_damaged_is_refused_on_loading():
    header, _, packed = (CASES / "release-0.1" / "written.lfc").read_bytes().partition(b"\n")
    damaged = zlib.decompress(packed).replace(b'"20.5"', b'"many"', 1)
    with pytest.raises(lfdsl.LfdslError, match="damaged"):
        storage.loads(header + b"\n" + zlib.compress(damaged), "x.lfc")
