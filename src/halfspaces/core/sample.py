"""Labelled points with masses: a sample, or a whole distribution of finite support."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from halfspaces.core.geometry import Array, Integers, Mask


@dataclass(frozen=True)
class Sample:
    x: Array
    y: Array
    p: Array  # masses, which sum to 1 until a part is taken

    @classmethod
    def of(cls, x: Array, y: Array) -> "Sample":
        """Equal examples are merged. A generic projection tells them apart without a slow sort."""
        key = np.einsum("ij,j->i", x, np.cos(np.arange(1, x.shape[1] + 1))) + 1j * y
        _, first, counts = np.unique(key, return_index=True, return_counts=True)
        return cls(x[first], y[first], counts / len(y))

    @classmethod
    def split(cls, x: Array, y: Array, share: float) -> tuple["Sample", "Sample"]:
        cut = min(max(round(share * len(y)), 1), len(y) - 1)
        return cls.of(x[:cut], y[:cut]), cls.of(x[cut:], y[cut:])

    @cached_property
    def z(self) -> Array:
        """The rows y x."""
        return self.x * self.y[:, None]

    def __getitem__(self, rows: Mask | Integers) -> "Sample":
        return Sample(self.x[rows], self.y[rows], self.p[rows])

    def __len__(self) -> int:
        return len(self.y)

    def best(self, candidates: Array) -> Array:
        """The row of `candidates` whose halfspace errs least here; the latest on a tie."""
        errors = np.array([self.p @ ((self.x @ w >= 0) != (self.y > 0)) for w in candidates[::-1]])
        return np.asarray(candidates[::-1][errors.argmin()])
