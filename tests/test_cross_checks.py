"""The second measurements: they agree with a sound trial, and a verdict heeds them."""

from dataclasses import replace
from math import pi

import cvxpy as cp
import numpy as np
import pandas as pd
import pytest
from helpers import MARGINALS, instance, run_cell
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from halfspaces.audit.claims import Claim
from halfspaces.audit.verdicts import judge
from halfspaces.core.doubts import doubt
from halfspaces.core.geometry import random_unit, rotate
from halfspaces.core.learning import Round, Stage
from halfspaces.core.tables import COLUMNS
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.problem import Problem
from halfspaces.solvers import reference
from halfspaces.solvers.lens import Lens
from halfspaces.trials import cross_checks, entrants, runner
from halfspaces.trials.cross_checks import _counts, errors, noise_rate, solvers

CELL = {"learner": "abl", "marginal": "sphere", "noise": "label", "d": 5, "epsilon": 0.05}


@given(st.floats(-2, 5))
def test_limits_on_a_count_are_missed_less_often_than_their_level(exponent):
    mean = 10**exponent
    low, high = _counts.count_limits(mean)
    assert stats.poisson.cdf(np.ceil(low) - 1, mean) <= _counts.LEVEL
    assert stats.poisson.sf(np.floor(high), mean) <= _counts.LEVEL


@pytest.mark.parametrize("name", MARGINALS)
@pytest.mark.parametrize("theta", [2, 0.3, 1e-3, 1e-8, 1e-12])
def test_fresh_points_hold_the_error_to_within_a_third(name, theta, rng):
    source = instance(name, "label", 6).source(0, "wedge", {})
    w = 3 * rotate(source.problem.target, source.problem.side, theta)
    found, error = errors.limits(w, source, {}, rng), source.problem.error(w)
    assert 0.67 * error < found["error_low"] < error < found["error_high"] < 1.33 * error


@pytest.mark.parametrize("epsilon", [0.05, 1e-8])
@pytest.mark.parametrize(
    ("noise", "attack"),
    [("malicious", "pin"), ("label", "slab"), ("label", "wedge"), ("label", "tilted")],
)
def test_the_realized_rate_tells_a_third_or_thrice_the_nominal(noise, attack, epsilon, rng):
    eta, attack = epsilon / 4, Candidate(attack)
    for factor in (1 / 3, 1, 3):
        source = instance("laplace", noise, 5, epsilon).attacked(factor * eta, attack)
        found = noise_rate.realized(source, noise, eta, attack, rng)
        assert (doubt(found) is None) == (factor == 1), found


@pytest.mark.parametrize("marginal", ["lift", "gaussian"])
def test_the_realized_rate_of_massart_noise_is_its_largest(marginal, rng):
    drawn = instance(marginal, "massart")
    for eta in (0, 0.1, 0.2):
        source = (
            drawn.finite(eta, None) if marginal == "lift" else drawn.source(eta, "quadrant", {})
        )
        found = noise_rate.realized(source, "massart", 0.2, None, rng)
        assert found["realized_eta"] == pytest.approx(eta, abs=0.03)
        assert (doubt(found) is None) == (eta == 0.2)


def random_round(seed, r):
    rng = np.random.default_rng(seed)
    u, x = random_unit(4, rng), rng.standard_normal((60, 4))
    x += np.outer(r * rng.uniform(-1, 1, 60) - x @ u, u)
    y = np.sign(x @ (u + r * rng.standard_normal(4)))
    stage = Stage("main", 2, u, r, b=r, tau=r / 2, cap=r**2)
    return Round(stage, x, rng.random(60), np.arange(60), u, u, 0, 0), y


@given(st.integers(0, 2**32 - 1), st.floats(0.05, 1.4))
def test_the_gap_bounds_the_excess_that_cvxpy_finds(seed, r):
    done, y = random_round(seed, r)
    u, w = done.stage.u, cp.Variable(4)
    loss = cp.sum(cp.pos(1 - cp.multiply(y, done.x @ w) / done.stage.tau)) / 60
    least = cp.Problem(cp.Minimize(loss), [cp.norm(w) <= 1, cp.norm(w - u) <= r]).solve()
    best = w.value
    for share in (0, 0.003, 0.1, 1):
        w.value = best + share * (u - best)
        found, excess = solvers.hinge(replace(done, v=w.value), y, 0.016), loss.value - least
        assert excess - 1e-6 <= found["hinge_gap"] <= max(2 * excess, found["hinge_gap_high"])


@given(st.integers(0, 2**32 - 1), st.floats(0.05, 1))
def test_the_moment_is_nearly_that_of_the_semidefinite_program(seed, r):
    done, _ = random_round(seed, r)
    largest = reference.largest_second_moment(done.x, done.q, Lens(done.stage.u, r)) / r**2
    assert 0.9 * largest < solvers.figure_2(done, 0.25)["moment_over_cap"] < 1.0001 * largest


@pytest.mark.parametrize("epsilon", [0.05, 1e-12])
def test_a_sound_trial_raises_no_doubt(config, epsilon):
    entrant, attack = entrants.built_in("abl", config["learners"]["abl"]), Candidate("pin")
    drawn, eta = instance("cube", epsilon=epsilon), epsilon / 5
    outcome = runner.run(entrant, drawn, eta, drawn.attacked(eta, attack))
    found = cross_checks.of(outcome, entrant, attack)
    assert doubt(outcome.row | found) is None
    assert found["hinge_gap"] is not None and found["moment_over_cap"] > 0.5
    assert "error is" in doubt(outcome.row | found | {"error": outcome.row["error"] / 2})


def verdict(table, rows, value, without=()):
    check = {"check": "bound", "table": table, "value": value, "at_most": 1}
    check["control"] = {"at_most": 0}
    claim = Claim(id="x", source="paper", location="", statement="", checks={"only": check})
    frame = pd.DataFrame(rows, columns=COLUMNS[table]).drop(columns=list(without))
    return judge(claim, lambda _: frame)


def test_a_halved_error_leaves_every_table_undecided(config, monkeypatch):
    def tables():
        trials = run_cell("guarantee", config, **CELL, eta_over_epsilon=0.25)
        return trials | run_cell("tolerance", config, **CELL)

    config |= {"search_runs": 0, "search_trials": 1, "crossing_factor": 1, "rungs_per_doubling": 2}
    values = {"guarantee": "error", "rounds": "error", "tolerance": "tolerance"}
    sound = tables()
    assert {verdict(name, sound[name], values[name])["verdict"] for name in values} == {
        "consistent"
    }
    assert sum("cross_checked" in row for row in sound["guarantee"]) == cross_checks.TRIALS
    assert not any("cross_checked" in row for row in sound["search"])

    true_error = Problem.error
    monkeypatch.setattr(Problem, "error", lambda *arguments: true_error(*arguments) / 2)
    broken = tables()
    for name, value in values.items():
        entry = verdict(name, broken[name], value)
        assert entry["verdict"] == "inconclusive" and "set by fresh points" in entry["reason"]
    # A table that was stored without the cross-checks is judged as it always was.
    assert (
        verdict("guarantee", broken["guarantee"], "error", ["cross_checked"])["verdict"]
        == "consistent"
    )


def test_a_failure_is_no_verdict_either_if_its_rows_are_doubted():
    row = {"status": "ok", "error": pi, "cross_checked": 1, "error_low": 0.1}
    assert verdict("guarantee", [row | {"error_high": 4}], "error")["verdict"] == "not-reproduced"
    assert verdict("guarantee", [row | {"error_high": 1}], "error")["verdict"] == "inconclusive"


@pytest.mark.parametrize(
    ("kind", "table", "cell"),
    [
        ("massart", "guarantee", {"marginal": "lift"}),
        ("massart", "guarantee", {"marginal": "cube", "case": "quadrant", "d": 5}),
        (
            "sample-size",
            "needed",
            {"marginal": "gaussian", "case": "quadrant", "d": 5, "most": 1e5},
        ),
        ("agnostic", "agnostic", {"learner": "regression-l2", "degree": 3}),
        ("agnostic", "agnostic", {"learner": "abl-agnostic", "d": 5}),
    ],
)
def test_sound_cells_raise_no_doubt(config, kind, table, cell):
    massart = {"learner": "average", "noise": "massart", "epsilon": 0.2}
    shared = {
        "massart": massart | {"eta": [0.2], "samples": [300]},
        "sample-size": massart | {"eta": 0.2},
        "agnostic": {
            "marginal": "sphere",
            "d": 3,
            "epsilon": 0.05,
            "eta_over_epsilon": 2,
            "beta": 100,
        },
    }
    rows = run_cell(kind, config | {"sweep_trials": 2}, **shared[kind] | cell)[table]
    assert [(row["cross_checked"], doubt(row)) for row in rows] == [(1, None)] * 2


@pytest.mark.parametrize("noise", ["malicious", "label"])
def test_cross_checks_change_no_result_and_a_ladder_gets_one(config, monkeypatch, noise):
    config |= {"search_runs": 0, "search_trials": 1, "trials": 4, "rungs_per_doubling": 1}
    cell = CELL | {"noise": noise}

    def trials():
        ladder = run_cell("tolerance", config, **cell, sharp=True)["ladder"]
        return run_cell("guarantee", config, **cell, eta_over_epsilon=0.25)["guarantee"], ladder

    checked = trials()
    assert [sum("cross_checked" in row for row in rows) for rows in checked] == [2, 1]
    monkeypatch.setattr(cross_checks, "of", lambda *_: {})
    for rows, plain_rows in zip(checked, trials(), strict=True):
        for row, plain in zip(rows, plain_rows, strict=True):
            assert plain.items() <= row.items()


@pytest.mark.parametrize(("cap", "status"), [(1, "ok"), (1e-3, "infeasible")])
def test_working_sets_carry_their_cross_checks_even_when_a_run_fails(config, cap, status):
    config |= {"search_trials": 1, "trials": 1}
    config["learners"]["abl"]["c"] = cap
    cell = CELL | {"noise": "malicious", "eta_over_epsilon": 0.05}
    rows = run_cell("working-sets", config, **cell)["working_sets"]
    assert {(row["status"], row["cross_checked"], doubt(row)) for row in rows} == {
        (status, 1, None)
    }
    assert all(row.keys() <= {*COLUMNS["working_sets"]} for row in rows)
