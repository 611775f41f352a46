"""Long dirty points against Figure 1 as printed, and the claims that rest on our cap on norms."""

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT, instance, make_cell, run_cell
from scipy import stats

from halfspaces import learners
from halfspaces.core.schema import listed
from halfspaces.pipeline.plan import Plan
from halfspaces.problems.attacks import Candidate
from halfspaces.trials import entrants, long_points, runner

ROUND = {"d": 4, "epsilon": 2**-8, "eta_over_epsilon": 0.05, "case": "long"}


def rows(config, learner, m, **changes):
    tables = run_cell("long-points", config, learner=learner, m=m, **ROUND | changes)
    return pd.DataFrame(tables["long_points"])


def test_the_computed_chance_is_what_plain_repeats_show(config):
    found = rows(config | {"trials": 20}, "abl-as-printed", [200])
    assert found["doubt"].isna().all()  # so the weights are a legal output of Figure 2
    failures, replays = int(found["failures"].sum()), int(found["replays"].sum())
    assert failures > 50
    assert stats.binomtest(failures, replays, found["chance"].mean()).pvalue > 1e-3


def test_the_chance_falls_only_as_one_over_m_and_the_cap_mends_it(config):
    config["trials"] = 3
    printed = rows(config, "abl-as-printed", [1_000, 4_000])
    # Long points get what the clean ones leave of 95% of the cap. In units of r², b² is 0.49.
    room = 0.95 * 2 * (1 + 0.49) - (1 + 0.49 / 3)
    assert (printed["chance"] * printed["m"]).to_numpy() == pytest.approx(4 * room, rel=0.1)
    assert (rows(config, "abl", [1_000])["chance"] == 0).all()
    assert rows(config, "abl", [8_000], case="under the cap")["chance"].max() < 1e-6


def test_a_whole_run_fails_if_every_round_labels_a_long_point(config):
    whole = {"epsilon": 1 / 8, "eta_over_epsilon": 0.1, "case": "whole run"}
    printed, capped = (
        rows(config | {"trials": 3}, learner, [1_000, 4_000], **whole).groupby("m")["chance"].mean()
        for learner in ("abl-as-printed", "abl")
    )
    assert printed[1_000] / printed[4_000] == pytest.approx(4**3, rel=0.3)
    assert (capped == 0).all()


@pytest.mark.parametrize("least", [0, 1, 2, 3, 7, 8, 9, 10, 11])
def test_the_search_finds_the_fewest_copies(least):
    assert long_points._least(lambda copies: copies >= least, 10, share=0.1) == least


@pytest.mark.parametrize(("marginal", "same"), [("sphere", True), ("gaussian", False)])
def test_the_cap_matters_only_off_the_sphere(config, marginal, same):
    drawn, attack = instance(marginal), Candidate("near", {"length": 100})
    printed, capped = (
        runner.run(entrant, drawn, 0.001, drawn.attacked(0.001, attack)).hypothesis
        for name in ("abl-as-printed", "abl")
        for entrant in [entrants.built_in(name, config["learners"]["abl"])]
    )
    assert np.array_equal(printed, capped) == same


def test_labels_and_trials_grow_as_delta_falls(config):
    cell = {"learner": "abl", "marginal": "sphere", "noise": "label", "d": 4, "epsilon": 0.1}
    cell |= {"eta_over_epsilon": 0.25, "labels_per_log": 10}
    _, settings, instances = make_cell("confidence", config, **cell, delta=1e-3)
    assert settings["constants"]["m"] == {"per_dimension": 0, "plus": 70}
    assert 1 - 0.05 ** (1 / len(instances)) < 1e-3  # what no failure at all would show


def test_a_verdict_that_rests_on_the_cap_says_so(raw_config, monkeypatch):
    monkeypatch.chdir(ROOT)
    plan = Plan(raw_config)
    with_the_cap = {name for name, one in learners.every().items() if one.section == "abl"}
    with_the_cap.remove("abl-as-printed")
    capped = [
        job
        for job in plan.jobs.values()
        if job.coordinates.get("noise") == "malicious"
        and job.coordinates["marginal"] != "sphere"
        and with_the_cap & set(listed(job.coordinates["learner"]))
    ]
    resting = [
        claim
        for readings in plan.claims.values()
        for claim in readings
        if any(job.may_hold(c.table, c.rows) for c in claim.checks.values() for job in capped)
    ]
    assert len(resting) > 5
    silent = [claim.id for claim in resting if "norm cap" not in claim.statement]
    assert silent == []
