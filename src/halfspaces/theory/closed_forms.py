"""Closed forms and one-dimensional integrals on the unit sphere and for the Gaussian."""

from math import asin, exp, pi, sin, sqrt

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq
from scipy.special import betainc, betaincc, poch

from halfspaces.solvers.lens import Lens
from halfspaces.solvers.separation import Moments, worst_direction

PRECISE = {"epsabs": 0, "epsrel": 1e-11, "limit": 200}
DIMENSIONS = (4, 10, 100, 10**4, 10**6)  # in which the statements about the sphere are tried


def density(d: int, t: float = 0) -> float:
    """The density at t of one coordinate of a point on the unit sphere."""
    peak = float(poch((d - 1) / 2, 1 / 2)) / sqrt(pi)
    return peak * exp((d - 3) / 2 * np.log1p(-(t**2))) if abs(t) < 1 else 0.0


def band_mass(d: int, b: float) -> float:
    """The probability that |u . x| <= b."""
    return float(betainc(1 / 2, (d - 1) / 2, min(b**2, 1)))


def cap_mass(d: int, b: float) -> float:
    """The probability that u . x > b, for b >= 0."""
    return float(betaincc(1 / 2, (d - 1) / 2, min(b**2, 1))) / 2


def in_band_second_moment(d: int, b: float) -> float:
    """The mean of (u . x)^2, given that |u . x| <= b."""
    return float(betainc(3 / 2, (d - 1) / 2, min(b**2, 1))) / (d * band_mass(d, b))


def largest_in_band_moment(d: int, b: float, r: float) -> float:
    """The supremum in Lemma C.2."""
    along = in_band_second_moment(d, b)
    return largest_over_lens(np.diag([along, (1 - along) / (d - 1)]), r)


def largest_over_lens(matrix: np.ndarray, r: float) -> float:
    """The largest w' matrix w over the unit ball within r of the first axis."""
    moments = Moments(matrix, r)
    z = worst_direction(moments, Lens(np.eye(len(matrix))[0], r))
    return 0.0 if z is None else moments.at(z)


def disagreement_outside(d: int, b: float, alpha: float) -> float:
    """The mass outside a band on which its halfspace differs from one at angle alpha <= pi/2."""
    if b >= sin(alpha):
        return 0.0

    def beyond(s: float) -> float:
        return float(max(1 - (b / sin(s)) ** 2, 0) ** ((d - 2) / 2))

    return float(quad(beyond, asin(b), alpha, **PRECISE)[0]) / pi


def gaussian_disagreement_outside(b: float, alpha: float) -> float:
    """`disagreement_outside` for the standard Gaussian, in any dimension."""
    return float(quad(lambda s: exp(-((b / sin(s)) ** 2) / 2), 0, alpha, **PRECISE)[0]) / pi


def least_gaussian_c5(c4: float) -> float:
    """The least c5 in part 2 of Definition 4.1, which the smallest angles decide."""
    tiny = 1e-8
    return float(
        brentq(lambda c: gaussian_disagreement_outside(c * tiny, tiny) / tiny - c4, 0.01, 9)
    )


def target_loss(d: int, b: float, tau: float, theta: float = 0) -> float:
    """L(w*): the target's expected hinge loss in a band whose normal is at angle theta to it."""

    def in_band(t: float) -> float:
        """The chance that x is in the band, given that w* . x = t."""
        if theta == 0:
            return float(t <= b)
        ends = (np.array([-b, b]) - t * np.cos(theta)) / (sin(theta) * sqrt(1 - t**2))
        return float(np.diff(np.sign(ends) * [band_mass(d - 1, end) for end in ends])[0]) / 2

    end = min(tau, b) if theta == 0 else tau
    loss = quad(lambda t: (1 - t / tau) * density(d, t) * in_band(t), 0, end, epsabs=0)[0]
    return 2 * float(loss) / band_mass(d, b)
