"""Appendix H: uniform convergence."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.random import Generator

from halfspaces.theory.paper._quantiles import SAMPLES, quantiles
from halfspaces.theory.quantity import Row, quantity


@quantity(
    "uniform-deviation",
    "Lemma H.2",
    obtained="sampling",
    symbols={"m": "the number of draws"},
    copies={"n": "m"},
)
def uniform_deviation(rng: Generator) -> Iterator[Row]:
    """The 1 - delta quantile of the largest error in a mean, over a class of functions.

    The class is the indicators of all subsets of d points, whose pseudo-dimension is d. The largest
    error is then the total variation distance of the sample from its law.
    """
    for d, m in product((16, 256, 4_096), (10**5, 10**7)):
        counts = rng.multinomial(m, np.full(d, 1 / d), SAMPLES)
        values = (np.abs(counts / m - 1 / d).sum(axis=1) / 2).tolist()
        yield from ({"d": d, "m": m} | row for row in quantiles(values))
