"""One set of constants for each of two marginals, and the noise rates that it guarantees.

The modules proofs/joint_sphere.py and proofs/joint_gaussian.py prove that these numbers meet all
the repaired inequalities at once. They keep the paper's division of kappa, so they are what its
proof gives, and not the best that a proof could give.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import log, pi, sqrt

from numpy.random import Generator

from halfspaces.theory.quantity import Row, quantity

D, DELTA = 100, 0.05  # at which the labels are estimated; no other value depends on them
PEAK = Fraction("0.4")  # a bound on both densities: c2' of Eq. 1, and c3 of Definition 4.1


@dataclass(frozen=True)
class Sphere:
    """Theorem 3.1's constants, with c2 = 1 and a cap of 2 sigma^2 in Figure 2."""

    band: Fraction = Fraction("3.33")  # c1, in b_k = c1 2^-k / sqrt(d)
    kappa: Fraction = Fraction("0.07")
    tau: Fraction = Fraction("0.0145")  # c4, in tau_k = c4 2^-k / sqrt(d)
    xi: Fraction = Fraction("4.3e-12")
    spread: Fraction = Fraction(524)  # a bound on z_k / tau_k
    draws: Fraction = Fraction(20)  # n_k is at least this times ln(6 (k + k^2) / delta) / xi
    ratio: Fraction = Fraction("1e-12")  # c, in eta <= c epsilon, for malicious noise
    label_ratio: Fraction = Fraction("4.6e-10")  # c for label noise and Figure 3


@dataclass(frozen=True)
class Gaussian:
    """Appendix D.1's constants, with c6 = 1/pi, M = 2, c1 = c8 = 1 and lambda = 0."""

    c2: Fraction = Fraction("0.24")
    c4: Fraction = Fraction("0.0125")
    c5: Fraction = Fraction("1.77")
    band: Fraction = Fraction("8.75")  # c1', in b_k = c1' 2^-k
    kappa: Fraction = Fraction("0.035")
    spread: Fraction = Fraction(2540)  # a bound on z_k / tau_k, which is largest in round 1
    ratio: Fraction = Fraction("2.3e-12")  # c, in eta <= c epsilon

    @property
    def tau(self) -> Fraction:
        """The constant of tau_k = tau min(b_(k-1), 1)."""
        return self.c2 * self.kappa / (6 * PEAK)


def _labels(largest_loss: float, kappa: Fraction) -> float:
    """An order of magnitude: Lemma H.2, with its constant as 1, for an accuracy of kappa / 32."""
    return (32 * largest_loss / kappa) ** 2 * (D + log(1 / DELTA))


def on_the_sphere() -> dict[str, Fraction | float]:
    """Appendices C and E. The largest loss is the same in every round."""
    chosen = Sphere()
    largest_loss = 1 + (2 * chosen.band + pi * sqrt(D)) / chosen.tau
    labels = _labels(largest_loss, chosen.kappa)
    return _shared(chosen) | {"xi": chosen.xi, "label-ratio": chosen.label_ratio, "labels": labels}


def gaussian_under_label_noise() -> dict[str, Fraction | float]:
    """Appendices D.1 and E. The largest loss is that of round 1, at a point of length sqrt(d)."""
    chosen = Gaussian()
    largest_loss = 1 + (chosen.band + pi / 2 * sqrt(D)) / chosen.tau
    return _shared(chosen) | {"labels": _labels(largest_loss, chosen.kappa)}


def _shared(chosen: Sphere | Gaussian) -> dict[str, Fraction | float]:
    return {name: getattr(chosen, name) for name in ("band", "kappa", "tau", "spread", "ratio")}


@quantity(
    "certified",
    "Appendices C, D.1 and E",
    obtained="closed form",
    symbols={
        "case": "the constant of the band or of tau, kappa, xi, the bound on z / tau, "
        "eta / epsilon (on the sphere, `ratio` is for malicious noise), or the labels of a round"
    },
)
def certified(rng: Generator) -> Iterator[Row]:
    """A constant of the repaired proofs, or the noise and the labels that they lead to."""
    chains = {"sphere": on_the_sphere(), "gaussian": gaussian_under_label_noise()}
    for marginal, values in chains.items():
        about = {"marginal": marginal, "d": D, "delta": DELTA}
        for case, value in values.items():
            yield about | {"case": case, "value": float(value)}
