"""Exact quantities against values computed independently, to eight digits."""

from math import asin, pi

import numpy as np
import pytest
from helpers import marginal, pair
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq

from halfspaces.core.geometry import Band, classify
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper import (
    appendix_c1,
    appendix_c2,
    appendix_c3,
    appendix_d,
    appendix_f,
    earlier_rates,
)
from halfspaces.theory.planes import midpoints, planes

ZERO = np.zeros(1)


def averaging_error(eta):
    return brentq(
        lambda e: earlier_rates.averaging(10, e, None).tolerance - eta, 1e-3, 0.2, xtol=1e-14
    )


@pytest.mark.parametrize(
    ("compute", "expected"),
    [
        (lambda: exact.band_mass(10, 0.1), 0.2301250001),
        (lambda: exact.band_mass(100, 0.01), 0.07906045286),
        (lambda: exact.cap_mass(10, 0.5), 0.05865340151),
        (lambda: exact.density(10), 1.164104727),
        (lambda: exact.in_band_second_moment(10, 0.1), 0.003302193586),
        (lambda: exact.largest_in_band_moment(10, 0.1, 0.5), 0.02848391401),
        (lambda: exact.disagreement_outside(10, 0.1, 0.5), 0.06667154974),
        (lambda: exact.gaussian_disagreement_outside(0.2, 0.5), 0.09130598701),
        (lambda: exact.target_loss(10, 0.1, 0.05), 0.2525603898),
        (lambda: earlier_rates.mean_margin(10), 0.2586899392),
        (lambda: averaging_error(0.05), 0.06521683241),
        (lambda: marginal("gaussian", 4).density(ZERO)[0], 0.3989422804),
        (lambda: marginal("laplace", 4).density(ZERO)[0], 0.7071067812),
        (lambda: marginal("cube", 4).density(ZERO)[0], 0.2886751346),
        (lambda: exact.least_gaussian_c5(1 / (8 * pi)), 1.256846698),
    ],
)
def test_reference_value(compute, expected):
    assert compute() == pytest.approx(expected, rel=1e-8)


def value(quantity, **wanted):
    (row,) = [row for row in quantity(np.random.default_rng(0)) if wanted.items() <= row.items()]
    return row["value"]


@pytest.mark.parametrize(
    ("quantity", "wanted", "expected"),
    [
        (appendix_c2.unavoidable_moment, {"d": 100, "eta": 0.2, "xi": 0.01}, 0.001895),
        (appendix_c3.target_loss, {"case": "printed", "d": 10, "k": 1, "theta": 0}, 0.4951),
        (appendix_c3.largest_loss, {"case": "anywhere", "d": 10, "k": 10}, 3239.17),
        (appendix_c1.largest_turn, {"r": pi / 4}, asin(pi / 4)),
        (appendix_d.outside_the_band, {"case": "printed", "k": 10}, 1.155 / 1024),
        (appendix_d.outside_the_band, {"case": "repaired", "k": 10}, 0.249998 / 1024),
        (appendix_c3.total_variation, {"case": "printed", "n": 4}, 3 / 28),
        (appendix_f.tail_integral, {"z": 0.1, "t": 0.4**2}, 0.001831564),
    ],
)
def test_witness(quantity, wanted, expected):
    assert value(quantity, **wanted) == pytest.approx(expected, rel=5e-4)


@given(st.integers(4, 30), st.floats(0.02, 0.3), st.floats(0.1, 1.5), st.integers(0, 99))
def test_masses_on_the_sphere_match_sampling(d, b, alpha, seed):
    rng = np.random.default_rng(seed)
    u, w = pair(d, alpha, rng)
    x = marginal("sphere", d).sample(40_000, rng) / d**0.5
    inside = Band(u, b).contains(x)
    outside = (classify(u, x) != classify(w, x)) & ~inside
    loss = np.maximum(0, 1 - np.abs(x[inside] @ w) / b)
    assert inside.mean() == pytest.approx(exact.band_mass(d, b), abs=0.01)
    assert outside.mean() == pytest.approx(exact.disagreement_outside(d, b, alpha), abs=0.01)
    assert loss.mean() == pytest.approx(exact.target_loss(d, b, b, alpha), abs=2 / len(loss) ** 0.5)


@pytest.mark.parametrize("plane", planes(), ids=lambda plane: f"{plane.marginal}-{plane.d}")
def test_every_plane_is_an_isotropic_density(plane):
    nodes, step = midpoints(-13, 13, 900)
    t, s = np.meshgrid(nodes, nodes)
    mass = plane.turned[-1](t, s) * step**2
    moments = [(mass * f).sum() for f in (1, t, s, t * s, t**2, s**2)]
    assert moments == pytest.approx([1, 0, 0, 0, 1, 1], abs=0.03)
