"""The only thing a learner sees: an oracle that meters draws and labels."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from halfspaces.core.geometry import Array, Band, Integers


@dataclass(frozen=True)
class Batch:
    """Labelled examples, and how many draws rejection sampling spent to find them."""

    x: Array
    y: Array
    draws: int


class Oracle:
    """The example generation and label revealing oracles of the paper's Section 1."""

    def __init__(self, d: int, source: Callable[[int, Band | None], Batch]) -> None:
        self.d = d
        self.draws = 0
        self.labels = 0
        self._source = source
        self._hidden = np.empty(0)
        self._passive = False

    def become_passive(self) -> None:
        """From now on every draw, rejected or not, is charged a label."""
        self._passive = True

    def draw(self, n: int, band: Band | None = None) -> Array:
        """The next n unlabelled examples that fall in the band."""
        batch = self._source(n, band)
        self._hidden = batch.y
        self.draws += batch.draws
        if self._passive:
            self.labels += batch.draws
        return batch.x

    def reveal(self, rows: Integers) -> Array:
        """The labels of some rows of the latest draw. A repeated row is charged again."""
        if not self._passive:
            self.labels += len(rows)
        return self._hidden[rows]

    def labelled(self, n: int, band: Band | None = None) -> tuple[Array, Array]:
        return self.draw(n, band), self.reveal(np.arange(n))
