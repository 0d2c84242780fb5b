"""What two jobs gain, and what a local Dask cluster gives, through `lfc`. Needs two idle cores.

    python benchmarks/workers.py [WORD...]     # only the rows whose names hold one of the words

Times are wall times of whole processes.
"""

import filecmp
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from measure import ROOT, data

ATIS = [ROOT / "examples" / "atis.lex", data("atis/names.lex")]
TRAIN = ["train", *ATIS, "--data", data("atis/train.tsv")]
PARSE = ["parse", "atis.lfc", "--json", "--data", "many.tsv"]
FOLDS = [f"--data={data(f'geo/fold{k}.ccg')}" for k in range(10)]
JOBS = {
    "train, ATIS": [*TRAIN, "-o", "atis.lfc"],
    "parse, ATIS three times": PARSE,
    "eval, ATIS three times": ["eval", "atis.lfc", "--data", "many.tsv"],
    "cross-validation, Geo": ["eval", ROOT / "examples" / "geo.lex", *FOLDS, "--folds=10"],
}
SPIN = "for n in range(20_000_000): cells = {(n % 1000, n % 7): n}"


def lfc(*arguments: object) -> tuple[float, bytes]:
    start = time.perf_counter()
    command = [sys.executable, "-m", "lfdsl", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode and arguments[0] != "parse":
        sys.exit(done.stderr.decode())
    return time.perf_counter() - start, done.stdout


def accuracy(model: str) -> str:
    figures = json.loads(lfc("eval", model, "--data", data("atis/dev.tsv"), "--json")[1])
    return f"{figures['accuracy']:.1%} on dev"


def spinning(processes: int) -> float:
    start = time.perf_counter()
    for child in [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(processes)]:
        child.wait()
    return time.perf_counter() - start


def row(name: str, arguments: list) -> str:
    cells, seconds = [], []
    for jobs in (2, 1):
        seconds.insert(0, lfc(*arguments, f"--jobs={jobs}")[0])
        cells.insert(0, f"{seconds[0]:.1f} s")
        if arguments[0] == "train":
            cells[0] += f", {accuracy('atis.lfc')}"
    return f"| {name} | {' | '.join(cells)} | {seconds[0] / seconds[1]:.2f} |"


def cluster() -> None:
    """Each command has one of the two workers killed midway. Its nanny starts another."""
    from distributed import LocalCluster

    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 60}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as local:

        def kill_a_worker() -> None:
            while not local.scheduler.tasks:
                time.sleep(0.1)
            time.sleep(5)
            os.kill(local.workers[0].pid, signal.SIGKILL)

        def losing_a_worker(*arguments: object) -> tuple[float, bytes]:
            local.wait_for_workers(2)
            threading.Thread(target=kill_a_worker, daemon=True).start()
            return lfc(*arguments, "--cluster", local.scheduler_address)

        seconds, output = losing_a_worker(*PARSE)
        same = "the same" if output == lfc(*PARSE)[1] else "OTHER"
        print(f"cluster, parse: {seconds:.1f} s, {len(output):,} bytes, {same} as one process's")
        seconds, _ = losing_a_worker(*TRAIN, "-o", "cluster.lfc")
    lfc(*TRAIN, "-o", "local.lfc", "--jobs=2")
    same = "the same" if filecmp.cmp("cluster.lfc", "local.lfc", shallow=False) else "OTHER"
    print(f"cluster, train: {seconds:.1f} s, {accuracy('cluster.lfc')}, {same} as two jobs' model")


def main(words: list[str]) -> None:
    chosen = [name for name in [*JOBS, "cluster"] if not words or any(w in name for w in words)]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("many.tsv").write_bytes(data("atis/train.tsv").read_bytes() * 3)
        if "train, ATIS" not in chosen:
            lfc(*JOBS["train, ATIS"], "--jobs=2")
        print(f"two bare loops at once gain {2 * spinning(1) / spinning(2):.2f} on this machine")
        print("| job | one job | two jobs | gain |\n|---|---|---|---|")
        for name in chosen:
            if name in JOBS:
                print(row(name, JOBS[name]), flush=True)
            else:
                cluster()


if __name__ == "__main__":
    main(sys.argv[1:])
