from math import pi

import numpy as np
import pytest
from helpers import MARGINALS, marginal, pair
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from halfspaces.core.geometry import Band, angle, classify, random_unit, rotate, tangent
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._fourier import Fourier

every_marginal = pytest.mark.parametrize("name", MARGINALS)
CDFS = {
    "laplace": stats.laplace(scale=2**-0.5).cdf,
    "cube": stats.uniform(-(3**0.5), 2 * 3**0.5).cdf,
    "exponential": stats.expon(-1).cdf,
}


@every_marginal
def test_isotropic(name, rng):
    x = marginal(name, 5).sample(200_000, rng)
    assert x.mean(axis=0) == pytest.approx(np.zeros(5), abs=0.01)
    assert x.T @ x / len(x) == pytest.approx(np.eye(5), abs=0.025)


@every_marginal
@pytest.mark.parametrize("width", [0.05, 0.25, 2])
def test_direct_sampling_matches_rejection(name, width, rng):
    law, u = marginal(name, 4), np.array([0.8, -0.4, 0.4, 0.2])
    band = Band(u, width)
    stream = law.sample(150_000, rng)
    kept = np.flatnonzero(band.contains(stream))[:6_000]
    x, waits = law.in_band(6_000, band, rng)
    assert band.contains(x).all()
    features = [*np.eye(4), u, random_unit(4, rng)]
    pairs = [(x @ f, stream[kept] @ f) for f in features]
    pairs += [(x[:, 0] * x[:, 1], stream[kept, 0] * stream[kept, 1]), (waits, np.diff(kept))]
    assert min(stats.ks_2samp(*two, method="asymp").pvalue for two in pairs) > 1e-4
    assert law.band_mass(band) == pytest.approx(band.contains(stream).mean(), rel=0.04)


@every_marginal
def test_thin_bands_are_uniform_and_charged_for(name, rng):
    law, band = marginal(name, 20), Band(random_unit(20, rng), 1e-11)
    x, waits = law.in_band(10_000, band, rng)
    assert stats.kstest(x @ band.normal / band.width, "uniform", (-1, 2)).pvalue > 1e-3
    assert waits.mean() * law.band_mass(band) == pytest.approx(1, rel=0.04)


def test_sphere_points_lie_on_it(rng):
    x, _ = marginal("sphere", 9).in_band(50, Band(random_unit(9, rng), 0.3), rng)
    assert np.linalg.norm(x, axis=1) == pytest.approx(np.full(50, 3))


@every_marginal
@pytest.mark.parametrize("theta", [0.3, 1.5, 2.8])
def test_error_matches_a_large_sample(name, theta, rng):
    law, (u, w) = marginal(name, 4), pair(4, theta, rng)
    x = law.sample(1_000_000, rng)
    assert law.disagreement(u, w) == pytest.approx(
        np.mean(classify(u, x) != classify(w, x)), rel=0.01
    )


@pytest.mark.parametrize("name", CDFS)
@pytest.mark.parametrize(("d", "on_axis"), [(4, False), (5, False), (20, False), (4, True)])
@pytest.mark.parametrize("theta", [1e-2, 1e-8])
def test_small_errors_match_integrating_one_coordinate(name, d, on_axis, theta, rng):
    """Given the other coordinates, two halfspaces differ on an interval of the largest."""
    u = np.eye(d)[0] if on_axis else random_unit(d, rng)
    w = rotate(u, tangent(u, random_unit(d, rng)), theta)
    law, j = marginal(name, d), np.abs(u).argmax()
    x = law.sample(600_000, rng)
    x[:, j] = 0
    expected = np.abs(CDFS[name](-x @ u / u[j]) - CDFS[name](-x @ w / w[j])).mean()
    assert law.disagreement(u, w) == pytest.approx(expected, rel=0.01, abs=0)


@given(st.integers(0, 99), st.floats(-11, 0.4))
def test_fourier_error_is_exact_for_a_gaussian(seed, exponent):
    class Gaussian(Fourier):
        sample = envelope = on_slices = None

        def characteristic(self, k):
            return np.exp(-(k**2).sum(axis=-1) / 2)

    u, w = pair(6, 10**exponent, np.random.default_rng(seed))
    assert angle(u, w) == pytest.approx(10**exponent, rel=1e-4, abs=0)
    assert Gaussian(6).disagreement(u, w) == pytest.approx(angle(u, w) / pi, rel=1e-9, abs=0)


@every_marginal
def test_quick_samples_have_the_same_law_and_follow_the_seed(name, rng):
    law = marginal(name, 4)
    x, plain = law.quick_sample(50_000, np.random.default_rng(1)), law.sample(50_000, rng)
    for direction in (*np.eye(4), random_unit(4, rng)):
        assert stats.ks_2samp(x @ direction, plain @ direction).pvalue > 1e-4
    assert np.array_equal(x, law.quick_sample(50_000, np.random.default_rng(1)))


@pytest.mark.parametrize("gaussian", [True, False])
def test_ziggurat_layers_have_equal_areas(gaussian):
    widths, heights = _ziggurat.layers(gaussian)
    areas = widths[:-1] * np.diff(heights)
    assert areas == pytest.approx(np.full(_ziggurat.LAYERS, areas[0]), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("draw", "law"), [(_ziggurat.normal, stats.norm), (_ziggurat.laplace, stats.laplace)]
)
def test_ziggurat_has_the_right_law_into_the_tails(draw, law, rng):
    tail = np.array([0, 1e-6, 3e-6, 1e-5, 3e-5, 1e-4, 3e-4, 1e-3, 3e-3])
    chances = np.concatenate([tail, np.linspace(0.01, 0.99, 99), 1 - tail[::-1]])
    counts = sum(np.histogram(draw(10**5, 10, rng), law.ppf(chances))[0] for _ in range(20))
    assert stats.chisquare(counts, 2e7 * np.diff(chances)).pvalue > 1e-3


def test_ziggurat_words_are_those_of_numpys_generator():
    theirs = np.random.SFC64(0)
    state = tuple(theirs.state["state"]["state"])
    for expected in theirs.random_raw(20):
        word, state = _ziggurat._next_word(tuple(map(np.uint64, state)))
        assert word == expected


@every_marginal
@pytest.mark.parametrize("width", [0.2, 1.5])
def test_slab_masses_match_a_large_sample(name, width, rng):
    law, u = marginal(name, 5), random_unit(5, rng)
    v, band, cuts = tangent(u, random_unit(5, rng)), Band(u, width), np.array([-1, 0.1, 0.9])
    x = law.sample(1_000_000, rng)
    pulls = (classify(u, x) * (x @ v))[band.contains(x)]
    expected = [np.count_nonzero(pulls <= -cut) / len(x) for cut in cuts]
    assert law.slab_mass(band, v, cuts) == pytest.approx(expected, rel=0.02)
