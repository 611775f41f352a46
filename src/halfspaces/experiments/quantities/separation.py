"""The separation oracle against the semidefinite program whose value is the true maximum."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Band, random_unit
from halfspaces.experiments.cell import Row
from halfspaces.problems.marginals.gaussian import Marginal
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.separation import Moments, worst_direction
from halfspaces.solvers.trust_region import TrustRegion


def separation(rng: Generator) -> Iterator[Row]:
    """The oracle's value, and that of the bound which forgets the unit ball."""
    from halfspaces.solvers.reference import largest_second_moment

    for d, r, n in product((4, 10, 20), (1.4, 1.1, 0.6, 0.1, 1e-8), (3, 60)):
        lens = Lens(random_unit(d, rng), r)
        x, q = Marginal(d).in_band(n, Band(lens.u, r), rng)[0], rng.random(n)
        moments = Moments.of(lens.coordinates(x), q, r)
        found = {
            "two balls": worst_direction(moments, lens),
            "one ball": TrustRegion(moments.matrix, moments.matrix[0] / r).global_maximum(),
        }
        row = {"d": d, "r": r, "n": n, "reference": largest_second_moment(x, q, lens)}
        for case, z in found.items():
            yield row | {"case": case, "value": np.nan if z is None else moments.at(z)}


QUANTITIES = {"separation": separation}
