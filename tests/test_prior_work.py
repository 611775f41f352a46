import cvxpy as cp
import numpy as np
import pytest
from helpers import instance, make_cell, run_cell

from halfspaces.core.geometry import unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.earlier import kearns_li, kkms, regression_l1
from halfspaces.problems.attacks import Candidate
from halfspaces.solvers.margin import widest_separator


def formula(config, learner, marginal, noise, d, epsilon):
    problem = {"learner": learner, "marginal": marginal, "noise": noise}
    return run_cell("exact-tolerance", config, **problem, d=[d], epsilon=[epsilon])["tolerance"][0]


@pytest.mark.parametrize(
    ("learner", "marginal", "noise", "d", "epsilon", "expected"),
    [
        ("averaging", "sphere", "malicious", 10**6, 1e-6, (2 * np.pi / 10**6) ** 0.5),
        ("averaging", "sphere", "label", 10**6, 1e-8, 0.208),
        ("kls", "sphere", "malicious", 10**10, 1e-2, 2 * np.pi * 1e-2),
        ("kls-published", "sphere", "malicious", 160, 0.1, 0.19),
        ("hinge", "sphere", "malicious", 40, 0.05, 0.30),
        ("kls-boost", "gaussian", "malicious", 40, 0.1, 0.38),
        ("kls-boost", "gaussian", "label", 40, 0.05, 0.62),
    ],
)
def test_formulas_match_limits_and_independent_values(
    config, learner, marginal, noise, d, epsilon, expected
):
    row = formula(config, learner, marginal, noise, d, epsilon)
    assert row["tolerance"] / epsilon == pytest.approx(expected, rel=0.025)


@pytest.mark.parametrize(
    ("learner", "marginal", "noise", "d", "attack"),
    [
        ("averaging", "sphere", "malicious", 20, Candidate("cluster", {"tilt": 0})),
        ("averaging", "sphere", "label", 10, Candidate("tail", {})),
        ("kkms", "sphere", "malicious", 20, Candidate("spread", {"steps": 20})),
        ("kls", "sphere", "malicious", 40, Candidate("trigger", {"scale": 0.94})),
        ("hinge", "sphere", "malicious", 10, Candidate("cluster", {"tilt": 0.25})),
        ("kls-boost", "gaussian", "malicious", 5, Candidate("drag", {"scale": 0.93})),
        ("kls-boost", "gaussian", "label", 5, Candidate("drag", {})),
    ],
)
def test_each_attack_breaks_its_learner_where_the_formula_says(
    config, learner, marginal, noise, d, attack
):
    problem = {"learner": learner, "marginal": marginal, "noise": noise, "d": d, "epsilon": 0.1}
    ratio = formula(config, **problem)["tolerance"] / 0.1
    cell, settings, instances = make_cell("tolerance", config, **problem)
    below, above = (
        np.median(
            [
                cell.duel(settings).trial(one, factor * ratio, attack)[0]["error"]
                for one in instances[:5]
            ]
        )
        for factor in (0.7, 1.4)
    )
    assert below < 0.1 < above


def test_close_pairs_go_two_at_a_time(rng):
    z = np.vstack([np.eye(300)[:200], np.tile(np.eye(300)[-1], (3, 1))])
    assert kkms.survivors(z, 0.5).tolist() == [True] * 200 + [False, False, True]


def test_the_widest_separator_matches_cvxpy(rng):
    z = rng.normal(size=(600, 5))
    z *= np.sign(z[:, :1])
    w = cp.Variable(5)
    cp.Problem(cp.Maximize(cp.min(z @ w)), [cp.norm(w) <= 1]).solve()
    assert widest_separator(z) == pytest.approx(unit(w.value), abs=1e-4)
    assert widest_separator(np.vstack([z, -z[0]])) is None


def test_l1_regression_matches_cvxpy(rng):
    basis, y, c = rng.normal(size=(80, 4)), rng.normal(size=80), cp.Variable(4)
    cp.Problem(cp.Minimize(cp.norm1(y - basis @ c))).solve()
    assert regression_l1.least_absolute(basis, y) == pytest.approx(c.value, abs=1e-5)


def test_subsampling_outvotes_noise_that_spoils_most_subsamples(config, rng):
    source = instance(d=5, epsilon=0.1).source(0.04, "cluster", {"tilt": 1.3})
    constants = kearns_li.Constants(**config["learners"]["kearns-li"])
    w = kearns_li.learn(Oracle(5, source.draw), Task(0.1, "malicious", rng), constants)
    assert source.problem.error(w) < 0.1


def test_the_agnostic_wrapper_comes_near_opt_without_being_told_it(config):
    problem = {"marginal": "sphere", "d": 5, "epsilon": 2e-3, "eta_over_epsilon": 4, "beta": 48}
    config["sweep_trials"] = 1
    wrapper, unlocalized = (
        run_cell("agnostic", config, learner=learner, **problem)["agnostic"][0]
        for learner in ("abl-agnostic", "abl-no-localization")
    )
    assert wrapper["opt"] == pytest.approx(8e-3, rel=0.12)
    assert wrapper["noisy_error"] < 1.3 * wrapper["opt"] < unlocalized["noisy_error"]
