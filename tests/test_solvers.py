import os
import shutil
import subprocess
import sys

import cvxpy as cp
import numpy as np
import pytest
from helpers import ROOT, marginal, pair
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from halfspaces.core.geometry import Band, classify, random_unit, tangent
from halfspaces.core.learning import Infeasible, Stalled
from halfspaces.solvers import hinge, outlier_removal, reference
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.packing import Packing
from halfspaces.solvers.separation import Moments, Separator, rough_moments, worst_direction

seeds = st.integers(0, 2**32)
radii = st.sampled_from([2, 1.414, 1.1, 0.9, 0.5, 0.1, 1e-4, 1e-9, 1e-12])


def two_balls(z, r):
    return [cp.norm(z) <= 1, 2 * z[0] + r * cp.sum_squares(z) <= 0]


def band_sample(d, r, n, rng):
    target, u = pair(d, min(r, 1) / 2, rng)
    x, _ = marginal("gaussian", d).in_band(n, Band(u, r), rng)
    return x, classify(target, x), Lens(u, r)


def largest(x, q, lens):
    moments = Moments.of(lens.coordinates(x), q, lens.r)
    return moments.at(worst_direction(moments, lens))


@given(seeds, radii, st.floats(0.05, 5), st.floats(-5, 5))
def test_projection_and_support_match_cvxpy(seed, r, scale, lean):
    rng = np.random.default_rng(seed)
    lens, point = Lens(random_unit(4, rng), r), scale * rng.standard_normal(4)
    point[0] += lean
    z = cp.Variable(4)
    nearest = cp.Problem(cp.Minimize(cp.norm(z - point)), two_balls(z, r)).solve()
    projected = lens.project(point)
    assert np.linalg.norm(projected - point) == pytest.approx(nearest, abs=1e-6)
    assert projected @ projected <= 1 + 1e-12
    assert 2 * projected[0] + r * projected @ projected <= 1e-12 * r
    support = cp.Problem(cp.Maximize(point @ z), two_balls(z, r)).solve()
    assert lens.support(point) == pytest.approx(support, abs=1e-6)


@given(seeds)
def test_lens_coordinates_give_the_same_margins(seed):
    rng = np.random.default_rng(seed)
    lens, x, z = Lens(random_unit(6, rng), 0.3), rng.standard_normal((9, 6)), random_unit(6, rng)
    rows = lens.coordinates(x)
    assert x @ lens.point(z) == pytest.approx(rows[:, 0] + 0.3 * rows @ z)


@given(seeds, radii)
def test_hinge_gap_bounds_the_distance_to_the_reference(seed, r):
    rng = np.random.default_rng(seed)
    x, y, lens = band_sample(6, r, 120, rng)
    y[:10] *= -1
    p = rng.dirichlet(np.ones(120))
    ours = hinge.minimize_hinge(x, y, p, lens, r / 4, 2e-3)
    best = reference.minimize_hinge(x, y, p, lens, r / 4, 1e-6)
    assert -1e-6 <= ours.loss - best.loss <= ours.gap + 1e-9 <= 2e-3 + 1e-9
    assert p @ np.maximum(0, 1 - y * (x @ ours.v) / (r / 4)) == pytest.approx(ours.loss, abs=1e-3)
    assert np.linalg.norm(ours.v - lens.u) <= r * (1 + 1e-3)
    assert np.linalg.norm(ours.v) <= 1 + 1e-14


@pytest.mark.parametrize("r", [1.4, 0.3])
def test_hinge_matches_the_problem_as_the_paper_writes_it(r, rng):
    x, y, lens = band_sample(8, r, 200, rng)
    w = cp.Variable(8)
    loss = cp.mean(cp.pos(1 - cp.multiply(y, x @ w) / 0.1))
    best = cp.Problem(cp.Minimize(loss), [cp.norm(w) <= 1, cp.norm(w - lens.u) <= r]).solve()
    found = hinge.minimize_hinge(x, y, np.full(200, 1 / 200), lens, 0.1, 1e-4)
    assert found.loss == pytest.approx(best, abs=1.1e-4)


@pytest.mark.parametrize("r", [1.414, 1.1, 0.9, 0.6, 0.1, 1e-4, 1e-10])
@pytest.mark.parametrize("seed", range(6))
def test_separation_oracle_matches_the_semidefinite_program(seed, r):
    rng = np.random.default_rng(seed)
    x, _, lens = band_sample(5, r, 12, rng)
    q = rng.random(12)
    assert largest(x, q, lens) == pytest.approx(
        reference.largest_second_moment(x, q, lens), rel=1e-5, abs=0
    )


@given(seeds, st.floats(0.2, 2))
def test_no_point_of_the_lens_beats_the_separation_oracle(seed, r):
    rng = np.random.default_rng(seed)
    x, lens = rng.standard_normal((5, 3)) * [3, 1, 0.3], Lens(random_unit(3, rng), r)
    w = rng.uniform(-1, 1, (200_000, 3))
    w = w[(np.linalg.norm(w, axis=1) <= 1) & (np.linalg.norm(w - lens.u, axis=1) <= r)]
    sampled = ((w @ x.T) ** 2).mean(axis=1).max()
    assert sampled <= largest(x, np.ones(5), lens) <= 1.3 * sampled + 0.05


def test_separation_oracle_in_the_hard_case():
    """All of the data is orthogonal to u, so the maximum is on the rim."""
    x, lens = np.array([[0, 2.0, 0, 0]]), Lens(np.array([1.0, 0, 0, 0]), 0.5)
    assert largest(x, np.ones(1), lens) == pytest.approx(4 * 0.25 * (1 - 0.25 / 4))


def poisoned(r, length, dirty, rng):
    x, _, lens = band_sample(5, r, 200, rng)
    x[:dirty] = length * tangent(lens.u, random_unit(5, rng))
    return x, lens


@pytest.mark.parametrize("solver", [outlier_removal, reference])
@pytest.mark.parametrize("r", [0.8, 1e-9])
def test_removal_returns_feasible_weights(solver, r, rng):
    x, lens = poisoned(r, 6, 20, rng)
    q = solver.remove_outliers(x, lens, 2 * r**2, 0.25, np.zeros(200))
    assert q.min() >= 0 and q.max() <= 1 and q.mean() >= 0.75
    assert reference.largest_second_moment(x, q, lens) <= 2 * r**2 * (1 + 1e-5)
    assert q[:20].mean() < 0.5 < 0.85 < q[20:].mean()


def test_removal_survives_outliers_of_norm_a_million(rng):
    x, lens = poisoned(1e-3, 1e6, 20, rng)
    q = outlier_removal.remove_outliers(x, lens, 2e-6, 0.25, np.zeros(200))
    assert q[:20].max() < 1e-10 and q[20:].min() > 0.9


@pytest.mark.parametrize("seed", range(3))
def test_removal_is_infeasible_exactly_when_the_reference_is(seed):
    x, lens = poisoned(0.2, 3, 60, np.random.default_rng(seed))
    cap, none = 0.05, np.zeros(200)
    needed = 1 - reference.remove_outliers(x, lens, cap, 0.99, none).mean()
    q = outlier_removal.remove_outliers(x, lens, cap, needed + 0.003, none)
    assert q.mean() >= 1 - needed - 0.003
    assert largest(x, q, lens) <= cap
    for solver in (outlier_removal, reference):
        with pytest.raises(Infeasible):
            solver.remove_outliers(x, lens, cap, needed - 0.003, none)


def test_removal_is_infeasible_if_too_many_points_are_suspect(rng):
    x, _, lens = band_sample(5, 0.2, 200, rng)
    with pytest.raises(Infeasible, match=r"at most 0\.700"):
        outlier_removal.remove_outliers(x, lens, 1.0, 0.25, np.repeat([1.0, 0.0], [60, 140]))


@given(seeds, radii, st.sampled_from([1e-1, 1e-3, 1e-9]))
def test_shortcuts_never_change_the_oracles_answer(seed, r, margin):
    """Neither the Cholesky bound nor single precision, with a cap on each side of the maximum."""
    rng = np.random.default_rng(seed)
    x, lens = poisoned(r, 4, rng.integers(30), rng)
    q = rng.random(200)
    most = largest(x, q, lens)
    assert Separator(x, lens, most * (1 + margin)).violated(q) is None
    cut = Separator(x, lens, most * (1 - margin)).violated(q)
    assert 1 < np.mean(q * cut) == pytest.approx(1 / (1 - margin), rel=1e-5)


@given(seeds, radii)
def test_single_precision_moments_are_within_their_bound(seed, r):
    rng = np.random.default_rng(seed)
    x, _, lens = band_sample(7, r, 2_500, rng)
    q = rng.random(2_500)
    rough, error = rough_moments(x, x @ lens.u, q, lens)
    exact, z = Moments.of(lens.coordinates(x), q, r), lens.project(rng.standard_normal(7))
    assert abs(rough.at(z) - exact.at(z)) <= error < 2e-3 * r**2


def test_an_outlier_that_overflows_single_precision_is_found(rng):
    x, lens = poisoned(0.1, 1e30, 1, rng)
    assert Separator(x, lens, 0.02).violated(np.ones(200))[0] > 1e59


@given(seeds, st.sampled_from([1, 20]), st.sampled_from([1, 1e6]))
def test_packing_matches_a_general_solver(seed, copies, largest_entry):
    """Cuts arrive a few at a time, points may repeat, and the level rises."""
    rng = np.random.default_rng(seed)
    most = np.where(rng.random(60) < 0.1, 0.0, 1.0)
    program, cuts = Packing(most, 0.5), np.empty((0, 60))
    for level in (0.5, 0.5, 0.6, 0.6, 0.9):
        new = rng.standard_normal((4, 60)) ** 2
        new[:, :copies] = new[:, :1]
        new[0, -1] *= largest_entry
        cuts = np.vstack([cuts, new])
        program.add(new)
        program.relax(level)
        q = program.solve()
        bounds = np.column_stack([0 * most, most])
        best = -linprog(-np.ones(60), cuts, [60 * level] * len(cuts), bounds=bounds).fun / 60
        assert (q >= 0).all() and (q <= most).all() and (cuts @ q).max() / 60 <= level + 1e-7
        assert q.mean() == pytest.approx(best, abs=1e-7)
        assert program.bound(level) == pytest.approx(best, abs=1e-7)


def test_hinge_refuses_bad_input(rng):
    x, y, lens = band_sample(4, 0.5, 30, rng)
    p = np.full(30, 1 / 30)
    with pytest.raises(ValueError, match="shape"):
        hinge.minimize_hinge(x, y, p[1:], lens, 0.1, 1e-3)
    x[0, 0] = np.nan
    with pytest.raises(Stalled):
        hinge.minimize_hinge(x, y, p, lens, 0.1, 1e-3)


def python(program, folder, **environment):
    command, environment = [sys.executable, "-B", "-c", program], os.environ | environment
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).strip()


def test_importing_a_learner_does_not_import_numba():
    program = "import sys, halfspaces.learners.localization.abl; print('numba' in sys.modules)"
    assert python(program, ROOT / "src") == "False"


def test_a_cached_kernel_follows_edits_to_the_kernels_that_it_calls(tmp_path):
    shutil.copy(ROOT / "src/halfspaces/solvers/compiled.py", tmp_path)
    head = "from compiled import kernel\n"
    (tmp_path / "outer.py").write_text(f"{head}from inner import g\n@kernel\ndef f(): return g()")
    for value in ("1", "2"):
        (tmp_path / "inner.py").write_text(f"{head}@kernel\ndef g(): return {value}")
        assert python("import outer; print(outer.f())", tmp_path) == value


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    shutil.copy(ROOT / "src/halfspaces/solvers/compiled.py", tmp_path)
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file where a folder is needed stops even the superuser
    program = "import compiled, numpy; print(compiled.dot(numpy.ones(3), numpy.ones(3)))"
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    assert python(program, tmp_path, **homes) == "3.0"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("length", [1e4, 1e6, 1e9])
def test_the_linear_program_survives_very_long_points(seed, length):
    """They can keep next to no weight, so the answer is that for the other points alone."""
    x, lens = poisoned(0.1, length, 20, np.random.default_rng(seed))
    cap, none = 0.006, np.zeros(200)
    kept = reference.remove_outliers(x, lens, cap, 0.99, np.repeat([1.0, 0.0], [20, 180])).mean()
    q = outlier_removal.remove_outliers(x, lens, cap, 1 - kept + 0.003, none)
    assert q.mean() >= kept - 0.003 and largest(x, q, lens) <= cap
    with pytest.raises(Infeasible):
        outlier_removal.remove_outliers(x, lens, cap, 1 - kept - 0.003, none)
