"""From certificates to a learner, by online convex optimization.

A certificate is a weighting T >= 0 with E[T y w . x] < 0. The target has no such weighting, so
g = E[T y x] has g . w < 0 <= g . w*, and online gradient descent on the losses -g . w finds a
vector that nothing refutes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import pi, sqrt

import numpy as np

from halfspaces.core.geometry import Array, Band, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Count, Positive, Schema, Share


class Online(Schema):
    z: Positive  # a certificate must be this many standard errors below 0 on fresh examples
    rounds: Count  # at most
    step: Positive  # the first
    decay: Share  # of the practical step, each round

    def practical(self, t: int) -> float:
        return self.step * self.decay ** (t - 1)

    def with_regret_bound(self, t: int) -> float:
        return self.step / sqrt(t)


@dataclass(frozen=True)
class Certificate:
    T: Callable[[Array], Array]  # on the band, for points folded to the side w . x >= 0
    z: float
    g: Array


Certifier = Callable[[Oracle, Band, Task], Certificate | None]


def folded(oracle: Oracle, band: Band, n: int) -> tuple[Array, Array, Array]:
    """n examples of the band, as (x, y, w . x), mirrored where need be so that w . x >= 0."""
    x, y = oracle.labelled(n, band)
    b = x @ band.normal
    sides = np.where(b < 0, -1.0, 1.0)
    return x * sides[:, None], y * sides, np.abs(b)


def validate(T: Callable[[Array], Array], oracle: Oracle, band: Band, n: int) -> Certificate:
    """What was fitted to one sample nearly always looks negative there, so test it on another."""
    x, y, b = folded(oracle, band, n)
    weights = T(x) * y
    spread = float(np.std(weights * b))
    return Certificate(T, sqrt(n) * float(np.mean(weights * b)) / (spread or np.inf), weights @ x)


def descend(
    w: Array, refute: Callable[[Array], Array | None], step: Callable[[int], float], rounds: int
) -> tuple[Array, int]:
    """The first iterate that is not refuted, or else the last, and the steps taken."""
    for t in range(1, rounds + 1):
        if (g := refute(unit(w))) is None:
            return unit(w), t - 1
        w = w + step(t) * unit(g)
        w /= max(1.0, float(np.linalg.norm(w)))
    return unit(w), rounds


def learn(
    oracle: Oracle, task: Task, certify: Certifier, step: Callable[[int], float], rounds: int
) -> Array:
    """Bands are tried from the last that worked, down to a quarter of the angle sought."""
    widths = [1.0]
    while widths[-1] > pi * task.epsilon / 4:
        widths.append(widths[-1] / 2.5)

    def refute(w: Array) -> Array | None:
        for _ in widths:
            if found := certify(oracle, Band(w, widths[0]), task):
                return found.g
            widths.append(widths.pop(0))
        return None

    x, y = oracle.labelled(task.samples)
    return descend(unit(y @ x), refute, step, rounds)[0]
