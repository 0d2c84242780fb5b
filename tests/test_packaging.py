"""The source distribution, and the wheels that are built from it, plain and compiled."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ("grammar", "compiler", "runtime")
LITTER = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "_build", "dist")


def copy_of_checkout(folder):
    """Building leaves files behind. The copy lacks the links, as on Windows."""
    shutil.copytree(ROOT, folder / "checkout", symlinks=True, ignore=LITTER)
    for layer in LAYERS:
        if (link := folder / "checkout" / "lfdsl" / layer).is_symlink():
            link.unlink()
    return folder / "checkout"


def build(checkout, *options, **environment):
    command = [sys.executable, "-m", "build", "--no-isolation", *options, checkout]
    environment = os.environ | {"LFDSL_PURE": ""} | environment
    built = subprocess.run(
        command, capture_output=True, text=True, cwd=checkout.parent, env=environment
    )
    assert built.returncode == 0, built.stdout + built.stderr
    return checkout / "dist"


def installed(dist, folder):
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def lfc(site, *arguments, stdin=""):
    """What the command prints, run in the folder `site` with the package that lies there."""
    check = "import os, lfdsl.runtime as r; assert r.__file__.startswith(os.getcwd())"
    command = [sys.executable, "-c", f"{check}; import lfdsl.cli as c; c.main()", *arguments]
    ran = subprocess.run(command, input=stdin, cwd=site, capture_output=True, encoding="utf-8")
    assert ran.returncode in (0, 1) and "Traceback" not in ran.stderr, ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_of_checkout(tmp_path_factory.mktemp("packaging"))


@pytest.fixture(scope="module")
def dist(checkout):
    return build(checkout, LFDSL_PURE="1")


@pytest.fixture(scope="module")
def wheel(dist):
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as archive:
        yield archive


def files(checkout, *folders):
    paths = (path for folder in folders for path in (checkout / folder).rglob("*"))
    return {path.relative_to(checkout).as_posix() for path in paths if path.is_file()}


def test_the_wheel_holds_every_source_and_data_file_and_nothing_else(checkout, wheel):
    expected = files(checkout, "lfdsl") | {f"lfdsl/{name}" for name in files(checkout, *LAYERS)}
    assert "lfdsl/grammar/library/flights.lfc" in expected
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_sdist_holds_the_tests_docs_and_examples(checkout, dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    assert files(checkout, "tests", "docs", "examples", "benchmarks") - held == set()


def test_without_a_c_compiler_the_wheel_still_holds_a_dialogue(tmp_path):
    site = installed(build(copy_of_checkout(tmp_path), "--wheel", CC="no-such-compiler"), tmp_path)
    assert "(plain Python)" in lfc(site, "--version")
    output = lfc(site, "chat", "flights", stdin="flights to boston\non friday\n")
    assert "λx.flight(x) ∧ to(x,boston:ci) ∧ day(x,friday:da)\nflight  origin" in output


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_compiled_parser_reads_and_learns_as_the_plain_one(dist, tmp_path):
    plain = installed(dist, tmp_path / "plain")
    compiled = installed(build(copy_of_checkout(tmp_path)), tmp_path / "compiled")
    assert "(compiled)" in lfc(compiled, "--version")
    dialogues = (ROOT / "examples" / "flight-dialogues.jsonl").read_text("utf-8").splitlines()[:8]
    turns = "".join(f"{turn['text']}\n" for row in dialogues for turn in json.loads(row)["turns"])

    def outputs(site):
        (site / "some.jsonl").write_text("\n".join(dialogues), "utf-8")
        lfc(site, "train", "flights_by_hand", "--data=some.jsonl", "--passes=2", "-o", "a.lfc")
        grammars = ("flights", "flights_by_hand", "a.lfc")
        read = [lfc(site, "parse", name, "--json", "--nbest=5", stdin=turns) for name in grammars]
        assert [output.count("\n") for output in read] == [turns.count("\n")] * 3
        return *read, lfc(site, "chat", "flights", stdin=turns), (site / "a.lfc").read_bytes()

    assert outputs(compiled) == outputs(plain)
