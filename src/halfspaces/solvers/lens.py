"""The set B(u, r) ∩ B(0, 1) that every round searches.

Its points are written w = u + r z, in a basis whose first vector is u. The set becomes
|z| <= 1 and 2 z[0] + r |z|^2 <= 0, which is equally well conditioned at every r. Testing
|w| <= 1 instead rounds wrongly once r is below 1e-8.
"""

from dataclasses import dataclass
from functools import cached_property
from math import copysign, sqrt

import numpy as np

from halfspaces.core.geometry import Array, unit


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
        rotated = np.outer(x @ self._mirror, -2 * self._mirror)
        rotated += x
        rotated[:, 0] = x @ self.u
        return rotated

    def point(self, z: Array) -> Array:
        """The vector w that z stands for."""
        across = np.concatenate([[0.0], z[1:]])
        across -= 2 * (across @ self._mirror) * self._mirror
        w: Array = self.u + self.r * (z[0] * self.u + across)
        return w

    def project(self, z: Array) -> Array:
        """The nearest point of the lens: z itself, on either sphere, or on their rim."""
        r, square = self.r, float(z @ z)
        length, excess = sqrt(square), 2 * float(z[0]) + r * square
        if length <= 1 and excess <= 0:
            return z
        if length > 1 and 2 * z[0] + r * length <= 0:
            return z / length
        if excess > 0:
            norm = sqrt(1 + r * excess)
            nearest = z / norm
            nearest[0] -= excess / (norm * (1 + norm))
            if nearest @ nearest <= 1 or not z[1:].any():
                return nearest
        return np.concatenate([[-r / 2], self.rim * unit(z[1:])])

    def support(self, g: Array) -> float:
        """The largest g . z over the lens."""
        r, along, across = self.r, float(g[0]), float(g[1:] @ g[1:])
        length = sqrt(along**2 + across)
        if 2 * along + r * length <= 0:
            return length
        rise = across / (length + along) if along > 0 else length - along
        if 2 * rise <= r**2 * length:
            return rise / r
        return -r * along / 2 + self.rim * sqrt(across)

    @cached_property
    def _mirror(self) -> Array:
        """The normal of the Householder reflection that takes u to the first axis."""
        normal = self.u.copy()
        normal[0] += copysign(1, normal[0])
        return unit(normal)
