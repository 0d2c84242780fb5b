"""The source distribution, and the wheel that is built from it."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from helpers import ROOT

LAYERS = ("grammar", "compiler", "runtime")
LITTER = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "_build", "dist")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy, since building leaves files behind. It lacks the links, as on Windows."""
    copy = tmp_path_factory.mktemp("packaging") / "checkout"
    shutil.copytree(ROOT, copy, symlinks=True, ignore=LITTER)
    for layer in LAYERS:
        if (link := copy / "lfdsl" / layer).is_symlink():
            link.unlink()
    return copy


@pytest.fixture(scope="module")
def dist(checkout):
    command = [sys.executable, "-m", "build", "--no-isolation", checkout]
    built = subprocess.run(command, capture_output=True, text=True, cwd=checkout.parent)
    assert built.returncode == 0, built.stdout + built.stderr
    return checkout / "dist"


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


def test_the_wheel_holds_a_dialogue_outside_the_checkout(wheel, tmp_path):
    wheel.extractall(tmp_path / "site")
    script = "import lfdsl.cli as cli, lfdsl.runtime as r; print(r.__file__); cli.main()"
    output = subprocess.check_output(
        [sys.executable, "-c", script, "chat", "flights"],
        input="flights to boston\non friday\n",
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        encoding="utf-8",
    )
    assert output.startswith(str(tmp_path / "site"))
    assert "λx.flight(x) ∧ to(x,boston:ci) ∧ day(x,friday:da)\nunderstood: " in output
    assert "flights to boston on friday\nflight  origin" in output
