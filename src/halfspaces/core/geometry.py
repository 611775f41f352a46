"""Unit vectors, angles and bands."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Band:
    """The points x with |normal . x| < width: the paper's S_{u,b}, for a unit normal.

    Parameters
    ----------
    normal : array of shape (d,)
        The weight vector of a halfspace.
    width : float
        How far the band reaches to each side of its boundary. Every marginal has unit variance
        along a unit normal, so a narrow band holds about 0.8 `width` of the mass.

    Attributes
    ----------
    normal, width
        As given.

    References
    ----------
    Awasthi, Balcan and Long, The Power of Localization for Efficiently Learning Linear Separators
    with Noise (2014), Figure 1.

    Examples
    --------
    >>> import numpy as np
    >>> from halfspaces import Band
    >>> Band(np.array([1.0, 0.0]), 0.1).contains(np.array([[0.05, 3.0], [0.2, 0.0]]))
    array([ True, False])
    """

    normal: Array
    width: float

    def contains(self, x: Array) -> Mask:
        """Whether each row of x is in the band."""
        return np.abs(x @ self.normal) < self.width


def unit(w: Array) -> Array:
    return w / np.linalg.norm(w)


def random_unit(d: int, rng: np.random.Generator) -> Array:
    return unit(rng.standard_normal(d))


def classify(w: Array, x: Array) -> Array:
    """sign(w . x), with the boundary labelled +1."""
    return np.where(x @ w >= 0, 1.0, -1.0)


def angle(u: Array, w: Array) -> float:
    """The angle between unit vectors; arccos would lose every digit below 1e-8."""
    return 2 * float(np.arctan2(np.linalg.norm(u - w), np.linalg.norm(u + w)))


def tangent(u: Array, w: Array) -> Array:
    """The unit vector orthogonal to u that points towards w; any such vector if w = ±u."""
    v = w - u if u @ w >= 0 else w + u
    v = v - (v @ u) * u
    if np.linalg.norm(v) < 1e-15:
        v = np.eye(1, len(u), int(np.abs(u).argmin()))[0]
    return unit(v - (v @ u) * u)


def rotate(u: Array, v: Array, theta: float) -> Array:
    """u turned by theta towards the orthogonal unit vector v."""
    turned: Array = np.cos(theta) * u + np.sin(theta) * v
    return turned
