"""A whole run of Figure 1, timed against the same run on the source of the first release."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

COMMIT = "90b3ced"
SOURCE = Path(__file__).resolve().parents[2]
RUNS = {20: 30, 160: 3}  # for each dimension, the seeds that both sides run
REPETITIONS = 3

# The constants of that commit's config/config.yaml.
RELEASED = {
    "M": 2,
    "c1": 2.2,
    "c2": 2,
    "c4": 2.2,
    "kappa": 0.016,
    "xi": 0.25,
    "c": 1.05,
    "lambda": 0,
    "n": {"per_dimension": 40, "plus": 400},
    "m": {"per_dimension": 20, "plus": 200},
    "epsilon_0": 0.25,
    "test_size": 200,
    "solver": "fast",
}

# Each of the two programs defines run(d, seed), which returns the error of one trial.
RELEASED_RUN = """
from halfspaces.experiments.trial import Candidate, TrialCell
from halfspaces.problems.instances import Instance

class Cell(TrialCell):
    def run(self): ...
    def seconds(self): ...

def run(d, seed):
    cell = Cell(learner="abl", marginal="sphere", noise="malicious", d=d, epsilon=0.01)
    instance = Instance.generate(seed, "sphere", "malicious", d, 0.01, "benchmark", 0)
    pin = Candidate("pin", {"scale": 1.05, "depth": 0.1})
    return cell.trial({"constants": RELEASED}, instance, 0.25, pin)[0]["error"]
"""
CURRENT_RUN = """
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.instances import Instance
from halfspaces.trials import entrants
from halfspaces.trials.duel import Duel

def run(d, seed):
    duel = Duel(entrants.built_in("abl", RELEASED))
    instance = Instance.generate(seed, "sphere", "malicious", d, 0.01, "benchmark", 0)
    pin = Candidate("pin", {"scale": 1.05, "depth": 0.1})
    return duel.trial(instance, 0.25, pin)[0]["error"]
"""

# A run that gave up early would look quick, so only one that learned the target is timed.
TIMER = """
import sys
from time import process_time

d, runs = map(int, sys.argv[1:])
for seed in range(runs, runs + 3):  # a warm-up, which loads or compiles whatever a run needs
    run(d, seed)
for seed in range(runs):
    start = process_time()
    error = run(d, seed)
    print(process_time() - start)
    if not error <= 0.01:
        sys.exit(f"the benchmark's run with d = {d} and seed {seed} has error {error}")
"""


def time_against_release() -> list[dict[str, Any]]:
    """The speed table's rows `figure1-d20` and `figure1-d160`, in processor time on one thread.

    There are none outside a git checkout that has the release's commit.
    """
    with TemporaryDirectory() as folder:
        archive = Path(folder, "released.zip")
        command = ["git", "-C", str(SOURCE.parent), "archive", f"--output={archive}", COMMIT, "src"]
        try:
            subprocess.run(command, check=True, capture_output=True)
        except (FileNotFoundError, subprocess.CalledProcessError):
            reason = f"they need git, and a checkout that has commit {COMMIT}"
            print(f"The figure1 timings are left out: {reason}.", file=sys.stderr)
            return []
        with ZipFile(archive) as released:
            released.extractall(folder)
        return [_row(d, Path(folder, "src")) for d in RUNS]


def _row(d: int, released: Path) -> dict[str, Any]:
    """The two sides take turns. Each scores the mean over seeds of its quickest repetition."""
    ours, theirs = [], []
    for _ in range(REPETITIONS):
        ours.append(_timings(CURRENT_RUN, SOURCE, d))
        theirs.append(_timings(RELEASED_RUN, released, d))
    seconds, baseline_seconds = fmean(map(min, *ours)), fmean(map(min, *theirs))
    return {
        "case": f"figure1-d{d}",
        "baseline": f"the same run at commit {COMMIT}",
        "seconds": seconds,
        "baseline_seconds": baseline_seconds,
        "ratio": baseline_seconds / seconds,
    }


def _timings(run: str, source: Path, d: int) -> list[float]:
    """The seconds that each seed takes, in a new process that imports from `source`."""
    program = f"RELEASED = {RELEASED!r}\n{run}\n{TIMER}"
    one_thread = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}
    printed = subprocess.check_output(
        [sys.executable, "-P", "-c", program, str(d), str(RUNS[d])],
        env=os.environ | one_thread | {"PYTHONPATH": str(source)},
        text=True,
    )
    return [float(line) for line in printed.split()]
