"""Corpora small enough to train on in a test, and ways to write them."""

import json
import os
import signal
import subprocess
import sys
from itertools import permutations

from helpers import ROOT

CITIES = ["boston", "denver", "dallas", "miami", "newark"]
PAIRS = list(permutations(CITIES, 2))

SEED = """\
type city
const flight, nonstop, connecting : <e,t>
const from, to : <e,<city,t>>
const fare : <e,i>
""" + "".join(f"{city} :- NP : {city}:city\n" for city in [*CITIES, "oslo", "lima"])


def flight(origin=None, goal=None, *more):
    roles = [f"{role}(x,{city}:city)" for role, city in (("from", origin), ("to", goal)) if city]
    return "λx." + " ∧ ".join(["flight(x)", *roles, *more])


def sentences():
    """No sentence names `oslo` or `lima`."""
    for k, (a, b) in enumerate(PAIRS):
        yield [
            (f"flights from {a} to {b}", flight(a, b)),
            (f"show me flights to {b} from {a}", flight(a, b)),
            (f"nonstop flights to {b}", flight(None, b, "nonstop(x)")),
            (f"the cheapest flight from {a}", f"argmin({flight(a)},λx.fare(x))"),
            (f"how many flights go to {b}", f"count({flight(None, b)})"),
        ][(k + k // 5) % 5]


def user(text, lf=None, **more):
    return {"text": text, **({"lf": lf} if lf else {}), **more}


def system(*acts):
    """Each act is its kind, then its form if it has one: `ask λv.from(trip,v)`."""
    pairs = [dict(zip(("act", "lf"), act.split(" ", 1), strict=False)) for act in acts]
    return {"speaker": "system", "text": "…", "acts": pairs}


def save(path, text):
    path.write_text(text, "utf-8")
    return path


def table(path, rows):
    return save(path, "".join(f"{text}\t{form}\n" for text, form in rows))


def dialogues(path, each, objects=("trip",)):
    rows = ({"today": "2027-03-01", "objects": objects, "turns": turns} for turns in each)
    return save(path, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))


def start(*arguments, hash_seed=0):
    """`lfc` in a process of its own."""
    return python("-m", "lfdsl", *arguments, hash_seed=hash_seed)


def python(*arguments, hash_seed=0):
    root = str(ROOT)
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": root, "PYTHONHASHSEED": str(hash_seed)},
        # A shell that runs the tests in the background would have them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
