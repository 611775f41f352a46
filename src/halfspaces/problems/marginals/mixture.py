"""Two Gaussians at ±0.8 e_1, narrowed along e_1 so that their mixture is isotropic.

It is bimodal, so not log-concave, but it is beta-log-concave for a small beta (the last
paragraph of the paper's Section 1.2).
"""

from math import pi, sqrt

import numpy as np

from halfspaces.core.geometry import Array, Mask
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._fourier import Fourier

CENTRE = 0.8


class Marginal(Fourier):
    def sample(self, n: int, rng: np.random.Generator) -> Array:
        return _components(rng.choice([-1.0, 1.0], n), rng.standard_normal((n, self.d)))

    def quick_sample(self, n: int, rng: np.random.Generator) -> Array:
        return _components(rng.choice([-1.0, 1.0], n), _ziggurat.normal(n, self.d, rng))

    def envelope(self, u: Array) -> float:
        return 1 / sqrt(2 * pi * (1 - (CENTRE * u[0]) ** 2))

    def on_slices(self, t: Array, u: Array, rng: np.random.Generator) -> tuple[Array, Mask]:
        """Pick a component, then condition that Gaussian on u . x = t."""
        covariance = u.copy()  # of x with u . x, within a component
        covariance[0] *= 1 - CENTRE**2
        variance = covariance @ u
        signs = rng.choice([-1.0, 1.0], len(t))
        keep = rng.random(len(t)) < np.exp(-((t - signs * CENTRE * u[0]) ** 2) / (2 * variance))
        x = _components(signs[keep], _ziggurat.normal(int(keep.sum()), self.d, rng))
        return x + np.outer(t[keep] - x @ u, covariance / variance), keep

    def characteristic(self, k: Array) -> Array:
        shift = CENTRE * k[..., 0]
        phi: Array = np.cos(shift) * np.exp((shift**2 - (k**2).sum(axis=-1)) / 2)
        return phi


def _components(signs: Array, x: Array) -> Array:
    """Move standard normal rows, in place, to the components with these signs."""
    x[:, 0] = CENTRE * signs + sqrt(1 - CENTRE**2) * x[:, 0]
    return x
