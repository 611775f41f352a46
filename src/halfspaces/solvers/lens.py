"""The set B(u, r) ∩ B(0, 1) that every round searches.

Its points are written w = u + r z, in a basis whose first vector is u. The set becomes
|z| <= 1 and 2 z[0] + r |z|^2 <= 0, which is equally well conditioned at every r. Testing
|w| <= 1 instead rounds wrongly once r is below 1e-8.
"""

from dataclasses import dataclass
from functools import cached_property
from math import copysign, sqrt

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.solvers.compiled import Floats, dot, doubles, kernel


@dataclass(frozen=True)
class Lens:
    u: Array
    r: float  # at most 2, where the lens is the whole unit ball

    @cached_property
    def rim(self) -> float:
        """The radius of the rim where the two spheres meet, in the plane z[0] = -r/2."""
        return sqrt(1 - self.r**2 / 4)

    def coordinates(self, x: Array) -> Array:
        """The rows of x in the lens's basis, so that w . x = x[0] + r z . x."""
        rows = np.empty(x.shape)
        x = doubles(x, len(x), len(self.u))
        write_coordinates(x, x @ self.u, np.ones(len(x)), self.mirror, rows)
        return rows

    def across(self, z: Array) -> Array:
        """The part of z that is orthogonal to u, in the original basis."""
        return across(doubles(z, len(self.u)), self.mirror)

    def point(self, z: Array) -> Array:
        """The vector w that z stands for."""
        d = len(self.u)
        return _point(doubles(z, d), doubles(self.u, d), float(self.r), self.mirror)

    def project(self, z: Array) -> Array:
        """The nearest point of the lens."""
        nearest = np.array(z, dtype=float)
        project(nearest, float(self.r))
        return nearest

    def support(self, g: Array) -> float:
        """The largest g . z over the lens."""
        return support(doubles(g, len(self.u)), float(self.r))

    @cached_property
    def mirror(self) -> Array:
        """The normal of the Householder reflection that takes u to the first axis."""
        return _mirror(doubles(self.u, len(self.u)))


@kernel
def _mirror(u: Array) -> Array:
    normal = u.copy()
    normal[0] += copysign(1, u[0])
    length = sqrt(dot(normal, normal))
    for j in range(len(u)):
        normal[j] /= length
    return normal


@kernel
def _point(z: Array, u: Array, r: float, mirror: Array) -> Array:
    w = across(z, mirror)
    for j in range(len(u)):
        w[j] = u[j] + r * (z[0] * u[j] + w[j])
    return w


@kernel
def write_coordinates(x: Array, along: Array, scales: Array, mirror: Array, rows: Floats) -> None:
    """Fill `rows` with those of x in the lens's basis, each times its scale; along is x u."""
    n, d = x.shape
    for i in range(n):
        height = 0.0
        for j in range(d):
            height += x[i, j] * mirror[j]
        scale = scales[i]
        for j in range(d):
            rows[i, j] = scale * (x[i, j] - 2 * height * mirror[j])
        rows[i, 0] = scale * along[i]


@kernel
def across(z: Array, mirror: Array) -> Array:
    """The mirror image of z without its first coordinate."""
    image, height = z.copy(), dot(z[1:], mirror[1:])
    image[0] = 0
    for j in range(len(z)):
        image[j] -= 2 * height * mirror[j]
    return image


@kernel
def project(z: Array, r: float) -> None:
    """Move z to the nearest point of the lens: z itself, on either sphere, or on their rim."""
    along, sideways = z[0], dot(z[1:], z[1:])
    square = along**2 + sideways
    length, excess = sqrt(square), 2 * along + r * square
    if length <= 1 and excess <= 0:
        return
    if length > 1 and 2 * along + r * length <= 0:
        first, shrink = along / length, 1 / length
    else:
        norm = sqrt(1 + r * max(excess, 0.0))
        first, shrink = along / norm - excess / (norm * (1 + norm)), 1 / norm
        if sideways > 0 and (excess <= 0 or first**2 + shrink**2 * sideways > 1):
            first, shrink = -r / 2, sqrt((1 - r**2 / 4) / sideways)
    z[0] = first
    for j in range(1, len(z)):
        z[j] *= shrink


@kernel
def support(g: Array, r: float) -> float:
    """The largest g . z, which is reached on either sphere or on their rim."""
    along: float = g[0]
    sideways = dot(g[1:], g[1:])
    length = sqrt(along**2 + sideways)
    if 2 * along + r * length <= 0:
        return length
    rise = sideways / (length + along) if along > 0 else length - along
    if 2 * rise <= r**2 * length:
        return rise / r
    return -r * along / 2 + sqrt((1 - r**2 / 4) * sideways)
