"""The workflow as users drive it, in a throwaway project with a space in its path."""

import csv
import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT

from halfspaces.cli import main
from halfspaces.pipeline import messages, tex

pytestmark = pytest.mark.xdist_group("workflow")
THEOREM = "results/claims/abl-thm-1.1.json"


def snakemake(project, *arguments, check=True):
    command = [sys.executable, "-m", "snakemake", *arguments, "--cores", "2"]
    command += ["--configfile", "config/smoke.yaml"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)
    assert (done.returncode == 0) == check, done.stderr
    return done.stderr + done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("work") / "my project"
    for part in ("config", "profiles", "workflow", "figures", "paper"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("*.pdf", "*.png"))
    shutil.copy(ROOT / "Snakefile", folder)
    (folder / "said.txt").write_text(snakemake(folder, THEOREM))
    return folder


def test_one_theorem_builds_only_what_it_needs(project):
    (entry,) = json.loads((project / THEOREM).read_text())
    assert entry["verdict"] == "inconclusive" and "29 or more trials" in entry["reason"]
    assert all("_sphere_malicious_" in s.name for s in (project / "results/shards").iterdir())
    assert [claim.name for claim in (project / "results/claims").iterdir()] == ["abl-thm-1.1.json"]
    assert not (project / "results/tables").exists()
    said = (project / "said.txt").read_text()
    assert "takes roughly" in said and said.splitlines()[-1].startswith("abl-thm-1.1 (printed)")


def test_a_second_run_does_nothing(project):
    assert "Nothing to be done" in snakemake(project, THEOREM)


def test_a_mistake_stops_the_run_before_any_job(project):
    said = snakemake(project, "--config", "trails=3", check=False)
    assert "did you mean 'trials'" in said and "Traceback" not in said and "Job" not in said


def test_an_instance_exports_as_a_sample(project, tmp_path):
    instances = next((project / "results/instances").glob("sphere_malicious_10_*"))
    output = tmp_path / "sample.csv"
    attack = ["--eta", "0.1", "--attack", "pin", "scale=1.05", "depth=0.1"]
    main(["sample", str(instances), str(output), "--size", "2000", *attack])
    sample = pd.read_csv(output)
    target = next(i["target"] for i in json.loads(instances.read_text()) if i["role"] == "fresh")
    clean = sample[sample["dirty"] == 0]
    assert (np.sign(clean.iloc[:, :10] @ target) == clean["y"]).all()
    assert 1_750 < len(clean) < 1_850
    with pytest.raises(SystemExit, match="exists"):
        main(["sample", str(instances), str(output)])
    with pytest.raises(SystemExit, match="unknown attack 'slab'"):
        main(["sample", str(instances), str(tmp_path / "other.csv"), "--attack", "slab"])


def test_without_tex_the_last_line_is_the_install_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    (tmp_path / "results").mkdir()
    with messages.AUDIT.open("w") as file:
        csv.writer(file).writerows([["verdict"], ["refuted"], ["consistent"], ["refuted"]])
    tex.install()  # there is no package manager on this PATH, which must not be an error
    first, last = messages.summary().splitlines()
    assert first.startswith("Verdicts: 1 consistent, 2 refuted")
    assert last.endswith(("latexmk lmodern", "brew install tectonic"))
