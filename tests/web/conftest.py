"""Servers that the tests start on loopback."""

import os
import signal
import subprocess
import sys

import pytest
import shop
from helpers import ROOT


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The address of `lfc serve` on the shop, in a process of its own."""
    folder = tmp_path_factory.mktemp("served")
    grammar, database = shop.make(folder)
    command = [sys.executable, "-m", "lfdsl", "serve", grammar, "--db", database]
    command += ["--param", "tenant=1", "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            yield address
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
