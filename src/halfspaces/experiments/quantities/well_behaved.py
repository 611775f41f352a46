"""The constants that make a marginal well-behaved: bounds on its density in a plane."""

from collections.abc import Iterator
from math import pi

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Array
from halfspaces.experiments.cell import Row
from halfspaces.experiments.planes import Plane, midpoints, planes

R = 0.5


def _on_circles(plane: Plane, radii: Array) -> Array:
    turns = midpoints(0, 2 * pi, 720)[0]
    return plane.turned[0](np.outer(radii, np.cos(turns)), np.outer(radii, np.sin(turns)))


def density_on_disc(rng: Generator) -> Iterator[Row]:
    """The least within radius R."""
    for plane in planes():
        yield plane.row | {"r": R, "value": _on_circles(plane, np.linspace(0, R, 26)).min()}


def density_in_plane(rng: Generator) -> Iterator[Row]:
    """The greatest anywhere."""
    for plane in planes():
        yield plane.row | {"value": _on_circles(plane, np.linspace(0, 3, 601)).max()}


def tail_in_plane(rng: Generator) -> Iterator[Row]:
    """The mass beyond radius t."""
    radii, step = midpoints(0, 20, 1_000)
    for plane in planes():
        rings = 2 * pi * radii * step * _on_circles(plane, radii).mean(axis=1)
        for t in (1, 2, 4, 8):
            yield plane.row | {"t": t, "value": rings[radii > t].sum()}


QUANTITIES = {
    "density-on-disc": density_on_disc,
    "density-in-plane": density_in_plane,
    "tail-in-plane": tail_in_plane,
}
