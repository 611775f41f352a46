"""The constants that make a marginal well-behaved: bounds on its density in a plane."""

from collections.abc import Iterator
from math import pi

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Array
from halfspaces.theory.planes import Plane, midpoints, planes
from halfspaces.theory.quantity import Row, quantity

R = 0.5


def _on_circles(plane: Plane, radii: Array) -> Array:
    """The plane's density around circles about the origin, with a row for each radius."""
    turns = midpoints(0, 2 * pi, 720)[0]
    return plane.turned[0](np.outer(radii, np.cos(turns)), np.outer(radii, np.sin(turns)))


@quantity(
    "density-on-disc",
    "Distribution-Specific Massart Learning, Corollary",
    obtained="search",
    symbols={"r": "the disc's radius"},
)
def density_on_disc(rng: Generator) -> Iterator[Row]:
    """The least density in a plane, on a disc about the origin."""
    for plane in planes():
        yield plane.row | {"r": R, "value": _on_circles(plane, np.linspace(0, R, 26)).min()}


@quantity(
    "density-in-plane", "Distribution-Specific Massart Learning, Corollary", obtained="search"
)
def density_in_plane(rng: Generator) -> Iterator[Row]:
    """The greatest density in a plane."""
    for plane in planes():
        yield plane.row | {"value": _on_circles(plane, np.linspace(0, 3, 601)).max()}


@quantity(
    "tail-in-plane",
    "Distribution-Specific Massart Learning, Corollary",
    obtained="quadrature",
    symbols={"t": "the disc's radius"},
)
def tail_in_plane(rng: Generator) -> Iterator[Row]:
    """The mass of a plane's projection outside a disc about the origin."""
    radii, step = midpoints(0, 20, 1_000)
    for plane in planes():
        rings = 2 * pi * radii * step * _on_circles(plane, radii).mean(axis=1)
        for t in (1, 2, 4, 8):
            yield plane.row | {"t": t, "value": rings[radii > t].sum()}
