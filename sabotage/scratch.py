"""A scratch copy of the project, in which claims are judged and tests are run."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sabotage.bugs import ROOT, Bug

FOLDERS = ("src", "tests", "sabotage", "config", "workflow", "figures")
CRASHED = "crashed"
Wanted = list[tuple[str, list[str]]]


@contextmanager
def copy(bug: Bug | None) -> Iterator[Path]:
    """Files keep their dates, so that only a kernel with a bug in it is compiled again."""
    with TemporaryDirectory(prefix="halfspaces-sabotage-") as folder:
        project = Path(folder)
        for name in FOLDERS:
            shutil.copytree(ROOT / name, project / name)
        shutil.copy(ROOT / "pyproject.toml", project)
        if bug is not None:
            bug.path(project).write_text(bug.planted(project), encoding="utf-8")
        yield project


def verdicts(project: Path, wanted: Wanted) -> list[dict[str, str]]:
    """A job that crashes stops the pipeline, but that is not counted as a verdict."""
    done = _python(project, "-m", "sabotage.verdicts", "verdicts.json", json.dumps(wanted))
    if done.returncode:
        return [{"verdict": CRASHED, "reason": done.stderr.strip().splitlines()[-1]}] * len(wanted)
    return list(json.loads((project / "verdicts.json").read_bytes()))


def first_failure(project: Path, tests: list[str]) -> str | None:
    """The first of these tests to fail, without its parameters."""
    options = ("-x", "-q", "--tb=no", "-rf", "-p", "no:xdist")
    done = _python(project, "-m", "pytest", *options, *(f"tests/{test}" for test in tests))
    if done.returncode == 0:
        return None
    for line in done.stdout.splitlines():
        if line.startswith("FAILED "):
            return line.split()[1].removeprefix("tests/").partition("[")[0]
    raise RuntimeError(f"pytest could not run {' '.join(tests)}:\n{done.stdout}{done.stderr}")


def _python(project: Path, *arguments: str) -> "subprocess.CompletedProcess[str]":
    environment = os.environ | {"PYTHONPATH": str(project / "src"), "OMP_NUM_THREADS": "1"}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=project, env=environment, capture_output=True, text=True, check=False
    )
