"""The oracle as a user's learner meets it: a request that cannot be met gets a clear error."""

from numbers import Integral, Real
from typing import Any

import numpy as np

from halfspaces.core.geometry import Array, Band
from halfspaces.core.oracle import Oracle
from halfspaces.core.user_code import BrokenContract

MOST_VALUES = 3 * 10**8  # in one draw: 2.4 GB
MOST_DRAWS = 1e18  # behind one draw, so that they can be counted in 64 bits
NARROWEST = 1e-14  # below this, rounding decides which points a band contains


class CheckedOracle:
    def __init__(self, oracle: Oracle, learner: str) -> None:
        self.d = oracle.d
        self._oracle, self._learner, self._drawn = oracle, learner, 0

    def draw(self, n: int, band: Band | None = None) -> Array:
        """The next n unlabelled examples that fall in the band."""
        most = MOST_VALUES // self.d
        if not isinstance(n, Integral) or not 1 <= n <= most:
            raise self._asked(
                f"for {n!r} examples; it may ask for a whole number from 1 to {most:,}"
            )
        x = self._oracle.draw(int(n), None if band is None else self._normalized(band, int(n)))
        self._drawn = len(x)
        return x

    def reveal(self, rows: Any) -> Array:
        """The labels of some rows of the latest draw, given by position or by a mask."""
        try:
            positions = np.arange(self._drawn)[rows]
        except IndexError as error:
            raise self._asked(f"for labels outside its latest draw: {error}") from None
        return self._oracle.reveal(positions.ravel()).reshape(positions.shape)

    def labelled(self, n: int, band: Band | None = None) -> tuple[Array, Array]:
        return self.draw(n, band), self.reveal(np.arange(n))

    def _normalized(self, band: Band, n: int) -> Band | None:
        """The same set of points, by a unit normal that the learner cannot change afterwards."""
        if not isinstance(band, Band):
            raise self._asked(f"for the band {band!r:.60}, which is not a halfspaces.Band")
        normal = np.asarray(band.normal, dtype=float)
        if normal.shape != (self.d,):
            raise self._asked(f"for a band whose normal has shape {normal.shape}, not ({self.d},)")
        length = float(np.linalg.norm(normal))
        if not 0 < length < np.inf:
            raise self._asked("for a band whose normal is zero, infinite or NaN")
        least = length * max(NARROWEST, 4 * n / MOST_DRAWS)
        if not isinstance(band.width, Real) or not band.width >= least:
            raise self._asked(f"for a band of width {band.width}; it must be at least {least:.2g}")
        width = float(band.width) / length
        return Band(normal / length, width) if width < np.inf else None

    def _asked(self, what: str) -> BrokenContract:
        return BrokenContract(f"the learner {self._learner} asked {what}")
