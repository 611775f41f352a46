"""The constants of Definition 4.1, and the lemmas that use them, for every marginal."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import cos, pi, sin, sqrt, tan

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Array
from halfspaces.experiments.cell import Row
from halfspaces.experiments.closed_forms import largest_over_lens
from halfspaces.experiments.planes import Density, midpoints, planes

C1 = 0.5  # part 1 is measured on [-C1, C1]
C4 = 1 / (8 * pi)  # part 2 is measured for the c4 that Appendix D.1 needs of a Gaussian
ANGLES = (pi / 2, 0.3, 1e-2, 1e-6)
WIDTHS = (1, 1e-2, 1e-4, 1e-6)


@cache
def _projection(density: Density) -> tuple[float, float]:
    """The least density of u . x on [-C1, C1], and the greatest anywhere."""
    t = np.concatenate([np.linspace(-2, 2, 81), np.array([-1, 1]) * (1 - 1e-9)])
    s, step = midpoints(-12, 12, 2_400)
    values = density(t[:, None], s).sum(axis=1) * step
    return float(values[np.abs(t) <= C1 + 1e-9].min()), float(values.max())


def least_density(rng: Generator) -> Iterator[Row]:
    for plane in planes():
        yield plane.row | {"t": C1, "value": min(_projection(one)[0] for one in plane.turned)}


def greatest_density(rng: Generator) -> Iterator[Row]:
    for plane in planes():
        yield plane.row | {"value": max(_projection(one)[1] for one in plane.turned)}


@cache
def _wedge(density: Density, alpha: float) -> tuple[float, float]:
    """For two halfspaces at angle alpha: their disagreement over alpha, and the least c5."""
    margins, step = midpoints(0, 7, 140)  # |v . x| / alpha
    beyond, width = midpoints(0, 8, 160)
    t = alpha * margins[:, None]
    s = t / tan(alpha) + beyond
    slices = (density(t, s) + density(-t, -s)).sum(axis=1) * width * step
    outside = np.cumsum(slices[::-1])
    return float(outside[-1]), float(np.interp(C4, outside, (margins - step / 2)[::-1]))


def least_c5(rng: Generator) -> Iterator[Row]:
    for plane, alpha in product(planes(), ANGLES):
        c5 = max(_wedge(one, alpha)[1] for one in plane.turned)
        yield plane.row | {"theta": alpha, "t": C4, "value": c5}


def disagreement_per_angle(rng: Generator) -> Iterator[Row]:
    for plane, alpha in product(planes(), ANGLES):
        c6 = min(_wedge(one, alpha)[0] for one in plane.turned)
        yield plane.row | {"theta": alpha, "value": c6}


def _band(density: Density, b: float) -> tuple[Array, Array, Array]:
    """Nodes (t, s) of the band |t| <= b, and their conditional probabilities."""
    t, s = np.meshgrid(midpoints(-b, b, 20)[0], midpoints(-24, 24, 960)[0])
    weights = density(t, s).ravel()
    return t.ravel(), s.ravel(), weights / weights.sum()


def band_moment(rng: Generator) -> Iterator[Row]:
    """Part 4: the largest E (a . x)^2 in the band, over the a of the plane; b is gamma."""
    for plane, b in product(planes(), WIDTHS):
        bands = (_band(one, b) for one in plane.turned)
        matrices = [np.stack([t, s]) * p @ np.stack([t, s]).T for t, s, p in bands]
        for ratio in (0.1, 1, 2):
            value = max(largest_over_lens(matrix, ratio * b) for matrix in matrices)
            yield plane.row | {"b": b, "r": ratio * b, "case": f"r = {ratio} b", "value": value}


def band_tail(rng: Generator) -> Iterator[Row]:
    """Lemma F.5: the chance in the band that |a . x| exceeds K sqrt(r^2 + b^2); t is K."""
    for plane, b in product(planes(), (0.5, 0.1, 0.02)):
        r, bands = min(10 * b, 1), [_band(one, b) for one in plane.turned]
        along, across = 1 - r**2 / 2, r * sqrt(1 - r**2 / 4)
        for k in (4, 6, 9):
            cut = k * sqrt(r**2 + b**2)
            value = max(p[np.abs(along * t + across * s) > cut].sum() for t, s, p in bands)
            yield plane.row | {"b": b, "r": r, "t": k, "value": float(value)}


def admissible_target_loss(rng: Generator) -> Iterator[Row]:
    """Lemma D.4's L(w*), with Appendix D.1's parameters from the constants measured here."""
    for plane in planes():
        c2, c3 = zip(*map(_projection, plane.turned), strict=True)
        c6, c5 = zip(*(_wedge(*one) for one in product(plane.turned, ANGLES)), strict=True)
        shrink = max(2 / (min(c6) * pi), 2)
        kappa = 1 / (4 * max(c5) * max(c3) * shrink)
        for k, share in product((1, 4, 12), (0, 1)):
            b = max(c5) * shrink ** (1 - k)
            theta = share * min(shrink ** (1 - k) / min(c6), pi / 2)
            tau = min(c2) * min(b, C1) * kappa / (6 * max(c3))
            value = max(_target_loss(one, b, tau, theta) for one in plane.turned)
            yield plane.row | {"k": k, "theta": theta, "value": value, "reference": kappa}


def _target_loss(density: Density, b: float, tau: float, theta: float) -> float:
    """The density's first coordinate is along the target; the band is turned by theta."""
    (t, step), (s, width) = midpoints(-tau, tau, 8), midpoints(-8, 8, 400)
    t = t[:, None]
    inside = np.abs(t * cos(theta) + s * sin(theta)) <= b
    loss = ((1 - np.abs(t) / tau) * inside * density(t, s)).sum() * step * width
    h, step = midpoints(-b, b, 24)
    h = h[:, None]
    band = density(h * cos(theta) - s * sin(theta), h * sin(theta) + s * cos(theta))
    return float(loss / (band.sum() * step * width))


QUANTITIES = {
    "least-density": least_density,
    "greatest-density": greatest_density,
    "least-c5": least_c5,
    "disagreement-per-angle": disagreement_per_angle,
    "band-moment": band_moment,
    "band-tail": band_tail,
    "admissible-target-loss": admissible_target_loss,
}
