"""Malicious noise: with probability eta, a draw is whatever the adversary likes."""

from abc import abstractmethod
from dataclasses import dataclass
from math import pi, sqrt

import numpy as np

from halfspaces.core.geometry import Array, Band, Integers, classify, rotate, tangent
from halfspaces.core.learning import Stage
from halfspaces.core.oracle import Batch
from halfspaces.core.schema import Schema
from halfspaces.core.user_code import BrokenContract
from halfspaces.problems.problem import NoisySource, Problem

MOST_VALUES = 10**8  # in the dirty points of one batch


@dataclass(frozen=True)
class View:
    """What the adversary knows when it is asked for points."""

    problem: Problem
    band: Band | None  # the one that the learner has asked for
    stage: Stage
    disclosed: dict[str, float]
    count: int  # how many points it may supply
    share: float  # their share of the working set, if all of them land in the band
    rng: np.random.Generator

    @property
    def hidden_length(self) -> float:
        """About the greatest length at which the points, all aligned, pass Figure 2."""
        r, b = self.stage.r, self.stage.b
        clean = (1 - self.share) * min(r**2 + b**2 / 3, 1)
        return sqrt(max(self.stage.cap - clean, 0) / self.share) / r

    def beyond(self, tilt: float) -> tuple[Array, Array]:
        """A unit vector at angle pi/2 + tilt from a hypothesis of error epsilon, away from the
        target, and the unit vector of that plane orthogonal to it."""
        target, side = self.problem.target, self.problem.side
        theta = pi * self.problem.epsilon + tilt
        return rotate(target, side, theta + pi / 2), rotate(target, side, theta)

    def push(self, length: float, depth: float) -> Array:
        """Points y x = length v - depth b u, where v leads from u away from the target."""
        u = self.stage.u
        return self.place(-tangent(u, self.problem.target), length, -u, depth * self.stage.b)

    def place(self, v: Array, length: float, u: Array, height: float) -> Array:
        """Points length v + height u, shortened or padded at random to lie on the sphere."""
        radius = self.problem.marginal.radius
        if radius is None:
            return np.tile(length * v + height * u, (self.count, 1))
        height = min(height, radius / sqrt(2))
        room = radius**2 - height**2
        length = min(length, sqrt(room))
        padding = self.rng.standard_normal((self.count, len(u)))
        plane = np.stack([u, v])
        padding -= padding @ plane.T @ plane
        padding *= sqrt(max(room - length**2, 0)) / np.linalg.norm(padding, axis=1, keepdims=True)
        return length * v + height * u + padding


class MaliciousAttack(Schema):
    @abstractmethod
    def points(self, view: View) -> Array:
        """`view.count` rows y x."""

    def labels(self, rows: Integers, rng: np.random.Generator) -> Array:
        """The y of some of those rows. Random ones keep the unlabelled points symmetric."""
        return rng.choice([-1.0, 1.0], len(rows))


class Noise(NoisySource):
    usual_attack = "pin"

    def __init__(self, problem: Problem, attack: MaliciousAttack, rng: np.random.Generator) -> None:
        super().__init__(problem, rng)
        self.attack = attack

    @staticmethod
    def limit(epsilon: float) -> float:
        return 2 * epsilon / (1 + 2 * epsilon)

    def draw(self, n: int, band: Band | None) -> Batch:
        """The first n draws that fall in the band, of a stream in which eta of all are dirty."""
        problem, rng = self.problem, self.rng
        if band is not None and not (self.stage and self.stage.announces(band)):
            self.stage = Stage.around(band)  # a learner gains nothing by keeping quiet
        x, waits = problem.marginal.in_band(n, band, rng)
        y = classify(problem.target, x)
        self.dirty = np.zeros(n, dtype=bool)

        # In continuous time the clean draws arrive at rate 1, the dirty at eta / (1 - eta).
        arrivals = np.cumsum(rng.gamma(waits))
        count = int(rng.poisson(arrivals[-1] * problem.eta / (1 - problem.eta)))
        if count == 0:
            return Batch(x, y, int(waits.sum()))
        if count * len(x[0]) > MOST_VALUES:
            raise BrokenContract(
                f"{n:,} examples of this band take {count:,} dirty draws, too many for memory; "
                "ask for fewer, or for a wider band"
            )
        times = np.sort(rng.uniform(0, arrivals[-1], count))
        stage, share = self.stage or self._imagined_stage(), count / (n + count)
        points = self.attack.points(View(problem, band, stage, self.disclosed, count, share, rng))
        landed = np.flatnonzero(band.contains(points)) if band else np.arange(count)

        first = np.argsort(np.concatenate([arrivals, times[landed]]), kind="stable")[:n]
        self.dirty = first >= n
        used = landed[: np.count_nonzero(self.dirty)]
        clean = n - len(used)
        rows = np.where(self.dirty, first - n + clean, first)
        y[clean:] = self.attack.labels(used, rng)
        x[clean:] = y[clean:, None] * points[used]

        end = times[used[-1]] if self.dirty[-1] else arrivals[clean - 1]
        draws = int(waits[:clean].sum()) + int(np.searchsorted(times, end, side="right"))
        if self.dirty[-1]:  # the clean draws rejected since the last one that was kept
            start = arrivals[clean - 1] if clean else 0.0
            draws += int(rng.binomial(waits[clean] - 1, (end - start) / (arrivals[clean] - start)))
        return Batch(x[rows], y[rows], draws)

    def _imagined_stage(self) -> Stage:
        """A learner without rounds is pushed on from the point where its error is epsilon."""
        theta = pi * self.problem.epsilon
        u = rotate(self.problem.target, self.problem.side, theta)
        return Stage("main", 1, u, r=theta, b=theta, tau=theta, cap=2 * theta**2)
