"""What the proofs guarantee, once their constants are repaired and followed through.

These are orders of magnitude. They use the densities of large d, grant that a step of length r
turns by at most r, and take Lemma H.2's constant as 1, at d = 100 and delta = 0.05.
"""

from collections.abc import Iterator
from math import exp, hypot, log, pi, sqrt

from numpy.random import Generator
from scipy.optimize import brentq

from halfspaces.theory.closed_forms import least_gaussian_c5
from halfspaces.theory.quantity import Row, quantity

D, DELTA = 100, 0.05


def _phi(t: float) -> float:
    """The standard Gaussian density."""
    return exp(-(t**2) / 2) / sqrt(2 * pi)


def _labels(largest_loss: float, kappa: float) -> float:
    """The labels that Lemma H.2 needs to estimate every loss to within kappa / 32."""
    return (32 * largest_loss / kappa) ** 2 * (D + log(1 / DELTA))


def sphere_under_malicious_noise() -> dict[str, float]:
    """Appendix C, with c2 = 1."""
    c1 = least_gaussian_c5(1 / (16 * pi)) * pi / 2  # so that each stray mass is 2^-(k+4)
    kappa = 3 / (32 * c1 * _phi(0))
    c4 = kappa * c1 * _phi(c1) / (6 * _phi(0))
    spread = hypot(pi, 2 * c1) / c4

    def excess(log_ratio: float) -> float:
        """The last display of Theorem C.4's proof, less kappa."""
        dirty = exp(log_ratio) / (c1 * _phi(c1))
        return dirty + sqrt(4 * dirty) * spread + 4 * dirty * (1 + spread) - kappa / 6

    labels = _labels(1 + (2 * c1 + pi * sqrt(D)) / c4, kappa)
    ratio = exp(brentq(excess, -80, 0))
    return {"band": c1, "kappa": kappa, "spread": spread, "ratio": ratio, "labels": labels}


def gaussian_under_label_noise() -> dict[str, float]:
    """Appendices D.1 and E in late rounds, with lambda = 0 and part 1 taken on [-1, 1]."""
    c1 = least_gaussian_c5(1 / (8 * pi)) * pi
    kappa = 1 / (8 * c1 * _phi(0))
    tau = _phi(1) * c1 * kappa / (6 * _phi(0))  # like b and r, in units of M^-(k-1)
    spread = hypot(pi, c1) / tau
    # Theorem E.2 pays for Lemma E.3's 2 sqrt(eta / band mass) z / tau four times, out of kappa / 2.
    ratio = 4 * _phi(1) * c1 * (kappa / (16 * spread)) ** 2
    labels = _labels(1 + (c1 + pi * sqrt(D)) / tau, kappa)
    return {"band": c1, "kappa": kappa, "spread": spread, "ratio": ratio, "labels": labels}


@quantity(
    "certified",
    "Appendices C, D.1 and E",
    obtained="closed form",
    symbols={
        "case": "the band's constant, kappa, z / tau, eta / epsilon, or the labels of a round"
    },
)
def certified(rng: Generator) -> Iterator[Row]:
    """A constant of the repaired proofs, or the noise and the labels that they lead to."""
    chains = {"sphere": sphere_under_malicious_noise(), "gaussian": gaussian_under_label_noise()}
    for marginal, values in chains.items():
        for case, value in values.items():
            yield {"marginal": marginal, "case": case, "d": D, "delta": DELTA, "value": value}
