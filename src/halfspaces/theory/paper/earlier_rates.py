"""Tolerances with unlimited data, against each learner's own attack.

Sampling cannot reach the dimensions and errors at which the earlier rates differ, so these
formulas follow them there. Lengths are on the unit sphere; theta = pi epsilon.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import asin, log, pi, sin, sqrt
from typing import Any

import numpy as np
from scipy.optimize import brentq, minimize_scalar
from scipy.special import betainc, betaincc, poch

from halfspaces.core.geometry import Array
from halfspaces.problems import boosting

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(120)


@dataclass(frozen=True)
class Exact:
    tolerance: float
    attack: str
    # The rate up to which the learner can also tell that it has succeeded, by its loss or
    # its stopping rule. The paper's tables and proofs are about this, smaller, rate.
    certificate: float | None = None


def mean_margin(d: int) -> float:
    """mu = E |x_1|."""
    return float(1 / (sqrt(pi) * poch(d / 2, 1 / 2)))


def _rule(low: float, high: float) -> tuple[Array, Array]:
    """Gauss-Legendre nodes and weights, even in the logarithm."""
    half = log(high / low) / 2
    nodes = low * np.exp(half * (_NODES + 1))
    return nodes, half * _WEIGHTS * nodes


def _cluster_rate(d: int, epsilon: float, length: Callable[[float], float]) -> float:
    """The eta at which a dirty mean of length(eta) turns the average by theta."""
    pull = mean_margin(d) * sin(pi * epsilon)
    at = brentq(lambda t: np.exp(t) * length(np.exp(t)) - (1 - np.exp(t)) * pull, -80, -1e-9)
    return float(np.exp(at))


def averaging(d: int, epsilon: float, constants: Any) -> Exact:
    return Exact(_cluster_rate(d, epsilon, lambda eta: 1), "cluster")


def averaging_under_flips(d: int, epsilon: float, constants: Any) -> Exact:
    """Flip the z with z . u < -c, where c makes their pull cancel the clean one across u."""
    mu, theta = mean_margin(d), pi * epsilon

    def swept(c: float, integrand: Callable[[Array, Array], Array]) -> float:
        """Over the angle psi from 0 to pi/2 + theta, of a function of sin psi and c / sin psi."""
        total = 0.0
        for low in (asin(c), max(asin(c), pi / 2 - theta)):
            psi, weights = _rule(low, pi / 2)
            total += float(weights @ integrand(np.sin(psi), np.minimum(c / np.sin(psi), 1)))
        return total / pi

    def excess_pull(c: float) -> float:
        tail = swept(c, lambda sine, s: sine * betaincc(3 / 2, (d - 2) / 2, s**2))
        return pi * tail - sin(theta)  # 2 (E r) tail - mu sin theta, over mu = 2 (E r) / pi

    c = brentq(excess_pull, 1e-3 * mu, min(1 - 1e-12, 12 * mu), xtol=1e-12 * mu)
    return Exact(swept(c, lambda sine, s: betaincc(1, (d - 2) / 2, s**2)), "tail")


def _close_pairs(d: int, epsilon: float, t: float, m: int) -> Exact:
    """k points with no cosine above t have a mean of squared length at most t + (1 - t) / k."""
    t = min(t, 1)
    rate = _cluster_rate(d, epsilon, lambda eta: sqrt(t + (1 - t) / max(eta * m, 1)))
    return Exact(rate, "spread")


def kkms(d: int, epsilon: float, constants: Any) -> Exact:
    return _close_pairs(d, epsilon, constants.threshold(d, epsilon), constants.size(d, epsilon))


def kkms_published(d: int, epsilon: float, constants: Any) -> Exact:
    t = constants.published_threshold(d, epsilon)
    return _close_pairs(d, epsilon, t, constants.size(d, epsilon))


def _pca(d: int, epsilon: float, limit: float) -> Exact:
    rate = _cluster_rate(d, epsilon, lambda eta: sqrt(min(1, (limit - 1 + eta) / (d * eta))))
    return Exact(rate, "trigger")


def kls(d: int, epsilon: float, constants: Any) -> Exact:
    return _pca(d, epsilon, constants.L)


def kls_published(d: int, epsilon: float, constants: Any) -> Exact:
    return _pca(d, epsilon, constants.published_threshold(d, epsilon))


def _boosting(epsilon: float, limit: float, norm: float) -> Exact:
    """Points opposite to the target keep the mean weight above epsilon, so it never stops."""

    def stalling(h: float) -> tuple[float, float]:
        clean = boosting.Clean.at(1e-9 * h, h)
        eta = clean.cancelling_rate(limit, norm)
        return eta, (1 - eta) * clean.mass + eta

    h = brentq(lambda h: stalling(h)[1] - epsilon, epsilon / 10, 4 * epsilon, xtol=1e-4 * epsilon)
    return Exact(boosting.malicious_optimum(epsilon, limit, norm)[0], "drag", stalling(h)[0])


def kls_boost(d: int, epsilon: float, constants: Any) -> Exact:
    return _boosting(epsilon, constants.Lambda, constants.norm_cap(d, epsilon))


def kls_boost_published(d: int, epsilon: float, constants: Any) -> Exact:
    limit = constants.published_threshold(d, epsilon)
    return _boosting(epsilon, limit, constants.norm_cap(d, epsilon))


def kls_boost_under_flips(d: int, epsilon: float, constants: Any) -> Exact:
    return Exact(boosting.label_optimum(epsilon)[0], "drag")


def hinge(d: int, epsilon: float, constants: Any) -> Exact:
    """The least dirty pull that makes some w at angle theta stationary; h = tau / |w|."""
    mu, theta = mean_margin(d), pi * epsilon
    tau = min(constants.tau * epsilon / sqrt(d), 1)

    def pulls(h: float) -> tuple[float, float]:
        """Of the clean points with positive loss: along w, and across it."""

        def within(high: float) -> float:
            low = min(asin(min(h, 1)), high)  # up to here, every radius has positive loss
            b, weights = _rule(low, high)
            inside = betainc(3 / 2, (d - 2) / 2, np.minimum(h / np.sin(b), 1) ** 2)
            return float(2 * sin(low / 2) ** 2 + weights @ (np.sin(b) * inside))

        along = mu / 2 * (2 * within(pi / 2) - within(theta) - 2 * sin(theta / 2) ** 2)
        across = mu / 2 * sin(theta) * (1 + betainc(1 / 2, d / 2, min(1, (h / sin(theta)) ** 2)))
        return along, float(across)

    along, across = pulls(tau)
    odds = across
    if along < 0:  # the dirty point must itself have positive loss: -along / |pull| <= h
        h = brentq(lambda h: pulls(h)[0] + h * np.hypot(*pulls(h)), tau / 1e3, 1, xtol=1e-6 * tau)
        span = np.log([max(h, tau), min(30 * max(h, tau), 1)])
        odds = minimize_scalar(lambda at: np.hypot(*pulls(np.exp(at))), bounds=span).fun
    return Exact(odds / (1 + odds), "cluster", _hinge_certificate(d, epsilon))


def _hinge_certificate(d: int, epsilon: float) -> float:
    """The eta at which noise opposite to the target lifts the loss to epsilon at every tau."""

    def rate(log_h: float) -> float:
        h = float(np.exp(log_h))
        inside = -np.expm1((d - 1) / 2 * np.log1p(-(h**2)))  # E[|x_1|; |x_1| < h] / mu
        clean = betainc(1 / 2, (d - 1) / 2, h**2) - mean_margin(d) * inside / h
        return float((epsilon - clean) / (1 + 1 / h - clean))

    scale = epsilon / sqrt(d)
    span = np.log([scale / 10, min(10 * scale, 0.999)])
    return rate(minimize_scalar(lambda at: -rate(at) / (epsilon * scale), bounds=span).x)


FORMULAS: dict[tuple[str, str, str], Callable[[int, float, Any], Exact]] = {
    ("averaging", "sphere", "malicious"): averaging,
    ("averaging", "sphere", "label"): averaging_under_flips,
    ("kkms", "sphere", "malicious"): kkms,
    ("kkms-published", "sphere", "malicious"): kkms_published,
    ("kls", "sphere", "malicious"): kls,
    ("kls-published", "sphere", "malicious"): kls_published,
    ("hinge", "sphere", "malicious"): hinge,
    ("kls-boost", "gaussian", "malicious"): kls_boost,
    ("kls-boost-published", "gaussian", "malicious"): kls_boost_published,
    ("kls-boost", "gaussian", "label"): kls_boost_under_flips,
}
