"""Section 1: the limit of Kearns and Li, and the gain over earlier work."""

from collections.abc import Iterator
from itertools import product
from math import log

import numpy as np
from numpy.random import Generator

from halfspaces.theory.quantity import Row, quantity


@quantity(
    "forced-error",
    "Section 1, the limit of Kearns and Li",
    obtained="enumeration",
    symbols={"case": "the limit, printed or repaired, that eta exceeds"},
)
def forced_error(rng: Generator) -> Iterator[Row]:
    """The worst error of the best learner on the circle, given unlimited data.

    That learner returns the middle of the targets that explain the noisy law. Two targets can
    explain one law exactly when eta / (1 - eta) reaches the total variation distance of their clean
    laws.
    """
    cells = 20_000
    labels = np.arange(cells) < cells // 2

    def explains(shift: int, eta: float) -> bool:
        return bool(np.mean(labels != np.roll(labels, shift)) <= eta / (1 - eta))

    for epsilon in (0.1, 0.03, 0.01):
        limits = {"printed": epsilon / (1 + epsilon), "repaired": 2 * epsilon / (1 + 2 * epsilon)}
        for (case, limit), excess in product(limits.items(), (1.02, 1.5)):
            eta = excess * limit
            widest = next(s for s in range(cells // 2) if not explains(s + 1, eta))
            value = float(np.mean(labels != np.roll(labels, widest // 2)))
            yield {"case": case, "d": 2, "epsilon": epsilon, "eta": eta, "value": value}


@quantity(
    "improvement",
    "Section 1.1, item 1",
    obtained="closed form",
    symbols={"case": "the earlier work"},
)
def improvement(rng: Generator) -> Iterator[Row]:
    """Table 1's new rate of malicious noise, divided by an earlier one."""
    for d, epsilon in product((10, 10**3, 10**6), (0.1, 1e-3, 1e-8)):
        earlier = {"KKMS05": epsilon / d**0.25, "KLS09": epsilon**2 / log(d / epsilon)}
        for case, rate in earlier.items():
            yield {"case": case, "d": d, "epsilon": epsilon, "value": epsilon / rate}
