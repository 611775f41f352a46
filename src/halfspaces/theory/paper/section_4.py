"""Section 4: the best constants in parts 1 to 4 of Definition 4.1, for each of our marginals.

Part 5, the tail of the norm, is with Lemma F.4 in appendix_f.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import pi, tan

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Array
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.planes import Density, midpoints, planes
from halfspaces.theory.quantity import Row, quantity

C1 = 0.5  # part 1 is measured on [-C1, C1]
C4 = 1 / (8 * pi)  # part 2 is measured for the c4 that Appendix D.1 needs of a Gaussian
ANGLES = (pi / 2, 0.3, 1e-2, 1e-6)
WIDTHS = (1, 1e-2, 1e-4, 1e-6)


@cache
def density_extremes(density: Density) -> tuple[float, float]:
    """The least density of u . x on [-C1, C1], and the greatest anywhere."""
    t = np.concatenate([np.linspace(-2, 2, 81), np.array([-1, 1]) * (1 - 1e-9)])
    s, step = midpoints(-12, 12, 2_400)
    values = density(t[:, None], s).sum(axis=1) * step
    return float(values[np.abs(t) <= C1 + 1e-9].min()), float(values.max())


@quantity(
    "least-density",
    "Definition 4.1, part 1",
    obtained="quadrature",
    symbols={"c1": "the half-length of the interval"},
    copies={"t": "c1"},
)
def least_density(rng: Generator) -> Iterator[Row]:
    """The best c2: the least density of a projection on [-c1, c1]."""
    for plane in planes():
        yield plane.row | {"c1": C1, "value": min(density_extremes(one)[0] for one in plane.turned)}


@quantity("greatest-density", "Definition 4.1, part 1", obtained="quadrature")
def greatest_density(rng: Generator) -> Iterator[Row]:
    """The best c3: the greatest density of a projection."""
    for plane in planes():
        yield plane.row | {"value": max(density_extremes(one)[1] for one in plane.turned)}


@cache
def wedge_constants(density: Density, alpha: float) -> tuple[float, float]:
    """The best c6 and c5 for two halfspaces at angle alpha.

    The first is their disagreement divided by alpha. The second is the margin, in units of alpha,
    beyond which they disagree on mass C4 times alpha.
    """
    margins, step = midpoints(0, 7, 140)  # |v . x| / alpha
    beyond, width = midpoints(0, 8, 160)
    t = alpha * margins[:, None]
    s = t / tan(alpha) + beyond
    slices = (density(t, s) + density(-t, -s)).sum(axis=1) * width * step
    outside = np.cumsum(slices[::-1])
    return float(outside[-1]), float(np.interp(C4, outside, (margins - step / 2)[::-1]))


@quantity(
    "least-c5",
    "Definition 4.1, part 2",
    obtained="quadrature",
    symbols={
        "theta": "the angle between the halfspaces",
        "c4": "the mass allowed, per unit of angle",
    },
    copies={"t": "c4"},
)
def least_c5(rng: Generator) -> Iterator[Row]:
    """The least c5 such that halfspaces differ on mass c4 theta beyond margin c5 theta."""
    for plane, alpha in product(planes(), ANGLES):
        c5 = max(wedge_constants(one, alpha)[1] for one in plane.turned)
        yield plane.row | {"theta": alpha, "c4": C4, "value": c5}


@quantity(
    "disagreement-per-angle",
    "Definition 4.1, part 3",
    obtained="quadrature",
    symbols={"theta": "the angle between the halfspaces"},
)
def disagreement_per_angle(rng: Generator) -> Iterator[Row]:
    """The best c6: the mass on which two halfspaces differ, divided by their angle."""
    for plane, alpha in product(planes(), ANGLES):
        c6 = min(wedge_constants(one, alpha)[0] for one in plane.turned)
        yield plane.row | {"theta": alpha, "value": c6}


def band_nodes(density: Density, b: float) -> tuple[Array, Array, Array]:
    """Nodes (t, s) of the band |t| <= b, and their conditional probabilities."""
    t, s = np.meshgrid(midpoints(-b, b, 20)[0], midpoints(-24, 24, 960)[0])
    weights = density(t, s).ravel()
    return t.ravel(), s.ravel(), weights / weights.sum()


@quantity(
    "band-moment",
    "Definition 4.1, part 4",
    obtained="quadrature",
    symbols={
        "gamma": "the band's half-width",
        "r": "the radius of the ball around the band's normal",
        "case": "the ratio of r to the half-width",
    },
    copies={"b": "gamma"},
)
def band_moment(rng: Generator) -> Iterator[Row]:
    """The largest E (a . x)^2 in a band, over the a of a plane within r of its normal."""
    for plane, b in product(planes(), WIDTHS):
        bands = (band_nodes(one, b) for one in plane.turned)
        matrices = [np.stack([t, s]) * p @ np.stack([t, s]).T for t, s, p in bands]
        for ratio in (0.1, 1, 2):
            value = max(exact.largest_over_lens(matrix, ratio * b) for matrix in matrices)
            yield plane.row | {"gamma": b, "r": ratio * b, "case": f"r = {ratio} b", "value": value}
