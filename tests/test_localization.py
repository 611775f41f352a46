from math import ceil, log2
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import instance, make_cell

from halfspaces.core.geometry import Band, angle
from halfspaces.core.learning import Observer, Task
from halfspaces.core.oracle import Batch, Oracle
from halfspaces.learners.localization import abl
from halfspaces.problems.attacks import Candidate
from halfspaces.trials.observers import Scorer

PIN = Candidate("pin", {"scale": 1.05, "depth": 0.1})
FAR = Candidate("far", {"norm": "huge", "depth": 0.999})
SLAB = Candidate("slab", {"beta": 4})


def trial(config, attack, ratio, learner="abl", marginal="sphere", d=10, epsilon=0.01):
    noise = "label" if attack is SLAB else "malicious"
    problem = {"marginal": marginal, "noise": noise, "d": d, "epsilon": epsilon}
    cell, settings, _ = make_cell("tolerance", config, learner=learner, **problem)
    return cell.duel(settings).trial(instance(**problem), ratio, attack, Scorer)


def test_the_oracle_meters_draws_and_labels():
    oracle = Oracle(2, lambda n, band: Batch(np.zeros((n, 2)), np.arange(n) * 1.0, 7 * n))
    oracle.draw(5, Band(np.array([1.0, 0]), 0.1))
    assert oracle.reveal(np.array([3, 3])).tolist() == [3, 3]
    assert (oracle.draws, oracle.labels) == (35, 2)
    oracle.become_passive()
    oracle.labelled(2)
    assert (oracle.draws, oracle.labels) == (49, 16)


@pytest.mark.parametrize("attack", [PIN, FAR, SLAB], ids=lambda attack: attack.name)
@pytest.mark.parametrize(
    ("marginal", "epsilon", "ratio"),
    [("sphere", 1e-12, 0.25), ("exponential", 1e-8, 0.1), ("mixture", 1e-8, 0.1)],
)
def test_runs_stay_accurate_at_tiny_errors(config, attack, marginal, epsilon, ratio):
    row, rounds = trial(config, attack, ratio, marginal=marginal, epsilon=epsilon)
    assert 0.01 * epsilon < row["error"] <= epsilon
    assert row["rounds"] == ceil(log2(1 / epsilon))
    assert row["labels"] == 400 * (row["rounds"] + 4) + 200  # Appendix B included
    assert all(one["gap"] <= 0.002 and one["weight_kept"] >= 0.75 for one in rounds)
    assert rounds[-1]["error"] == pytest.approx(row["error"], rel=1e-2, abs=0)


def test_the_recorded_dirty_share_follows_the_band_mass(config):
    row, rounds = trial(config, PIN, 0.5, d=40)
    last = rounds[-1]
    expected = row["eta"] / (row["eta"] + (1 - row["eta"]) * last["band_mass"])
    assert last["dirty_share"] == pytest.approx(expected, rel=0.2)


def test_outlier_removal_is_what_stops_far_points(config):
    assert trial(config, FAR, 0.4, d=80)[0]["error"] < 0.01
    assert trial(config, FAR, 0.4, "abl-no-removal", d=80)[0]["error"] > 0.01


def test_passive_is_the_same_run_charged_for_every_draw(config):
    active, passive = (trial(config, SLAB, 0.25, name)[0] for name in ("abl", "abl-passive"))
    assert passive["error"] == active["error"]
    assert passive["labels"] == active["draws"] > 5 * active["labels"]


def test_configuration_can_select_the_references(config, monkeypatch):
    monkeypatch.setattr(abl.hinge, "minimize_hinge", None)
    monkeypatch.setattr(abl.outlier_removal, "remove_outliers", None)
    config["learners"]["abl"]["solver"] = "cvxpy"
    assert trial(config, PIN, 0.25, d=4, epsilon=0.05)[0]["error"] < 0.05


def test_an_infeasible_run_is_a_row(config):
    config["learners"]["abl"]["c"] = 0.01
    row, _ = trial(config, PIN, 0.25)
    assert row["status"] == "infeasible" and "error" not in row


@pytest.mark.parametrize("seed", range(8))
def test_appendix_b_starts_at_an_acute_angle(config, seed):
    class FirstRound(Observer):
        def begin(self, stage):
            if (stage.phase, stage.k) == ("main", 1):
                self.w_0 = stage.u

    source, seen = instance(noise="label", trial=seed).source(0.02, "wedge", {}), FirstRound()
    task = Task(0.2, "label", np.random.default_rng(seed), seen)
    abl.learn(Oracle(10, source.draw), task, abl.Constants(**config["learners"]["abl"]))
    assert angle(seen.w_0, source.problem.target) < 0.5


@pytest.mark.parametrize("seed", range(4))
def test_appendix_b_keeps_the_better_start(config, seed):
    """Real rounds bring both starts to the target, so these only keep the side that they are on."""
    source = instance(noise="label", trial=seed).source(0.02, "wedge", {})
    target = source.problem.target

    def to_the_nearer_pole(oracle, stage, task, constants):
        return SimpleNamespace(w=np.sign(stage.u @ target) * target)

    task = Task(0.2, "label", np.random.default_rng(seed))
    constants = abl.Constants(**config["learners"]["abl"])
    assert abl.run(to_the_nearer_pole, Oracle(10, source.draw), task, constants) @ target > 0
