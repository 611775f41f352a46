"""A fixed data set, as the oracle that the learners expect."""

from math import ceil

import numpy as np

from halfspaces.core.geometry import Array, Band
from halfspaces.core.oracle import Batch, Oracle


class Pool(Oracle):
    """Draws pass through the rows in random orders. A band gives each of its rows at most once."""

    def __init__(self, x: Array, y: Array, rng: np.random.Generator) -> None:
        super().__init__(x.shape[1], self._batch)
        self.x, self.y, self.rng = x, y, rng
        self._queue = np.empty(0, dtype=np.int64)

    def labelled(self, n: int, band: Band | None = None) -> tuple[Array, Array]:
        x = self.draw(n, band)
        return x, self.reveal(np.arange(len(x)))

    def _batch(self, n: int, band: Band | None) -> Batch:
        if band is None:
            passes = range(ceil((n - len(self._queue)) / len(self.y)))
            queue = np.concatenate(
                [self._queue, *(self.rng.permutation(len(self.y)) for _ in passes)]
            )
            rows, self._queue = queue[:n], queue[n:]
        else:
            rows = self.rng.permutation(np.flatnonzero(band.contains(self.x)))[:n]
        return Batch(self.x[rows], self.y[rows], len(rows))
