"""A learner broken on purpose loses its theorem, as the project's own claim states it."""

from dataclasses import replace

import pandas as pd
import pytest
from helpers import ROOT, run_cell

from halfspaces import learners
from halfspaces.audit.claims import Claim
from halfspaces.audit.verdicts import judge
from halfspaces.core.geometry import random_unit
from halfspaces.core.tables import COLUMNS
from halfspaces.learners import Learner
from halfspaces.learners.localization import abl, abl_no_localization
from halfspaces.pipeline.reading import read_yaml

CELL = {"marginal": "sphere", "noise": "label", "d": 5, "epsilon": 1e-3, "eta_over_epsilon": 0.25}


def guess(oracle, task, constants):
    return random_unit(oracle.d, task.rng)


@pytest.mark.parametrize(
    ("learn", "expected"),
    [
        (abl.learn, "consistent"),
        (guess, "not-reproduced"),
        (abl_no_localization.learn, "not-reproduced"),
    ],
)
def test_theorem_1_2(config, monkeypatch, learn, expected):
    entries = read_yaml(ROOT / "workflow/claims/1-main-theorems.yaml")
    entry = next(entry for entry in entries if entry["id"] == "abl-thm-1.2")
    claim = Claim(**entry | {"checks": {"guarantee": entry["checks"]["guarantee"]}})
    broken, find = replace(abl.LEARNER, learn=learn), learners.find
    monkeypatch.setattr(Learner, "module", abl.__name__)  # only our own source has a digest
    monkeypatch.setattr(learners, "find", lambda name: broken if name == "abl" else find(name))
    rows = [
        row
        for learner in ("abl", "abl-no-localization")
        for row in run_cell("guarantee", config, learner=learner, **CELL)["guarantee"]
    ]
    frame = pd.DataFrame(rows, columns=COLUMNS["guarantee"])
    assert judge(claim, lambda _: frame)["verdict"] == expected
