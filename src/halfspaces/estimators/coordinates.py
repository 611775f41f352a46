"""The linear map that takes a caller's data to something like the isotropic position."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.preprocessing import StandardScaler
from sklearn.utils.extmath import randomized_svd

from halfspaces.core.geometry import Array

WIDEST = 500  # directions; wider data keeps its leading ones
TRIM = 2.0  # rows longer than this many medians are left out of the estimates
TRUST = 100  # rows for each column, below which correlations are not corrected at all


@dataclass(frozen=True)
class Coordinates:
    """x A - shift. With an intercept, the last column of A is 0 and the last shift is -1."""

    A: Array
    shift: Array

    @classmethod
    def of(cls, X: Any, intercept: bool, rng: np.random.Generator) -> "Coordinates":
        n, d = X.shape
        basis = _leading(X, intercept, rng) if d > WIDEST else np.eye(d)
        rows = rng.choice(n, min(n, 3_000 + 20 * basis.shape[1]), replace=False)
        x = np.asarray(X[rows] @ basis)
        centre, scale, z = _standardized(x, intercept, by_column=d <= WIDEST)
        variances, axes = np.linalg.eigh(z.T @ z / len(z))
        shrink = min(1.0, TRUST * z.shape[1] / n)
        A = axes / np.sqrt((1 - shrink) * np.maximum(variances, 0) + shrink) / scale[:, None]
        if not intercept:
            return cls(basis @ A, centre @ A)
        return cls(np.column_stack([basis @ A, np.zeros(d)]), np.append(centre @ A, -1))

    def __call__(self, X: Any) -> Array:
        z: Array = np.asarray(X @ self.A)
        z -= self.shift
        return z


def shortened(z: Array, to_unit: bool = False) -> Array:
    """Rows cut to the median length, or scaled to length 1. No row changes side of a halfspace."""
    lengths = np.sqrt(np.einsum("ij,ij->i", z, z))
    longest = _typical(lengths)
    if to_unit:
        return z / np.where(lengths > 0, lengths, 1)[:, None]
    z *= (longest / np.maximum(lengths, longest))[:, None]
    return z


def _standardized(x: Array, centred: bool, by_column: bool) -> tuple[Array, Array, Array]:
    """A centre and a scale that long rows do not sway, and the other rows in those units."""
    kept, scale = x, np.ones(x.shape[1])
    for _ in range(3):
        centre = kept.mean(axis=0) * centred
        if by_column:  # one that is constant on the kept rows keeps its last scale
            spread = np.sqrt(np.square(kept - centre).mean(axis=0))
            scale = np.where(spread > 1e-12 * np.abs(centre), spread, scale)
        z = (x - centre) / scale
        lengths = np.linalg.norm(z, axis=1)
        short = lengths <= TRIM * _typical(lengths)
        if len(kept := x[short]) == len(x):
            break
    return centre, scale, z[short]


def _leading(X: Any, centred: bool, rng: np.random.Generator) -> Array:
    """The leading directions of the standardized columns, found without making X dense."""
    scaler = StandardScaler(with_mean=centred and not sparse.issparse(X))
    scaled, seed = scaler.fit_transform(X), int(rng.integers(2**32))
    axes = randomized_svd(scaled, min(WIDEST, *X.shape), n_iter=2, random_state=seed)[2]
    return np.asarray(axes.T / scaler.scale_[:, None])


def _typical(lengths: Array) -> float:
    return float(np.median(lengths[lengths > 0])) if lengths.any() else 1.0
