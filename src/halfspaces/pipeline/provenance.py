"""What a report was made from."""

import platform
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

PACKAGES = ("halfspaces", "snakemake", "numpy", "scipy", "cvxpy", "pandas", "seaborn")


def provenance() -> dict[str, str]:
    versions = ", ".join(f"{package} {version(package)}" for package in PACKAGES)
    return {"commit": _commit(), "versions": f"Python {platform.python_version()}, {versions}"}


def _commit() -> str:
    if not (Path(".git").exists() and shutil.which("git")):
        return "none (not a git checkout)"
    command = ["git", "describe", "--always", "--abbrev=10", "--exclude=*", "--dirty= with edits"]
    described = subprocess.run(command, capture_output=True, text=True, check=False)
    return described.stdout.strip() or "none"
