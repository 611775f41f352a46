"""What the earlier, passive learners share: one labelled sample, folded to rows z = y x."""

from math import ceil

from halfspaces.core.geometry import Array
from halfspaces.core.learning import RunFailed
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners._sizes import Size

MOST_VALUES = 3e8  # in one sample: 2.4 GB


class OneShot(Schema):
    m: Size  # times 1 / epsilon^2

    def size(self, d: int, epsilon: float) -> int:
        return ceil(self.m(d) / epsilon**2)


class TooLarge(RunFailed):
    status = "sample-too-large"


def folded(oracle: Oracle, m: int) -> Array:
    if m * oracle.d > MOST_VALUES:
        raise TooLarge(f"{m:,} examples do not fit in memory")
    x, y = oracle.labelled(m)
    return x * y[:, None]
