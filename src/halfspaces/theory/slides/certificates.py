"""Certificates of non-optimality with unlimited Gaussian data, and the loop that they drive."""

from collections.abc import Iterator
from functools import partial
from itertools import count, product
from math import atan2, log, sqrt, tan

import numpy as np
from numpy.polynomial import Chebyshev
from numpy.random import Generator

from halfspaces.core.geometry import Array, random_unit, rotate, tangent, unit
from halfspaces.learners.certificates._online import Online, descend
from halfspaces.problems.noise.massart import quadrant
from halfspaces.problems.noise.tsybakov import decoy, ramp, wedge
from halfspaces.solvers import moments
from halfspaces.theory.quantity import Row, quantity
from halfspaces.theory.slides import plane_quadrature as quadrature

# At alpha = 1/4 the signal below an angle of 0.01 is lost in double precision.
ANGLES = {0.75: (0.3, 0.1, 1e-2, 1e-3, 1e-4), 0.5: (0.3, 0.1, 1e-2, 1e-3), 0.25: (0.3, 0.1, 1e-2)}
ONLINE = Online(z=3, rounds=45, step=0.25, decay=0.88)


@quantity(
    "best-weighting",
    "Certifying Non-optimality, Fact",
    obtained="quadrature",
    symbols={"case": "the pattern of noise", "theta": "the angle between w and the target"},
)
def best_weighting(rng: Generator) -> Iterator[Row]:
    """The least E[T y w . x] over weightings 0 <= T <= 1.

    The best T is 1 just where the integrand is negative.
    """
    patterns = {
        "quadrant": quadrant.Attack(),
        "ramp": ramp.Attack(alpha=0.5),
        "decoy": decoy.Attack(alpha=0.25, theta=0.6),
    }
    for (case, pattern), theta in product(patterns.items(), (0, 0.01, 0.1, 0.6, 3)):
        at = quadrature.nodes(theta or 1e-300, np.unique(quadrature.EDGES * [[1], [theta]]))
        gains = at.b * at.labels(quadrature.gaussian_signal(pattern, eta=0.4))
        yield {"case": case, "theta": theta, "value": at.gaussian @ np.minimum(gains, 0)}


def chebyshev(theta: float, k: int) -> Chebyshev:
    """The explicit certificate: at most 1 where w may be right, and growing beyond.

    It is a polynomial in a, the coordinate across w.
    """
    return Chebyshev.basis(k, domain=[2 * sqrt(k), -theta / 4 / tan(theta)])


def _best_polynomial(at: quadrature.Nodes, y: Array, k: int) -> Array:
    """The values at the nodes of the degree-k polynomial that the semidefinite program finds."""
    features = moments.hermite(at.a[:, None], k)
    matrices = moments.moment_matrices(features, y, at.gaussian * at.b)
    return np.asarray(moments.least_by_eigenvalue(*matrices)[1] @ features)


@quantity(
    "least-degree",
    "Efficient Certificate, Lemma",
    obtained="quadrature",
    symbols={
        "alpha": "Tsybakov's exponent",
        "case": "whether the polynomial is Chebyshev's or the best one",
        "log_norm": "the logarithm of the Gaussian norm that gives it the value -epsilon",
    },
    copies={"reference": "log_norm"},
)
def least_degree(rng: Generator) -> Iterator[Row]:
    """The least degree of a certificate against w at angle epsilon, under wedge noise.

    The band is 0 <= w . x <= epsilon / 4.
    """
    for alpha, theta in ((alpha, theta) for alpha, angles in ANGLES.items() for theta in angles):
        at = quadrature.nodes(theta, np.linspace(0, theta / 4, 5))
        y = at.labels(quadrature.gaussian_signal(wedge.Attack(alpha=alpha, theta=theta)))
        weights, row = at.gaussian * at.b, {"alpha": alpha, "epsilon": theta}
        for case in ("chebyshev", "best"):
            for k in count(1):
                p = _best_polynomial(at, y, k) if case == "best" else chebyshev(theta, k)(at.a)
                value = float(weights @ (y * p**2) / np.average(p**2, weights=at.gaussian))
                if value < 0:
                    break
            yield row | {"case": case, "value": k, "log_norm": log(theta / -value) / 2}


def _on_the_ramp(alpha: float, theta: float) -> tuple[float, Array]:
    """What the best quadratic certificate needs under ramp noise, and what it gives.

    The first is the number of examples in the band that put it z standard errors below 0. The
    second is its vector g = E[T y x], along which the learner steps. The band is the best of a few.
    """
    signal, found = quadrature.gaussian_signal(ramp.Attack(alpha=alpha)), []
    for rho in abs(theta) * 2.0 ** np.arange(-3, 2):
        at = quadrature.nodes(theta, np.linspace(0, rho, 3))
        y, p = at.labels(signal), at.gaussian / at.gaussian.sum()
        T = _best_polynomial(at, y, 2) ** 2
        mean, square = p @ (T * y * at.b), p @ (T * at.b) ** 2
        examples = ONLINE.z**2 * (square / mean**2 - 1) if mean < 0 else np.inf
        found.append((float(examples), (p * T * y) @ np.column_stack([at.x1, at.x2])))
    return min(found, key=lambda one: one[0])


@quantity(
    "certificate-examples",
    "Efficient Certificate, closing remarks",
    obtained="quadrature",
    symbols={"alpha": "Tsybakov's exponent", "theta": "the angle between w and the target"},
)
def certificate_examples(rng: Generator) -> Iterator[Row]:
    """The examples in the band that a quadratic certificate needs under ramp noise."""
    for alpha, theta in product((0.75, 0.5), (0.3, 0.1, 0.03, 0.01)):
        yield {"alpha": alpha, "theta": theta, "value": _on_the_ramp(alpha, theta)[0]}


@quantity(
    "unlimited-data-angle",
    "Tsybakov Noise, Theorem",
    obtained="quadrature",
    symbols={"alpha": "Tsybakov's exponent", "rounds": "the rounds that it took"},
    copies={"k": "rounds"},
)
def unlimited_data_angle(rng: Generator) -> Iterator[Row]:
    """The angle at which the learner ends under ramp noise, if every certificate is exact."""

    def refute(alpha: float, w: Array) -> Array | None:
        examples, g = _on_the_ramp(alpha, atan2(w[1], w[0]))
        return g if examples < np.inf else None

    for alpha in (0.75, 0.6, 0.5, 0.4):
        start = np.array([np.cos(0.6), np.sin(0.6)])
        w, rounds = descend(start, partial(refute, alpha), ONLINE.practical, ONLINE.rounds)
        yield {"alpha": alpha, "rounds": rounds, "value": abs(atan2(w[1], w[0]))}


def _least_helpful(target: Array, rho: float, rng: Generator, w: Array) -> Array | None:
    """A unit g with g . w = -rho and g . target = 0, otherwise at random, if there is one."""
    across = tangent(target, w)
    if (sine := float(w @ across)) <= rho:
        return None
    rest = random_unit(len(w), rng)
    rest -= (rest @ target) * target + (rest @ across) * across
    return np.asarray(-rho / sine * across + sqrt(1 - (rho / sine) ** 2) * unit(rest))


@quantity(
    "online-rounds",
    "Certifying Non-optimality",
    obtained="sampling",
    symbols={"rho": "the certificates' margin"},
    copies={"t": "rho"},
)
def online_rounds(rng: Generator) -> Iterator[Row]:
    """The rounds of online gradient descent until no certificate of margin rho is left.

    The steps are those of the regret bound. Like the learner, it starts at an acute angle to the
    target. No such certificate has a part along the target, so from a right angle the iterates
    would stay at a right angle.
    """
    for rho, trial in product((0.4, 0.2, 0.1, 0.05), range(10)):
        target = random_unit(20, rng)
        start = rotate(target, tangent(target, random_unit(20, rng)), 1)
        refute = partial(_least_helpful, target, rho, rng)
        _, rounds = descend(start, refute, ONLINE.with_regret_bound, 10**5)
        yield {"d": 20, "rho": rho, "trial": trial, "value": rounds}
